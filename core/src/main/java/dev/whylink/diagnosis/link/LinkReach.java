package dev.whylink.diagnosis.link;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.binary.Unlinked;
import dev.whylink.binary.object.ObjectFile;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.diagnosis.reach.Shelves;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.Catalog;
import dev.whylink.linker.LinkOutcome;
import dev.whylink.util.Lazy;
import dev.whylink.util.Parallel;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The libraries that a link could be given: archives as well as shared ones, and the scripts that stand in for either. */
final class LinkReach {
    /**
     * What one argument would add.
     *
     * @param parts the binaries behind it, of which a script has several
     */
    record Linkable(String path, List<Library> parts) {
        String name() {
            return PathNames.name(path);
        }

        /** {@code libz} for {@code libz.a} and {@code libz.so.1}. */
        String stem() {
            return LibraryNames.stem(path);
        }

        boolean isArchive() {
            return path.endsWith(".a");
        }

        List<Reference> meets(List<Reference> references) {
            return parts.size() == 1
                    ? parts.getFirst().meets(references)
                    : parts.stream()
                            .flatMap(part -> part.meets(references).stream())
                            .distinct()
                            .toList();
        }
    }

    final Reach shared;
    private final Catalog catalog;
    private final FileTree files;
    private final Shelves shelves;
    private final LinkOutcome outcome;
    private final Lazy<List<String>> paths = new Lazy<>(this::listPaths);

    LinkReach(Catalog catalog, Shelves shelves, LinkOutcome outcome) {
        this.catalog = catalog;
        this.shelves = shelves;
        this.outcome = outcome;
        files = catalog.machine().files();
        shared = new Reach(shelves, directories());
    }

    private List<String> directories() {
        Set<String> directories = new LinkedHashSet<>(outcome.directories());
        directories.addAll(outcome.line().runPath());
        directories.addAll(Texts.words(catalog.machine().variable("LD_LIBRARY_PATH"), ":"));
        outcome.sources().forEach(source -> directories.add(PathNames.parent(source.path())));
        directories.add(".");
        Set<Object> seen = new HashSet<>();
        return directories.stream()
                .filter(directory -> seen.add(files.find(directory).identity()))
                .map(directory -> directory.startsWith("/") ? files.tidy(directory) : directory)
                .toList();
    }

    private List<String> listPaths() {
        List<String> found = new ArrayList<>();
        for (String directory : directories()) {
            files.find(directory).names().forEach(name -> found.add(PathNames.join(directory, name)));
        }
        found.addAll(shelves.treePathsForLinker());
        found.removeIf(path -> !path.endsWith(".a") && !LibraryNames.looksLikeLibrary(PathNames.name(path)));
        return found;
    }

    boolean isSystem(String path) {
        String real = files.find(path).path();
        return Stream.of("/usr", "/lib", "/lib32", "/lib64", "/libx32").anyMatch(top -> PathNames.isUnder(real, top))
                && !PathNames.isUnder(real, files.workingDirectory() + "/");
    }

    /** Every library that suits the link, nearest first. */
    List<Linkable> all() {
        return read(paths.get());
    }

    /** Every form and version of one library that suits the link. */
    List<Linkable> named(String stem) {
        return read(pathsNamed(stem));
    }

    /** The same, suitable or not. */
    List<String> pathsNamed(String stem) {
        return paths.get().stream()
                .filter(path -> LibraryNames.stem(path).equals(stem))
                .toList();
    }

    /** As {@link #named}, in the usual prefixes of software that no search path names. */
    List<Linkable> namedAside(List<String> fileNames) {
        return read(shelves.sideDirectories().stream()
                .flatMap(directory -> fileNames.stream().map(name -> PathNames.join(directory, name)))
                .toList());
    }

    /** The object files beside those of the link that it leaves out. */
    List<Linkable> objectsLeftOut() {
        Set<Object> used = outcome.sources().stream()
                .map(source -> source.file().identity())
                .collect(Collectors.toSet());
        return read(outcome.sources().stream()
                .filter(source -> source.binary() instanceof ObjectFile
                        && !isSystem(source.path())
                        && source.path().endsWith(".o"))
                .map(source -> PathNames.parent(source.path()))
                .distinct()
                .flatMap(directory -> files.find(directory).names().stream()
                        .filter(name -> name.endsWith(".o"))
                        .map(name -> directory.equals(".") ? name : PathNames.join(directory, name)))
                .filter(path -> !used.contains(files.find(path).identity()))
                .toList());
    }

    List<Linkable> read(List<String> some) {
        FileNode output = files.find(outcome.line().output());
        return Parallel.map(
                        some,
                        path -> new Linkable(path, files.find(path).isSameAs(output) ? List.of() : partsOf(path, true)))
                .stream()
                .filter(linkable -> !linkable.parts().isEmpty())
                .toList();
    }

    private List<Library> partsOf(String path, boolean followsScript) {
        FileNode file = files.find(path);
        try {
            if (catalog.inspect(file) instanceof Binary binary) {
                boolean linkable = binary instanceof Unlinked || binary.kind() == Binary.Kind.LIBRARY;
                return linkable && outcome.accepts(binary.architecture())
                        ? List.of(new Library(path, file, binary))
                        : List.of();
            }
        } catch (BadBinaryException e) {
            return List.of();
        }
        return !followsScript
                ? List.of()
                : catalog.namedBy(file).stream()
                        .flatMap(operand ->
                                partsOf(
                                        PathNames.join(
                                                PathNames.parent(path),
                                                operand.fileNames().getFirst()),
                                        false)
                                        .stream())
                        .toList();
    }

    boolean isSearched(String path) {
        FileNode directory = files.find(PathNames.parent(path));
        return outcome.directories().stream()
                .anyMatch(other -> files.find(other).isSameAs(directory));
    }

    /** The arguments that name a library, neatest first. */
    List<List<String>> spellings(Linkable library) {
        String name = library.name();
        boolean plain = name.startsWith("lib") && (name.endsWith(".a") || name.endsWith(".so"));
        String option = plain ? "-l" + library.stem().substring(3) : "-l:" + name;
        return List.of(
                isSearched(library.path()) ? List.of(option) : List.of("-L" + PathNames.parent(library.path()), option),
                List.of(library.path()));
    }
}
