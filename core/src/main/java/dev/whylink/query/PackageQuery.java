package dev.whylink.query;

import dev.whylink.archive.Spool;
import dev.whylink.diagnosis.RootCauses;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.rule.InterpreterRules;
import dev.whylink.model.Finding;
import dev.whylink.model.Graph;
import dev.whylink.model.PackageNeeds;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Summary;
import dev.whylink.pack.Installation;
import dev.whylink.pack.PackageKind;
import dev.whylink.pack.Parcel;
import dev.whylink.pack.Parcels;
import dev.whylink.util.Parallel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

/** Asks a question of packages as they would be installed, and of each image on its own. */
final class PackageQuery {
    private PackageQuery() {}

    static Report ask(
            Settings settings,
            List<String> paths,
            Map<String, Path> archives,
            BiFunction<Settings, List<String>, Report> question) {
        try (Spool spool = new Spool(settings.callerEnvironment())) {
            Ground ground = Ground.of(settings, spool);
            List<Parcel> parcels = read(settings, paths, archives, spool);
            List<Report> reports = new ArrayList<>();
            List<Parcel> packages = new ArrayList<>();
            for (Parcel parcel : parcels) {
                if (parcel.kind() == PackageKind.IMAGE) {
                    Ground image = Ground.of(settings, parcel);
                    Report report = image.with(List.of()).ask(List.of("/"), question);
                    reports.add(report);
                    if (report.answer() instanceof Report.Verdict && lacksProgram(image, parcel)) {
                        reports.add(absentProgram(image, parcel));
                    }
                } else {
                    packages.add(parcel);
                }
            }
            List<String> plain = new ArrayList<>(paths);
            plain.removeIf(archives::containsKey);
            if (!packages.isEmpty() || !plain.isEmpty() || reports.isEmpty()) {
                for (List<Parcel> together : compatibleSets(packages)) {
                    List<String> asked = new ArrayList<>(plain);
                    together.forEach(parcel -> asked.add(parcel.path()));
                    View view = new View(ground, new Installation(ground.files(), together, List.of()));
                    reports.add(view.ask(asked, question));
                }
            }
            return merge(paths, reports);
        }
    }

    private static boolean lacksProgram(Ground image, Parcel parcel) {
        return parcel.program().startsWith("/")
                && !image.files().find(parcel.program()).isFile();
    }

    private static Report absentProgram(Ground image, Parcel parcel) {
        List<String> inputs = List.of(parcel.path());
        Finding finding = new RootCauses(
                        Packages.none(image.files()), image.settings().places(inputs))
                .unite(List.of(InterpreterRules.explainEntrypoint(parcel.path(), parcel.program())));
        return new Report(inputs, List.of(finding), List.of(), List.of(), new Summary(0, 0, 0), new Report.Verdict());
    }

    static List<Parcel> read(Settings settings, List<String> paths, Map<String, Path> archives, Spool spool) {
        List<String> packed = new ArrayList<>(new LinkedHashSet<>(paths));
        packed.retainAll(archives.keySet());
        return Parallel.map(
                packed,
                path -> Parcels.read(path, Objects.requireNonNull(archives.get(path)), settings.architecture(), spool));
    }

    /** Builds of one package would overwrite each other, and so hide what one of them lacks. */
    private static List<List<Parcel>> compatibleSets(List<Parcel> packages) {
        Map<String, List<Parcel>> builds = new LinkedHashMap<>();
        int sets = 1;
        for (Parcel parcel : packages) {
            List<Parcel> same = builds.computeIfAbsent(parcel.kind() + parcel.name(), _ -> new ArrayList<>());
            same.add(parcel);
            sets = Math.max(sets, same.size());
        }
        List<List<Parcel>> all = new ArrayList<>();
        for (int i = 0; i < sets; i++) {
            List<Parcel> set = new ArrayList<>();
            for (List<Parcel> same : builds.values()) {
                set.add(same.get(Math.min(i, same.size() - 1)));
            }
            all.add(set);
        }
        return all;
    }

    private static Report merge(List<String> paths, List<Report> reports) {
        List<Finding> findings = new ArrayList<>();
        List<Remark> remarks = new ArrayList<>();
        Set<String> assumptions = new LinkedHashSet<>();
        Map<String, PackageNeeds> needs = new LinkedHashMap<>();
        List<Graph> graphs = new ArrayList<>();
        Map<String, Finding> byId = new HashMap<>();
        Summary sum = new Summary(0, 0, 0);
        for (Report report : reports) {
            for (Finding finding : report.findings()) {
                Finding earlier = byId.putIfAbsent(finding.id(), finding);
                if (earlier == null) {
                    findings.add(finding);
                } else if (!earlier.equals(finding)) {
                    findings.add(finding.withId(finding.id() + "-" + findings.size()));
                }
            }
            remarks.addAll(report.remarks());
            assumptions.addAll(report.assumptions());
            Summary more = report.summary();
            sum = new Summary(
                    sum.checked() + more.checked(), sum.skipped() + more.skipped(), sum.libraries() + more.libraries());
            if (report.answer() instanceof Report.Contents contents) {
                contents.packages().forEach(each -> needs.putIfAbsent(each.path(), each));
            } else if (report.answer() instanceof Report.Tree tree) {
                graphs.addAll(tree.graphs());
            }
        }
        if (findings.size() > 1) {
            findings.sort(Comparator.comparing(Finding::severity));
        }
        Report first = reports.getFirst();
        Report.Answer answer = first.answer() instanceof Report.Tree ? new Report.Tree(graphs) : first.answer();
        return new Report(
                paths.isEmpty() || answer instanceof Report.Found ? first.inputs() : paths,
                findings,
                remarks,
                List.copyOf(assumptions),
                sum,
                needs.isEmpty() ? answer : new Report.Contents(List.copyOf(needs.values())));
    }
}
