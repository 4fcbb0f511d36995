package dev.whylink.query;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Reference;
import dev.whylink.binary.Unusable;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.rule.Standing;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Scenario;
import dev.whylink.model.Step;
import dev.whylink.runtime.NamedLoads;
import dev.whylink.runtime.Profile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Follows the libraries that the files of a process open by name. */
final class NamedLoadTrials {
    /** How often a library that was opened by name is itself followed. */
    private static final int MOST_DEPTH = 3;

    /** A distribution names its own libraries, which are seldom broken, so only a named file of it is read, up to this size. */
    private static final long MOST_SYSTEM_FILE_BYTES = 1 << 20;

    private final Court court;
    private final List<Trial> failed = new ArrayList<>();
    private final Set<Binary> followed = new HashSet<>();

    private NamedLoadTrials(Court court) {
        this.court = court;
    }

    /** The further trials that have something to report. */
    static List<Trial> after(Court court, Trial trial) {
        NamedLoadTrials trials = new NamedLoadTrials(court);
        for (Input input : trial.loads() ? trial.inputs() : List.<Input>of()) {
            LoadedObject object = trial.outcome().objectFor(input.file());
            if (object != null) {
                trials.follow(trial, object, input.named(), 0);
            }
        }
        return trials.failed;
    }

    /** A scan comes to every library by itself. For one named file, its own libraries are followed too. */
    private void follow(Trial trial, LoadedObject top, boolean withLibraries, int depth) {
        for (LoadedObject opener : withLibraries ? top.closure() : List.of(top)) {
            if (!followed.add(opener.binary())) {
                continue;
            }
            List<NamedLoads.Load> loads = NamedLoads.noted(opener.binary());
            if (opener == top && !opener.isProgram()) {
                loads.addAll(NamedLoads.known(opener));
            }
            if (loads.isEmpty() && isWorthReading(opener, opener == top && withLibraries)) {
                loads = NamedLoads.guessed(opener.binary());
            }
            for (NamedLoads.Load load : loads) {
                open(trial, opener, load, loads, depth);
            }
        }
    }

    private static boolean isWorthReading(LoadedObject opener, boolean isNamed) {
        return !Packages.isOfDistribution(opener.file().path())
                || (isNamed && opener.file().size() <= MOST_SYSTEM_FILE_BYTES);
    }

    private void open(Trial base, LoadedObject opener, NamedLoads.Load load, List<NamedLoads.Load> all, int depth) {
        Trial attempt = null;
        for (String name : load.alternatives() ? load.names() : List.of("")) {
            Trial next = attempt(base, opener, load.alternatives() ? List.of(name) : load.names(), load);
            if (next.loads() || attempt == null || (isAbsent(attempt) && !isAbsent(next))) {
                attempt = next;
            }
            if (attempt.loads()) {
                break;
            }
        }
        if (attempt == null
                || (!load.required()
                        && (isAbsent(attempt)
                                || needsItsRuntime(attempt)
                                || needsAFellow(attempt, base, opener, all)))) {
            return;
        }
        if (!attempt.isQuiet()) {
            failed.add(attempt);
        }
        for (LoadedObject object :
                attempt.loads() && depth < MOST_DEPTH ? attempt.outcome().objects() : List.<LoadedObject>of()) {
            if (object.isOpenedDirectly() && base.outcome().objectFor(object.file()) == null) {
                follow(attempt, object, false, depth + 1);
            }
        }
    }

    private Trial attempt(Trial base, LoadedObject opener, List<String> names, NamedLoads.Load load) {
        List<Opening> openings = new ArrayList<>(base.outcome().scenario().openings());
        int before = openings.size();
        for (String name : names) {
            openings.add(new Opening(name, opener.path(), load.modes(), true));
        }
        Scenario scenario = base.outcome().scenario().opening(openings);
        Trial trial =
                load.alternatives() ? court.hearFaults(base.inputs(), scenario) : court.hear(base.inputs(), scenario);
        Set<Failure> own = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Opening opening : openings.subList(before, openings.size())) {
            own.addAll(trial.faultsOf(opening));
        }
        List<Failure> faults = new ArrayList<>(trial.faults());
        faults.removeIf(fault -> !own.contains(fault));
        return trial.with(faults, List.of()).as(load.required() ? trial.standing() : Standing.LIBRARY);
    }

    /** Whether it lacks only symbols, and another of the opener's names has some: that one may be opened first, and globally. */
    private boolean needsAFellow(Trial attempt, Trial base, LoadedObject opener, List<NamedLoads.Load> all) {
        List<Reference> undefined = attempt.undefinedSymbols();
        if (undefined.isEmpty() || !attempt.missingLibraries().isEmpty()) {
            return false;
        }
        List<String> names = all.stream().flatMap(load -> load.names().stream()).toList();
        return attempt(base, opener, names, all.getFirst()).outcome().objects().stream()
                .anyMatch(object ->
                        object.isOpenedDirectly() && undefined.stream().anyMatch(object.binary()::provides));
    }

    /** A runtime opens its own plugins only once it is up, which a string does not show. They are judged in it. */
    private static boolean needsItsRuntime(Trial attempt) {
        LoadedObject opened =
                attempt.outcome().opened(attempt.outcome().scenario().openings().getLast());
        return !attempt.loads()
                && opened != null
                && Profile.ofFailing(opened.name(), opened.binary(), attempt.missingLibraries(), List.of()) != null;
    }

    /** Whether the search found nothing that was meant to be opened. A linker script under the name counts as nothing. */
    static boolean isAbsent(Trial attempt) {
        for (Failure fault : attempt.faults()) {
            if (fault instanceof Failure.MissingLibrary missing
                    && missing.request().relation() == Step.Relation.OPENS) {
                Candidate invalid = missing.invalid();
                return invalid == null
                        || (invalid.inspection() instanceof Unusable unusable
                                && unusable.defect() == Defect.NOT_A_LIBRARY);
            }
        }
        return false;
    }
}
