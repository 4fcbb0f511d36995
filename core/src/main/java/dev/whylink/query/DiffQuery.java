package dev.whylink.query;

import dev.whylink.archive.Spool;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.Faults;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.model.Finding;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.pack.Parcel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Surveys the users before and after a replacement, and reports only the faults that are new. */
public final class DiffQuery {
    private final List<String> users;
    private final List<Parcel> userPackages;
    private final List<Library> older;
    private final List<Library> newer;
    private final Map<String, Library> olderByName = new HashMap<>();
    private final Set<Object> olderFiles = new HashSet<>();
    private Upgrade.Side before;
    private Upgrade.Side after;

    /** For each input, what its process lacked before. */
    private final Map<String, Set<String>> knownByInput = new HashMap<>();

    private final Set<String> known = new HashSet<>();

    /** The paths at which users find another copy of an old library; one that they do not find maps from its name. */
    private final Map<String, Library> elsewhere = new ConcurrentHashMap<>();

    private volatile boolean used;

    private DiffQuery(Upgrade upgrade, List<String> users, List<Parcel> userPackages) {
        this.users = users;
        this.userPackages = userPackages;
        before = upgrade.before();
        after = upgrade.after();
        older = before.libraries();
        newer = after.libraries();
        older.forEach(library -> olderFiles.add(library.file().identity()));
        older.forEach(library -> olderByName.putIfAbsent(library.linkName(), library));
    }

    public static Report of(Settings settings, String older, String newer, List<String> users) {
        try (Spool spool = new Spool(settings.callerEnvironment())) {
            Upgrade upgrade = Upgrade.of(settings, older, newer, spool);
            List<Parcel> packages = PackageQuery.read(settings, users, Packaged.archivesAmong(settings, users), spool);
            return new DiffQuery(upgrade, users, packages).run(List.of(older, newer), upgrade.isOneLibrary());
        }
    }

    private Report run(List<String> inputs, boolean isOneLibrary) {
        Report earlier = surveyBefore();
        if (!users.isEmpty() && !used && !elsewhere.isEmpty()) {
            leadUsersToIt();
            earlier = surveyBefore();
        }
        View view = after.view(userPackages);
        FileTree formerly = before.view(userPackages).installation.files();
        view.sieve = trial -> newIn(trial, formerly);
        Report later = view.ask(users.isEmpty() ? List.of(after.path()) : users, Queries::check);

        Set<String> oldIds = new HashSet<>();
        earlier.findings().forEach(finding -> oldIds.add(finding.id()));
        Exports exports = new Exports(older, newer, isOneLibrary);
        Removals removals = new Removals(exports.losses, inputs.getFirst(), inputs.getLast());
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : later.findings()) {
            if (!oldIds.contains(finding.id()) && finding.severity() != Severity.NOTE) {
                findings.add(removals.explain(finding));
            }
        }
        if (users.isEmpty()) {
            findings.addAll(removals.warnings(findings));
        }
        List<Remark> remarks = new ArrayList<>(later.remarks());
        remarks.removeIf(remark -> remark.kind() == Remark.Kind.ANSWER);
        if (!users.isEmpty() && !used) {
            remarks.add(
                    new Remark(Remark.Kind.ANSWER, inputs.getFirst(), "has no library that any of the users loads"));
        }
        return new Report(
                inputs, findings, remarks, later.assumptions(), later.summary(), new Report.Diff(exports.changes));
    }

    /** Faults are only recorded, which spares their diagnosis. What else is found is compared by id. */
    private Report surveyBefore() {
        known.clear();
        knownByInput.clear();
        View view = before.view(userPackages);
        view.listener = this::noteUses;
        view.sieve = trial -> {
            Set<String> own = knownByInput.computeIfAbsent(inputOf(trial), _ -> new HashSet<>());
            trial.outcome().failures().forEach(failure -> own.addAll(factsOf(failure)));
            known.addAll(own);
            return trial.with(List.of(), trial.verdicts());
        };
        return view.ask(users.isEmpty() ? List.of(before.path()) : users, Queries::check);
    }

    private void noteUses(Outcome outcome) {
        for (Request request : outcome.requests()) {
            Library library = olderByName.get(request.name());
            if (request.result() != null
                    && olderFiles.contains(request.result().file().identity())) {
                used = true;
            } else if (library != null
                    && library.binary().suits(request.requester().binary())) {
                elsewhere.put(
                        request.result() == null
                                ? request.name()
                                : request.result().path(),
                        library);
            }
        }
    }

    /** The two versions may lie anywhere. Then each in turn is put where the users look for a library of that name. */
    private void leadUsersToIt() {
        FileTree old = before.ground().files();
        FileTree now = after.ground().files();
        FileTree replaced = after.view(userPackages).installation.files();
        List<String> directories = new ArrayList<>();
        for (Map.Entry<String, Library> use : new TreeMap<>(elsewhere).entrySet()) {
            Library library = use.getValue();
            String place = use.getKey();
            if (!place.startsWith("/")) {
                directories.add(PathNames.parent(library.path()));
                place = PathNames.join(directories.getLast(), place);
            }
            String successor = null;
            for (Library candidate : newer) {
                successor = candidate.linkName().equals(library.linkName()) ? candidate.path() : successor;
            }
            if (!old.find(place).isSameAs(library.file())
                    && old.find(PathNames.parent(place)).isDirectory()) {
                old = old.withSymlink(place, library.path());
                if (successor == null) {
                    now = now.without(place);
                } else if (!replaced.find(place).isSameAs(replaced.find(successor))) {
                    now = now.withSymlink(place, successor);
                }
            }
        }
        before = before.on(searching(before.ground().having(old), directories));
        after = after.on(searching(after.ground().having(now), directories));
    }

    private static Ground searching(Ground ground, List<String> directories) {
        if (directories.isEmpty()) {
            return ground;
        }
        String path = ground.settings().environment().getOrDefault("LD_LIBRARY_PATH", "");
        String longer = (path.isEmpty() ? "" : path + ":") + String.join(":", directories);
        return new Ground(ground.settings().setting("LD_LIBRARY_PATH", longer), ground.files(), ground.image());
    }

    /** A file that is new under its name, as a library's next release is, inherits what any old file lacked. */
    private Trial newIn(Trial trial, FileTree formerly) {
        String input = inputOf(trial);
        Set<String> old = formerly.find(input).isFile() ? knownByInput.getOrDefault(input, Set.of()) : known;
        List<Failure> faults = new ArrayList<>();
        for (Failure fault : trial.faults()) {
            if (fault instanceof Failure.UndefinedSymbols undefined) {
                List<Reference> fresh = new ArrayList<>(undefined.references());
                fresh.removeIf(reference ->
                        old.containsAll(factsOf(new Failure.UndefinedSymbols(fault.object(), List.of(reference)))));
                if (!fresh.isEmpty()) {
                    faults.add(new Failure.UndefinedSymbols(fault.object(), fresh));
                }
            } else if (!old.containsAll(factsOf(fault))) {
                faults.add(fault);
            }
        }
        return trial.with(faults, trial.verdicts());
    }

    private static String inputOf(Trial trial) {
        return trial.inputs().size() == 1
                ? trial.input().path()
                : trial.outcome().root().path();
    }

    /** By soname rather than by path, which changes with each release. */
    private static List<String> factsOf(Failure failure) {
        int pathLength = failure.object().file().path().length();
        List<String> facts = new ArrayList<>();
        Faults.facts(failure).forEach(fact -> facts.add(failure.object().linkName() + fact.substring(pathLength)));
        return facts;
    }
}
