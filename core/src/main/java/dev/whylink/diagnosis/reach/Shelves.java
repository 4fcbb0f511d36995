package dev.whylink.diagnosis.reach;

import dev.whylink.binary.Architecture;
import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.fs.Walk;
import dev.whylink.loader.Machine;
import dev.whylink.util.Lazy;
import dev.whylink.util.Parallel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The directories and trees in which one run looks for causes. Nothing is listed or read before the first failure. */
public final class Shelves {
    /** Where software installs libraries that no loader searches. These are tried by name only. */
    private static final List<String> SIDE_DIRECTORIES = List.of(
            "/usr/local/lib",
            "/usr/local/lib64",
            "/usr/local/*/lib",
            "/usr/local/*/lib64",
            "/opt/*/lib",
            "/opt/*/lib64",
            "/usr/lib/*/lib",
            "/usr/lib64/*/lib",
            "/usr/lib/*-linux-*/*/lib",
            "/usr/lib/*-linux-*",
            "/usr/lib",
            "/lib",
            "/usr/lib64",
            "/usr/lib32");

    private final Machine machine;
    private final List<String> searchDirectories;
    private final List<Walk> scanned;
    private final Map<String, Shelves> bySlice;
    private final Map<String, List<String>> libraryPaths = new ConcurrentHashMap<>();
    private final Map<String, List<Library>> libraries = new ConcurrentHashMap<>();
    private final Lazy<Map<String, List<String>>> treePaths;
    private final Lazy<List<Walk>> trees = new Lazy<>(this::walkTrees);
    private final Map<String, Definers> definers = new ConcurrentHashMap<>();
    private final Lazy<TreeIndex> tree = new Lazy<>(() -> new TreeIndex(readTrees()));
    private final Lazy<Map<String, List<String>>> treeFamilies = new Lazy<>(this::indexFamilies);
    private final Lazy<List<String>> sideDirectories = new Lazy<>(this::findSideDirectories);

    public Shelves(Machine machine, List<String> searchDirectories) {
        this.machine = machine;
        this.searchDirectories = searchDirectories;
        scanned = new ArrayList<>();
        bySlice = new ConcurrentHashMap<>();
        treePaths = new Lazy<>(this::indexTrees);
    }

    private Shelves(Shelves whole, Architecture architecture) {
        machine = whole.machine.forSlice(architecture);
        searchDirectories = whole.searchDirectories;
        scanned = whole.scanned;
        bySlice = whole.bySlice;
        treePaths = whole.treePaths;
    }

    /** The same places, with each universal file taken for the slice that suits an architecture. */
    public Shelves forSlice(Architecture architecture) {
        return architecture.comesInSlices()
                ? bySlice.computeIfAbsent(architecture.name(), _ -> new Shelves(this, architecture))
                : this;
    }

    public Machine machine() {
        return machine;
    }

    /** Puts a scanned tree in reach. It must come before any lookup. */
    public void add(Walk tree) {
        scanned.add(tree);
    }

    /** The entries of a directory that are named like libraries. */
    List<String> libraryPathsIn(String directory) {
        return libraryPaths.computeIfAbsent(
                directory,
                _ -> machine.files().find(directory).names().stream()
                        .filter(LibraryNames::looksLikeLibrary)
                        .map(name -> PathNames.join(directory, name))
                        .toList());
    }

    public List<Library> librariesIn(String directory) {
        return libraries.computeIfAbsent(directory, _ -> read(libraryPathsIn(directory)));
    }

    /** The paths in the scanned and {@code --search} trees, by file name. */
    Map<String, List<String>> treePaths() {
        return treePaths.get();
    }

    /** Every binary in the scanned and {@code --search} trees, programs too. */
    public List<Library> treeBinaries() {
        return tree().definers().all();
    }

    TreeIndex tree() {
        return tree.get();
    }

    public Definers definersIn(String directory) {
        return definers.computeIfAbsent(directory, _ -> new Definers(librariesIn(directory)));
    }

    List<String> treePathsOfFamily(String family) {
        return treeFamilies.get().getOrDefault(family, List.of());
    }

    private Map<String, List<String>> indexFamilies() {
        Map<String, List<String>> byFamily = new HashMap<>();
        treePaths()
                .forEach((name, paths) -> byFamily.computeIfAbsent(LibraryNames.family(name), _ -> new ArrayList<>())
                        .addAll(paths));
        return byFamily;
    }

    public List<String> sideDirectories() {
        return sideDirectories.get();
    }

    /** The paths in the scanned and {@code --search} trees, static libraries included. */
    public List<String> treePathsForLinker() {
        return Stream.concat(
                        treePaths().values().stream().flatMap(List::stream),
                        trees.get().stream().flatMap(walk -> walk.archives().stream()))
                .toList();
    }

    private List<Walk> walkTrees() {
        List<Walk> walks = new ArrayList<>();
        for (String directory : searchDirectories) {
            walks.add(Walk.below(directory, machine.files().find(directory)));
        }
        walks.addAll(scanned);
        return walks;
    }

    private Map<String, List<String>> indexTrees() {
        Map<String, List<String>> byName = new LinkedHashMap<>();
        for (Walk walk : trees.get()) {
            Stream.concat(walk.files().stream().map(Walk.Entry::path), walk.links().stream())
                    .forEach(path -> byName.computeIfAbsent(PathNames.name(path), name -> new ArrayList<>(1))
                            .add(path));
        }
        return byName;
    }

    private List<Library> readTrees() {
        List<String> paths = new ArrayList<>();
        for (Walk walk : trees.get()) {
            Parallel.map(walk.files(), this::pathIfBinary).forEach(paths::addAll);
            paths.addAll(walk.links());
        }
        return read(paths);
    }

    private List<String> pathIfBinary(Walk.Entry entry) {
        return machine.inspect(entry.file()) instanceof Binary ? List.of(entry.path()) : List.of();
    }

    private List<String> findSideDirectories() {
        List<String> found = new ArrayList<>();
        String conda = machine.variable("CONDA_PREFIX");
        if (conda.startsWith("/")) {
            found.add(PathNames.join(conda, "lib"));
        }
        SIDE_DIRECTORIES.forEach(pattern -> found.addAll(machine.files().glob(pattern)));
        return found;
    }

    /** The binaries among some paths, each file once: under its soname, if that is one of its paths. */
    List<Library> read(List<String> paths) {
        Map<Object, Library> byFile = new LinkedHashMap<>();
        for (Optional<Library> found : Parallel.map(paths, this::binaryAt)) {
            found.ifPresent(library -> byFile.merge(
                    library.file().identity(),
                    library,
                    (first, later) -> !first.name().equals(first.linkName())
                                    && later.name().equals(later.linkName())
                            ? later
                            : first));
        }
        return List.copyOf(byFile.values());
    }

    public Optional<Library> binaryAt(String path) {
        FileNode file = machine.files().find(path);
        return machine.inspect(file) instanceof Binary binary
                ? Optional.of(new Library(path, file, binary))
                : Optional.empty();
    }
}
