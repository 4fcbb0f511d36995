package dev.whylink.archive;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Decompresses on a thread of its own, while the caller parses and stores what came before. */
final class ReadAhead extends InputStream {
    private static final int PIECE_BYTES = 256 << 10;
    private static final int PIECES = 32;

    /** The last piece is not full, or carries the fault that ended the stream. */
    private static final class Piece {
        final byte[] bytes = new byte[PIECE_BYTES];
        int length;

        @Nullable
        IOException fault;
    }

    private final BlockingQueue<Piece> filled = new ArrayBlockingQueue<>(PIECES);
    private final BlockingQueue<Piece> spent = new ArrayBlockingQueue<>(PIECES + 2);
    private volatile boolean closed;
    private @Nullable Piece current;
    private int position;

    ReadAhead(InputStream source) {
        Thread producer = new Thread(() -> produce(source), "whylink-unpacker");
        producer.setDaemon(true);
        producer.start();
    }

    private void produce(InputStream source) {
        try {
            try (source) {
                for (int length = PIECE_BYTES; length == PIECE_BYTES && !closed; ) {
                    Piece used = spent.poll();
                    Piece piece = used == null ? new Piece() : used;
                    length = source.readNBytes(piece.bytes, 0, PIECE_BYTES);
                    piece.length = length;
                    filled.put(piece);
                }
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                Piece last = new Piece();
                last.fault = e instanceof IOException fault ? fault : new IOException(e.getMessage(), e);
                filled.put(last);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        Piece piece = unread();
        int count = Math.min(length, piece.length - position);
        System.arraycopy(piece.bytes, position, into, at, count);
        position += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public long skip(long count) throws IOException {
        Piece piece = unread();
        int skipped = Math.clamp(count, 0, piece.length - position);
        position += skipped;
        return skipped;
    }

    private Piece unread() throws IOException {
        Piece piece = current == null || position == PIECE_BYTES ? advance() : current;
        if (piece.fault != null) {
            throw piece.fault;
        }
        return piece;
    }

    private Piece advance() throws IOException {
        try {
            if (current != null) {
                spent.put(current);
            }
            Piece next = filled.take();
            current = next;
            position = 0;
            return next;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** Makes room, so that a waiting producer wakes and sees that it is to stop. */
    @Override
    public void close() {
        closed = true;
        filled.clear();
    }
}
