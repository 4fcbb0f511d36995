package dev.whylink.fs;

import dev.whylink.util.Parallel;
import dev.whylink.util.Texts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Everything below one directory that may be a binary, found on all cores. Symbolic links are listed, not followed. */
public final class Walk {
    /** Files with these endings are counted but never opened: on a whole system they outnumber binaries thirty to one. */
    private static final Set<String> DATA_ENDINGS = Set.copyOf(Texts.words(
            "py pyc pyi pyx pxd pm pl pod ph rb js mjs cjs ts map go rs c cc cpp h hh hpp hxx inc cuh def td s java class "
                    + "tcl lua el elc vim cmake pc la txt md rst html css xml json yaml yml toml ini cfg conf csv properties "
                    + "png jpg gif svg ico pdf ttf mo po gz bz2 xz zst zip jar jmod whl a o ko rlib rmeta bc mod "
                    + "service target socket rules typelib php sh al test typed in enc hwdb pem tpl manifest",
            " "));

    /** Python keeps one beside each directory of its sources, and nothing else in it. */
    private static final String BYTECODE_CACHE = "__pycache__";

    private static final int PATH_MAX = 4096;
    private static final int MANY_ENTRIES = 500;

    /** A file, under the path by which the walk came to it. */
    public record Entry(String path, FileNode file) {}

    /** A path that could not be examined. */
    public record Obstacle(String path, String reason) {}

    private final List<Entry> files = new ArrayList<>();
    private final List<String> links = new ArrayList<>();
    private final Set<String> archives = ConcurrentHashMap.newKeySet();
    private final List<Obstacle> obstacles = new ArrayList<>();
    private final Set<Object> visited = ConcurrentHashMap.newKeySet();
    private int dataFiles;

    private Walk() {}

    public static Walk below(String path, FileNode directory) {
        Walk walk = new Walk();
        Parallel.explore(new Entry(path, directory), walk::visit);
        walk.files.sort((left, right) -> left.path().compareTo(right.path()));

        return walk;
    }

    /** The regular files whose names do not mark them as data, sorted. */
    public List<Entry> files() {
        return files;
    }

    /** Sorted. */
    public List<String> links() {
        return List.copyOf(new TreeSet<>(links));
    }

    /** The paths named like static libraries, which count as data to all but a linker. */
    public List<String> archives() {
        return List.copyOf(new TreeSet<>(archives));
    }

    public List<Obstacle> obstacles() {
        return obstacles;
    }

    /** How many entries are not among its files: data by name or type, links and obstacles. */
    public int passedOver() {
        return dataFiles + links.size() + obstacles.size();
    }

    private List<Entry> visit(Entry directory) {
        List<Entry> subdirectories = new ArrayList<>();
        // A bind mount can make a cycle without any symbolic link.
        if (!visited.add(directory.file().identity())) {
            return subdirectories;
        }
        List<String> dataNames = new ArrayList<>();
        List<String> otherNames = new ArrayList<>();
        int passedOver = 0;
        try {
            for (String name : directory.file().list()) {
                if (isDataName(name)) {
                    dataNames.add(name);
                    if (name.endsWith(".a")) {
                        archives.add(PathNames.join(directory.path(), name));
                    }
                } else if (name.equals(BYTECODE_CACHE)) {
                    passedOver++;
                } else {
                    otherNames.add(name);
                }
            }
        } catch (IOException e) {
            obstruct(directory.path(), "cannot be listed: " + e.getMessage());
        }
        if (otherNames.size() > MANY_ENTRIES) {
            // Each node remembers its children, so this only spreads the system calls.
            Parallel.map(otherNames, directory.file()::child);
        }
        for (String name : otherNames) {
            examine(directory, name, subdirectories);
        }
        int before = subdirectories.size();
        if (!dataNames.isEmpty()
                && (dataNames.size() == 1 || directory.file().countSubdirectories() != before + passedOver)) {
            // A directory may be named like data, as highlight.js is.
            for (String name : dataNames) {
                FileNode node = directory.file().peek(name);
                if (node.isDirectory()) {
                    subdirectories.add(new Entry(PathNames.join(directory.path(), name), node));
                }
            }
        }
        countData(dataNames.size() - (subdirectories.size() - before));
        return subdirectories;
    }

    public static boolean isDataName(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 && DATA_ENDINGS.contains(name.substring(dot + 1));
    }

    private void examine(Entry directory, String name, List<Entry> subdirectories) {
        FileNode node = directory.file().child(name);
        String path =
                directory.path().equals(directory.file().path()) ? node.path() : PathNames.join(directory.path(), name);
        if (node.isDirectory()) {
            if (isPackageCache(node)) {
                obstruct(path, "is conda's cache of packages that are not installed; name it to have it checked");
            } else if (!isKernelView(node)) {
                subdirectories.add(new Entry(path, node));
            }
        } else if (node.kind().exists()) {
            keep(path, node);
        } else if (node.kind() == FileKind.DENIED) {
            obstruct(path, "is " + node.kind().description());
        } else if (node.hostPath().getBytes(StandardCharsets.UTF_8).length >= PATH_MAX) {
            obstruct(path, "has a path that is too long to open");
        } else {
            obstruct(path, PathNames.isUndecodable(name) ? "has a name that is not UTF-8" : "vanished during the scan");
        }
    }

    /** A conda installation keeps one beside its environments. Each package there is unpacked alone, and cannot load. */
    private static boolean isPackageCache(FileNode directory) {
        return directory.name().equals("pkgs")
                && (directory.child("urls.txt").isFile()
                        || directory.child("cache").isDirectory());
    }

    private static boolean isKernelView(FileNode directory) {
        String path = directory.path();
        return path.equals("/proc") || path.equals("/sys") || path.equals("/dev");
    }

    private synchronized void keep(String path, FileNode node) {
        if (node.isFile()) {
            files.add(new Entry(path, node));
        } else if (node.kind() == FileKind.SYMLINK) {
            links.add(path);
        } else {
            dataFiles++;
        }
    }

    private synchronized void countData(int count) {
        dataFiles += count;
    }

    private synchronized void obstruct(String path, String reason) {
        obstacles.add(new Obstacle(path, reason));
    }
}
