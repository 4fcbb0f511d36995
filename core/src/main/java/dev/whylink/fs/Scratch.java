package dev.whylink.fs;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A private directory for programs to write in. It is gone once closed, or when a signal ends the JVM. */
public final class Scratch implements AutoCloseable {
    private final Thread onSignal = new Thread(this::abandon);
    private final Path parent;
    private @Nullable Path directory;
    private @Nullable Process writer;
    private boolean abandoned;

    /** In the directory that {@code TMPDIR} names. Nothing is made until it is needed. */
    public Scratch(Map<String, String> environment) {
        parent = parentIn(environment);
    }

    /** Where temporary files go. */
    public static Path parentIn(Map<String, String> environment) {
        String chosen = environment.getOrDefault("TMPDIR", "");
        return Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen)
                .toAbsolutePath();
    }

    public Path parent() {
        return parent;
    }

    public synchronized Path directory() throws IOException {
        if (directory == null) {
            try {
                Runtime.getRuntime().addShutdownHook(onSignal);
                directory = Files.createTempDirectory(parent, "whylink-");
            } catch (IllegalStateException e) {
                throw new IOException("interrupted", e);
            } catch (FileSystemException e) {
                dropHook();
                throw new IOException(reasonOf(e), e);
            }
        }
        return directory;
    }

    private static String reasonOf(FileSystemException refusal) {
        if (refusal instanceof NoSuchFileException) {
            return "it does not exist";
        }
        return refusal instanceof AccessDeniedException ? "permission denied" : String.valueOf(refusal.getReason());
    }

    /** Starts a program that may write here, and so must end before the directory goes. */
    public synchronized Process start(ProcessBuilder program) throws IOException {
        if (abandoned) {
            throw new IOException("interrupted");
        }
        writer = program.start();
        return writer;
    }

    /** Whether a program that wrote here may have run out of room. */
    public boolean isFull() throws IOException {
        return Files.getFileStore(directory()).getUsableSpace() == 0;
    }

    private synchronized void abandon() {
        abandoned = true;
        if (writer != null) {
            List<ProcessHandle> children = writer.descendants().toList();
            writer.toHandle().destroy();
            children.forEach(ProcessHandle::destroy);
        }
        try {
            close();
        } catch (IOException e) {
            // The JVM is ending, and there is nobody to tell.
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (directory != null) {
            remove(directory);
            dropHook();
        }
    }

    private void dropHook() {
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException e) {
            // The hook is already running.
        }
    }

    /** A daemon that outlives its program may add a file at any moment until the directory is gone. */
    private static void remove(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                for (Path entry : entries) {
                    remove(entry);
                }
            }
        }
        try {
            Files.deleteIfExists(path);
        } catch (DirectoryNotEmptyException e) {
            remove(path);
        }
    }
}
