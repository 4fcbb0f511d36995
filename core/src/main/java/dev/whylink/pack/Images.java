package dev.whylink.pack;

import dev.whylink.archive.Blob;
import dev.whylink.archive.Node;
import dev.whylink.archive.Refusal;
import dev.whylink.archive.Spool;
import dev.whylink.archive.TreeStorage;
import dev.whylink.archive.Unpacker;
import dev.whylink.fs.DiskStorage;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.fs.Walk;
import dev.whylink.util.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads container images, as {@code docker save} writes them or in the OCI layout, and applies their layers. */
final class Images {
    private static final String DOCKER_MANIFEST = "manifest.json";
    private static final String OCI_INDEX = "index.json";
    private static final String WHITEOUT = ".wh.";
    private static final String OPAQUE = ".wh..wh..opq";
    private static final int MOST_MANIFESTS = 1000;
    private static final int MOST_LAYERS = 1000;

    private interface Opener {
        Blob open(FileNode file) throws IOException;
    }

    /** One image of those that an archive lists, by the paths of its parts. */
    private record Manifest(String title, Json configuration, List<String> layers) {
        String architecture() {
            return configuration.get("architecture").text();
        }
    }

    private final FileTree parts;
    private final Opener opener;
    private final Unpacker unpacker;

    private Images(FileTree parts, Opener opener, Unpacker unpacker) {
        this.parts = parts;
        this.opener = opener;
        this.unpacker = unpacker;
    }

    static boolean isImage(Node files) throws IOException {
        return files.at("oci-layout") != null || files.textAt(DOCKER_MANIFEST).contains("\"Layers\"");
    }

    static Parcel inArchive(String path, Node files, @Nullable String architecture, Unpacker unpacker)
            throws IOException {
        FileTree parts = new FileTree(new TreeStorage(files, null), "/");
        Opener opener = file -> Objects.requireNonNull(files.at(file.path())).content();
        return new Images(parts, opener, unpacker).read(path, architecture);
    }

    static Parcel inDirectory(String path, Path directory, @Nullable String architecture, Spool spool)
            throws IOException {
        FileTree parts = new FileTree(new DiskStorage(directory.toRealPath().toString()), "/");
        long size = 0;
        for (Walk.Entry entry : Walk.below("/", parts.find("/")).files()) {
            size += entry.file().size();
        }
        return new Images(parts, file -> spool.open(Path.of(file.hostPath())), new Unpacker(spool, size))
                .read(path, architecture);
    }

    private Parcel read(String path, @Nullable String architecture) throws IOException {
        List<Manifest> manifests = parts.find(DOCKER_MANIFEST).isFile() ? dockerManifests() : ociManifests();
        Manifest chosen = choose(manifests, architecture);
        if (chosen.layers().size() > MOST_LAYERS) {
            throw new Refusal("has more than the limit of 1,000 layers");
        }
        Node root = Node.directory();
        for (String layer : chosen.layers()) {
            apply(unpacker.tar(opener.open(part(layer)), root), root);
        }
        Json settings = chosen.configuration().get("config");
        Map<String, String> environment = new HashMap<>();
        for (String assignment : settings.get("Env").texts()) {
            int equals = assignment.indexOf('=');
            if (equals > 0) {
                environment.put(assignment.substring(0, equals), assignment.substring(equals + 1));
            }
        }
        List<String> caveats = manifests.size() == 1
                ? List.of()
                : List.of(path + " holds " + manifests.size() + " images, of which the one meant is "
                        + (chosen.title() + " for " + chosen.architecture()).strip());
        String directory = PathNames.fold(settings.get("WorkingDir").text());
        // Cmd is only a default, which an image often inherits and its users replace.
        List<String> command = settings.get("Entrypoint").texts();
        String program = command.isEmpty() ? "" : command.getFirst();
        return new Parcel(
                path,
                PackageKind.IMAGE,
                path,
                "/",
                root,
                List.of(),
                List.of(),
                environment,
                directory,
                program,
                caveats);
    }

    private static Manifest choose(List<Manifest> manifests, @Nullable String architecture) throws Refusal {
        String wanted =
                PlatformWords.architectureIn(architecture != null ? architecture : System.getProperty("os.arch"));
        for (Manifest manifest : manifests) {
            if (PlatformWords.architectureIn(manifest.architecture()).equals(wanted)) {
                return manifest;
            }
        }
        if (manifests.isEmpty()) {
            throw new Refusal("lists no image whose parts it holds");
        }
        return manifests.getFirst();
    }

    private List<Manifest> dockerManifests() throws IOException {
        List<Manifest> manifests = new ArrayList<>();
        for (Json image : json(DOCKER_MANIFEST).items()) {
            requireFew(manifests.size());
            manifests.add(new Manifest(
                    String.join(", ", image.get("RepoTags").texts()),
                    json(image.get("Config").text()),
                    image.get("Layers").texts()));
        }
        return manifests;
    }

    /** An index may list further indexes, platforms that were never pulled, and attestations. */
    private List<Manifest> ociManifests() throws IOException {
        List<Manifest> manifests = new ArrayList<>();
        List<Json> listed = new ArrayList<>(json(OCI_INDEX).get("manifests").items());
        for (int i = 0; i < listed.size(); i++) {
            requireFew(i);
            Json descriptor = listed.get(i);
            if (!parts.find(blobOf(descriptor)).isFile()
                    || descriptor.get("platform").get("os").text().equals("unknown")) {
                continue;
            }
            Json document = json(blobOf(descriptor));
            listed.addAll(document.get("manifests").items());
            if (document.fields().containsKey("layers")) {
                List<String> layers = new ArrayList<>();
                document.get("layers").items().forEach(layer -> layers.add(blobOf(layer)));
                Json title = descriptor.get("annotations").get("org.opencontainers.image.ref.name");
                manifests.add(new Manifest(title.text(), json(blobOf(document.get("config"))), layers));
            }
        }
        return manifests;
    }

    private static void requireFew(int manifests) throws Refusal {
        if (manifests >= MOST_MANIFESTS) {
            throw new Refusal("lists more than the limit of 1,000 manifests");
        }
    }

    private static String blobOf(Json descriptor) {
        return "blobs/" + descriptor.get("digest").text().replace(':', '/');
    }

    private Json json(String name) throws IOException {
        return Metadata.parse(name, new String(part(name).readAll(), StandardCharsets.UTF_8));
    }

    private FileNode part(String name) throws Refusal {
        FileNode file = parts.find(name);
        if (!file.isFile()) {
            throw new Refusal("is an incomplete image: it lacks " + (name.isEmpty() ? "a configuration" : name));
        }
        return file;
    }

    /** Whiteouts act on the layers below alone, wherever they stand in their own. */
    private static void apply(Node layer, Node below) {
        if (layer.children().containsKey(OPAQUE)) {
            below.children().clear();
        }
        for (String name : layer.children().keySet()) {
            if (name.startsWith(WHITEOUT)) {
                below.children().remove(name.substring(WHITEOUT.length()));
            }
        }
        layer.children().forEach((name, entry) -> {
            if (name.startsWith(WHITEOUT)) {
                return;
            }
            if (entry.isDirectory()) {
                apply(entry, below.subdirectory(name));
            } else {
                below.children().put(name, entry);
            }
        });
    }
}
