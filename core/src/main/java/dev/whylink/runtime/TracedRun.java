package dev.whylink.runtime;

import dev.whylink.fs.Scratch;
import dev.whylink.util.Texts;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a program under glibc's own tracing, with this process's input and output.  */
public final class TracedRun {
    private final Scratch scratch;
    private final Path directory;
    private @Nullable Path mainTrace;

    public TracedRun(Scratch scratch) throws IOException {
        this.scratch = scratch;
        directory = scratch.directory();
    }

    /**
     * Waits for the program, and returns its status: 128 more than the number of a signal that ends it.
     *
     * @param started hears of the process, so that it can pass signals on
     * @throws IOException if the program cannot be started
     */
    public int run(
            List<String> argv, Path workingDirectory, Map<String, String> environment, Consumer<ProcessHandle> started)
            throws IOException {
        ProcessBuilder builder = new ProcessBuilder(argv)
                .inheritIO()
                .directory(workingDirectory.toAbsolutePath().toFile());
        // Variables that are left alone keep their exact bytes, whatever their encoding.
        Map<String, String> variables = builder.environment();
        variables.keySet().retainAll(environment.keySet());
        environment.forEach((name, value) -> {
            if (!value.equals(System.getenv(name))) {
                variables.put(name, value);
            }
        });
        variables.put("LD_DEBUG", "files,libs,reloc,scopes");
        variables.put("LD_DEBUG_OUTPUT", directory.resolve("trace").toString());
        Process process = scratch.start(builder);
        started.accept(process.toHandle());
        mainTrace = directory.resolve("trace." + process.pid());
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        }
    }

    /** Hands over each program that ran, the one that was started first. Child processes have a file each. */
    public void read(Consumer<TracedProgram> reader) throws IOException {
        List<Path> traces = files();
        traces.sort((first, second) -> Texts.compareVersions(first.toString(), second.toString()));
        if (traces.remove(mainTrace)) {
            traces.addFirst(mainTrace);
        }
        for (Path trace : traces) {
            try (InputStream in = Files.newInputStream(trace)) {
                read(in, reader);
            }
        }
    }

    /** Hands over the programs that one process ran, one after another. */
    public static void read(InputStream trace, Consumer<TracedProgram> reader) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(trace, StandardCharsets.UTF_8));
        TracedProgram program = new TracedProgram();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            String event = line.substring(line.indexOf('\t') + 1).strip();
            if (program.isReplacedBy(event)) {
                program.markReplaced();
                reader.accept(program);
                program = new TracedProgram();
            }
            program.accept(event);
        }
        reader.accept(program);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.collect(Collectors.toCollection(ArrayList::new));
        }
    }
}
