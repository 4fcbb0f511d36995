package dev.whylink.query;

import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.link.InputRules;
import dev.whylink.linker.Input;
import dev.whylink.linker.LinkOutcome;
import dev.whylink.model.Explanation;
import dev.whylink.model.Match;
import dev.whylink.model.Subject;
import dev.whylink.symbol.SymbolName;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Who in a link needs a symbol, a member or an archive, and what brings it in. */
final class LinkWhy {
    private LinkWhy() {}

    static Explanation explain(LinkOutcome outcome, String name) {
        String fragment = name.substring(
                        name.lastIndexOf(':', name.contains("(") ? name.indexOf('(') : name.length()) + 1)
                .split("\\(", 2)[0];
        List<Explanation.Use> uses = new ArrayList<>();
        Set<Match> providers = new LinkedHashSet<>();
        Predicate<String> isMeant = symbol -> symbol.equals(name)
                || (symbol.contains(fragment) && (SymbolName.of(symbol).display() + "(").startsWith(name + "("));
        for (Input input : outcome.inputs()) {
            boolean named = input.name().equals(name)
                    || input.name().endsWith("(" + name + ")")
                    || input.source().name().equals(name);
            Optional<String> reason = outcome.reasonFor(input);
            List<String> defined = input.binary().exportsContaining(fragment).stream()
                    .filter(isMeant)
                    .toList();
            if (named || !defined.isEmpty()) {
                String how = InputRules.howTaken(outcome, input);
                boolean loses = !defined.isEmpty() && outcome.definerOf(defined.getFirst()) != input;
                providers.add(new Match(
                        input.path(), outcome.architecture(), how + (loses ? "; another definition wins" : ""), null));
                Input user = input.wantedBy();
                if (user != null && reason.isPresent() && !isMeant.test(reason.get())) {
                    uses.add(new Explanation.Use(
                            user.chain(), "needs " + SymbolName.of(reason.get()).display(), input.path()));
                }
            }
            for (Reference reference : input.binary().references()) {
                if (isMeant.test(reference.name())) {
                    Input definer = outcome.definerOf(reference.name());
                    uses.add(new Explanation.Use(
                            input.chain(),
                            "needs " + SymbolName.of(reference.name()).display()
                                    + (reference.weak() ? ", if it is there" : ""),
                            definer == null ? null : definer.path()));
                }
            }
        }
        return new Explanation(
                new Subject(name, SymbolName.of(name).display()), uses, List.copyOf(providers), List.of());
    }
}
