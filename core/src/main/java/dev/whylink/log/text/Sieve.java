package dev.whylink.log.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Passes on the lines of a stream that may matter: all of its start, and beyond that the surroundings of each cue. The
 * rest is never decoded, which is what makes a large log fast.
 */
final class Sieve {
    /** Nearly every pasted log is shorter, and so is read whole. */
    private static final int START = 256 * 1024;

    private static final int BEFORE = 24 * 1024;
    private static final int AFTER = 8 * 1024;

    /** A longer line is passed on in pieces. */
    private static final int LONGEST_PIECE = 256 * 1024;

    private static final int LONGEST_CUE = 256;
    private static final long LINE_FEEDS = 0x0A0A0A0A0A0A0A0AL;
    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

    private final Cues cues;
    private final Passage passage;
    private final byte[] buffer = new byte[4 * LONGEST_PIECE];
    private final ByteBuffer words = ByteBuffer.wrap(buffer).order(ByteOrder.nativeOrder());
    private int start;
    private int scanned;
    private int end;
    private int wantedUntil = START;
    private long line = 1;
    private boolean inLine;

    Sieve(Cues cues, Passage passage) {
        this.cues = cues;
        this.passage = passage;
    }

    /** Returns the number of lines. */
    long read(InputStream in) throws IOException {
        boolean last = false;
        while (!last) {
            end += in.readNBytes(buffer, end, buffer.length - end);
            last = end < buffer.length;
            scan(last ? end : end - LONGEST_CUE);
            advance(last ? end : end - LONGEST_CUE - BEFORE);
            if (!last) {
                compact();
            }
        }
        if (start < end) {
            take(end);
        }
        passage.end();
        return inLine ? line : line - 1;
    }

    private void scan(int limit) {
        for (int at = cues.next(buffer, scanned, limit, end); at >= 0; at = cues.next(buffer, scanned, limit, end)) {
            advance(at - BEFORE);
            wantedUntil = Math.max(wantedUntil, at + AFTER);
            scanned = at + AFTER / 2;
        }
        scanned = Math.max(scanned, limit);
    }

    /** Disposes of the lines that end by {@code target}. */
    private void advance(int target) {
        byte[] bytes = buffer;
        while (start < target) {
            if (start >= wantedUntil && skipLines(target)) {
                continue;
            }
            int stop = Math.min(target, start + LONGEST_PIECE);
            int at = start;
            while (at < stop && bytes[at] != '\n') {
                at++;
            }
            if (at == target) {
                return;
            }
            take(at < stop ? at + 1 : lastSpaceBefore(stop));
        }
    }

    /** Passes over whole lines that nobody wants, and only counts them. False if none ends by {@code target}. */
    private boolean skipLines(int target) {
        int stop = target;
        while (stop > start && buffer[stop - 1] != '\n') {
            stop--;
        }
        if (stop == start) {
            return false;
        }
        passage.end();
        int at = start;
        for (; at + Long.BYTES <= stop; at += Long.BYTES) {
            // A byte of the difference is zero at each line feed, and only then is its top bit left clear.
            long difference = words.getLong(at) ^ LINE_FEEDS;
            long feeds = ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
            line += feeds == 0 ? 0 : Long.bitCount(feeds);
        }
        for (; at < stop; at++) {
            line += buffer[at] == '\n' ? 1 : 0;
        }
        inLine = false;
        start = stop;
        return true;
    }

    private int lastSpaceBefore(int stop) {
        for (int at = stop - 1; at > stop - AFTER; at--) {
            if (buffer[at] == ' ') {
                return at + 1;
            }
        }
        return stop;
    }

    private void take(int stop) {
        if (start < wantedUntil) {
            passage.add(new String(buffer, start, stop - start, StandardCharsets.UTF_8), line);
        } else {
            passage.end();
        }
        inLine = buffer[stop - 1] != '\n';
        line += inLine ? 0 : 1;
        start = stop;
    }

    private void compact() {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        scanned -= start;
        wantedUntil = Math.max(0, wantedUntil - start);
        start = 0;
    }
}
