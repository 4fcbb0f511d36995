package dev.whylink.binary;

import dev.whylink.fs.PathNames;
import dev.whylink.util.Texts;
import java.util.List;

/** What the name of a library says. */
public final class LibraryNames {
    /** The length of the hash that auditwheel puts into the name of a library it bundles. */
    private static final int HASH_LENGTH = 8;

    private static final String DYLIB = ".dylib";

    private LibraryNames() {}

    public static boolean looksLikeLibrary(String fileName) {
        return fileName.endsWith(".so") || fileName.contains(".so.") || fileName.endsWith(DYLIB);
    }

    /** The name without ending and version: {@code libLLVM-14} for {@code libLLVM-14.so.1}, {@code libz} for {@code libz.1.dylib} and {@code libz.a}. */
    public static String stem(String name) {
        String fileName = PathNames.name(name);
        if (fileName.endsWith(".a")) {
            return fileName.substring(0, fileName.length() - 2);
        }
        if (fileName.endsWith(DYLIB)) {
            List<String> parts = Texts.split(fileName, ".");
            do {
                parts.removeLast();
            } while (parts.size() > 1 && Texts.digitsAt(parts.getLast(), 0) > 0);
            return String.join(".", parts);
        }
        int suffix = fileName.indexOf(".so.");
        if (suffix < 0 && fileName.endsWith(".so")) {
            suffix = fileName.length() - 3;
        }
        return suffix < 0 ? fileName : fileName.substring(0, suffix);
    }

    /**
     * What all versions of one library share: {@code libLLVM} for {@code libLLVM-14.so.1}, {@code libgomp} for
     * {@code libgomp-a34b3233.so.1}, {@code libpython} for {@code libpython3.11.so.1.0}. A digit that stands alone at the
     * end of a word belongs to the name, as in {@code libhdf5}.
     */
    public static String family(String name) {
        String stem = stem(name);
        while (endsWithHash(stem)) {
            stem = stem.substring(0, stem.length() - HASH_LENGTH - 1);
        }
        int end = stem.length();
        while (end > 0 && "0123456789.-".indexOf(stem.charAt(end - 1)) >= 0) {
            end--;
        }
        if (end == 0 || end == stem.length()) {
            return stem;
        }
        int digits = Texts.digitsAt(stem, end);
        boolean partOfName = digits == 1 && (end + 1 == stem.length() || stem.charAt(end + 1) == '-');
        return stem.substring(0, partOfName ? end + 1 : end);
    }

    /** Whether it is a private copy that a wheel bundles under a name of its own. */
    public static boolean isVendored(String name) {
        return endsWithHash(stem(name));
    }

    private static boolean endsWithHash(String stem) {
        int dash = stem.length() - HASH_LENGTH - 1;
        if (dash <= 0 || stem.charAt(dash) != '-') {
            return false;
        }
        for (int i = dash + 1; i < stem.length(); i++) {
            if (Character.digit(stem.charAt(i), 16) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The linker option that names the library: {@code -libverbs} for {@code libibverbs.so.1}. */
    public static String linkOption(String name) {
        String stem = stem(name);
        return stem.startsWith("lib") ? "-l" + stem.substring(3) : "-l:" + PathNames.name(name);
    }

    public static String withoutLib(String name) {
        return name.startsWith("lib") ? name.substring(3) : name;
    }

    /** Whether two names start alike, as those of one project's libraries do: liboctave and liboctinterp, tool and libtoolcore. */
    public static boolean areKin(String first, String second) {
        return withoutLib(first).regionMatches(true, 0, withoutLib(second), 0, 3);
    }

    /** Whether it bears the word that some symbols start with: {@code libcurl-gnutls.so} for {@code curl}. */
    public static boolean isNamedFor(String name, String mark) {
        return !mark.isEmpty() && name.regionMatches(true, 0, "lib" + mark, 0, mark.length() + 3);
    }
}
