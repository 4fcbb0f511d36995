package dev.whylink.query;

import dev.whylink.WhylinkException;
import dev.whylink.binary.Architecture;
import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.model.Remark;
import dev.whylink.runtime.Profile;
import dev.whylink.util.Parallel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Simulates a process for each input, on all cores, and has the faults explained. */
final class Survey {
    private final Session session;
    private final Inputs inputs;
    private final Court court;
    private final Inventory inventory = new Inventory();
    private final boolean keepsAll;
    private final boolean isOfOneSlice;

    /** The files that wait to be judged slice by slice. */
    private final List<Input> sliced = Collections.synchronizedList(new ArrayList<>());

    /** What came of one file. A scan keeps only the trials that have something to report. */
    private record Result(
            Inventory.@Nullable Item item,
            Trial.@Nullable Placement placement,
            @Nullable Trial trial,
            List<Trial> namedLoads) {
        static final Result NONE = new Result(null, null, null, List.of());
    }

    /** {@code keepsAll} is for questions about the processes themselves, healthy or not. */
    Survey(Session session, boolean keepsAll) {
        this(session, keepsAll, false);
    }

    private Survey(Session session, boolean keepsAll, boolean isOfOneSlice) {
        this.isOfOneSlice = isOfOneSlice;
        this.session = session;
        this.keepsAll = keepsAll;
        inputs = new Inputs(session);
        court = new Court(session);
    }

    /** Returns the trials in which the inputs were judged. */
    List<Trial> run(List<String> paths) {
        List<Input> files = inputs.expand(paths);
        List<Trial> further = new ArrayList<>();
        List<Trial> trials = session.settings.hosts().isEmpty()
                ? eachInItsProcess(files, further, court)
                : court.reportAll(inNamedHosts(files, further));
        court.reportAll(further);
        return trials;
    }

    private List<Trial> eachInItsProcess(List<Input> files, List<Trial> further, Court reporting) {
        AtomicInteger done = new AtomicInteger();
        List<Result> results = Parallel.map(files, file -> {
            Result result = session.guard.attempt(file.path(), isOfOneSlice, Result.NONE, () -> judge(file));
            session.settings.progress().advanced(done.incrementAndGet(), files.size());
            return result;
        });
        List<Trial> settled = new ArrayList<>();
        List<Trial> doubtful = new ArrayList<>();
        Assumptions assumptions = new Assumptions();
        for (Result result : results) {
            Trial trial = result.trial();
            Inventory.Item item = result.item();
            if (item == null) {
                continue;
            }
            inventory.add(item);
            further.addAll(result.namedLoads());
            if (trial != null && !trial.loads() && item.binary().kind() == Binary.Kind.LIBRARY) {
                doubtful.add(trial);
            } else {
                assumptions.add(item.input(), result.placement());
                if (trial != null) {
                    settled.add(trial);
                }
            }
        }
        if (!doubtful.isEmpty() || results.size() > 1) {
            Placements placements = new Placements(court, inventory);
            // Neither of the two keeps all cores busy.
            List<Trial> placed = Parallel.beside(() -> reporting.reportAll(settled), () -> placements.place(doubtful));
            reporting.reportAll(placed);
            List<Trial> beside = placements.besidePrograms();
            settled.addAll(placed);
            further.addAll(beside);
            for (Trial trial : placed) {
                assumptions.add(trial.input(), trial.placement());
                if (trial.input().named()) {
                    further.addAll(session.guard.later(
                            trial.input().path(), List.of(), () -> NamedLoadTrials.after(court, trial)));
                }
            }
            beside.forEach(trial -> assumptions.add(trial.input(), trial.placement()));
        } else {
            reporting.reportAll(settled);
        }
        assumptions.stateOn(session.machine);
        if (!sliced.isEmpty()) {
            settled.addAll(eachSlice(further));
        }
        return settled;
    }

    /** A process has one architecture, so each gets a survey of its own, in which every file is that slice. */
    private List<Trial> eachSlice(List<Trial> further) {
        Map<String, Architecture> architectures = new LinkedHashMap<>();
        Map<String, List<Input>> files = new HashMap<>();
        sliced.sort(Comparator.comparing(Input::path));
        for (Input input : sliced) {
            for (Binary slice : session.wantedSlices((Binary) session.machine.inspect(input.file()))) {
                architectures.putIfAbsent(slice.architecture().name(), slice.architecture());
                files.computeIfAbsent(slice.architecture().name(), _ -> new ArrayList<>())
                        .add(input);
            }
        }
        List<Trial> trials = new ArrayList<>();
        architectures.forEach((name, architecture) ->
                trials.addAll(new Survey(session.forSlice(architecture), keepsAll, true)
                        .eachInItsProcess(files.getOrDefault(name, List.of()), further, court)));
        return trials;
    }

    private Result judge(Input file) {
        Input input = inputs.loadable(file);
        if (input == null || !(session.machine.inspect(input.file()) instanceof Binary binary)) {
            return Result.NONE;
        }
        if (!isOfOneSlice && binary.architecture().comesInSlices()) {
            session.countChecked();
            sliced.add(input);
            return Result.NONE;
        }
        try {
            Profile profile = binary.kind() == Binary.Kind.LIBRARY ? profileOf(input, binary) : null;
            Trial trial = profile == null
                    ? court.alone(input)
                    : PythonTags.whereItLies(new KnownHosts(court).judge(profile, input, binary));
            if (trial.outcome().unmodelledLoader() != null) {
                session.countSkipped(1);
                session.remark(Remark.Kind.UNCHECKED, input.path(), unmodelled(trial.outcome()));
                return Result.NONE;
            }
            List<Trial> namedLoads = NamedLoadTrials.after(court, trial);
            session.countChecked();
            session.countLibraries(trial.outcome());
            inventory.recordUses(trial);
            if (!input.named()
                    && trial.isQuiet()
                    && (binary.kind() == Binary.Kind.PROGRAM || binary.soname() == null)) {
                // Nothing links it, so its tables would only take up room.
                binary.release();
            }
            return new Result(
                    Inventory.itemOf(trial, binary),
                    trial.placement(),
                    keepsAll || !trial.isQuiet() ? trial : null,
                    namedLoads);
        } catch (BadBinaryException e) {
            inputs.reject(input, e.toUnusable(binary.architecture()));
            return Result.NONE;
        }
    }

    /** A distribution tests its own plugins, which spares a scan of it a pass over every export. */
    private static @Nullable Profile profileOf(Input input, Binary library) {
        String name = PathNames.name(input.path());
        Profile exact = Profile.of(name, library);
        return exact != null
                        || Packages.isOfDistribution(input.file().path())
                        || !name.equals(LibraryNames.stem(name) + ".so")
                ? exact
                : Profile.ofMangled(name, library);
    }

    private static String unmodelled(Outcome outcome) {
        return "has the loader " + outcome.unmodelledLoader() + ", which is neither glibc's nor musl's";
    }

    private List<Trial> inNamedHosts(List<Input> files, List<Trial> further) {
        List<Input> plugins = new ArrayList<>();
        for (Input file : files) {
            // Whatever the user names is opened, and the loader says what it thinks of it.
            if (file.named()
                    || (session.machine.inspect(file.file()) instanceof Binary binary
                            && binary.kind() == Binary.Kind.LIBRARY)) {
                plugins.add(file);
                session.countChecked();
            } else {
                session.countSkipped(1);
            }
        }
        List<Trial> trials = new ArrayList<>();
        for (Scenario scenario : bySlice(Hosts.scenarios(session, plugins))) {
            try {
                Trial trial = PythonTags.inNamedHost(court.hear(plugins, scenario));
                if (trial.outcome().unmodelledLoader() != null) {
                    throw new WhylinkException("--host " + scenario.program() + " " + unmodelled(trial.outcome()));
                }
                session.countLibraries(trial.outcome());
                trials.add(trial);
                further.addAll(NamedLoadTrials.after(court, trial));
                if (!trial.loads()
                        && !plugins.isEmpty()
                        && scenario.openings().getLast().modes().isEmpty()) {
                    session.machine.assume(
                            "the host opens plugins with the platform's default flags (--dlopen names others)");
                }
            } catch (BadBinaryException e) {
                throw new WhylinkException("--host " + scenario.program() + " " + e.getMessage());
            }
        }
        return trials;
    }

    private List<Scenario> bySlice(List<Scenario> scenarios) {
        List<Scenario> all = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            if (!(session.machine.inspect(scenario.program()) instanceof Binary host
                    && host.architecture().comesInSlices())) {
                all.add(scenario);
                continue;
            }
            if (session.wantedSlices(host).isEmpty()) {
                throw new WhylinkException("--host " + scenario.program() + " is built for " + host.architectureNames()
                        + ", not for " + session.settings.architecture());
            }
            for (Binary slice : session.wantedSlices(host)) {
                all.add(scenario.on(
                        session.shelves.forSlice(slice.architecture()).machine()));
            }
        }
        return all;
    }
}
