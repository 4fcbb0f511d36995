package dev.whylink.archive;

import dev.whylink.fs.Scratch;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Holds what one question unpacks: in memory at first, then in one temporary file that only this user can read. That
 * file loses its name as it is opened, so nothing is left behind however the process ends.
 */
public final class Spool implements AutoCloseable {
    private static final int PIECE_BYTES = 256 << 10;

    private final Map<String, String> environment;
    private final AtomicLong memoryLeft;
    private final AtomicLong overflowSize = new AtomicLong();
    private final List<Closeable> opened = new ArrayList<>();
    private @Nullable FileChannel overflow;

    public Spool(Map<String, String> environment) {
        this(environment, Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 4));
    }

    Spool(Map<String, String> environment, long memoryBytes) {
        this.environment = environment;
        memoryLeft = new AtomicLong(memoryBytes);
    }

    /** A file of this machine, open until the spool closes. */
    public Blob open(Path path) throws IOException {
        FileChannel file = closeLater(FileChannel.open(path));
        return new Blob.OnDisk(file, 0, file.size());
    }

    synchronized <T extends Closeable> T closeLater(T resource) {
        opened.add(resource);
        return resource;
    }

    /** Keeps {@code size} bytes: those of {@code head}, and the others from {@code rest}. */
    Blob keep(byte[] head, InputStream rest, long size) throws IOException {
        if (memoryLeft.addAndGet(-size) >= 0) {
            byte[] bytes = new byte[(int) size];
            System.arraycopy(head, 0, bytes, 0, head.length);
            for (int done = head.length; done < size; done += PIECE_BYTES) {
                fill(rest, bytes, done, (int) Math.min(PIECE_BYTES, size - done));
            }
            return new Blob.InMemory(bytes);
        }
        memoryLeft.addAndGet(size);
        long start = overflowSize.getAndAdd(size);
        write(ByteBuffer.wrap(head), start);
        byte[] piece = new byte[(int) Math.min(PIECE_BYTES, size)];
        for (long done = head.length; done < size; done += piece.length) {
            int length = (int) Math.min(piece.length, size - done);
            fill(rest, piece, 0, length);
            write(ByteBuffer.wrap(piece, 0, length), start + done);
        }
        return new Blob.OnDisk(overflow(), start, size);
    }

    private static void fill(InputStream source, byte[] into, int at, int length) throws IOException {
        if (source.readNBytes(into, at, length) < length) {
            throw new EOFException();
        }
    }

    private void write(ByteBuffer bytes, long start) throws Refusal {
        try {
            while (bytes.hasRemaining()) {
                overflow().write(bytes, start + bytes.position());
            }
        } catch (IOException e) {
            throw new Refusal("needs room in the temporary directory, which TMPDIR names: " + e.getMessage());
        }
    }

    private synchronized FileChannel overflow() throws IOException {
        if (overflow == null) {
            Path file = Files.createTempFile(Scratch.parentIn(environment), "whylink", null);
            overflow = closeLater(FileChannel.open(
                    file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE));
        }
        return overflow;
    }

    @Override
    public synchronized void close() {
        try {
            for (Closeable resource : opened) {
                resource.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
