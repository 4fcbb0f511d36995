package dev.whylink.query;

import dev.whylink.loader.Attempt;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.loader.SearchPlace;
import dev.whylink.model.Edge;
import dev.whylink.model.Graph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws the requests of a process as edges. */
final class Graphs {
    private Graphs() {}

    static Graph of(Outcome outcome) {
        List<Edge> edges = new ArrayList<>();
        Set<String> missed = new HashSet<>();
        for (Request request : outcome.requests()) {
            if (!request.requester().binary().isPartOfOs()) {
                edges.add(edgeOf(request, request.result() == null ? missed.add(request.name()) : request.first()));
            }
        }
        return new Graph(outcome.root().path(), edges);
    }

    private static Edge edgeOf(Request request, boolean first) {
        LoadedObject result = request.result();
        Attempt last = request.attempts().isEmpty() ? null : request.attempts().getLast();
        String via;
        String detail = "";
        boolean inOs = request.isTrusted() || (result != null && result.binary().isPartOfOs());
        if (inOs) {
            via = "os";
            detail = result == null ? "" : "described by " + result.file().name();
        } else if (result == null) {
            boolean invalid = last != null && last.candidate().verdict() == Candidate.Verdict.INVALID;
            via = invalid ? Edge.INVALID : Edge.NOT_FOUND;
            detail = last != null && invalid
                    ? last.candidate().path() + " " + last.candidate().result()
                    : "";
        } else if (last == null || !first) {
            via = Edge.ALREADY_LOADED;
        } else {
            via = last.place().rule().label();
            detail = detailOf(last.place(), request.requester());
        }
        return new Edge(
                request.requester().path(),
                request.relation(),
                request.name(),
                result == null || inOs ? null : result.path(),
                via,
                detail,
                first);
    }

    private static String detailOf(SearchPlace place, LoadedObject requester) {
        List<String> parts = new ArrayList<>();
        if (!place.written().equals(place.directory())) {
            parts.add(place.written().isEmpty() ? "an empty element" : place.written());
        }
        LoadedObject owner = place.owner();
        if (owner != null && owner != requester) {
            parts.add("inherited from " + owner.name());
        }
        return String.join(", ", parts);
    }
}
