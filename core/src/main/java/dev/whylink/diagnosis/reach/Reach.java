package dev.whylink.diagnosis.reach;

import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.SystemSearch;
import dev.whylink.loader.elf.ElfLoader;
import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Everything in which a provider is sought for one failure: the given directories, nearest first, and the scanned and
 * {@code --search} trees.
 */
public final class Reach {
    private final Shelves shelves;
    private final List<String> directories = new ArrayList<>();
    private final Map<String, List<Library>> byName = new ConcurrentHashMap<>();
    private final Lazy<List<Library>> libraries = new Lazy<>(this::readLibraries);

    public Reach(Shelves shelves, List<String> wanted) {
        this.shelves = shelves;
        Set<Object> seen = new HashSet<>();
        for (String directory : wanted) {
            FileNode node = shelves.machine().files().find(directory);
            if (node.isDirectory() && seen.add(node.identity())) {
                directories.add(directory);
            }
        }
    }

    /** Every search path of a process, the system's directories, and the places beside its files where libraries usually lie. */
    public static Reach of(Shelves shelves, Outcome outcome) {
        Set<String> directories = new LinkedHashSet<>();
        for (LoadedObject object : outcome.objects()) {
            for (SearchPlace place : outcome.system().placesNamedFor(object)) {
                // A search path may name the library itself by mistake.
                boolean isFile =
                        outcome.machine().files().find(place.directory()).isFile();
                directories.add(isFile ? PathNames.parent(place.directory()) : place.directory());
            }
        }
        directories.addAll(outcome.system().defaultDirectories());
        directories.addAll(outcome.system().configuredDirectories());
        for (LoadedObject object : outcome.objects()) {
            String real = object.file().parent().path();
            directories.add(PathNames.parent(object.path()));
            directories.add(real);
            if (object.parent() == null || object.isOpenedDirectly()) {
                for (String sibling : List.of("lib", "../lib", "../lib64")) {
                    directories.add(PathNames.fold(PathNames.join(real, sibling)));
                }
            }
        }
        return new Reach(shelves.forSlice(outcome.root().binary().architecture()), List.copyOf(directories));
    }

    /** What every installed loader searches, and what the environment adds. */
    public static Reach ofSystem(Shelves shelves) {
        Machine machine = shelves.machine();
        Set<String> directories = new LinkedHashSet<>();
        Texts.words(machine.variable("LD_LIBRARY_PATH"), ":;")
                .forEach(directory -> directories.add(machine.files().tidy(directory)));
        for (SystemSearch system : ElfLoader.on(machine).installedSearches()) {
            directories.addAll(system.defaultDirectories());
            directories.addAll(system.configuredDirectories());
        }
        directories.addAll(List.of("/usr/lib", "/lib"));
        directories.addAll(shelves.sideDirectories());
        return new Reach(shelves, List.copyOf(directories));
    }

    public Shelves shelves() {
        return shelves;
    }

    /** The binaries of this file name, for any architecture. One file may come under several paths. */
    public List<Library> named(String fileName) {
        return byName.computeIfAbsent(fileName, this::seek);
    }

    private List<Library> seek(String fileName) {
        Set<String> paths = new LinkedHashSet<>();
        directories.forEach(directory -> paths.add(PathNames.join(directory, fileName)));
        paths.addAll(shelves.treePaths().getOrDefault(fileName, List.of()));
        return binariesAt(paths);
    }

    /** As {@link #named}, in the usual prefixes of software that no search path names. */
    public List<Library> namedAside(String fileName) {
        return binariesAt(shelves.sideDirectories().stream()
                .map(directory -> PathNames.join(directory, fileName))
                .toList());
    }

    private List<Library> binariesAt(Collection<String> paths) {
        return paths.stream()
                .filter(path -> !isLinkStub(path))
                .flatMap(path -> shelves.binaryAt(path).stream())
                .toList();
    }

    /** Toolkits keep empty stand-ins for drivers there, to link against. They load, and then nothing works. */
    private static boolean isLinkStub(String path) {
        return path.contains("/stubs/");
    }

    /** The libraries that are some version of the named one, each file once. */
    public List<Library> family(String name) {
        String family = LibraryNames.family(name);
        Stream<String> inDirectories = directories.stream()
                .flatMap(directory -> shelves.libraryPathsIn(directory).stream())
                .filter(path -> isOfFamily(PathNames.name(path), family));
        Stream<String> inTrees = shelves.treePathsOfFamily(family).stream();
        return shelves.read(Stream.concat(inDirectories, inTrees)
                .filter(path -> !isLinkStub(path))
                .toList());
    }

    private static boolean isOfFamily(String fileName, String family) {
        return fileName.startsWith(family) && LibraryNames.family(fileName).equals(family);
    }

    /** Every shared library, each file once. */
    public List<Library> libraries() {
        return libraries.get();
    }

    private List<Library> readLibraries() {
        return distinctLibraries(Stream.concat(
                directories.stream().flatMap(directory -> shelves.librariesIn(directory).stream()),
                shelves.treeBinaries().stream()));
    }

    private static List<Library> distinctLibraries(Stream<Library> binaries) {
        Set<Object> seen = new HashSet<>();
        return binaries.filter(library -> library.binary().kind() == Binary.Kind.LIBRARY && !isLinkStub(library.path()))
                .filter(library -> seen.add(library.file().identity()))
                .toList();
    }

    /** The libraries that export one of the names in any version, for any architecture, in the order of reach. */
    public List<Library> exporters(List<Reference> references) {
        Stream<Library> inDirectories =
                directories.stream().flatMap(directory -> shelves.definersIn(directory).ofAny(references).stream());
        return distinctLibraries(Stream.concat(inDirectories, shelves.tree().definers().ofAny(references).stream()));
    }

    /** A library, and the references that it would meet. */
    public record Provider(Library library, List<Reference> met) {}

    /** The libraries that could serve {@code user} and define some of the references, in the order of reach. */
    public List<Provider> providers(Binary user, List<Reference> references) {
        return exporters(references).stream()
                .filter(library -> library.canServe(user))
                .map(library -> new Provider(library, library.meets(references)))
                .filter(provider -> !provider.met().isEmpty())
                .toList();
    }

    /** The unstripped copies and debug files of a binary. */
    public List<Library> unstrippedCopies(Library stripped) {
        String id = stripped.binary().buildId();
        List<Library> copies = new ArrayList<>();
        if (id.length() > 2) {
            shelves.binaryAt("/usr/lib/debug/.build-id/" + id.substring(0, 2) + "/" + id.substring(2) + ".debug")
                    .ifPresent(copies::add);
        }
        shelves.binaryAt(stripped.file().path() + ".debug").ifPresent(copies::add);
        for (Library other : shelves.tree().twinsOf(stripped)) {
            if (!other.file().isSameAs(stripped.file()) && other.binary().suits(stripped.binary())) {
                copies.add(other);
            }
        }
        return copies;
    }
}
