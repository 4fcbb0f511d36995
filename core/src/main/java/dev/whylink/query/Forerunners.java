package dev.whylink.query;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.Definers;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.model.DlopenMode;
import dev.whylink.runtime.Profile;
import dev.whylink.runtime.Ties;
import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Completes a plugin's process with the files that are opened before it, where the files show that they are. */
final class Forerunners {
    private static final int MOST = 6;

    private final Court court;
    private final Inventory inventory;

    Forerunners(Court court, Inventory inventory) {
        this.court = court;
        this.inventory = inventory;
    }

    /** The trial must be one in which the plugin is the last thing opened. */
    Trial complete(Trial trial, @Nullable Profile profile) {
        Trial current = trial;
        for (int round = 0; round < MOST && !current.loads(); round++) {
            Optional<Opening> next = forerunnerOf(current, profile);
            if (next.isEmpty()) {
                break;
            }
            List<Opening> openings =
                    new ArrayList<>(current.outcome().scenario().openings());
            openings.add(openings.size() - 1 - round, next.get());
            Trial.Placement placement = Objects.requireNonNull(trial.placement());
            current = court.hear(trial.inputs(), current.outcome().scenario().opening(openings))
                    .placed(
                            placement.host(),
                            placement.grounds() + ", after "
                                    + PathNames.name(next.get().name()));
        }
        return current;
    }

    /**
     * For a plugin whose host is on another machine: the libraries that it would find loaded stand in for the host. They
     * are those of other packages, and those beside it that no search could find, because they have another file name.
     */
    Trial completeWithoutHost(Trial trial, Profile profile) {
        String path = trial.input().path();
        List<String> missing = trial.missingLibraries();
        List<Library> first = suppliers(trial, trial.outcome().root(), profile).stream()
                .distinct()
                .filter(other -> missing.contains(other.linkName()))
                .filter(other -> isOfAnotherPackage(path, other, profile)
                        || (profile.loadsSiblings() && !other.name().equals(other.linkName())))
                .toList();
        if (first.isEmpty()) {
            return trial;
        }
        List<Opening> openings = Stream.concat(first.stream().skip(1).map(Library::path), Stream.of(path))
                .map(name -> new Opening(name, null, court.modes(profile.modes())))
                .toList();
        Scenario scenario = new Scenario(court.session.machine, first.getFirst().path(), openings);
        return KnownHosts.withoutHost(profile, court.hearFaults(trial.inputs(), scenario))
                .placed(
                        "its runtime",
                        "after " + Words.list(first.stream().map(Library::name).toList()));
    }

    private Optional<Opening> forerunnerOf(Trial trial, @Nullable Profile profile) {
        Outcome outcome = trial.outcome();
        LoadedObject plugin = outcome.objectFor(trial.input().file());
        if (plugin == null
                || plugin.parent() == null
                || outcome.scenario().openings().isEmpty()) {
            return Optional.empty();
        }
        Opening own = outcome.scenario().openings().getLast();
        List<String> missing = trial.missingLibraries();
        for (Library other : suppliers(trial, plugin, profile)) {
            if (outcome.scenario().openings().stream()
                            .anyMatch(opening -> opening.name().equals(other.path()))
                    || other.file().isSameAs(plugin.file())) {
                continue;
            }
            boolean byName = missing.contains(other.linkName());
            if (byName
                    && (isOfAnotherPackage(plugin.path(), other, profile) || isFellowPlugin(plugin, other, profile))) {
                return Optional.of(new Opening(other.path(), own.caller(), own.modes()));
            }
            boolean mayBeGlobal = profile == null || profile.modes().contains(DlopenMode.GLOBAL);
            if (!byName
                    && ((mayBeGlobal && isFellowPlugin(plugin, other, profile)) || isNamedInClosure(plugin, other))) {
                return Optional.of(new Opening(other.path(), own.caller(), own.modes()).asGlobal());
            }
        }
        List<Reference> calls = trial.undefinedSymbols();
        if (calls.isEmpty() || !calls.stream().allMatch(Reference::lazy)) {
            return Optional.empty();
        }
        Lazy<List<Library>> providers =
                new Lazy<>(() -> Reach.of(court.session.shelves, outcome).providers(plugin.binary(), calls).stream()
                        .map(Reach.Provider::library)
                        .toList());
        return openedByItself(plugin, providers)
                .or(() -> profile == null ? requestedOfHost(trial, plugin, providers) : Optional.empty())
                .map(library -> new Opening(library.path(), own.caller(), own.modes()).asGlobal());
    }

    /** A plugin may open a library by name before its first call into it, to choose among versions. */
    private Optional<Library> openedByItself(LoadedObject plugin, Lazy<List<Library>> providers) {
        Ties ties = court.ties.get();
        if (!ties.opensLibraries(plugin.binary())) {
            return Optional.empty();
        }
        return providers.get().stream()
                .filter(library -> ties.names(plugin.binary(), library.linkName())
                        || ties.names(plugin.binary(), LibraryNames.stem(library.linkName()) + ".so"))
                .findFirst();
    }

    /** A plugin may ask its host for another by its short name, and then call the libraries that this one brings along. */
    private Optional<Library> requestedOfHost(Trial trial, LoadedObject plugin, Lazy<List<Library>> providers) {
        return near(trial, plugin, null).stream()
                .filter(other -> other.looksLikePlugin()
                        && other.canServe(plugin.binary())
                        && trial.outcome().objectFor(other.file()) == null
                        && court.ties.get().hasShortName(plugin.binary(), other.name())
                        && providers.get().stream()
                                .map(Library::linkName)
                                .anyMatch(other.binary().needed()::contains)
                        && isFellowPlugin(plugin, other, null))
                .findFirst();
    }

    /** What has the plugin's missing symbols or sonames: beside, below or just above it, or in another package. */
    private List<Library> suppliers(Trial trial, LoadedObject plugin, @Nullable Profile profile) {
        List<String> missing = trial.missingLibraries();
        List<Library> near = near(trial, plugin, profile);
        List<Library> found = new ArrayList<>(new Definers(near).ofAny(trial.undefinedSymbols()));
        near.stream().filter(other -> missing.contains(other.linkName())).forEach(found::add);
        inventory.named(missing).stream()
                .filter(other -> isOfAnotherPackage(plugin.path(), other, profile))
                .forEach(found::add);
        found.removeIf(other -> !other.canServe(plugin.binary()));
        return found;
    }

    private List<Library> near(Trial trial, LoadedObject plugin, @Nullable Profile profile) {
        String directory = PathNames.parent(trial.input().path());
        List<Library> near = new ArrayList<>(court.session.shelves.librariesIn(directory));
        near.addAll(inventory.librariesBelow(directory));
        if (profile == null && !HostInference.isShared(PathNames.parent(directory))) {
            court.session.shelves.librariesIn(PathNames.parent(directory)).stream()
                    .filter(Library::looksLikePlugin)
                    .forEach(near::add);
        }
        if (trial.input().named() && !LibraryNames.looksLikeLibrary(plugin.name())) {
            court.session.machine.files().find(directory).names().stream()
                    .filter(name -> hasEndingOf(plugin, name))
                    .forEach(name -> court.session
                            .shelves
                            .binaryAt(PathNames.join(directory, name))
                            .ifPresent(near::add));
        }
        return near;
    }

    /** A package that builds on another imports it first, and that one loads its own libraries. */
    private static boolean isOfAnotherPackage(String plugin, Library other, @Nullable Profile profile) {
        Optional<String> own = profile == null ? Optional.empty() : profile.packageOf(plugin);
        Optional<String> theirs = profile == null ? Optional.empty() : profile.packageOf(other.path());
        return own.isPresent()
                && theirs.isPresent()
                && !theirs.equals(own)
                && PathNames.parent(theirs.get()).equals(PathNames.parent(own.get()));
    }

    private boolean isFellowPlugin(LoadedObject plugin, Library other, @Nullable Profile profile) {
        if (profile != null) {
            return !profile.opensSeparately() && Profile.thoroughlyOf(other.name(), other.binary()) == profile;
        }
        // A library with a versioned soname is meant to be linked, wherever it lies.
        return (other.linkName().endsWith(".so") || hasEndingOf(plugin, other.linkName()))
                && court.ties
                        .get()
                        .between(Objects.requireNonNull(plugin.parent()).binary(), other.path(), other.binary())
                        .isPresent();
    }

    /** A host may give its plugins a file type of its own, such as {@code .bundle}. A version is none. */
    private static boolean hasEndingOf(LoadedObject plugin, String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 && Texts.digitsAt(name, dot + 1) == 0 && plugin.name().endsWith(name.substring(dot));
    }

    private boolean isNamedInClosure(LoadedObject plugin, Library other) {
        return plugin.closure().stream()
                .anyMatch(object -> object != plugin && court.ties.get().names(object.binary(), other.name()));
    }
}
