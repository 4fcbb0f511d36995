package dev.whylink.diagnosis.reach;

import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * RPM's database, whose formats only {@code rpm} reads well. It is asked about this machine alone: even a query writes
 * lock files into the database, and another root must stay as it is.
 */
final class RpmDatabase implements Packages.Database {
    private static final String TOOL = "/usr/bin/rpm";
    private static final int PATIENCE_SECONDS = 5;

    private final FileTree files;

    RpmDatabase(FileTree files) {
        this.files = files;
    }

    @Override
    public Optional<String> ownerOf(List<String> spellings) {
        FileNode tool = files.find(TOOL);
        // Asked about an empty directory, rpm would start a database there.
        boolean inUse = !files.find("/var/lib/rpm").names().isEmpty()
                || !files.find("/usr/lib/sysimage/rpm").names().isEmpty();
        if (!inUse || !tool.isFile() || !tool.hostPath().equals(tool.path())) {
            return Optional.empty();
        }
        try {
            ProcessBuilder query =
                    new ProcessBuilder(TOOL, "--query", "--queryformat", "%{NAME}\\n", "--file", spellings.getFirst());
            query.environment().clear();
            Process process =
                    query.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            try (BufferedReader answer = process.inputReader(StandardCharsets.UTF_8)) {
                boolean owned = process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && process.exitValue() == 0;
                return owned ? Optional.ofNullable(answer.readLine()) : Optional.empty();
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
