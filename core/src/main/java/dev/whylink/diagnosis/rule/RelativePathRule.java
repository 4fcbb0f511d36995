package dev.whylink.diagnosis.rule;

import dev.whylink.fs.PathNames;
import dev.whylink.loader.Attempt;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.SearchRule;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A binary makes the loader look in the working directory, where anyone may have put a library. */
final class RelativePathRule {
    private RelativePathRule() {}

    static void find(Outcome outcome, List<Hazards.Hazard> hazards) {
        List<Use> uses = new ArrayList<>();
        for (Request request : outcome.requests()) {
            for (int i = 0; i < request.attempts().size(); i++) {
                Attempt attempt = request.attempts().get(i);
                SearchPlace place = attempt.place();
                boolean decides = attempt.candidate().verdict() == Candidate.Verdict.CHOSEN;
                if (place.owner() != null && place.isRelative()) {
                    uses.add(new Use(place.owner(), place.written(), decides ? request.name() : null));
                } else if (decides
                        && place.rule() == SearchRule.PATH
                        && request.relation() == Step.Relation.NEEDS
                        && "/$@".indexOf(request.name().charAt(0)) < 0) {
                    uses.add(new Use(request.requester(), request.name(), request.name()));
                }
            }
        }
        Set<LoadedObject> deciding = new HashSet<>();
        for (Use use : uses) {
            if (use.library() != null) {
                deciding.add(use.owner());
            }
        }
        for (Use use : uses) {
            // Where a relative path decides something, that says it all.
            if (use.library() != null || !deciding.contains(use.owner())) {
                hazards.add(use);
            }
        }
    }

    /** {@code library} is what was found that way, if anything. */
    private record Use(
            LoadedObject owner, String written, @Nullable String library) implements Hazards.Hazard {
        @Override
        public String key() {
            return owner.file().path() + " " + written + " " + (library != null);
        }

        @Override
        public Draft explain(Context context) {
            String element = written.isEmpty() ? "an empty search path element" : "the relative path " + written;
            return Draft.about(owner, Code.HAZARD, Cause.RELATIVE_SEARCH_PATH)
                    .severity(library == null ? Severity.NOTE : Severity.WARNING)
                    .subject(written.isEmpty() ? "." : written)
                    .saying(
                            library == null
                                    ? owner.name() + " looks for libraries relative to the working directory"
                                    : owner.name() + " finds " + PathNames.name(library)
                                            + " only from this working directory")
                    .symptom("has " + element)
                    .detail("Started elsewhere, it loads whatever library of that name lies there.")
                    .advise("record an absolute path, or one that starts with "
                            + context.remedies().ownDirectory());
        }
    }
}
