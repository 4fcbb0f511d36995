package dev.whylink.fs;

/**
 * What {@code lstat} says.
 *
 * @param identity equal for two names of one file, as device and inode are
 */
public record FileInfo(FileKind kind, long size, Object identity) {
    public static FileInfo without(FileKind kind) {
        return new FileInfo(kind, 0, kind);
    }
}
