package dev.whylink.binary;

import org.jspecify.annotations.Nullable;

/**
 * A file that no loader can use.
 *
 * @param description continues a sentence that starts with the path: "is a Git LFS pointer"
 * @param architecture known if the file starts as a binary does
 * @param linkTarget of a symbolic link that was saved as text; else empty
 */
public record Unusable(
        Defect defect, String description, @Nullable Architecture architecture, Content content, String linkTarget)
        implements Inspection {
    /** The kinds of text that have a remedy of their own. */
    public enum Content {
        LFS_POINTER,
        LINKER_SCRIPT,
        OTHER
    }

    public Unusable(Defect defect, String description, @Nullable Architecture architecture) {
        this(defect, description, architecture, Content.OTHER, "");
    }
}
