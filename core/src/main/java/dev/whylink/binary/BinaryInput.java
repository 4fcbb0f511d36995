package dev.whylink.binary;

import dev.whylink.fs.Content;
import dev.whylink.fs.FileNode;
import java.io.IOException;
import java.util.Arrays;

/** Bounded reads from one open binary. A failed read names the structure that was wanted. */
public final class BinaryInput implements AutoCloseable {
    /** The largest table of a real library is about a tenth of this. */
    private static final int MOST_TABLE_BYTES = 1 << 30;

    private static final int MOST_STRING_BYTES = 1 << 20;

    /** Headers and names lie close together, so small reads fetch this much and share it. */
    private static final int WINDOW_BYTES = 1024;

    private static final int MOST_FRONT_BYTES = 32 << 10;

    private final Content content;
    private final long origin;
    private final long size;
    private boolean bigEndian;
    private byte[] front = {};
    private byte[] window = {};
    private long windowStart;

    public BinaryInput(FileNode file, boolean bigEndian) {
        this(file, 0, file.size());
        this.bigEndian = bigEndian;
    }

    /** A part of a file, taken as a whole one. */
    BinaryInput(FileNode file, long origin, long size) {
        try {
            content = file.open();
        } catch (IOException e) {
            throw BadBinaryException.unreadable(e);
        }
        this.origin = origin;
        this.size = size;
    }

    public long size() {
        return size;
    }

    public void setBigEndian(boolean bigEndian) {
        this.bigEndian = bigEndian;
    }

    public boolean holds(long offset, long length) {
        return offset >= 0 && length >= 0 && offset <= size - length;
    }

    public Bytes read(long offset, long length, String structure) {
        if (!holds(offset, length)) {
            throw BadBinaryException.corrupt("its " + structure + " lies outside the file");
        }
        if (length > MOST_TABLE_BYTES) {
            throw BadBinaryException.corrupt("its " + structure + " is larger than 1 GiB");
        }
        if (offset + length <= front.length) {
            return new Bytes(Arrays.copyOfRange(front, (int) offset, (int) (offset + length)), bigEndian);
        }
        if (offset < windowStart || offset + length > windowStart + window.length) {
            if (length >= WINDOW_BYTES) {
                return new Bytes(fetch(offset, (int) length), bigEndian);
            }

            window = fetch(offset, (int) Math.min(WINDOW_BYTES, size - offset));
            windowStart = offset;
            front = offset == 0 ? window : front;
        }
        int from = (int) (offset - windowStart);
        return new Bytes(Arrays.copyOfRange(window, from, from + (int) length), bigEndian);
    }

    /** Fetches the start of the file at once, if many reads will fall into it and it is small. */
    public void keepFront(long length) {
        if (length > front.length && length <= Math.min(size, MOST_FRONT_BYTES)) {
            front = fetch(0, (int) length);
        }
    }

    /** As {@link #read}, into the start of an array that the caller reuses. */
    public void readInto(long offset, byte[] into, int length, String structure) {
        if (!holds(offset, length)) {
            throw BadBinaryException.corrupt("its " + structure + " lies outside the file");
        }
        try {
            content.read(origin + offset, into, length);
        } catch (IOException e) {
            throw BadBinaryException.unreadable(e);
        }
    }

    /** As {@link #read}, but stops short at the end of the file. */
    public Bytes readAtMost(long offset, long length, String structure) {
        return read(offset, Math.min(length, size - offset), structure);
    }

    public String string(long offset, String structure) {
        for (int length = 64; length <= MOST_STRING_BYTES; length *= 4) {
            Bytes bytes = readAtMost(offset, length, structure);
            if (bytes.endOfString(0) < bytes.length()) {
                return bytes.string(0);
            }
        }
        throw BadBinaryException.corrupt("its " + structure + " does not end within 1 MiB");
    }

    private byte[] fetch(long offset, int length) {
        try {
            byte[] bytes = new byte[length];
            content.read(origin + offset, bytes, length);
            return bytes;
        } catch (IOException e) {
            throw BadBinaryException.unreadable(e);
        }
    }

    @Override
    public void close() {
        try {
            content.close();
        } catch (IOException e) {
            throw BadBinaryException.unreadable(e);
        }
    }
}
