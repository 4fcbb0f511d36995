package dev.whylink.query;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.Diagnoser;
import dev.whylink.diagnosis.Faults;
import dev.whylink.diagnosis.Platform;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Hazards;
import dev.whylink.diagnosis.rule.Standing;
import dev.whylink.loader.Failure;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.model.DlopenMode;
import dev.whylink.runtime.HostFinder;
import dev.whylink.runtime.Ties;
import dev.whylink.util.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Holds trials: simulates a scenario, and sorts what came of it. */
final class Court {
    final Session session;
    final Lazy<HostFinder> hosts;
    final Lazy<Ties> ties = new Lazy<>(Ties::new);

    private final Hazards hazards = new Hazards();

    Court(Session session) {
        this.session = session;
        hosts = new Lazy<>(() -> new HostFinder(session.machine, Platform::simulate));
    }

    Trial alone(Input input) {
        return hear(List.of(input), new Scenario(session.machine, input.path(), List.of()));
    }

    Trial hear(List<Input> inputs, Scenario scenario) {
        Outcome outcome = Platform.simulate(scenario);
        return trialOf(inputs, outcome, hazards.in(outcome));
    }

    /** For a process that may never happen as a whole, so that its files may never meet. */
    Trial hearFaults(List<Input> inputs, Scenario scenario) {
        return trialOf(inputs, Platform.simulate(scenario), List.of());
    }

    private Trial trialOf(List<Input> inputs, Outcome outcome, List<Hazards.Hazard> found) {
        Standing standing = Standing.ASKED;
        if (!inputs.isEmpty() && !inputs.getFirst().named()) {
            standing = outcome.root().isProgram()
                            && outcome.root().file().isSameAs(inputs.getFirst().file())
                    ? Standing.PROGRAM
                    : Standing.LIBRARY;
        }
        View view = session.settings.view();
        List<Failure> faults = view == null ? Faults.of(outcome) : view.sift(outcome, Faults.of(outcome));
        return new Trial(inputs, outcome, faults, found, standing, null, List.of());
    }

    /** The references that no library in reach of a process meets, plugins aside. */
    List<Reference> inNoLibrary(Outcome process, Binary user, List<Reference> references) {
        List<Reference> left = new ArrayList<>(references);
        for (Reach.Provider provider : Reach.of(session.shelves, process).providers(user, references)) {
            if (!provider.library().looksLikePlugin()) {
                left.removeAll(provider.met());
            }
        }
        return left;
    }

    /** The flags that the user gave, or else these. */
    Set<DlopenMode> modes(Set<DlopenMode> usual) {
        return session.settings.modes().isEmpty() ? usual : session.settings.modes();
    }

    List<Trial> reportAll(List<Trial> trials) {
        for (Trial trial : trials) {
            report(trial);
        }
        return trials;
    }

    /** Has a trial's faults explained, and returns the drafts. */
    List<Draft> report(Trial heard) {
        View view = session.settings.view();
        Trial trial = view == null ? heard : view.sieve.apply(heard);
        if (trial.isQuiet()) {
            return List.of();
        }
        String input = trial.inputs().size() == 1
                ? trial.input().path()
                : trial.outcome().root().path();
        return session.guard.later(input, List.of(), () -> {
            Diagnoser diagnoser = session.diagnoser.get();
            List<Draft> drafts = new ArrayList<>(
                    diagnoser.add(input, trial.outcome(), trial.faults(), trial.hazards(), trial.standing()));
            for (Diagnoser.Conclusion verdict : trial.verdicts()) {
                drafts.add(diagnoser.add(input, trial.outcome(), verdict));
            }
            return drafts;
        });
    }
}
