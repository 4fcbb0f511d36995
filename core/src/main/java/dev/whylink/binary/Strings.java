package dev.whylink.binary;

import dev.whylink.fs.FileNode;
import dev.whylink.util.Needle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The text in the constant data of a binary. It is read in pieces for each search, so that size costs no memory. */
public final class Strings {
    private static final int PIECE_BYTES = 64 << 10;

    /** Longer than any file name or path worth finding. */
    private static final int LONGEST = 1024;

    /** A stretch of the file. */
    public record Range(long offset, long length) {}

    /** Looks at the strings that have a byte from {@code from} up to {@code to}. The piece holds them whole. */
    private interface Scanner {
        void scan(byte[] piece, int from, int to);
    }

    private final FileNode file;
    private final List<Range> ranges;

    public Strings(FileNode file, List<Range> ranges) {
        this.file = file;
        this.ranges = ranges;
    }

    /** The runs of printable ASCII that contain one of the fragments and end in a NUL. */
    public Set<String> containing(List<String> fragments) {
        List<Needle> needles = new ArrayList<>();
        for (String fragment : fragments) {
            needles.add(new Needle(fragment));
        }
        Set<String> found = new LinkedHashSet<>();
        scan((piece, from, to) -> {
            for (Needle needle : needles) {
                int at = needle.find(piece, from, to);
                while (at >= 0) {
                    at = needle.find(piece, addStringAround(piece, at, found), to);
                }
            }
        });
        return found;
    }

    public WordIndex words() {
        WordIndex words = new WordIndex();
        scan(words::scan);
        return words;
    }

    private void scan(Scanner scanner) {
        try (BinaryInput input = new BinaryInput(file, false)) {
            byte[] piece = {};
            for (Range range : ranges) {
                for (long done = 0; done < range.length(); done += PIECE_BYTES) {
                    long start = Math.max(0, done - LONGEST);
                    int length = (int) (Math.min(range.length(), done + PIECE_BYTES + LONGEST) - start);
                    piece = piece.length == length ? piece : new byte[length];
                    input.readInto(range.offset() + start, piece, length, "constant data");
                    int from = (int) (done - start);
                    scanner.scan(piece, from, Math.min(length, from + PIECE_BYTES));
                }
            }
        }
    }

    /** Returns where the string ends. */
    private static int addStringAround(byte[] piece, int at, Set<String> found) {
        int start = at;
        while (start > 0 && at - start < LONGEST && isPrintable(piece[start - 1])) {
            start--;
        }
        int end = at + 1;
        while (end < piece.length && isPrintable(piece[end])) {
            end++;
        }
        if (end < piece.length && piece[end] == 0 && end - start < LONGEST) {
            found.add(new String(piece, start, end - start, StandardCharsets.ISO_8859_1));
        }
        return end;
    }

    private static boolean isPrintable(byte b) {
        return (b >= ' ' && b <= '~') || b == '\n';
    }
}
