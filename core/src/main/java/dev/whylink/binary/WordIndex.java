package dev.whylink.binary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The strings of a binary that have no white space: names, paths, and formats for either. A large program has some
 * hundred thousand, so a plain one is kept only as a hash of 64 bits.
 */
public final class WordIndex {
    private static final int SHORTEST = 3;
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final List<String> pathsAndFormats = new ArrayList<>();

    /** Open addressing. A stored hash is odd, so 0 marks a free slot. */
    private long[] hashes = new long[1 << 10];

    private int count;

    WordIndex() {}

    public boolean contains(String word) {
        byte[] bytes = word.getBytes(StandardCharsets.UTF_8);
        return hashes[slotOf(hashOf(bytes, 0, bytes.length))] != 0;
    }

    /** The words with a slash or a percent sign. */
    public List<String> pathsAndFormats() {
        return pathsAndFormats;
    }

    /** Takes in the words whose NUL lies from {@code from} up to {@code to}. */
    void scan(byte[] piece, int from, int to) {
        for (int end = Math.max(from, SHORTEST); end < to; end++) {
            if (piece[end] == 0 && piece[end - 1] > ' ') {
                addEndingAt(piece, end);
            }
        }
    }

    private void addEndingAt(byte[] piece, int end) {
        int start = end;
        boolean marked = false;
        for (; start > 0 && piece[start - 1] > ' '; start--) {
            marked |= piece[start - 1] == '/' || piece[start - 1] == '%';
        }
        // Linkers store a string as the end of a longer one, so a path counts after a space too.
        boolean isWhole = start == 0 || piece[start - 1] != ' ' || piece[start] == '/';
        if (end - start >= SHORTEST && isWhole && add(hashOf(piece, start, end)) && marked) {
            pathsAndFormats.add(new String(piece, start, end - start, StandardCharsets.US_ASCII));
        }
    }

    private boolean add(long hash) {
        int slot = slotOf(hash);
        if (hashes[slot] != 0) {
            return false;
        }
        hashes[slot] = hash;
        if (++count > hashes.length / 2) {
            long[] before = hashes;
            hashes = new long[before.length * 4];
            for (long known : before) {
                if (known != 0) {
                    hashes[slotOf(known)] = known;
                }
            }
        }
        return true;
    }

    private int slotOf(long hash) {
        int slot = (int) (hash >>> 32) & (hashes.length - 1);
        while (hashes[slot] != 0 && hashes[slot] != hash) {
            slot = (slot + 1) & (hashes.length - 1);
        }
        return slot;
    }

    private static long hashOf(byte[] bytes, int start, int end) {
        long hash = 0;
        for (int at = start; at < end; at++) {
            hash = (hash ^ hash >>> 29 ^ bytes[at]) * MIXER;
        }
        return hash | 1;
    }
}
