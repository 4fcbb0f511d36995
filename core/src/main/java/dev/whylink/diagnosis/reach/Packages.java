package dev.whylink.diagnosis.reach;

import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.util.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names the installed package that owns a file. */
public final class Packages {
    /** One package manager's records. */
    interface Database {
        /** The owner of any of the spellings of one file's path. */
        Optional<String> ownerOf(List<String> spellings);
    }

    /** Only here do system packages put binaries, which saves reading their lists for a user's own files. */
    private static final List<String> SYSTEM_PREFIXES = List.of("/usr/", "/lib", "/bin/", "/sbin/", "/opt/", "/etc/");

    private static final List<String> TOP_DIRECTORIES =
            List.of("/lib/*", "/lib32/*", "/lib64/*", "/libx32/*", "/bin/*", "/sbin/*");

    private final FileTree files;
    private final List<Database> system;
    private final Shipments shipments;
    private final Map<String, FileLists> condaByPrefix = new HashMap<>();
    private final Map<String, Optional<String>> known = new HashMap<>();

    public Packages(FileTree files) {
        this(
                files,
                List.of(
                        FileLists.dpkg(files),
                        FileLists.pacman(files),
                        new ApkDatabase(files),
                        new RpmDatabase(files)));
    }

    private Packages(FileTree files, List<Database> system) {
        this.files = files;
        this.system = system;
        shipments = new Shipments(files, this);
    }

    /** For paths of another machine, about which these files say nothing. */
    public static Packages none(FileTree files) {
        return new Packages(files, List.of());
    }

    public synchronized Optional<String> ownerOf(String path) {
        return system.isEmpty() ? Optional.empty() : known.computeIfAbsent(path, this::lookUp);
    }

    public Shipments shipments() {
        return shipments;
    }

    /** Whether any package of the conda environment around a path, or else of dpkg, lists a file of this name. */
    synchronized boolean listsName(String path, String fileName) {
        String environment = condaPrefixOf(path);
        return environment != null
                ? condaLists(environment).hasName(fileName)
                : system.getFirst() instanceof FileLists dpkg && dpkg.hasName(fileName);
    }

    private FileLists condaLists(String environment) {
        return condaByPrefix.computeIfAbsent(environment, prefix -> FileLists.conda(files, prefix));
    }

    /** The owner of a file, if that is a conda package. */
    public Optional<CondaPackage> condaOwnerOf(String path) {
        String prefix = condaPrefixOf(path);
        return prefix == null ? Optional.empty() : ownerOf(path).flatMap(name -> CondaPackage.in(files, prefix, name));
    }

    private @Nullable String condaPrefixOf(String path) {
        for (FileNode directory = files.entry(path).parent();
                directory != directory.parent();
                directory = directory.parent()) {
            if (directory.child("conda-meta").isDirectory()) {
                return directory.path();
            }
        }
        return null;
    }

    private Optional<String> lookUp(String path) {
        FileNode entry = files.entry(path);
        FileNode target = files.find(path);
        String real = (target.kind().exists() ? target : entry).path();
        String environment = condaPrefixOf(path);
        if (environment != null) {
            return condaLists(environment).ownerOf(List.of(real));
        }
        if (SYSTEM_PREFIXES.stream().noneMatch(real::startsWith)) {
            return Optional.empty();
        }
        // With /usr merged, a package may list the file under either name.
        String other = real.startsWith("/usr/") ? real.substring("/usr".length()) : "/usr" + real;
        List<String> spellings = files.entry(other).path().equals(real) ? List.of(real, other) : List.of(real);
        return system.stream()
                .flatMap(database -> database.ownerOf(spellings).stream())
                .findFirst();
    }

    /** Whether a real path lies where only the system's package manager installs. */
    public static boolean isOfDistribution(String path) {
        return path.startsWith("/usr/") ? !path.startsWith("/usr/local/") : Texts.matchesAny(TOP_DIRECTORIES, path);
    }
}
