package dev.whylink.runtime;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.loader.SystemSearch;
import dev.whylink.loader.elf.ElfLoader;
import dev.whylink.model.DlopenMode;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the installed hosts of a profile: beside a plugin, under a prefix, or wherever the user's environment leads. */
public final class HostFinder {
    private static final List<String> LIBRARY_DIRECTORIES = List.of("", "lib/", "lib64/", "lib/*-linux-*/");
    private static final String VERSION_CHARACTERS = "0123456789.";

    private final Machine machine;
    private final Function<Scenario, Outcome> simulator;
    private final Map<String, List<String>> globs = new ConcurrentHashMap<>();
    private final Map<String, Optional<Host>> hosts = new ConcurrentHashMap<>();
    private final Map<String, List<Host>> byDirectory = new ConcurrentHashMap<>();

    public HostFinder(Machine machine, Function<Scenario, Outcome> simulator) {
        this.machine = machine;
        this.simulator = simulator;
    }

    /** The hosts for one plugin: those of the nearest installation that has any. */
    public List<Host> near(Profile profile, String path, Binary plugin) {
        String fileName = PathNames.name(path);
        List<String> patterns = patternsFor(profile, AbiTag.of(path), profile.componentIn(fileName, plugin));
        String directory = PathNames.parent(path);
        return byDirectory.computeIfAbsent(
                profile.id() + patterns + plugin.architecture().name() + directory, _ -> {
                    List<String> prefixes = new ArrayList<>();
                    boolean inConda = false;
                    for (String prefix = directory;
                            !prefix.equals("/") && !inConda;
                            prefix = PathNames.parent(prefix)) {
                        prefixes.add(prefix);
                        inConda =
                                machine.files().find(prefix).child("conda-meta").isDirectory();
                    }
                    List<Host> hosts = new ArrayList<>(firstIn(prefixes, profile, patterns, plugin));
                    // A conda package is built for the hosts of its own environment.
                    if (hosts.isEmpty() && !inConda) {
                        hosts.addAll(inEnvironment(profile, patterns, plugin));
                    }
                    hosts.removeIf(host -> areOfTwoVersions(
                            machine.files().find(directory), host.opener().file()));
                    return hosts;
                });
    }

    /** Whether two paths part where only a version differs, as {@code llvm-14} and {@code llvm-15} do. */
    private static boolean areOfTwoVersions(FileNode directory, FileNode host) {
        List<String> ours = Texts.words(directory.path(), "/");
        List<String> theirs = Texts.words(host.path(), "/");
        for (int i = 0; i < Math.min(ours.size(), theirs.size() - 1); i++) {
            if (!ours.get(i).equals(theirs.get(i))) {
                List<String> words = Texts.words(ours.get(i), VERSION_CHARACTERS);
                return words.equals(Texts.words(theirs.get(i), VERSION_CHARACTERS))
                        && (words.isEmpty() || words.getFirst().endsWith("-"));
            }
        }
        return false;
    }

    /** The hosts under a prefix or, with none given, those that the user would get. */
    public List<Host> installed(Profile profile, @Nullable String prefix, @Nullable McaComponent component) {
        List<String> patterns = patternsFor(profile, AbiTag.NONE, component);
        return prefix != null
                ? firstIn(List.of(prefix), profile, patterns, null)
                : inEnvironment(profile, patterns, null);
    }

    private static List<String> patternsFor(Profile profile, AbiTag abi, @Nullable McaComponent component) {
        List<String> ofProject = component == null ? List.of() : profile.data().words("hosts-" + component.project());
        List<String> patterns = new ArrayList<>();
        for (String pattern : ofProject.isEmpty() ? profile.data().words("hosts") : ofProject) {
            boolean tagged = pattern.contains("{abi}");
            if (tagged
                    ? !abi.version().isEmpty()
                    : !(abi.isBinding() && profile.data().text("hosts").contains("{abi}"))) {
                patterns.add(pattern.replace("{abi}", abi.version()));
            }
        }
        return patterns;
    }

    private List<Host> inEnvironment(Profile profile, List<String> patterns, @Nullable Binary plugin) {
        List<String> prefixes = new ArrayList<>();
        for (String variable : profile.data().words("prefix-variables")) {
            prefixes.add(machine.variable(variable));
        }
        boolean libraries = patterns.stream().allMatch(HostFinder::isLibraryName);
        if (libraries) {
            prefixes.addAll(Texts.words(machine.variable("LD_LIBRARY_PATH"), ":;"));
        }
        for (String directory : Texts.words(machine.variable("PATH"), ":")) {
            if (!libraries) {
                prefixes.add(PathNames.parent(machine.files().tidy(directory)));
            }
            for (String program : profile.data().words("programs")) {
                FileNode file = machine.files().find(PathNames.join(directory, program));
                prefixes.add(file.isFile() ? prefixOf(file) : "");
            }
        }
        prefixes.removeIf(String::isEmpty);
        prefixes.replaceAll(machine.files()::tidy);
        List<Host> found = firstIn(prefixes, profile, patterns, plugin);
        return found.isEmpty()
                ? firstIn(libraries ? systemDirectories() : List.of("/usr/local", "/usr"), profile, patterns, plugin)
                : found;
    }

    /** In the order in which the cache prefers them. */
    private List<String> systemDirectories() {
        List<String> directories = new ArrayList<>();
        for (SystemSearch system : ElfLoader.on(machine).installedSearches()) {
            directories.addAll(system.configuredDirectories());
            directories.addAll(system.defaultDirectories());
        }
        return directories;
    }

    private static boolean isLibraryName(String pattern) {
        return pattern.startsWith("lib") && !pattern.contains("/");
    }

    private List<Host> firstIn(List<String> prefixes, Profile profile, List<String> patterns, @Nullable Binary plugin) {
        for (String prefix : prefixes) {
            List<Host> found = new ArrayList<>();
            Set<Object> seen = new HashSet<>();
            for (String pattern : patterns) {
                for (String path : pathsOf(prefix, pattern)) {
                    if (seen.add(machine.files().find(path).identity())) {
                        host(profile, path)
                                .filter(host -> plugin == null
                                        || host.opener().binary().architecture().accepts(plugin.architecture()))
                                .ifPresent(found::add);
                    }
                }
                if (!found.isEmpty() && !profile.hostsVary()) {
                    break;
                }
            }
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** The newest first. */
    private List<String> pathsOf(String prefix, String pattern) {
        List<String> paths = new ArrayList<>();
        for (String directory : isLibraryName(pattern) ? LIBRARY_DIRECTORIES : List.of("")) {
            String whole = PathNames.join(prefix, directory + pattern);
            List<String> known = globs.get(whole);
            if (known == null) {
                known = machine.files().glob(prefix, directory + pattern);
                globs.put(whole, known);
            }
            paths.addAll(known);
        }
        paths.sort((first, second) -> Texts.compareVersions(
                machine.files().find(second).name(), machine.files().find(first).name()));
        return paths;
    }

    private Optional<Host> host(Profile profile, String path) {
        return hosts.computeIfAbsent(profile.id() + path, _ -> start(profile, path));
    }

    private Optional<Host> start(Profile profile, String path) {
        FileNode file = machine.files().find(path);
        if (!(machine.inspect(file) instanceof Binary binary)
                || (binary.kind() != Binary.Kind.PROGRAM && binary.kind() != Binary.Kind.LIBRARY)) {
            return Optional.empty();
        }
        List<Opening> preparation = new ArrayList<>();
        for (String pattern : profile.data().words("host-opens")) {
            for (String library :
                    preparation.isEmpty() ? machine.files().glob(prefixOf(file), pattern) : List.<String>of()) {
                preparation.add(new Opening(library, null, Set.of(DlopenMode.NOW, DlopenMode.GLOBAL)));
            }
        }
        try {
            Outcome outcome = simulator.apply(new Scenario(machine, path, preparation));
            // Another product may have a file of the same name, as MPICH has a libmpi. A broken host is still the host.
            boolean needsOpener = !profile.data().words("opener").isEmpty()
                    && outcome.failures().isEmpty();
            return outcome.objects().stream()
                    .filter(profile::isOpener)
                    .findFirst()
                    .or(() -> needsOpener || outcome.unmodelledLoader() != null
                            ? Optional.empty()
                            : Optional.of(outcome.root()))
                    .map(opener -> new Host(path, preparation, opener, outcome));
        } catch (BadBinaryException e) {
            return Optional.empty();
        }
    }

    static String prefixOf(FileNode file) {
        for (FileNode directory = file.parent(); directory != directory.parent(); directory = directory.parent()) {
            if (List.of("bin", "sbin", "lib", "lib64").contains(directory.name())) {
                return directory.parent().path();
            }
        }
        return file.parent().path();
    }
}
