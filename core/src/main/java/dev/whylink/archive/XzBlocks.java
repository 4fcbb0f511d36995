package dev.whylink.archive;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.SeekableInputStream;
import org.tukaani.xz.SeekableXZInputStream;
import org.tukaani.xz.XZIOException;
import org.tukaani.xz.XZInputStream;

/** The blocks of an xz file, as its index lists them. Writers with several threads make many, and others one. */
final class XzBlocks implements BlockStream.Blocks {
    private static final int MOST_MEMORY_KIB = 1 << 20;

    /** {@code xz -9} writes blocks of 192 MiB. */
    private static final int LARGEST_BLOCK_BYTES = 256 << 20;

    /** Each worker holds the index. */
    private static final int MOST_BLOCKS = 100_000;

    private final Blob blob;
    private final int count;
    private final Queue<SeekableXZInputStream> idle = new ConcurrentLinkedQueue<>();
    private final Queue<byte[]> spent = new ConcurrentLinkedQueue<>();
    private int next;

    private XzBlocks(Blob blob, SeekableXZInputStream indexed) {
        this.blob = blob;
        count = indexed.getBlockCount();
        idle.add(indexed);
    }

    static InputStream open(Blob blob) throws IOException {
        SeekableXZInputStream indexed;
        try {
            indexed = indexed(blob);
        } catch (XZIOException e) {
            // The index is at the end. Only reading from the start tells a truncated file from a damaged one.
            return inOrder(blob);
        }
        long largest = indexed.getLargestBlockSize();
        boolean divides = indexed.getBlockCount() > 1
                && indexed.getBlockCount() <= MOST_BLOCKS
                && largest <= LARGEST_BLOCK_BYTES
                && BlockStream.workersFor(largest) > 1;
        return divides ? new BlockStream(new XzBlocks(blob, indexed), largest) : inOrder(blob);
    }

    private static InputStream inOrder(Blob blob) throws IOException {
        return new ReadAhead(new XZInputStream(new BlobStream(blob), MOST_MEMORY_KIB));
    }

    private static SeekableXZInputStream indexed(Blob blob) throws IOException {
        return new SeekableXZInputStream(new Seekable(blob), MOST_MEMORY_KIB, new BasicArrayCache());
    }

    @Override
    public @Nullable Callable<byte[]> next() {
        if (next == count) {
            return null;
        }
        int block = next++;
        return () -> decode(block);
    }

    @Override
    public void recycle(byte[] block) {
        if (next < count) {
            spent.add(block);
        }
    }

    private byte[] decode(int block) throws IOException {
        SeekableXZInputStream decoder = idle.poll();
        decoder = decoder != null ? decoder : indexed(blob);
        int size = (int) decoder.getBlockSize(block);
        byte[] used = spent.poll();
        byte[] bytes = used != null && used.length == size ? used : new byte[size];
        decoder.seekToBlock(block);
        if (decoder.readNBytes(bytes, 0, bytes.length) < bytes.length) {
            throw new EOFException();
        }
        // A block's checksum is compared only on reading past it.
        decoder.read();
        idle.add(decoder);
        return bytes;
    }

    private static final class Seekable extends SeekableInputStream {
        private final Blob blob;
        private final BlobStream stream;

        Seekable(Blob blob) {
            this.blob = blob;
            stream = new BlobStream(blob);
        }

        @Override
        public long length() {
            return blob.size();
        }

        @Override
        public long position() {
            return stream.position();
        }

        @Override
        public void seek(long position) {
            stream.seek(position);
        }

        @Override
        public int read() throws IOException {
            return stream.read();
        }

        @Override
        public int read(byte[] into, int at, int length) throws IOException {
            return stream.read(into, at, length);
        }
    }
}
