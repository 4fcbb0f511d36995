package dev.whylink.util;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pieces of English sentences. */
public final class Words {
    private static final int MOST_LISTED = 3;

    private Words() {}

    /** "a", "a and b", "a, b and c", "a, b and 12 more". */
    public static String list(Collection<String> items) {
        List<String> all = List.copyOf(new LinkedHashSet<>(items));
        int shown = MOST_LISTED - 1;
        return all.size() > MOST_LISTED
                ? String.join(", ", all.subList(0, shown)) + " and " + (all.size() - shown) + " more"
                : series(all);
    }

    /** "a", "a and b", "a, b and c". */
    public static String series(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    public static String sentence(String text) {
        return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
    }

    /** " (package libc6)", or nothing. */
    public static String owner(@Nullable String packageName) {
        return packageName == null ? "" : " (package " + packageName + ")";
    }

    /** "1 symbol", "2 symbols". */
    public static String count(int number, String noun) {
        return count(number, noun, noun + "s");
    }

    public static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    /** "it" or "them". */
    public static String them(int count) {
        return count == 1 ? "it" : "them";
    }

    /** "it", "both", "all 14". */
    public static String all(int count) {
        return count == 1 ? "it" : count == 2 ? "both" : "all " + count;
    }

    /** "a Python extension", "an OpenCL driver". */
    public static String article(String noun) {
        return ("AEIOUaeiou".indexOf(noun.charAt(0)) >= 0 || isSpeltOut(noun) ? "an " : "a ") + noun;
    }

    /** The names of these letters start with a vowel, as in "an LLVM pass". */
    private static boolean isSpeltOut(String noun) {
        return "FHLMNRSX".indexOf(noun.charAt(0)) >= 0
                && (noun.length() == 1 || !Character.isLowerCase(noun.charAt(1)));
    }
}
