package dev.whylink.fs;

import java.io.EOFException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A directory of this machine, taken as the root. */
public final class DiskStorage implements Storage {
    /** The JVM reads through a native buffer of the size asked for, and a large one is mapped afresh each time. */
    private static final int PIECE_BYTES = 64 << 10;

    private final String prefix;

    /** The root must be absolute and free of symbolic links. */
    public DiskStorage(String root) {
        prefix = root.equals("/") ? "" : root;
    }

    @Override
    public FileInfo info(String path) {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(Path.of(hostPath(path)), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            Object identity = found.fileKey();
            return new FileInfo(kindOf(found), found.size(), identity != null ? identity : path);
        } catch (AccessDeniedException e) {
            return FileInfo.without(FileKind.DENIED);
        } catch (IOException | InvalidPathException e) {
            return FileInfo.without(FileKind.ABSENT);
        }
    }

    private static FileKind kindOf(BasicFileAttributes attributes) {
        if (attributes.isRegularFile()) {
            return FileKind.FILE;
        }
        if (attributes.isDirectory()) {
            return FileKind.DIRECTORY;
        }
        return attributes.isSymbolicLink() ? FileKind.SYMLINK : FileKind.SPECIAL;
    }

    @Override
    public String linkTarget(String path) throws IOException {
        return Files.readSymbolicLink(Path.of(hostPath(path))).toString();
    }

    @Override
    public List<String> list(String directory) throws IOException {
        File file = new File(hostPath(directory));
        String[] names = file.list();
        if (names == null) {
            throw refusal(file);
        }
        return Arrays.asList(names);
    }

    @Override
    public Content open(String path) throws IOException {
        File file = new File(hostPath(path));
        try {
            return new DiskContent(new RandomAccessFile(file, "r"));
        } catch (FileNotFoundException e) {
            throw refusal(file);
        }
    }

    private static IOException refusal(File file) {
        return new IOException(file.exists() ? "permission denied" : "it has vanished");
    }

    @Override
    public Permissions permissions(String path) {
        try {
            Map<String, Object> found = Files.readAttributes(Path.of(hostPath(path)), "unix:mode,uid,gid");
            if (found.get("mode") instanceof Integer mode
                    && found.get("uid") instanceof Integer user
                    && found.get("gid") instanceof Integer group) {
                return new Permissions(mode, Integer.toUnsignedLong(user), Integer.toUnsignedLong(group));
            }
            return Permissions.ORDINARY;
        } catch (IOException | UnsupportedOperationException e) {
            return Permissions.ORDINARY;
        }
    }

    /** Each subdirectory's {@code ..} is a link to its parent. File systems that do not count those report one link. */
    @Override
    public int countSubdirectories(String directory) {
        try {
            return Files.getAttribute(Path.of(hostPath(directory)), "unix:nlink") instanceof Integer links && links >= 2
                    ? links - 2
                    : -1;
        } catch (IOException | UnsupportedOperationException e) {
            return -1;
        }
    }

    @Override
    public String hostPath(String path) {
        return prefix.isEmpty() ? path : prefix + path;
    }

    private static final class DiskContent implements Content {
        private final RandomAccessFile file;
        /** Where the last read ended, or -1 if it failed. */
        private long position;

        DiskContent(RandomAccessFile file) {
            this.file = file;
        }

        @Override
        public void read(long offset, byte[] into, int length) throws IOException {
            if (offset != position) {
                file.seek(offset);
            }
            position = -1;
            try {
                for (int done = 0; done < length; done += PIECE_BYTES) {
                    file.readFully(into, done, Math.min(PIECE_BYTES, length - done));
                }
            } catch (EOFException e) {
                throw new IOException("it shrank while being read", e);
            }
            position = offset + length;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
