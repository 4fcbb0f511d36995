package dev.whylink.diagnosis.rule;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.elf.Libc;
import dev.whylink.loader.Binding;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.model.Subject;
import dev.whylink.symbol.SymbolName;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Two files each carry one static library, and the later file's variables bind to the earlier one's. Both then run their
 * initialisers on the same variables: C++ objects are built and destroyed twice, and registries are filled twice.
 */
final class StaticCopyRule {
    /** Whether two files share code as well as variables, by pair. */
    private final Map<String, Boolean> sharedCode = new ConcurrentHashMap<>();

    void find(Outcome outcome, List<Hazards.Hazard> hazards) {
        Map<LoadedObject, List<Binding>> variables = outcome.bindings().interposedVariables(outcome.objects());
        if (variables.isEmpty()) {
            return;
        }
        for (Map.Entry<LoadedObject, List<Binding>> interposed : variables.entrySet()) {
            LoadedObject object = interposed.getKey();
            Map<LoadedObject, List<String>> byProvider = new LinkedHashMap<>();
            for (Binding binding : interposed.getValue()) {
                byProvider
                        .computeIfAbsent(binding.provider(), _ -> new ArrayList<>())
                        .add(binding.reference().name());
            }
            for (Map.Entry<LoadedObject, List<String>> entry : byProvider.entrySet()) {
                boolean merged = outcome.bindings().mergesVariables(object);
                Copy copy = new Copy(
                        entry.getKey(), object, merged ? withoutInline(entry.getValue()) : entry.getValue(), merged);
                if (!copy.variables().isEmpty()
                        && !copy.isDeliberate()
                        && (copy.hasCxxVariable() || sharedCode.computeIfAbsent(copy.key(), _ -> copy.sharesCode()))
                        && !copy.isPluginInterface(outcome)) {
                    hazards.add(copy);
                }
            }
        }
    }

    /** C++ means the variables of inline code to be merged, and guards them. Link-time optimisation makes them strong. */
    private static List<String> withoutInline(List<String> variables) {
        Set<String> all = new HashSet<>(variables);
        List<String> rest = new ArrayList<>();
        for (String name : variables) {
            if (!name.startsWith("_ZZ")
                    && !name.startsWith("_ZGV")
                    && !(name.startsWith("_Z") && all.contains("_ZGV" + name.substring(2)))) {
                rest.add(name);
            }
        }
        return rest;
    }

    private record Copy(LoadedObject winner, LoadedObject loser, List<String> variables, boolean merged)
            implements Hazards.Hazard {
        @Override
        public String key() {
            return winner.file().path() + " " + loser.file().path();
        }

        /** Preloading and overriding the C library are meant; two versions of one library have a rule of their own. */
        boolean isDeliberate() {
            Request origin = winner.origin();
            return (origin != null && origin.relation() == Step.Relation.PRELOADS)
                    || Libc.namedBy(loser.name()) != null
                    || Libc.namedBy(winner.name()) != null
                    || (!winner.isProgram()
                            && LibraryNames.family(winner.linkName()).equals(LibraryNames.family(loser.linkName()))
                            && !winner.linkName().equals(loser.linkName())
                            && winner.binary().soname() != null
                            && !winner.isOpenedDirectly());
        }

        /** A C variable alone is a setting that a program overrides, or an accident of naming. */
        boolean sharesCode() {
            for (String name : loser.binary().exportedFunctions()) {
                if (winner.binary().defines(name)) {
                    return true;
                }
            }
            return false;
        }

        /** Plugins of one host all define its entry points and its descriptor, and none calls the entry points itself. */
        boolean isPluginInterface(Outcome outcome) {
            if (!winner.isOpenedDirectly() || !loser.isOpenedDirectly() || hasCxxVariable()) {
                return false;
            }
            List<String> functions = loser.binary().exportedFunctions();
            return outcome.bindings().of(loser).stream()
                    .noneMatch(binding -> binding.provider() == winner
                            && functions.contains(binding.reference().name()));
        }

        boolean hasCxxVariable() {
            for (String name : variables) {
                if (name.startsWith("_Z")) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public Draft explain(Context context) {
            boolean constructed = hasCxxVariable();
            return Draft.about(loser, Code.DUPLICATE_SYMBOL, Cause.STATIC_COPY)
                    .severity(constructed || loser.isOpenedDirectly() ? Severity.WARNING : Severity.NOTE)
                    .rootedIn(key())
                    .subjects(variables.stream()
                            .sorted()
                            .map(name -> new Subject(
                                    loser.binary().spelling(name),
                                    SymbolName.of(name).display()))
                            .toList())
                    .saying(winner.name() + " and " + loser.name() + " each carry their own copy of the same code")
                    .symptom(draft -> "defines " + draft.listed() + (merged ? ", but gets the " : ", apart from the ")
                            + (draft.count() == 1 ? "one" : "ones") + " in " + winner.name())
                    .evidence(winner.path(), "defines " + Words.all(variables.size()) + " too, and comes first")
                    .detail(
                            !merged
                                    ? "Each file uses its own variables and runs its own constructors, so what one registers the other never sees."
                                    : constructed
                                            ? "Where they have constructors, those run twice, which shows as \"registered more than once\" or a double free at exit."
                                            : "Both files then share this state, which is sound only while the two copies are of one version.")
                    .advise("link both against one shared build of that code, or leave it out of " + loser.name());
        }
    }
}
