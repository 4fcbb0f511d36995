package dev.whylink.report;

import dev.whylink.model.Edge;
import dev.whylink.model.Finding;
import dev.whylink.model.Graph;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The graphs of a report, made for drawing: the processes of a scan share their nodes and links. */
final class Diagram {
    /** A file, or with a null path a library that could not be loaded. */
    record Node(int index, String name, @Nullable String path) {}

    /**
     * A request.
     *
     * @param failing it fails, or leads to a file with an error
     */
    record Link(
            int from,
            int to,
            Step.Relation relation,
            String name,
            String via,
            String detail,
            boolean first,
            boolean failing) {}

    /** One process: its first file, and the indexes of its links. */
    record Load(int root, List<Integer> links, boolean failing) {}

    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<Link, Integer> links = new LinkedHashMap<>();
    private final List<Load> loads = new ArrayList<>();
    private final Set<Integer> failingNodes = new HashSet<>();

    /** For each file with an error, the checked files that suffer from it. */
    private final Map<String, Set<String>> sufferers = new HashMap<>();

    private Diagram() {}

    /** Draws the graphs of {@code answer} if it is a tree, and the chains of findings that start anywhere else. */
    static Diagram of(Report report, Report.Answer answer) {
        Diagram diagram = new Diagram();
        for (Finding finding : report.findings()) {
            if (finding.severity() == Severity.ERROR) {
                Set<String> files = diagram.sufferers.computeIfAbsent(finding.object(), _ -> new HashSet<>());
                files.add(ChainText.stepsOf(finding).getFirst().path());
                files.add(finding.object());
                files.addAll(finding.affected());
            }
        }
        List<Graph> graphs = answer instanceof Report.Tree tree ? tree.graphs() : List.of();
        graphs.forEach(diagram::add);
        Map<String, Set<Edge>> chains = new LinkedHashMap<>();
        report.findings().forEach(finding -> addChain(ChainText.stepsOf(finding), chains));
        graphs.forEach(graph -> chains.remove(graph.root()));
        chains.forEach((root, edges) -> diagram.add(new Graph(root, List.copyOf(edges))));
        return diagram;
    }

    private static void addChain(List<Step> chain, Map<String, Set<Edge>> chains) {
        Set<Edge> edges = chains.computeIfAbsent(chain.getFirst().path(), _ -> new LinkedHashSet<>());
        for (int i = 1; i < chain.size(); i++) {
            Step step = chain.get(i);
            String via = step.relation().label();
            edges.add(new Edge(
                    chain.get(i - 1).path(),
                    step.relation(),
                    SearchText.fileName(step.path()),
                    step.path(),
                    via,
                    "",
                    true));
        }
    }

    private void add(Graph graph) {
        Set<String> failing = failingFiles(graph);
        int root = file(graph.root());
        List<Integer> own = new ArrayList<>();
        for (Edge edge : graph.edges()) {
            String path = edge.path();
            int from = file(edge.from());
            int to = path != null
                    ? file(path)
                    : node("missing " + edge.name(), edge.name(), edge.isUnmet() ? null : edge.name());
            boolean fails = edge.isUnmet() || (edge.first() && failing.contains(path));
            if (fails) {
                failingNodes.add(to);
            }
            Link link =
                    new Link(from, to, edge.relation(), edge.name(), edge.via(), edge.detail(), edge.first(), fails);
            own.add(links.computeIfAbsent(link, _ -> links.size()));
        }
        if (!failing.isEmpty()) {
            failingNodes.add(root);
        }
        loads.add(new Load(root, own, !failing.isEmpty()));
    }

    /** The files that fail in this process, and those that brought them in. */
    private Set<String> failingFiles(Graph graph) {
        Map<String, String> parents = new HashMap<>();
        List<String> ends = new ArrayList<>(sufferers.containsKey(graph.root()) ? List.of(graph.root()) : List.of());
        for (Edge edge : graph.edges()) {
            String path = edge.path();
            if (edge.isUnmet()) {
                ends.add(edge.from());
            } else if (path != null && edge.first()) {
                parents.putIfAbsent(path, edge.from());
                if (sufferers.getOrDefault(path, Set.of()).contains(graph.root())) {
                    ends.add(path);
                }
            }
        }
        Set<String> failing = new HashSet<>();
        for (String end : ends) {
            String file = end;
            while (file != null && failing.add(file)) {
                file = parents.get(file);
            }
        }
        return failing;
    }

    private int file(String path) {
        return node("file " + path, SearchText.fileName(path), path);
    }

    private int node(String key, String name, @Nullable String path) {
        return nodes.computeIfAbsent(key, _ -> new Node(nodes.size(), name, path))
                .index();
    }

    List<Node> nodes() {
        return List.copyOf(nodes.values());
    }

    List<Link> links() {
        return List.copyOf(links.keySet());
    }

    List<Load> loads() {
        return loads;
    }

    /** Whether it is on a failing chain in any process. */
    boolean isFailing(Node node) {
        return failingNodes.contains(node.index());
    }
}
