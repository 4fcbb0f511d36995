package dev.whylink.archive;

import dev.whylink.fs.Content;
import dev.whylink.fs.FileInfo;
import dev.whylink.fs.FileKind;
import dev.whylink.fs.Permissions;
import dev.whylink.fs.Storage;
import dev.whylink.util.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tree in memory, alone or laid over another storage. Directories that both have are joined. */
public final class TreeStorage implements Storage {
    /** Starts the host path of a file that no command can reach, because it is inside an archive. */
    public static final String PACKED = "packed:";

    private static final Node NOTHING = Node.of(FileKind.ABSENT);

    private final Node root;
    private final @Nullable Storage base;

    public TreeStorage(Node root, @Nullable Storage base) {
        this.root = root;
        this.base = base;
    }

    /** The storage below, if the path is its to answer for. */
    private @Nullable Storage lower(String path) {
        if (base == null) {
            return null;
        }
        Node node = root;
        String reached = "";
        for (String name : Texts.words(path, "/")) {
            node = node.children().get(name);
            if (node == null) {
                return base;
            }
            reached += "/" + name;
            if (!node.isDirectory() || base.info(reached).kind() != FileKind.DIRECTORY) {
                return null;
            }
        }
        return base;
    }

    private Node own(String path) {
        Node node = root.at(path);
        return node == null ? NOTHING : node;
    }

    @Override
    public FileInfo info(String path) {
        Storage lower = lower(path);
        if (lower != null) {
            return lower.info(path);
        }
        Node node = own(path);
        return new FileInfo(node.kind(), node.size(), node);
    }

    @Override
    public String linkTarget(String path) throws IOException {
        Storage lower = lower(path);
        return lower != null ? lower.linkTarget(path) : own(path).target();
    }

    @Override
    public List<String> list(String directory) throws IOException {
        Storage lower = lower(directory);
        Set<String> names = new HashSet<>(lower == null ? List.of() : lower.list(directory));
        own(directory).children().forEach((name, child) -> {
            if (child.kind().exists()) {
                names.add(name);
            } else {
                names.remove(name);
            }
        });
        return new ArrayList<>(names);
    }

    @Override
    public Content open(String path) throws IOException {
        Storage lower = lower(path);
        return lower != null ? lower.open(path) : new BlobContent(own(path).content());
    }

    @Override
    public Permissions permissions(String path) {
        Storage lower = lower(path);
        return lower != null ? lower.permissions(path) : own(path).permissions();
    }

    @Override
    public String hostPath(String path) {
        Storage lower = lower(path);
        return lower != null ? lower.hostPath(path) : PACKED + path;
    }

    @Override
    public int countSubdirectories(String directory) {
        if (base != null) {
            return -1;
        }
        int count = 0;
        for (Node child : own(directory).children().values()) {
            count += child.isDirectory() ? 1 : 0;
        }
        return count;
    }

    private record BlobContent(Blob blob) implements Content {
        @Override
        public void read(long offset, byte[] into, int length) throws IOException {
            blob.read(offset, into, 0, length);
        }

        @Override
        public void close() {}
    }
}
