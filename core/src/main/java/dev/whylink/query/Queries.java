package dev.whylink.query;

import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.model.Graph;
import dev.whylink.model.Report;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The questions, each from its inputs to its report. */
public final class Queries {
    private Queries() {}

    public static Report check(Settings settings, List<String> paths) {
        Session session = new Session(settings);
        new Survey(session, false).run(paths);
        return session.report(paths, new Report.Verdict());
    }

    public static Report check(Settings settings, List<String> paths, Consumer<Graph> graphs) {
        return withGraphs(settings, paths, graphs, new Report.Verdict());
    }

    public static Report tree(Settings settings, List<String> paths) {
        List<Graph> graphs = new ArrayList<>();
        return withGraphs(settings, paths, graphs::add, new Report.Tree(graphs));
    }

    private static Report withGraphs(
            Settings settings, List<String> paths, Consumer<Graph> graphs, Report.Answer answer) {
        Session session = new Session(settings);
        for (Trial trial : new Survey(session, true).run(paths)) {
            graphs.accept(Graphs.of(trial.outcome()));
        }
        return session.report(paths, answer);
    }

    /** Its findings are those that concern the name. */
    public static Report why(Settings settings, String name, String path) {
        Session session = new Session(settings);
        WhyQuery query = new WhyQuery(session, name);
        Report all = session.report(
                List.of(path), new Report.Why(query.explain(new Survey(session, true).run(List.of(path)))));
        return new Report(
                all.inputs(),
                all.findings().stream().filter(query::concerns).toList(),
                all.remarks(),
                all.assumptions(),
                all.summary(),
                all.answer());
    }

    public static Report find(Settings settings, String name, List<String> paths) {
        Session session = new Session(settings);
        Map<Object, List<Library>> binaries = new LinkedHashMap<>();
        List<Input> files = new Inputs(session).expand(paths);
        List<Library> found = new ArrayList<>(Reach.ofSystem(session.shelves).libraries());
        found.addAll(session.shelves.treeBinaries());
        files.stream()
                .filter(Input::named)
                .forEach(file -> session.shelves.binaryAt(file.path()).ifPresent(found::add));
        for (Library library : found) {
            List<Library> slices = session.wantedSlices(library.binary()).stream()
                    .map(slice -> new Library(library.path(), library.file(), slice))
                    .toList();
            if (!slices.isEmpty() && binaries.putIfAbsent(library.file().identity(), slices) == null) {
                session.countChecked();
            }
        }
        Matches matches = new Matches(session, name);
        return session.report(
                List.of(name),
                new Report.Found(
                        matches.subject(),
                        matches.among(
                                binaries.values().stream().flatMap(List::stream).toList())));
    }

    public static Report stack(Settings settings, List<String> runtimes, @Nullable String prefix) {
        Session session = new Session(settings);
        return session.report(runtimes, new Report.Stack(new StackQuery(session, prefix).run(runtimes)));
    }

    public static Report run(Settings settings, List<String> argv, Consumer<ProcessHandle> started) {
        Session session = new Session(settings);
        int status = new RunQuery(session, argv).run(started);
        return session.report(List.of(argv.getFirst()), new Report.Ran(status));
    }
}
