package dev.whylink.archive;

import java.io.IOException;
import java.io.InputStream;

/** Reads a blob as a stream, and knows where it is, so that an uncompressed entry need not be copied. */
final class BlobStream extends InputStream {
    private final Blob blob;
    private final byte[] buffer = new byte[16 << 10];
    private long bufferStart;
    private int buffered;
    private long position;

    BlobStream(Blob blob) {
        this.blob = blob;
    }

    /** The next bytes, which stay unread. */
    Blob ahead(long length) throws IOException {
        return blob.slice(position, length);
    }

    long position() {
        return position;
    }

    void seek(long offset) {
        position = Math.min(offset, blob.size());
    }

    @Override
    public int read() throws IOException {
        return fill() ? buffer[(int) (position++ - bufferStart)] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        if (length == 0 || !fill()) {
            return length == 0 ? 0 : -1;
        }
        int count = (int) Math.min(length, bufferStart + buffered - position);
        System.arraycopy(buffer, (int) (position - bufferStart), into, at, count);
        position += count;
        return count;
    }

    private boolean fill() throws IOException {
        if (position < bufferStart || position >= bufferStart + buffered) {
            bufferStart = position;
            buffered = (int) Math.min(buffer.length, blob.size() - position);
            blob.read(position, buffer, 0, buffered);
        }
        return buffered > 0;
    }

    @Override
    public long skip(long count) {
        long skipped = Math.clamp(count, 0, blob.size() - position);
        position += skipped;
        return skipped;
    }

    @Override
    public int available() {
        return (int) Math.min(Integer.MAX_VALUE, blob.size() - position);
    }
}
