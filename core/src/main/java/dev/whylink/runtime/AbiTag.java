package dev.whylink.runtime;

import dev.whylink.fs.PathNames;
import dev.whylink.util.Texts;

/**
 * The Python version that a path speaks of.
 *
 * @param version such as {@code 3.11} or {@code 3.13t}; empty if the path does not tell
 * @param isBinding the file's own name has it, so no other version imports the file
 */
public record AbiTag(String version, boolean isBinding) {
    static final AbiTag NONE = new AbiTag("", false);

    private static final String IN_NAME = ".cpython-";
    private static final String IN_PATH = "python";

    public static AbiTag of(String path) {
        String name = PathNames.name(path);
        int tag = name.indexOf(IN_NAME) + IN_NAME.length();
        if (tag >= IN_NAME.length() && Texts.digitsAt(name, tag) >= 2) {
            String digits = Texts.split(name.substring(tag), "-.").getFirst();
            return new AbiTag(digits.charAt(0) + "." + digits.substring(1), true);
        }
        for (String part : Texts.words(path, "/").reversed()) {
            if (Texts.matches(IN_PATH + "3.*", part) && Texts.digitsAt(part, IN_PATH.length() + 2) > 0) {
                return new AbiTag(part.substring(IN_PATH.length()), false);
            }
        }
        return NONE;
    }

    /** The version without the letters of a kind of build, which only some of its names carry. */
    String number() {
        return version.isEmpty() ? "" : version.substring(0, 2 + Texts.digitsAt(version, 2));
    }
}
