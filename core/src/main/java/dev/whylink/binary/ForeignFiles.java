package dev.whylink.binary;

import dev.whylink.binary.Unusable.Content;
import dev.whylink.util.Texts;
import java.nio.charset.StandardCharsets;

/** Says what a file is when it is no binary that whylink reads: the things that end up under a library's name. */
public final class ForeignFiles {
    /** As much of a script's first line as Linux reads. */
    public static final int HEAD_BYTES = 256;

    private ForeignFiles() {}

    public static Inspection identify(byte[] head, long size) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        if (text.startsWith("#!")) {
            return new Script(new String(head, StandardCharsets.UTF_8));
        }
        if (size == 0) {
            return new Unusable(Defect.TRUNCATED, "is empty", null);
        }
        if (text.startsWith("MZ")) {
            return new Unusable(Defect.OTHER_OS, "is a Windows binary", null);
        }
        return describe(text, size);
    }

    private static Unusable describe(String head, long size) {
        if (head.startsWith("version https://git-lfs")) {
            return notALibrary("a Git LFS pointer", Content.LFS_POINTER, "");
        }
        if (head.startsWith("!<arch>") || head.startsWith("!<thin>")) {
            return notALibrary("a static archive");
        }
        if (head.startsWith("\037\213") || head.startsWith("PK\003\004") || head.startsWith("\3757zXZ")) {
            return notALibrary("a compressed file");
        }
        if (head.indexOf(0) >= 0) {
            return notALibrary("data of no binary format");
        }
        if (head.contains("GNU ld script")
                || head.startsWith("INPUT")
                || head.startsWith("GROUP")
                || head.contains("OUTPUT_FORMAT")) {
            return notALibrary("a linker script", Content.LINKER_SCRIPT, "");
        }
        if (head.stripLeading().startsWith("<")) {
            return notALibrary("an HTML or XML page");
        }
        if (size < HEAD_BYTES
                && (head.contains(".so") || head.contains(".dylib"))
                && Texts.split(head.strip(), " \n").size() == 1) {
            return notALibrary(
                    "a symbolic link that was saved as text (it holds \"" + head.strip() + "\")",
                    Content.OTHER,
                    head.strip());
        }
        return notALibrary("a text file");
    }

    private static Unusable notALibrary(String what) {
        return notALibrary(what, Content.OTHER, "");
    }

    private static Unusable notALibrary(String what, Content content, String linkTarget) {
        return new Unusable(Defect.NOT_A_LIBRARY, "is " + what, null, content, linkTarget);
    }
}
