package dev.whylink.query;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.rule.Standing;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.runtime.Profile;
import dev.whylink.util.Parallel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Decides where each library that fails on its own really runs. In order: in the programs that link it, in a known
 * runtime, in a host that has a tie to it, or with a sister library. What is left over is broken.
 */
final class Placements {
    private static final int MOST_PROGRAMS = 32;

    private final Court court;
    private final Inventory inventory;
    private final HostInference inference;
    private final Forerunners forerunners;

    Placements(Court court, Inventory inventory) {
        this.court = court;
        this.inventory = inventory;
        inference = new HostInference(court, inventory);
        forerunners = new Forerunners(court, inventory);
    }

    List<Trial> place(List<Trial> trials) {
        // Plugins of one directory mostly share a host, so each directory is one task, in a fixed order.
        Map<String, List<Trial>> byDirectory = new LinkedHashMap<>();
        for (Trial trial : trials) {
            if (!isAnsweredByUsers(trial)) {
                byDirectory
                        .computeIfAbsent(PathNames.parent(trial.input().path()), _ -> new ArrayList<>())
                        .add(trial);
            }
        }
        List<Trial> placed = new ArrayList<>();
        Parallel.map(
                        List.copyOf(byDirectory.values()),
                        group -> group.stream()
                                .map(trial -> guarded(trial, this::inHost))
                                .toList())
                .forEach(placed::addAll);
        placed.forEach(inventory::recordUses);
        placed.removeIf(this::isAnsweredByUsers);
        return Parallel.map(placed, trial -> trial.loads() ? trial : guarded(trial, this::excused));
    }

    /** The plugins that load on their own and have a host close by, judged again in that host. A distribution tests its own. */
    List<Trial> besidePrograms() {
        List<Inventory.Item> plugins = new ArrayList<>();
        for (Inventory.Item item : inventory.items()) {
            if (item.standsAlone()
                    && !item.input().named()
                    && item.binary().kind() == Binary.Kind.LIBRARY
                    && !Packages.isOfDistribution(item.input().file().path())
                    && !inventory.isUsed(item.binary())
                    && item.library().looksLikePlugin()) {
                plugins.add(item);
            }
        }
        List<Trial> trials = new ArrayList<>();
        Parallel.map(plugins, this::besideProgram).forEach(trial -> trial.ifPresent(trials::add));
        return trials;
    }

    private Optional<Trial> besideProgram(Inventory.Item item) {
        return guarded(item.input(), Optional.empty(), () -> inference.judgeBesideProgram(item.input(), item.binary()));
    }

    private boolean isAnsweredByUsers(Trial trial) {
        return trial.isUnplaced()
                && !trial.loads()
                && !trial.input().named()
                && inventory.isUsed(trial.outcome().root().binary());
    }

    private Trial guarded(Trial trial, UnaryOperator<Trial> step) {
        return guarded(trial.input(), trial, () -> step.apply(trial));
    }

    /** A damaged file among the candidates must not cost the answer that is already there. */
    private <T> T guarded(Input input, T answer, Supplier<T> step) {
        return court.session.guard.later(input.path(), answer, () -> {
            try {
                return step.get();
            } catch (BadBinaryException e) {
                return answer;
            }
        });
    }

    private Trial inHost(Trial trial) {
        Binary plugin = court.session.machine.inspect(trial.input().file()) instanceof Binary binary ? binary : null;
        if (trial.loads()
                || plugin == null
                || plugin.kind() != Binary.Kind.LIBRARY
                || (trial.undefinedSymbols().isEmpty()
                        && trial.missingLibraries().isEmpty())) {
            return trial;
        }
        Profile profile = Profile.ofFailing(
                PathNames.name(trial.input().path()), plugin, trial.missingLibraries(), trial.undefinedSymbols());
        Trial known = profile != null && trial.isUnplaced()
                ? new KnownHosts(court).judge(profile, trial.input(), plugin)
                : trial;
        if (known.placement() != null && known.verdicts().isEmpty()) {
            known = forerunners.complete(inProgramsAround(known), profile);
        } else if (profile != null && plugin.architecture().comesInSlices()) {
            known = forerunners.completeWithoutHost(known, profile);
        }
        if (known.loads()
                || (known.placement() != null && known.undefinedSymbols().isEmpty())) {
            return known;
        }
        Trial inferred = inInferredHost(known, plugin);
        if (known.isUnplaced()) {
            // A host may open several layers of one suite, in an order that no file shows.
            return inferred.loads() || inferred.isUnplaced()
                    ? inferred
                    : new Underlinking(court.session, known).excuse().orElse(inferred);
        }
        return inferred.damage() < known.damage() ? inferred : known;
    }

    private Trial inInferredHost(Trial before, Binary plugin) {
        Trial best = null;
        for (Trial found : inference.judge(before, plugin)) {
            if ((best == null || !best.loads())
                    && (before.isUnplaced() || embedsRuntime(found.outcome().root(), before))) {
                Trial completed = forerunners.complete(inProgramsAround(found), null);
                best = best == null || completed.damage() < best.damage() ? completed : best;
            }
        }
        return best == null ? before : best;
    }

    /**
     * A library stands in for the programs that link it. Where those all bring what the library itself lacks, or have loaded
     * a library that the plugin cannot find, the worst of them is the host. The plugin's own symbols are not left to luck.
     */
    private Trial inProgramsAround(Trial inLibrary) {
        Outcome outcome = inLibrary.outcome();
        Trial.Placement placement = inLibrary.placement();
        if (placement == null
                || outcome.root().isProgram()
                || inLibrary.faults().stream().noneMatch(Placements::mayBeMetByProgram)) {
            return inLibrary;
        }
        List<Library> programs = inventory.usersOf(List.of(Library.of(outcome.root()))).stream()
                .filter(user -> user.binary().kind() == Binary.Kind.PROGRAM)
                .toList();
        return (programs.size() > MOST_PROGRAMS ? List.<Library>of() : programs)
                .stream()
                        .map(program -> court.hear(
                                        inLibrary.inputs(),
                                        new Scenario(
                                                outcome.machine(),
                                                program.path(),
                                                outcome.scenario().openings()))
                                .placed(program.path(), placement.grounds()))
                        .max(Comparator.comparingInt(Trial::damage))
                        .filter(trial -> trial.damage() < inLibrary.damage())
                        .orElse(inLibrary);
    }

    private static boolean mayBeMetByProgram(Failure fault) {
        return fault.isFatal() && (fault.object().opening() == null || fault instanceof Failure.MissingLibrary);
    }

    /** A program that embeds a runtime supplies more than the runtime does. A library that has the rest was just not linked. */
    private static boolean embedsRuntime(LoadedObject host, Trial inRuntime) {
        return host.isProgram() && inRuntime.undefinedSymbols().stream().anyMatch(host.binary()::provides);
    }

    private Trial excused(Trial failing) {
        Trial trial = failing.isUnplaced() ? asOrphan(failing) : failing;
        return trial.loads()
                ? trial
                : new ShippedPlugin(court, trial)
                        .excuse()
                        .orElse(isOpenedOnDemand(trial) ? trial.as(Standing.ON_DEMAND) : trial);
    }

    private static boolean isOpenedOnDemand(Trial trial) {
        LoadedObject own = trial.outcome().objectFor(trial.input().file());
        if (own == null || trial.standing() != Standing.LIBRARY) {
            return false;
        }
        Profile profile = Profile.thoroughlyOf(own.name(), own.binary());
        return profile == null || profile.opensSeparately();
    }

    private Trial asOrphan(Trial alone) {
        boolean hostless =
                !alone.input().named() && Library.of(alone.outcome().root()).looksLikePlugin();
        return new Underlinking(court.session, alone)
                .excuse()
                .orElse(hostless ? alone.as(Standing.HOSTLESS_PLUGIN) : alone);
    }
}
