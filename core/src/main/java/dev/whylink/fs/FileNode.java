package dev.whylink.fs;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One directory entry under its real path, or the point at which a lookup failed. Remembers what it has looked up. */
public final class FileNode {
    /** Far above any configuration file, manifest or package list. */
    private static final int MOST_BYTES_READ_WHOLE = 256 << 20;

    private final Storage storage;
    private final @Nullable FileNode parent;
    private final String path;
    private final FileInfo info;
    private final @Nullable Map<String, FileNode> children;
    private volatile @Nullable String linkTarget;
    private volatile @Nullable Permissions permissions;
    private volatile @Nullable List<String> names;

    FileNode(Storage storage, @Nullable FileNode parent, String path, FileInfo info) {
        this.storage = storage;
        this.parent = parent;
        this.path = path;
        this.info = info;
        children = info.kind() == FileKind.DIRECTORY ? new ConcurrentHashMap<>() : null;
    }

    /** Absolute, with no symbolic link before the last component. */
    public String path() {
        return path;
    }

    public String name() {
        return PathNames.name(path);
    }

    public FileKind kind() {
        return info.kind();
    }

    public boolean isFile() {
        return info.kind() == FileKind.FILE;
    }

    public boolean isDirectory() {
        return info.kind() == FileKind.DIRECTORY;
    }

    public long size() {
        return info.size();
    }

    /** Equal for two names of one file. */
    public Object identity() {
        return info.identity();
    }

    public boolean isSameAs(FileNode other) {
        return kind().exists() && identity().equals(other.identity());
    }

    /** The root is its own parent, so that {@code ..} never leaves it. */
    public FileNode parent() {
        return parent != null ? parent : this;
    }

    /** The entry of this directory; a symbolic link is not followed. */
    public FileNode child(String name) {
        if (children == null) {
            return kind().exists() ? failure(FileKind.NOT_A_DIRECTORY) : this;
        }
        FileNode known = children.get(name);
        if (known == null) {
            known = peek(name);
            children.put(name, known);
        }
        return known;
    }

    /** As {@link #child}, but not remembered: a walk meets data files once. */
    FileNode peek(String name) {
        String childPath = PathNames.join(path, name);
        return new FileNode(storage, this, childPath, storage.info(childPath));
    }

    FileNode failure(FileKind kind) {
        return new FileNode(storage, parent, path, FileInfo.without(kind));
    }

    /** What a symbolic link holds; empty for anything else. */
    public String linkTarget() {
        String target = linkTarget;
        if (target == null) {
            try {
                target = kind() == FileKind.SYMLINK ? storage.linkTarget(path) : "";
            } catch (IOException e) {
                target = "";
            }
            linkTarget = target;
        }
        return target;
    }

    /** The sorted names in this directory; none if it is not one, or cannot be read. */
    public List<String> names() {
        List<String> known = names;
        if (known == null) {
            known = sortedNames();
            names = known;
        }
        return known;
    }

    private List<String> sortedNames() {
        try {
            List<String> sorted = new ArrayList<>(isDirectory() ? list() : List.of());
            Collections.sort(sorted);
            return Collections.unmodifiableList(sorted);
        } catch (IOException e) {
            return List.of();
        }
    }

    List<String> list() throws IOException {
        return storage.list(path);
    }

    int countSubdirectories() {
        return storage.countSubdirectories(path);
    }

    public Content open() throws IOException {
        // Opening a pipe would wait for a writer.
        if (!isFile()) {
            throw new IOException("it is " + kind().description());
        }
        return storage.open(path);
    }

    public byte[] readAll() throws IOException {
        if (size() > MOST_BYTES_READ_WHOLE) {
            throw new IOException("it is larger than 256 MiB");
        }
        try (Content content = open()) {
            byte[] bytes = new byte[(int) size()];
            content.read(0, bytes, bytes.length);
            return bytes;
        }
    }

    /** The text of a configuration file; empty if there is none to read, which is how loaders take it. */
    public String textOrEmpty() {
        try {
            return isFile() ? new String(readAll(), StandardCharsets.UTF_8) : "";
        } catch (IOException e) {
            return "";
        }
    }

    public Permissions permissions() {
        Permissions known = permissions;
        if (known == null) {
            known = storage.permissions(path);
            permissions = known;
        }
        return known;
    }

    /** The name under which a command on this machine reaches the file. */
    public String hostPath() {
        return storage.hostPath(path);
    }
}
