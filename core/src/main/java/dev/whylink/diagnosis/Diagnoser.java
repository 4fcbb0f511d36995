package dev.whylink.diagnosis;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.diagnosis.reach.Shelves;
import dev.whylink.diagnosis.rule.CondaRule;
import dev.whylink.diagnosis.rule.Context;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Hazards;
import dev.whylink.diagnosis.rule.InterpreterRules;
import dev.whylink.diagnosis.rule.LibraryRules;
import dev.whylink.diagnosis.rule.MissedLibrary;
import dev.whylink.diagnosis.rule.RefusalRule;
import dev.whylink.diagnosis.rule.Standing;
import dev.whylink.diagnosis.rule.SymbolRules;
import dev.whylink.diagnosis.rule.Unresolved;
import dev.whylink.diagnosis.rule.VersionRule;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Outcome;
import dev.whylink.model.Finding;
import dev.whylink.policy.Places;
import dev.whylink.util.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Hands each fault to the rules for its kind, and gathers the drafts of a whole run. */
public final class Diagnoser {
    private final Shelves shelves;
    private final Packages packages;
    private final List<Occurrence> occurrences = new ArrayList<>();

    /** A fault that many processes share is explained once. */
    private final Map<String, List<Draft>> explained = new HashMap<>();

    public Diagnoser(Shelves shelves, Packages packages) {
        this.shelves = shelves;
        this.packages = packages;
    }

    /** Explains some faults and hazards of the process in which {@code input} was checked, and returns the drafts. */
    public List<Draft> add(
            String input, Outcome outcome, List<Failure> faults, List<Hazards.Hazard> hazards, Standing standing) {
        int start = occurrences.size();
        Lazy<Context> context = new Lazy<>(() -> contextOf(outcome));
        for (Failure fault : faults) {
            List<String> facts = Faults.facts(fault);
            for (Draft draft : explained.computeIfAbsent(
                    standing + signatureOf(outcome, fault, facts),
                    _ -> reviewed(context.get(), outcome, fault, standing))) {
                List<String> own =
                        fault instanceof Failure.UndefinedSymbols || fault instanceof Failure.UnconfirmedSymbols
                                ? draft.subjectNames().stream()
                                        .map(name -> Faults.fact(fault.object(), name))
                                        .toList()
                                : facts;
                occurrences.add(new Occurrence(draft, outcome, own, input));
            }
        }
        for (Hazards.Hazard hazard : hazards) {
            for (Draft draft : explained.computeIfAbsent(
                    (standing == Standing.ASKED) + hazard.getClass().getName() + hazard.key(),
                    _ -> List.of(standing.reviewHazard(hazard.explain(context.get()))))) {
                occurrences.add(new Occurrence(draft, null, List.of(), input));
            }
        }
        return occurrences.subList(start, occurrences.size()).stream()
                .map(Occurrence::draft)
                .toList();
    }

    /**
     * A finding that was settled without the rules for faults.
     *
     * @param facts what its fixes must make untrue
     */
    public record Conclusion(List<String> facts, Function<Context, Draft> rule) {}

    public Draft add(String input, Outcome outcome, Conclusion conclusion) {
        Draft draft = conclusion.rule().apply(contextOf(outcome));
        occurrences.add(new Occurrence(draft, outcome, conclusion.facts(), input));
        return draft;
    }

    /** Adds a draft that needed no simulation. */
    public synchronized void add(String input, Draft draft) {
        occurrences.add(new Occurrence(draft, null, List.of(), input));
    }

    private Context contextOf(Outcome outcome) {
        Reach reach = Reach.of(shelves, outcome);
        return new Context(outcome.machine(), reach, Platform.remediesFor(outcome, reach), packages);
    }

    /** Equal for two faults that are bound to get the same explanation. */
    private static String signatureOf(Outcome outcome, Failure fault, List<String> facts) {
        StringBuilder signature = new StringBuilder(fault.object().path())
                .append(fault.object().binary().architecture().name())
                .append(facts);
        fault.object().dependencies().forEach(dependency -> signature.append(dependency.path()));
        if (fault instanceof Failure.MissingLibrary missing) {
            missing.request()
                    .attempts()
                    .forEach(attempt -> signature.append(attempt.candidate().path()));
            missing.ignored()
                    .forEach(ignored -> signature.append(ignored.place().directory()));
        } else if (fault.object().opening() != null || isHeldByProgram(outcome.root(), fault)) {
            signature.append(outcome.root().path());
        }
        return signature.toString();
    }

    /** Whether the program defines a missing symbol without exporting it, so that the cause lies with this program. */
    private static boolean isHeldByProgram(LoadedObject root, Failure fault) {
        if (!(fault instanceof Failure.UndefinedSymbols undefined) || fault.object() == root || !root.isProgram()) {
            return false;
        }
        Set<String> names = undefined.references().stream().map(Reference::name).collect(Collectors.toSet());
        try {
            return !root.binary().definedAmong(names).orElse(Set.of()).isEmpty();
        } catch (BadBinaryException e) {
            return false;
        }
    }

    private static List<Draft> reviewed(Context context, Outcome outcome, Failure fault, Standing standing) {
        List<Draft> drafts = explain(context, outcome, fault);
        drafts.forEach(draft -> CondaRule.review(draft, fault, context));
        drafts.forEach(draft -> standing.review(draft, fault, context));
        return drafts;
    }

    private static List<Draft> explain(Context context, Outcome outcome, Failure fault) {
        return switch (fault) {
            case Failure.MissingInterpreter missing -> List.of(InterpreterRules.explain(context, missing));
            case Failure.MissingLibrary missing ->
                List.of(LibraryRules.explain(
                        new MissedLibrary(context, missing, outcome.system().configuredDirectories())));
            case Failure.MissingVersions missing -> List.of(VersionRule.explain(context, missing));
            case Failure.Refused refused -> List.of(RefusalRule.explain(context, refused));
            case Failure.UnconfirmedSymbols unconfirmed ->
                SymbolRules.explainByEvidence(new Unresolved(
                        context, unconfirmed.object(), unconfirmed.references(), outcome.objects(), Set.of()));
            case Failure.UndefinedSymbols undefined ->
                SymbolRules.explain(new Unresolved(
                        context,
                        undefined.object(),
                        undefined.references(),
                        outcome.objects(),
                        Faults.missingLibraries(outcome, undefined.object())));
        };
    }

    /** Merges the drafts by root cause and replays their fixes. Ids tell files apart by their places. */
    public List<Finding> findings(Places places) {
        return occurrences.isEmpty()
                ? List.of()
                : new RootCauses(packages, places)
                        .merge(occurrences.stream()
                                .sorted(Comparator.comparing(Occurrence::input))
                                .toList());
    }
}
