package dev.whylink.report;

import dev.whylink.model.Edge;
import dev.whylink.model.Graph;
import dev.whylink.model.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A load graph as a tree. A library's needs stand under the request that brought it in.
 *
 * <p>Unless verbose, a file's requests for libraries that are already loaded share one line, which leaves out those
 * that most files need, such as the C library.
 */
final class GraphText {
    private static final int REPEATS = 5;

    private final Page page;
    private final Map<String, List<Edge>> unwritten = new LinkedHashMap<>();
    private final Map<String, Integer> requestsByName = new HashMap<>();
    private final int askers;

    /** The rows below one file. */
    private static final class Level {
        final String indent;
        final Deque<Edge> edges = new ArrayDeque<>();
        final List<String> repeats = new ArrayList<>();

        Level(String indent) {
            this.indent = indent;
        }
    }

    private GraphText(Page page, Graph graph) {
        this.page = page;
        for (Edge edge : graph.edges()) {
            unwritten.computeIfAbsent(edge.from(), from -> new ArrayList<>()).add(edge);
            requestsByName.merge(edge.name(), 1, Integer::sum);
        }
        askers = unwritten.size();
    }

    static void write(Page page, Graph graph) {
        GraphText text = new GraphText(page, graph);
        page.gap();
        text.tree(graph.root());
        // A file that asks, but that no first request brought in, gets a tree of its own.
        while (!text.unwritten.isEmpty()) {
            text.tree(text.unwritten.keySet().iterator().next());
        }
        page.gap();
    }

    private void tree(String root) {
        page.add(Style.STRONG, root).endLine();
        Deque<Level> open = new ArrayDeque<>();
        open.push(below(root, ""));
        while (!open.isEmpty()) {
            Level level = open.element();
            if (level.edges.isEmpty()) {
                repeats(open.pop());
                continue;
            }
            Edge edge = level.edges.remove();
            boolean last = level.edges.isEmpty() && level.repeats.isEmpty();
            int depth = open.size();
            page.add(Style.FAINT, level.indent + (last ? "└─ " : "├─ "));
            page.add(Style.FAINT, depth > Page.DEEPEST_INDENT ? "(depth " + depth + ") " : "");
            edge(edge);
            String path = edge.path();
            if (edge.first() && path != null) {
                String step = last ? "   " : "│  ";
                open.push(below(path, depth < Page.DEEPEST_INDENT ? level.indent + step : level.indent));
            }
        }
    }

    private Level below(String path, String indent) {
        Level level = new Level(indent);
        for (Edge edge : unwritten.getOrDefault(path, List.of())) {
            if (page.isVerbose() || !isRepeat(edge)) {
                level.edges.add(edge);
            } else if (isNeededByMost(edge.name())) {
                page.markShortened();
            } else {
                level.repeats.add(edge.name());
            }
        }
        unwritten.remove(path);
        return level;
    }

    private static boolean isRepeat(Edge edge) {
        return !edge.first() && edge.via().equals(Edge.ALREADY_LOADED) && edge.relation() == Step.Relation.NEEDS;
    }

    private boolean isNeededByMost(String name) {
        int requests = requestsByName.getOrDefault(name, 0);
        return requests > 2 && requests * 2 > askers;
    }

    private void repeats(Level level) {
        if (!level.repeats.isEmpty()) {
            page.add(Style.FAINT, level.indent + "└─ " + page.series(REPEATS, level.repeats) + "  [already-loaded]");
            page.endLine();
        }
    }

    private void edge(Edge edge) {
        boolean missing = edge.via().equals(Edge.NOT_FOUND);
        boolean failed = edge.isUnmet();
        if (edge.relation() != Step.Relation.NEEDS && edge.relation() != Step.Relation.STARTS) {
            page.add(edge.relation().label() + " ");
        }
        page.add(failed ? Style.BAD : edge.first() ? Style.STRONG : Style.FAINT, edge.name());
        String path = edge.path();
        if (path != null && !path.equals(edge.name())) {
            page.add(" → " + path);
        }
        String detail = edge.detail();
        if (failed) {
            page.add("  ").add(Style.BAD, missing ? "✗ NOT FOUND" : "✗ INVALID");
            page.add(detail.isEmpty() ? "" : "  [" + detail + "]");
        } else {
            page.add("  ").add(Style.FAINT, "[" + edge.via() + (detail.isEmpty() ? "" : ": " + detail) + "]");
        }
        page.endLine();
    }
}
