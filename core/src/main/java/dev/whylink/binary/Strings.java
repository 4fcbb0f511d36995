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
        void scan(byte[] piece, int from, int to, Set<String> found);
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
        return scan((piece, from, to, found) -> {
            for (Needle needle : needles) {
                int at = needle.find(piece, from, to);
                while (at >= 0) {
                    at = needle.find(piece, addStringAround(piece, at, found), to);
                }
            }
        });
    }

    /** The strings without white space: names, paths, and formats for either. */
    public Set<String> words() {
        return scan(Strings::collectWords);
    }

    private Set<String> scan(Scanner scanner) {
        Set<String> found = new LinkedHashSet<>();
        try (BinaryInput input = new BinaryInput(file, false)) {
            for (Range range : ranges) {
                for (long done = 0; done < range.length(); done += PIECE_BYTES) {
                    long start = Math.max(0, done - LONGEST);
                    long end = Math.min(range.length(), done + PIECE_BYTES + LONGEST);
                    byte[] piece = input.read(range.offset() + start, end - start, "constant data")
                            .array();
                    int from = (int) (done - start);
                    scanner.scan(piece, from, Math.min(piece.length, from + PIECE_BYTES), found);
                }
            }
        }
        return found;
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

    private static void collectWords(byte[] piece, int from, int to, Set<String> found) {
        int start = 0;
        for (int at = 0; at < to; at++) {
            byte b = piece[at];
            if (b <= ' ') {
                // Linkers store a string as the end of a longer one, so a path counts after a space too.
                if (b == 0
                        && at >= from
                        && at - start >= 3
                        && (start == 0 || piece[start - 1] != ' ' || piece[start] == '/')) {
                    found.add(new String(piece, start, at - start, StandardCharsets.ISO_8859_1));
                }
                start = at + 1;
            }
        }
    }

    private static boolean isPrintable(byte b) {
        return (b >= ' ' && b <= '~') || b == '\n';
    }
}
