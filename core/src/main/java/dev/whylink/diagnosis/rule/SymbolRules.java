package dev.whylink.diagnosis.rule;

import static dev.whylink.diagnosis.rule.SymbolRules.Stage.BESIDE_UNSEEN;
import static dev.whylink.diagnosis.rule.SymbolRules.Stage.LAST_IN_LINK;
import static dev.whylink.diagnosis.rule.SymbolRules.Stage.LAST_IN_LOAD;
import static dev.whylink.diagnosis.rule.SymbolRules.Stage.LINK;
import static dev.whylink.diagnosis.rule.SymbolRules.Stage.LOAD;

import dev.whylink.model.Severity;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Why symbols are undefined. Exact definitions come first, then near misses, and likeness of names last. */
public final class SymbolRules {
    public enum Stage {
        LOAD,
        /** Concludes from what is absent, so it says nothing while a library is missing too. */
        LAST_IN_LOAD,
        /** Rests on a definition that is there to see, so it holds even where an unseen library might have the name. */
        BESIDE_UNSEEN,
        /** Holds for the files of a link too. There it gives words only, and no edit. */
        LINK,
        /** For a link in which nothing in reach has the symbols. The user's scope holds libraries only. */
        LAST_IN_LINK
    }

    private record Rule(Consumer<Unresolved> action, Set<Stage> stages) {}

    /** Each stage runs its rules in this order. A rule that a link tries earlier than a load does has a row for each. */
    private static final List<Rule> RULES = List.of(
            rule(OtherLibcRule::apply, LOAD),
            rule(OtherLibcRule::invisibleToMusl, LOAD),
            rule(LocalScopeRule::apply, LOAD, BESIDE_UNSEEN),
            rule(SliceRule::apply, LOAD, BESIDE_UNSEEN),
            rule(ShadowedRule::apply, LOAD, BESIDE_UNSEEN),
            rule(SymbolVersionRule::apply, LOAD, LINK),
            rule(NearMissRule::apply, LINK),
            rule(UnexportedRules::inProgram, LOAD, BESIDE_UNSEEN),
            rule(UnexportedRules::inLibrary, LOAD, BESIDE_UNSEEN, LINK),
            rule(WrongProviderRule::apply, LOAD),
            rule(MissingDependencyRule::inReach, LOAD),
            rule(NearMissRule::apply, LOAD, BESIDE_UNSEEN),
            rule(KeyFunctionRule::apply, LOAD, LINK),
            rule(NearMissRule::inOwnFile, LAST_IN_LINK),
            rule(TooOldRule::byEvidence, LOAD, LAST_IN_LINK),
            rule(MissingDependencyRule::wellKnown, LAST_IN_LOAD, LAST_IN_LINK),
            rule(TooOldRule::byElimination, LAST_IN_LOAD, LAST_IN_LINK),
            rule(NearMissRule::inOwnFile, LAST_IN_LOAD),
            rule(UnexportedRules::inOwnFile, LAST_IN_LOAD),
            rule(NearMissRule::inStrangers, LAST_IN_LOAD),
            rule(MissingDependencyRule::foreign, LAST_IN_LOAD),
            rule(KeyFunctionRule::withoutTrace, LAST_IN_LOAD),
            rule(UnexportedRules::inStrippedProgram, LAST_IN_LOAD),
            rule(NoProviderRule::apply, LAST_IN_LOAD));

    private SymbolRules() {}

    private static Rule rule(Consumer<Unresolved> action, Stage... stages) {
        return new Rule(action, Set.of(stages));
    }

    /** For symbols that a library with unknown exports may define. What no evidence explains is stated as an assumption. */
    public static List<Draft> explainByEvidence(Unresolved unresolved) {
        apply(BESIDE_UNSEEN, unresolved);
        int proven = unresolved.drafts().size();
        if (unresolved.loaded.getFirst().isProgram() && !unresolved.left().isEmpty()) {
            MissingDependencyRule.inReach(unresolved);
        }
        unresolved.drafts().stream()
                .skip(proven)
                .forEach(draft -> draft.severity(Severity.NOTE)
                        .detail("A library of the OS may define the same names; --sdk DIR settles that."));
        if (!unresolved.left().isEmpty()) {
            unresolved
                    .context
                    .machine()
                    .assume(
                            "flat imports that no file in sight defines come from macOS, or from a host that was not found");
        }
        return unresolved.drafts();
    }

    public static List<Draft> explain(Unresolved unresolved) {
        apply(LOAD, unresolved);
        if (unresolved.missingLibraries.isEmpty()) {
            apply(LAST_IN_LOAD, unresolved);
        }
        return unresolved.drafts();
    }

    public static List<Draft> apply(Stage stage, Unresolved unresolved) {
        for (Rule rule : RULES) {
            if (rule.stages().contains(stage) && !unresolved.left().isEmpty()) {
                rule.action().accept(unresolved);
            }
        }
        return unresolved.drafts();
    }
}
