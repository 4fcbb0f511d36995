package dev.whylink.query;

import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.pack.Installation;
import dev.whylink.pack.PackageKind;
import dev.whylink.pack.Parcel;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The libraries that something else will supply: by {@code --provided}, or by a dependency that is not here. */
final class Trust {
    /** The conda packages that supply the compiler's runtime or an interpreter, and no other library. */
    private static final List<String> RUNTIMES =
            List.of("libgcc*", "libstdcxx*", "libgomp", "_openmp_mutex", "_libgcc_mutex", "python", "python_abi");

    private final Installation installation;
    private final List<String> provided;
    private final Map<String, List<String>> absent = new ConcurrentHashMap<>();
    private final Map<String, List<Binary>> held = new ConcurrentHashMap<>();

    Trust(Installation installation, List<String> provided) {
        this.installation = installation;
        this.provided = provided;
    }

    /** Records a library that a package holds. It must come before any question. */
    void hold(String name, Binary library) {
        held.computeIfAbsent(name, _ -> new ArrayList<>()).add(library);
    }

    @Nullable
    Binary held(String name, Binary user) {
        for (Binary library : held.getOrDefault(PathNames.name(name), List.of())) {
            if (library.suits(user)) {
                return library;
            }
        }
        return null;
    }

    boolean isProvided(String name) {
        for (String pattern : provided) {
            if (Texts.matches(pattern, PathNames.name(name)) || Texts.matches(pattern, name)) {
                return true;
            }
        }
        return false;
    }

    /** Why the outcome of a request is not held against anyone; null if it is. */
    @Nullable
    String reasonFor(Request request) {
        if (isProvided(request.name())) {
            return "named by --provided";
        }
        Parcel parcel = installation.ownerOf(request.requester().file());
        LoadedObject found = request.result();
        if (parcel == null || (found != null && installation.ownerOf(found.file()) != null)) {
            return null;
        }
        if (held(request.name(), request.requester().binary()) != null) {
            return parcel.kind() == PackageKind.JAR && found == null ? "in a jar, and loaded first by Java code" : null;
        }
        // A conda environment brings its own libraries, so the system's copy says nothing.
        if ((found != null && parcel.kind() != PackageKind.CONDA) || Libc.namedBy(request.name()) != null) {
            return null;
        }
        List<String> suppliers =
                new ArrayList<>(absent.computeIfAbsent(parcel.path(), _ -> installation.absentDependenciesOf(parcel)));
        suppliers.removeIf(
                dependency -> !maySupply(parcel, dependency, request.requester().binary(), request.name()));
        List<String> namesakes = new ArrayList<>(suppliers);
        namesakes.removeIf(dependency -> !isNamesake(dependency, request.name()));
        return suppliers.isEmpty()
                ? null
                : "left to dependencies that are not here: " + Words.list(namesakes.isEmpty() ? suppliers : namesakes);
    }

    /** Whether a library is known to come from somewhere other than the system's ordinary packages. */
    boolean hasOtherSource(Parcel parcel, Binary user, String name) {
        return Libc.namedBy(name) != null
                || held(name, user) != null
                || isProvided(name)
                || LibraryNames.isVendored(name)
                || name.startsWith("libpython")
                || KnownLibraries.isHardware(name)
                || parcel.dependencies().stream().anyMatch(needed -> maySupply(parcel, needed.getFirst(), user, name));
    }

    private static boolean maySupply(Parcel parcel, String dependency, Binary user, String name) {
        if (parcel.kind() == PackageKind.DEB) {
            return dependency.contains("lib");
        }
        if (parcel.kind() == PackageKind.CONDA) {
            if (RUNTIMES.stream().anyMatch(pattern -> Texts.matches(pattern, dependency))) {
                return isNamesake(dependency, name);
            }
            return !KnownLibraries.isSystem(name);
        }
        String searchPath = user instanceof ElfFile elf
                ? Objects.requireNonNullElse(elf.linkage().searchPath(), "")
                : user instanceof MachOFile file ? String.join(":", file.links().rpaths()) : "";
        String directory =
                core(Texts.split(PathNames.name(dependency), ".").getFirst().replace("-cu", "-"));
        return !LibraryNames.isVendored(name)
                && (isNamesake(dependency, name)
                        || (directory.length() > 2 && core(searchPath).contains(directory)));
    }

    private static boolean isNamesake(String dependency, String library) {
        String own = core(LibraryNames.family(library));
        String other = core(dependency);
        return Math.min(own.length(), other.length()) > 2 && (other.contains(own) || own.startsWith(other));
    }

    /** The letters of a name, without those that every library has. */
    private static String core(String name) {
        StringBuilder letters = new StringBuilder();
        for (char letter : name.toLowerCase(Locale.ROOT).replace('+', 'x').toCharArray()) {
            if (Character.isLetter(letter)) {
                letters.append(letter);
            }
        }
        return letters.toString().replace("lib", "");
    }

    List<Failure> sift(Outcome outcome, List<Failure> faults) {
        Set<LoadedObject> standIns = new HashSet<>();
        for (Request request : outcome.requests()) {
            if (request.result() != null && reasonFor(request) != null) {
                standIns.add(request.result());
            }
        }
        List<Failure> kept = new ArrayList<>();
        for (Failure fault : faults) {
            Failure rest = standIns.contains(fault.object()) ? null : untrusted(outcome, fault, standIns);
            if (rest != null) {
                kept.add(rest);
            }
        }
        return kept;
    }

    private @Nullable Failure untrusted(Outcome outcome, Failure fault, Set<LoadedObject> standIns) {
        if (fault instanceof Failure.MissingLibrary missing) {
            String reason = reasonFor(missing.request());
            if (reason != null && installation.parcels().isEmpty()) {
                outcome.machine().assume(missing.name() + " is taken on trust, with its symbols: " + reason);
            }
            return reason == null ? fault : null;
        }
        if (fault instanceof Failure.MissingVersions versions) {
            return standIns.contains(versions.provider()) ? null : fault;
        }
        if (fault instanceof Failure.UndefinedSymbols undefined) {
            LoadedObject user = undefined.object();
            boolean anyStandIn = user.dependencies().stream()
                    .anyMatch(library -> standIns.contains(library)
                            && (isProvided(library.name()) || !KnownLibraries.isSystem(library.name())));
            List<Reference> left = new ArrayList<>(undefined.references());
            left.removeIf(reference ->
                    reference.library() == null ? anyStandIn : standIns.contains(user.dependency(reference.library())));
            return left.isEmpty() ? null : new Failure.UndefinedSymbols(user, left);
        }
        return fault;
    }
}
