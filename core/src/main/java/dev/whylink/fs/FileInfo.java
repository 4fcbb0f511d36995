package dev.whylink.fs;

/**
 * What {@code lstat} says.
 *
 * @param identity equal for two names of one file, as device and inode are
 * @param isSlight it is known to be smaller than a page, and not executable
 */
public record FileInfo(FileKind kind, long size, Object identity, boolean isSlight) {
    public static FileInfo without(FileKind kind) {
        return new FileInfo(kind, 0, kind, false);
    }
}
