package dev.whylink.archive;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of a bzip2 file. It has no index, and blocks start at any bit, so they are found by their 48-bit mark. Each
 * is then wrapped as a file of its own for the decoder.
 *
 * <p>Compressed data imitates a mark and a plausible header once in about a million gigabytes. Such a file is refused
 * as damaged, because each block has a checksum.
 */
final class Bzip2Blocks implements BlockStream.Blocks {
    private static final long BLOCK_MARK = 0x314159265359L;
    private static final long END_MARK = 0x177245385090L;
    private static final int MARK_BITS = 48;
    private static final int CHECKSUM_BITS = 32;
    private static final byte[] HEADER = {'B', 'Z', 'h', '9'};

    /** What a block holds before its runs are expanded, which makes it up to 51 times larger. */
    private static final int BLOCK_SYMBOLS = 900_000;

    /** At 20 bits for each symbol, and room for the tables. */
    private static final int MOST_PACKED_BYTES = 4 << 20;

    /** For each value of a byte, the shifts at which a mark that starts in the byte before it has that value there. */
    private static final int[] SHIFTS = new int[256];

    static {
        for (int shift = 0; shift < Byte.SIZE; shift++) {
            SHIFTS[(int) (BLOCK_MARK >>> (32 + shift)) & 0xFF] |= 1 << shift;
            SHIFTS[(int) (END_MARK >>> (32 + shift)) & 0xFF] |= 1 << shift;
        }
    }

    private final Blob blob;
    private byte[] window = {};
    private long windowStart;
    /** The bit at which the next mark starts, or -1 after the last stream. */
    private long mark = HEADER.length * 8L;

    private int streamChecksum;

    private Bzip2Blocks(Blob blob) {
        this.blob = blob;
    }

    static InputStream open(Blob blob) {
        return new BlockStream(new Bzip2Blocks(blob), 51L * BLOCK_SYMBOLS);
    }

    @Override
    public @Nullable Callable<byte[]> next() throws IOException {
        while (mark >= 0) {
            slideWindow();
            int start = (int) (mark - windowStart * 8);
            if (start + MARK_BITS + CHECKSUM_BITS > window.length * 8) {
                throw new EOFException();
            }
            long kind = bitsAt(start, MARK_BITS);
            int checksum = (int) bitsAt(start + MARK_BITS, CHECKSUM_BITS);
            if (kind == BLOCK_MARK) {
                streamChecksum = Integer.rotateLeft(streamChecksum, 1) ^ checksum;
                int end = markAfter(start);
                mark += end - start;
                byte[] packed = Arrays.copyOfRange(window, start / 8, end / 8 + 2);
                return () -> decode(asFile(packed, start % 8, end - start, checksum));
            }
            if (kind != END_MARK || checksum != streamChecksum) {
                throw damaged();
            }
            // Parallel writers put streams one after another.
            int following = Math.ceilDiv(start + MARK_BITS + CHECKSUM_BITS, 8);
            mark = startsStream(following) ? (windowStart + following + HEADER.length) * 8 : -1;
            streamChecksum = 0;
        }
        return null;
    }

    /** Like bzip2, this ignores other bytes after a stream, but not a stream whose header is cut short or damaged. */
    private boolean startsStream(int at) throws IOException {
        int length = Math.min(HEADER.length - 1, window.length - at);
        boolean named = length > 0 && Arrays.equals(window, at, at + length, HEADER, 0, length);
        if (named && window.length - at < HEADER.length) {
            throw new EOFException();
        }
        if (named && window[at + length] >= '1' && window[at + length] <= '9') {
            return true;
        }
        long first = bitsAt((at + HEADER.length) * 8, MARK_BITS);
        if (first == BLOCK_MARK || first == END_MARK) {
            throw damaged();
        }
        return false;
    }

    private static IOException damaged() {
        return new IOException("its bzip2 stream has a wrong mark or checksum");
    }

    /** Makes sure that the window holds all of the block at the mark. */
    private void slideWindow() throws IOException {
        long from = Math.min(mark / 8, blob.size());
        if (windowStart + window.length < Math.min(blob.size(), from + MOST_PACKED_BYTES)) {
            window = new byte[(int) Math.min(2L * MOST_PACKED_BYTES, blob.size() - from)];
            windowStart = from;
            blob.read(from, window, 0, window.length);
        }
    }

    private int markAfter(int start) throws IOException {
        byte[] bytes = window;
        boolean endsWrongly = false;
        for (int at = (start + MARK_BITS) / 8 + 1; at < bytes.length; at++) {
            for (int shifts = SHIFTS[bytes[at] & 0xFF]; shifts != 0; shifts &= shifts - 1) {
                int bit = (at - 1) * 8 + Integer.numberOfTrailingZeros(shifts);
                if (isMarkAt(bit)) {
                    return bit;
                }
                endsWrongly |=
                        bit + MARK_BITS + CHECKSUM_BITS <= bytes.length * 8 && bitsAt(bit, MARK_BITS) == END_MARK;
            }
        }
        throw endsWrongly || windowStart + bytes.length < blob.size() ? damaged() : new EOFException();
    }

    private boolean isMarkAt(int bit) {
        long found = bitsAt(bit, MARK_BITS);
        if (found == BLOCK_MARK) {
            // After the checksum come a flag and an index into the block.
            return bitsAt(bit + MARK_BITS + CHECKSUM_BITS + 1, 24) <= BLOCK_SYMBOLS;
        }
        return found == END_MARK && (int) bitsAt(bit + MARK_BITS, CHECKSUM_BITS) == streamChecksum;
    }

    /** Up to 56 bits, the highest first. Past the end they are zero. */
    private long bitsAt(int bit, int count) {
        long bits = 0;
        for (int at = bit / 8; at < bit / 8 + Long.BYTES; at++) {
            bits = bits << 8 | (at < window.length ? window[at] & 0xFF : 0);
        }
        return bits << (bit % 8) >>> (Long.SIZE - count);
    }

    /** A header, the block moved to a byte's edge, and an end whose checksum, for one block, is the block's. */
    private static byte[] asFile(byte[] packed, int shift, int bits, int checksum) {
        byte[] file = Arrays.copyOf(HEADER, HEADER.length + Math.ceilDiv(bits + MARK_BITS + CHECKSUM_BITS, 8));
        for (int i = 0; i < Math.ceilDiv(bits, 8); i++) {
            file[HEADER.length + i] = (byte) (packed[i] << shift | (packed[i + 1] & 0xFF) >>> (8 - shift));
        }
        int end = HEADER.length * 8 + bits;
        putBits(file, end, END_MARK, MARK_BITS);
        putBits(file, end + MARK_BITS, checksum, CHECKSUM_BITS);
        return file;
    }

    private static void putBits(byte[] into, int bit, long value, int count) {
        for (int i = 0; i < count; i++) {
            int at = (bit + i) / 8;
            int mask = 0x80 >>> ((bit + i) % 8);
            into[at] = (byte) ((value >>> (count - 1 - i) & 1) != 0 ? into[at] | mask : into[at] & ~mask);
        }
    }

    private static byte[] decode(byte[] file) throws IOException {
        try (InputStream decoder = new BZip2CompressorInputStream(new ByteArrayInputStream(file))) {
            return decoder.readAllBytes();
        }
    }
}
