package dev.whylink.pack;

import dev.whylink.WhylinkException;
import dev.whylink.archive.Node;
import dev.whylink.archive.Refusal;
import dev.whylink.archive.TreeStorage;
import dev.whylink.fs.FileKind;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.util.Stanza;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A system as it would be with some packages installed. */
public final class Installation {
    private final FileTree system;
    private final List<Parcel> parcels;
    private final IdentityHashMap<Parcel, Node> placed = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Parcel> owners = new IdentityHashMap<>();
    private final FileTree files;

    /** The files of the {@code replaced} packages go first, as do those of an installed Debian package of the same name. */
    public Installation(FileTree system, List<Parcel> parcels, List<Parcel> replaced) {
        this.system = system;
        this.parcels = parcels;
        Node layer = Node.directory();
        for (Parcel parcel : replaced) {
            parcel.files().forEachLeaf(parcel.home(), (path, _) -> remove(parcel, path, layer));
        }
        for (Parcel parcel : parcels) {
            installedFilesOf(parcel).forEach(path -> remove(parcel, path, layer));
        }
        for (Parcel parcel : parcels) {
            Node own = Node.directory();
            place(parcel, parcel.files(), parcel.home(), own);
            own.forEachLeaf("/", (_, node) -> owners.put(node, parcel));
            placed.put(parcel, own);
            layer.merge(own);
        }
        files = parcels.isEmpty() && replaced.isEmpty()
                ? system
                : new FileTree(new TreeStorage(layer, system.storage()), system.workingDirectory());
    }

    /** The file system of an image. */
    public static FileTree rootOf(Parcel image) {
        return new FileTree(new TreeStorage(image.files(), null), image.workingDirectory());
    }

    public FileTree files() {
        return files;
    }

    public List<Parcel> parcels() {
        return parcels;
    }

    /** A root directory that holds one package's files alone, each where it is installed. */
    public FileNode contentsOf(Parcel parcel) {
        return new FileTree(new TreeStorage(placed.getOrDefault(parcel, Node.directory()), null), "/").find("/");
    }

    public @Nullable Parcel ownerOf(FileNode file) {
        return owners.get(file.identity());
    }

    /** Installers keep a symbolic link to a directory, as /lib is on most systems, and write through it. */
    private void place(Parcel parcel, Node directory, String path, Node tree) {
        for (Map.Entry<String, Node> entry : directory.children().entrySet()) {
            String target = PathNames.join(path, entry.getKey());
            if (entry.getValue().isDirectory()) {
                FileNode existing = parcel.isSystemWide() ? system.find(target) : null;
                place(
                        parcel,
                        entry.getValue(),
                        existing != null && existing.isDirectory() ? existing.path() : target,
                        tree);
            } else {
                put(parcel, tree, target, entry.getValue());
            }
        }
    }

    private void remove(Parcel parcel, String path, Node layer) {
        FileNode entry = system.entry(path);
        if (entry.kind().exists() && !system.find(path).isDirectory()) {
            put(parcel, layer, entry.path(), Node.of(FileKind.ABSENT));
        }
    }

    private static void put(Parcel parcel, Node tree, String path, Node entry) {
        try {
            tree.put(path, entry);
        } catch (Refusal e) {
            throw new WhylinkException(parcel.path() + " " + e.getMessage());
        }
    }

    /** Only libraries matter: one that the new version drops must not be found in the old. */
    private List<String> installedFilesOf(Parcel parcel) {
        List<String> paths = new ArrayList<>();
        if (parcel.kind() == PackageKind.DEB) {
            for (String name : List.of(parcel.name(), Stanza.nameIn(parcel.name()))) {
                paths.addAll(Texts.words(
                        system.find("/var/lib/dpkg/info/" + name + ".list").textOrEmpty(), "\n"));
            }
            paths.removeIf(path -> !path.contains(".so"));
        }
        return paths;
    }

    /** The packages that one asks for, and that are neither named with it nor installed. */
    public List<String> absentDependenciesOf(Parcel parcel) {
        List<String> present = new ArrayList<>();
        for (Parcel other : parcels) {
            if (other.kind() == parcel.kind()) {
                present.add(other.name());
                present.addAll(other.provides());
            }
        }
        if (parcel.kind() == PackageKind.DEB) {
            present.addAll(
                    Stanza.presentDebs(system.find("/var/lib/dpkg/status").textOrEmpty()));
        }
        List<String> absent = new ArrayList<>();
        for (List<String> alternatives : parcel.dependencies()) {
            if (alternatives.stream().noneMatch(present::contains)) {
                absent.add(alternatives.getFirst());
            }
        }
        return absent;
    }
}
