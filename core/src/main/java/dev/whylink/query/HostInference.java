package dev.whylink.query;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.Platform;
import dev.whylink.diagnosis.reach.Definers;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.fs.Walk;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the host of a plugin that no profile knows: a program or library that supplies what the plugin lacks, or lies
 * beside it, and that has a {@linkplain Ties tie} to it.
 */
final class HostInference {
    /** A host defines many of a plugin's symbols, so a few are enough to find it. */
    private static final int SAMPLE = 6;

    private static final int MOST_CANDIDATES = 24;

    /** The host that lacks the least need not be the one that other plugins complete. */
    private static final int MOST_RUNNERS_UP = 4;

    /** Fewer names than this may be the same by chance. */
    private static final int LEAST_OWN_SYMBOLS = 3;

    /** The strings of a file are read on a mere chance only up to this size. */
    private static final long SMALL_FILE_BYTES = 8 << 20;

    private static final List<String> PROGRAM_DIRECTORIES =
            List.of("/usr/bin", "/usr/sbin", "/usr/libexec", "/usr/local/bin");

    private final Court court;
    private final Inventory inventory;
    private final Map<String, Optional<Outcome>> processes = new ConcurrentHashMap<>();
    private final Map<String, List<Library>> neighbours = new ConcurrentHashMap<>();
    private final Map<String, Library> lastHostIn = new ConcurrentHashMap<>();

    private final Lazy<Definers> systemPrograms =
            new Lazy<>(() -> new Definers(programsIn(PROGRAM_DIRECTORIES).toList()));

    HostInference(Court court, Inventory inventory) {
        this.court = court;
        this.inventory = inventory;
    }

    /** The trial in a host that has a tie and loads it, or else those in the hosts that leave the least wrong. */
    List<Trial> judge(Trial alone, Binary plugin) {
        Input input = alone.input();
        List<Reference> sample = sampleOf(wantedOfHost(alone));
        Lazy<List<Library>> inTree = new Lazy<>(() -> nearest(
                inventory.suppliers(sample, alone.missingLibraries()).stream()
                        .filter(supplier -> supplier.binary().suits(plugin))
                        .toList(),
                input.path()));
        List<Supplier<List<Library>>> sources = List.of(
                () -> Optional.ofNullable(lastHostIn.get(PathNames.parent(input.path()))).stream()
                        .toList(),
                inTree::get,
                () -> programsBeside(input),
                () -> nearest(inventory.usersOf(inTree.get()), input.path()),
                () -> onSystem(alone, plugin, sample, inTree.get()));
        List<Trial> failed = new ArrayList<>();
        Set<Binary> tried = new HashSet<>(Set.of(plugin));
        for (Supplier<List<Library>> source : sources) {
            for (Library candidate : source.get()) {
                Trial trial = tried.add(candidate.binary()) ? judgeIn(candidate, input, plugin, sample) : null;
                if (trial == null) {
                    continue;
                }
                int rank = 0;
                while (rank < failed.size() && failed.get(rank).damage() <= trial.damage()) {
                    rank++;
                }
                if (rank == 0) {
                    lastHostIn.put(PathNames.parent(input.path()), candidate);
                }
                if (trial.loads()) {
                    return List.of(trial);
                }
                failed.add(rank, trial);
            }
        }
        return failed.subList(0, Math.min(failed.size(), MOST_RUNNERS_UP));
    }

    /** For a plugin that loads on its own, and may yet clash with its host. Only a small program close by is tried. */
    Optional<Trial> judgeBesideProgram(Input input, Binary plugin) {
        for (Library program : programsBeside(input)) {
            Trial trial = program.file().size() <= SMALL_FILE_BYTES ? judgeIn(program, input, plugin, List.of()) : null;
            if (trial != null) {
                return Optional.of(trial);
            }
        }
        return Optional.empty();
    }

    /** A library that is missing further down hides the plugin's own undefined symbols, which still point to its host. */
    private static List<Reference> wantedOfHost(Trial alone) {
        LoadedObject plugin = alone.outcome().objectFor(alone.input().file());
        if (plugin == null
                || !alone.undefinedSymbols().isEmpty()
                || plugin.dependencies().size() < plugin.requests().size()) {
            return alone.undefinedSymbols();
        }
        List<Failure> own = alone.outcome().failures().stream()
                .filter(failure -> failure.object() == plugin)
                .toList();
        return alone.with(own, List.of()).undefinedSymbols();
    }

    private static List<Reference> sampleOf(List<Reference> all) {
        List<Reference> sample = new ArrayList<>();
        for (int i = 0; i < all.size(); i += Math.ceilDiv(all.size(), SAMPLE)) {
            sample.add(all.get(i));
        }
        return sample;
    }

    private static List<Library> nearest(List<Library> candidates, String path) {
        Map<Integer, List<Library>> byDepth = new TreeMap<>();
        candidates.forEach(candidate -> byDepth.computeIfAbsent(
                        -PathNames.sharedDepth(candidate.path(), path), _ -> new ArrayList<>())
                .add(candidate));
        return byDepth.values().stream()
                .flatMap(List::stream)
                .limit(MOST_CANDIDATES)
                .toList();
    }

    /** The programs of the plugin's own installation: in the directories above it, and in their {@code bin}. */
    private List<Library> programsBeside(Input plugin) {
        return neighbours.computeIfAbsent(PathNames.parent(plugin.path()), directory -> {
            List<String> places = new ArrayList<>();
            String at = directory;
            for (int up = 0; up <= 3 && !isShared(at); up++, at = PathNames.parent(at)) {
                places.addAll(List.of(at, at + "/bin", at + "/sbin", at + "/libexec"));
            }
            return programsIn(places)
                    .filter(program -> opens(program.binary())
                            || program.binary().needed().stream()
                                    .anyMatch(name -> LibraryNames.areKin(program.name(), name)))
                    .limit(MOST_CANDIDATES)
                    .toList();
        });
    }

    /** Whether a directory holds many unrelated installations. */
    static boolean isShared(String directory) {
        int depth = Texts.words(directory, "/").size();
        return depth < 2
                || List.of("/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/local", "/usr/share")
                        .contains(directory)
                || (Texts.matches("*lib/*-linux-*", directory) && depth <= 3);
    }

    private Stream<Library> programsIn(List<String> directories) {
        FileTree files = court.session.machine.files();
        return directories.stream()
                .flatMap(directory -> files.find(directory).names().stream()
                        .filter(name -> !LibraryNames.looksLikeLibrary(name) && !Walk.isDataName(name))
                        .map(name -> PathNames.join(directory, name)))
                .flatMap(path -> court.session.shelves.binaryAt(path).stream())
                .filter(program -> program.binary().kind() == Binary.Kind.PROGRAM);
    }

    /** The system's programs are read only when no library has the symbols: there are many, and few are hosts. */
    private List<Library> onSystem(Trial alone, Binary plugin, List<Reference> sample, List<Library> inTree) {
        if (sample.isEmpty() || !inTree.isEmpty()) {
            return List.of();
        }
        List<Library> libraries = Reach.of(court.session.shelves, alone.outcome()).providers(plugin, sample).stream()
                .map(Reach.Provider::library)
                .toList();
        return libraries.isEmpty() ? systemPrograms.get().ofAny(sample) : libraries;
    }

    private @Nullable Trial judgeIn(Library candidate, Input input, Binary plugin, List<Reference> sample) {
        Outcome process = processOf(candidate).orElse(null);
        if (process == null || !plugin.suits(candidate.binary()) || process.objectFor(input.file()) != null) {
            return null;
        }
        List<LoadedObject> direct = process.root().dependencies();
        for (LoadedObject opener : process.objects()) {
            boolean worthReading = opener == process.root()
                    || (direct.contains(opener)
                            && LibraryNames.areKin(candidate.name(), opener.linkName())
                            && opener.file().size() <= SMALL_FILE_BYTES)
                    || !Library.of(opener).meets(sample).isEmpty();
            Optional<String> tie = worthReading && canOpen(opener)
                    ? court.ties.get().between(opener.binary(), input.path(), plugin)
                    : Optional.empty();
            if (tie.isPresent()) {
                return opened(input, process, opener, tie.get());
            }
        }
        return isSoleDefiner(process, plugin, sample)
                ? opened(input, process, process.root(), "exports symbols for it that no library has")
                : null;
    }

    private Trial opened(Input input, Outcome process, LoadedObject opener, String tie) {
        Opening opening = new Opening(input.path(), opener.path(), court.modes(Set.of()));
        return court.hear(List.of(input), process.scenario().opening(List.of(opening)))
                .placed(process.scenario().program(), "because " + opener.name() + " opens libraries and " + tie);
    }

    /** A plugin cannot have forgotten to link a program. It may have forgotten a library of which a program has a copy. */
    private boolean isSoleDefiner(Outcome process, Binary plugin, List<Reference> sample) {
        LoadedObject program = process.root();
        List<Reference> own = Library.of(program).meets(sample);
        return program.isProgram()
                && own.size() >= LEAST_OWN_SYMBOLS
                && canOpen(program)
                && court.inNoLibrary(process, plugin, own).size() >= LEAST_OWN_SYMBOLS;
    }

    /** A project may keep its wrapper for {@code dlopen} in a lower layer than the one that knows its plugins. */
    private boolean canOpen(LoadedObject object) {
        return opens(object.binary())
                || object.dependencies().stream()
                        .anyMatch(library -> isOfSameProject(object, library) && opens(library.binary()));
    }

    private static boolean isOfSameProject(LoadedObject object, LoadedObject library) {
        return LibraryNames.areKin(object.linkName(), library.linkName())
                || (object.isProgram()
                        && LibraryNames.areKin(object.file().parent().name(), library.linkName()));
    }

    private boolean opens(Binary binary) {
        return court.ties.get().opensLibraries(binary);
    }

    /** A library that lacks symbols is itself a plugin, and so no host. */
    private Optional<Outcome> processOf(Library candidate) {
        return processes.computeIfAbsent(candidate.path(), path -> {
            try {
                Outcome outcome = Platform.simulate(new Scenario(court.session.machine, path, List.of()));
                boolean isPlugin = !outcome.root().isProgram()
                        && (candidate.binary().soname() == null
                                || outcome.failures().stream().anyMatch(Failure::isFatal));
                return isPlugin || outcome.unmodelledLoader() != null ? Optional.empty() : Optional.of(outcome);
            } catch (BadBinaryException e) {
                return Optional.empty();
            }
        });
    }
}
