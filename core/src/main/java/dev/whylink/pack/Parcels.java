package dev.whylink.pack;

import dev.whylink.WhylinkException;
import dev.whylink.archive.Blob;
import dev.whylink.archive.Node;
import dev.whylink.archive.Refusal;
import dev.whylink.archive.Signature;
import dev.whylink.archive.Spool;
import dev.whylink.archive.TreeStorage;
import dev.whylink.archive.Unpacker;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.util.Json;
import dev.whylink.util.Stanza;
import dev.whylink.util.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the kind of a package by what it holds, and reads what its installer would. */
public final class Parcels {
    private static final String SITE_PACKAGES = "/site-packages";
    private static final String CONDA_PREFIX = "/conda-prefix";
    private static final String NODE_MODULES = "/node_modules";

    private static final Set<String> JAR_ENDINGS = Set.of("jar", "war", "ear", "aar");
    private static final Set<String> SYSTEM_DIRECTORIES =
            Set.of("usr", "opt", "etc", "var", "bin", "sbin", "lib", "lib32", "lib64", "srv", "run");

    private final String path;
    private final String fileName;
    private final Unpacker unpacker;

    private Parcels(String path, Unpacker unpacker) {
        this.path = path;
        this.unpacker = unpacker;
        fileName = PathNames.name(path);
    }

    /**
     * Reads an archive, or an OCI layout in a directory.
     *
     * @param path what the user calls it
     * @param architecture the image to take from an index of several; null for this machine's
     * @throws WhylinkException if it is damaged, or past a limit
     */
    public static Parcel read(String path, Path file, @Nullable String architecture, Spool spool) {
        try {
            if (Files.isDirectory(file)) {
                return Images.inDirectory(path, file, architecture, spool);
            }
            Blob blob = spool.open(file);
            return new Parcels(path, new Unpacker(spool, blob.size())).read(file, blob, architecture);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException e) {
            // The readers of archives report some malformed fields with unchecked exceptions.
            throw new WhylinkException(path + " " + Refusal.describe(e));
        }
    }

    private Parcel read(Path file, Blob blob, @Nullable String architecture) throws IOException {
        Signature signature = Signature.of(blob.head(Signature.HEAD_BYTES));
        if (signature == Signature.DEB) {
            return deb(unpacker.deb(blob));
        }
        if (signature == Signature.RPM) {
            return Parcel.of(path, PackageKind.RPM, rpmName(), "/", unpacker.rpm(blob));
        }
        if (signature == Signature.ZIP || signature == Signature.EMPTY_ZIP) {
            return zip(file);
        }
        Node files = unpacker.tar(blob, null);
        if (Images.isImage(files)) {
            return Images.inArchive(path, files, architecture, unpacker);
        }
        if (files.at("info/index.json") != null) {
            return conda(files, files);
        }
        Node npm = files.at("package");
        return npm != null && npm.at("package.json") != null ? npm(npm) : archive(files);
    }

    private Parcel zip(Path file) throws IOException {
        String ending = fileName.substring(fileName.lastIndexOf('.') + 1);
        if (ending.equals("whl")) {
            return wheel(unpacker.plainZip(file));
        }
        if (ending.equals("conda")) {
            Node parts = unpacker.plainZip(file);
            return conda(part(parts, "info-"), part(parts, "pkg-"));
        }
        if (JAR_ENDINGS.contains(ending)) {
            Node files = unpacker.plainZip(file);
            unpacker.openInnerJars(files);
            return Parcel.of(path, PackageKind.JAR, fileName, "/" + fileName, files);
        }
        return archive(unpacker.zip(file));
    }

    /** The tar archive among a package's members whose name starts so. */
    private Node part(Node members, String prefix) throws IOException {
        for (Map.Entry<String, Node> member : members.children().entrySet()) {
            if (member.getKey().startsWith(prefix)) {
                return unpacker.tar(member.getValue().content(), null);
            }
        }
        throw new Refusal("is an incomplete package: it has no member " + prefix + "*");
    }

    private Parcel deb(Node members) throws IOException {
        Stanza control = new Stanza(part(members, "control.tar").textAt("control"));
        List<List<String>> needed = new ArrayList<>(control.relations("Depends"));
        needed.addAll(control.relations("Pre-Depends"));
        List<String> provided = new ArrayList<>();
        control.relations("Provides").forEach(provided::addAll);
        String name = control.first("Package") + ":" + control.first("Architecture");
        provided.add(control.first("Package"));
        return Parcel.of(path, PackageKind.DEB, name, "/", part(members, "data.tar"))
                .related(needed, provided);
    }

    /** The file is named NAME-VERSION-RELEASE.ARCH.rpm. */
    private String rpmName() {
        List<String> words = Texts.split(fileName, "-");
        return String.join("-", words.subList(0, Math.max(1, words.size() - 2)));
    }

    private Parcel wheel(Node files) throws IOException {
        List<List<String>> needed = new ArrayList<>();
        for (String directory : List.copyOf(files.children().keySet())) {
            if (directory.endsWith(".dist-info")) {
                for (String requirement : new Stanza(files.textAt(directory + "/METADATA")).all("Requires-Dist")) {
                    needed.add(List.of(pythonName(Stanza.nameIn(requirement))));
                }
            } else if (directory.endsWith(".data")) {
                for (String scheme : List.of("platlib", "purelib")) {
                    Node moved = files.subdirectory(directory).children().remove(scheme);
                    if (moved != null) {
                        files.merge(moved);
                    }
                }
            }
        }
        String name = pythonName(Texts.split(fileName, "-").getFirst());
        return Parcel.of(path, PackageKind.WHEEL, name, SITE_PACKAGES, files).related(needed, List.of());
    }

    private static String pythonName(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-').replace('.', '-');
    }

    private Parcel conda(Node info, Node files) throws IOException {
        Json index = Metadata.parse("info/index.json", info.textAt("info/index.json"));
        List<List<String>> needed = new ArrayList<>();
        for (String requirement : index.get("depends").texts()) {
            // Names such as __glibc stand for the system.
            if (!requirement.startsWith("__")) {
                needed.add(List.of(Stanza.nameIn(requirement)));
            }
        }
        files.children().remove("info");
        return Parcel.of(path, PackageKind.CONDA, index.get("name").text(), CONDA_PREFIX, files)
                .related(needed, List.of());
    }

    private Parcel npm(Node files) throws IOException {
        Json manifest = Metadata.parse("package.json", files.textAt("package.json"));
        List<List<String>> needed = new ArrayList<>();
        for (String field : List.of("dependencies", "optionalDependencies", "peerDependencies")) {
            manifest.get(field).fields().keySet().forEach(name -> needed.add(List.of(name)));
        }
        String name = PathNames.fold(manifest.get("name").text()).substring(1);
        name = name.isEmpty() ? fileName : name;
        return Parcel.of(path, PackageKind.NPM, name, NODE_MODULES + "/" + name, files)
                .related(needed, List.of());
    }

    private Parcel archive(Node files) {
        if (isWholeSystem(new FileTree(new TreeStorage(files, null), "/"), "/")) {
            return Parcel.of(path, PackageKind.IMAGE, fileName, "/", files);
        }
        boolean systemWide = files.at("usr") != null || files.at("opt") != null;
        for (Map.Entry<String, Node> top : files.children().entrySet()) {
            systemWide &=
                    SYSTEM_DIRECTORIES.contains(top.getKey()) || !top.getValue().isDirectory();
        }
        return Parcel.of(path, PackageKind.ARCHIVE, fileName, systemWide ? "/" : "/" + fileName, files);
    }

    /** Whether a directory has the settings and the loader of a system of its own. */
    public static boolean isWholeSystem(FileTree tree, String directory) {
        if (!tree.find(PathNames.join(directory, "etc")).isDirectory()) {
            return false;
        }
        for (String libraries : List.of("lib", "lib64", "usr/lib", "usr/lib64")) {
            for (String name : tree.find(PathNames.join(directory, libraries)).names()) {
                if (Texts.matches("ld*.so.*", name)) {
                    return true;
                }
            }
        }
        return false;
    }
}
