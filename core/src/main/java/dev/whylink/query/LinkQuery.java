package dev.whylink.query;

import dev.whylink.diagnosis.RootCauses;
import dev.whylink.diagnosis.link.LinkDiagnoser;
import dev.whylink.diagnosis.link.Replay;
import dev.whylink.diagnosis.link.RunPathRule;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.linker.Catalog;
import dev.whylink.linker.Input;
import dev.whylink.linker.LinkOutcome;
import dev.whylink.linker.Source;
import dev.whylink.linker.driver.Driver;
import dev.whylink.linker.driver.LinkCommand;
import dev.whylink.loader.Machine;
import dev.whylink.model.Finding;
import dev.whylink.model.Report;
import dev.whylink.model.Summary;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Will a link command succeed, and why does it take what it takes? */
public final class LinkQuery {
    private LinkQuery() {}

    /** With a {@code name}, the answer is about that symbol or member. */
    public static Report ask(Settings settings, List<String> argv, boolean mayStartPrograms, @Nullable String name) {
        Session session = new Session(settings);
        Machine machine = session.machine;
        LinkCommand command = LinkCommand.of(machine.files(), argv);
        boolean starts = mayStartPrograms && machine.isThisMachine();
        if (!starts && !command.callsLinker()) {
            machine.assume(command.program()
                    + " was not started, and is taken to add the files and libraries that GCC usually does");
        }
        try (Driver driver = new Driver(machine.files(), settings.environment(), command, starts)) {
            Replay replay = new Replay(driver, new Catalog(machine, driver.sourceOf()));
            Replay.State state = replay.run(command, Set.of());
            LinkOutcome outcome = state.outcome();
            outcome.assumptions().forEach(machine::assume);
            List<String> inputs = List.of(outcome.line().output());
            List<Finding> findings = findings(session, replay, state, inputs);
            int members = 0;
            int libraries = 0;
            for (Input input : outcome.inputs()) {
                members += input.isMember() ? 1 : 0;
                libraries += input.isNeeded() ? 1 : 0;
            }
            return new Report(
                    inputs,
                    findings,
                    List.of(),
                    machine.assumptions(),
                    new Summary(1, 0, libraries),
                    name == null
                            ? new Report.Linked(outcome.line().flavor().title(), members)
                            : new Report.Why(LinkWhy.explain(outcome, name)));
        }
    }

    private static List<Finding> findings(Session session, Replay replay, Replay.State state, List<String> inputs) {
        boolean links = state.outcome().failures().isEmpty();
        List<Source> lost = links ? RunPathRule.outOfSight(session.machine, state.outcome()) : List.of();
        if (links && lost.isEmpty()) {
            return List.of();
        }
        Packages packages = session.packages.get();
        LinkDiagnoser diagnoser = new LinkDiagnoser(
                replay, session.shelves, packages, new RootCauses(packages, session.settings.places(inputs)));
        return links ? List.of(diagnoser.explainRunPath(state, lost)) : diagnoser.explainFailure(state);
    }
}
