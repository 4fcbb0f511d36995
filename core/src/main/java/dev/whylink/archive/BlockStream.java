package dev.whylink.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Decompresses independent blocks on several cores, and reads as one stream. */
final class BlockStream extends InputStream {
    /** The reader of the stream keeps up with no more. */
    private static final int MOST_WORKERS = 8;

    /** The blocks of one compressed file, in order. */
    interface Blocks {
        /** The work of decompressing the next block, which any thread may do; null after the last. */
        @Nullable
        Callable<byte[]> next() throws IOException;

        /** Takes back a block that has been read. */
        default void recycle(byte[] block) {}
    }

    private final Blocks blocks;
    private final int workers;
    private final ExecutorService pool;
    private final Deque<Future<byte[]>> ahead = new ArrayDeque<>();
    private byte[] current = {};
    private int position;
    private @Nullable IOException fault;

    BlockStream(Blocks blocks, long largestBlockBytes) {
        this.blocks = blocks;
        workers = workersFor(largestBlockBytes);
        pool = Executors.newFixedThreadPool(
                workers, Thread.ofPlatform().daemon().name("whylink-unpacker").factory());
    }

    /** As many as the cores allow, and as have room for their blocks in a quarter of the heap. */
    static int workersFor(long largestBlockBytes) {
        Runtime runtime = Runtime.getRuntime();
        long room = runtime.maxMemory() / 4 / (2 * Math.max(1, largestBlockBytes));
        return Math.clamp(room, 1, Math.min(MOST_WORKERS, runtime.availableProcessors()));
    }

    @Override
    public int read() throws IOException {
        return fill() ? current[position++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        if (length == 0 || !fill()) {
            return length == 0 ? 0 : -1;
        }
        int count = Math.min(length, current.length - position);
        System.arraycopy(current, position, into, at, count);
        position += count;
        return count;
    }

    /** Each block is still decompressed, since nothing else shows whether it is damaged. */
    @Override
    public long skip(long count) throws IOException {
        int skipped = count > 0 && fill() ? (int) Math.min(count, current.length - position) : 0;
        position += skipped;
        return skipped;
    }

    /** A fault is final: reading on would leave a block out. */
    private boolean fill() throws IOException {
        if (fault != null) {
            throw fault;
        }
        try {
            return advance();
        } catch (IOException e) {
            fault = e;
            throw e;
        }
    }

    private boolean advance() throws IOException {
        while (position == current.length) {
            blocks.recycle(current);
            current = new byte[0];
            position = 0;
            for (Callable<byte[]> block; ahead.size() < 2 * workers && (block = blocks.next()) != null; ) {
                ahead.add(pool.submit(block));
            }
            if (ahead.isEmpty()) {
                return false;
            }
            current = resultOf(ahead.remove());
        }
        return true;
    }

    private static byte[] resultOf(Future<byte[]> block) throws IOException {
        try {
            return block.get();
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw cause instanceof IOException fault ? fault : new IOException(cause.getMessage(), cause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** An interrupt would close the file under everyone else who reads it, so running blocks are left to end. */
    @Override
    public void close() {
        ahead.forEach(block -> block.cancel(false));
        pool.shutdown();
    }
}
