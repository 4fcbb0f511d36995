package dev.whylink.diagnosis;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.diagnosis.fix.Edit;
import dev.whylink.diagnosis.fix.Remedy;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.loader.Failure;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.model.Fix;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replays fixes in every process that one root cause strikes. */
final class Verifier {
    /** A process, the facts that a fix must end, and those that may stay. */
    private record Trial(Scenario scenario, Set<String> mustEnd, Set<String> mayStay) {}

    /** {@code next} is a fault that the fix uncovers, or null. */
    private record Verdict(boolean mends, @Nullable String next) {
        boolean isVerified() {
            return mends && next == null;
        }
    }

    private final Collection<Trial> trials;

    Verifier(List<Occurrence> occurrences) {
        IdentityHashMap<Outcome, Trial> byOutcome = new IdentityHashMap<>();
        trials = new ArrayList<>();
        for (Occurrence occurrence : occurrences) {
            Outcome outcome = occurrence.outcome();
            if (outcome != null) {
                byOutcome
                        .computeIfAbsent(outcome, _ -> newTrial(outcome))
                        .mustEnd()
                        .addAll(occurrence.facts());
            }
        }
    }

    private Trial newTrial(Outcome outcome) {
        Trial trial = new Trial(outcome.scenario(), new HashSet<>(), Faults.fatalFacts(outcome));
        trials.add(trial);
        return trial;
    }

    /** The fixes that hold, lasting ones first. One that only leads on to the next fault is given if there is no other. */
    List<Fix> fixesFor(Draft lead, List<Draft> others) {
        Set<Fix> fixes = new LinkedHashSet<>();
        List<Fix> halfway = new ArrayList<>();
        for (int offer = 0; offer < lead.offers().size(); offer++) {
            for (Remedy remedy : variants(lead, others, offer)) {
                Edit edit = remedy.edit();
                Verdict verdict = edit == null ? null : replay(edit);
                if (verdict == null || verdict.isVerified()) {
                    remedy.fixes().forEach(fix -> fixes.add(marked(fix, verdict != null, "")));
                    break;
                }
                if (verdict.mends() && halfway.isEmpty()) {
                    remedy.fixes()
                            .forEach(fix ->
                                    halfway.add(marked(fix, false, Wording.notEnough(String.valueOf(verdict.next())))));
                }
            }
        }
        if (fixes.stream().noneMatch(Fix::verified)) {
            fixes.addAll(halfway);
        }
        return fixes.stream()
                .sorted(Comparator.comparing(fix -> !fix.lasting()))
                .toList();
    }

    /** Each variant as it is, in case it serves every file, and then joined with its twins for the other files. */
    private static List<Remedy> variants(Draft lead, List<Draft> others, int offer) {
        List<Remedy> own = lead.offers().get(offer).variants();
        boolean patchesFiles = own.stream()
                .anyMatch(remedy -> remedy.fixes().stream().anyMatch(fix -> fix.kind() == Fix.Kind.COMMAND));
        if (others.isEmpty()
                || !patchesFiles
                || others.stream()
                        .anyMatch(
                                draft -> draft.offers().size() != lead.offers().size())) {
            return own;
        }
        List<List<Remedy>> twins = others.stream()
                .map(draft -> draft.offers().get(offer).variants())
                .filter(remedies -> !remedies.isEmpty())
                .toList();
        List<Remedy> whole = new ArrayList<>();
        List<Remedy> adviceOnly = new ArrayList<>();
        for (int i = 0; i < own.size(); i++) {
            int variant = i;
            Remedy joined = own.get(i)
                    .alongWith(twins.stream()
                            .map(remedies -> remedies.get(Math.min(variant, remedies.size() - 1)))
                            .toList());
            whole.add(own.get(i));
            (joined.fixes().size() == own.get(i).fixes().size() ? whole : adviceOnly).add(joined);
        }
        whole.addAll(adviceOnly);
        return whole;
    }

    private Verdict replay(Edit edit) {
        try {
            return replayAll(edit);
        } catch (BadBinaryException e) {
            // The edit made the loader read a damaged table that it did not need before.
            return new Verdict(false, null);
        }
    }

    private Verdict replayAll(Edit edit) {
        Map<Machine, Machine> edited = new HashMap<>();
        String next = null;
        for (Trial trial : trials) {
            Scenario before = trial.scenario();
            Outcome after = Platform.simulate(before.on(edited.computeIfAbsent(before.machine(), edit.machine()))
                    .opening(edit.openings().apply(before.openings())));
            // All failures count here: a symbol is not mended just because a missing library now swallows it.
            if (after.failures().stream()
                    .flatMap(failure -> Faults.facts(failure).stream())
                    .anyMatch(trial.mustEnd()::contains)) {
                return new Verdict(false, null);
            }
            for (Failure fault : Faults.of(after)) {
                for (String fact : Faults.facts(fault)) {

                    if (next == null && fault.isFatal() && !trial.mayStay().contains(fact)) {
                        next = fault.object().name()
                                + fact.substring(fault.object().file().path().length());
                    }
                }
            }
        }
        return new Verdict(!trials.isEmpty(), next);
    }

    private static Fix marked(Fix fix, boolean verified, String remark) {
        return new Fix(fix.kind(), verified, fix.lasting(), fix.summary() + remark, fix.argv(), fix.env(), fix.then());
    }

    /** The first process that the root cause strikes. There is one wherever a fix has been verified. */
    Scenario firstScenario() {
        return trials.iterator().next().scenario();
    }

    boolean holdsWith(Map<String, @Nullable String> variables) {
        return replay(Edit.ofMachine(machine -> machine.withVariables(variables)))
                .isVerified();
    }
}
