package dev.whylink.query;

import dev.whylink.WhylinkException;
import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.PluginRules;
import dev.whylink.diagnosis.rule.Standing;
import dev.whylink.fs.PathNames;
import dev.whylink.fs.Scratch;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.model.Remark;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.runtime.PluginChecks;
import dev.whylink.runtime.TracedProgram;
import dev.whylink.runtime.TracedRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a program, and explains what the loader failed to do for it by replaying that in the model. */
final class RunQuery {
    private static final int CANNOT_RUN = 126;
    private static final int NOT_FOUND = 127;

    private final Session session;
    private final Court court;
    private final List<String> argv;
    private final @Nullable String executable;
    private final Map<String, Machine> machines = new HashMap<>();
    private int status;
    private boolean traced;

    RunQuery(Session session, List<String> argv) {
        if (session.settings.root() != null) {
            throw new WhylinkException("run starts a program on this machine, so it takes no --root");
        }
        this.session = session;
        this.argv = argv;
        court = new Court(session);
        executable = locate(argv.getFirst());
    }

    /** Returns the program's exit status, or what a shell gives for one that cannot be started. */
    int run(Consumer<ProcessHandle> started) {
        if (executable == null) {
            session.remark(
                    Remark.Kind.UNANSWERED,
                    argv.getFirst(),
                    argv.getFirst().contains("/") ? "does not exist" : "is not on PATH");
            return NOT_FOUND;
        }
        Scratch scratch = new Scratch(session.settings.environment());
        try (scratch) {
            TracedRun run = new TracedRun(scratch);
            try {
                status = run.run(
                        argvFor(executable),
                        session.settings.workingDirectory(),
                        session.settings.environment(),
                        started);
            } catch (IOException e) {
                return explainRefusal(executable, e);
            }
            if (scratch.isFull()) {
                // A trace that is cut short reads like a load that failed.
                session.remark(
                        Remark.Kind.UNANSWERED,
                        executable,
                        "ran, but its trace is incomplete: the temporary directory " + scratch.parent() + " is full");
                return status;
            }
            run.read(this::explain);
        } catch (IOException e) {
            throw new WhylinkException("cannot keep the loader's trace in " + scratch.parent() + ": " + e.getMessage());
        }
        if (!traced) {
            session.remark(
                    Remark.Kind.ANSWER,
                    executable,
                    "left no trace, as only glibc's loader writes one, and not for a privileged program"
                            + (status == 0 ? "" : "; its files were checked instead"));
            if (status != 0) {
                new Survey(session, false).run(List.of(executable));
            }
        }
        return status;
    }

    /** Java seeks a bare name on this process's own PATH, which need not be the program's. */
    private List<String> argvFor(String path) {
        List<String> words = new ArrayList<>(argv);
        if (!session.machine.variable("PATH").equals(System.getenv("PATH"))) {
            words.set(0, path);
        }
        return words;
    }

    private int explainRefusal(String path, IOException refusal) {
        boolean runnable = session.machine.files().find(path).permissions().isExecutable();
        if (runnable) {
            new Survey(session, false).run(List.of(path));
        }
        session.remark(
                Remark.Kind.ANSWER,
                path,
                "could not be started: "
                        + (runnable
                                ? Objects.requireNonNullElse(refusal.getCause(), refusal)
                                        .getMessage()
                                : "it is not marked executable"));
        return runnable ? NOT_FOUND : CANNOT_RUN;
    }

    private @Nullable String locate(String name) {
        String path = name.contains("/") ? name : new Inputs(session).programOnPath(name);
        return path != null && session.machine.files().find(path).isFile()
                ? session.machine.files().tidy(path)
                : null;
    }

    private void explain(TracedProgram program) {
        if (program.program().isEmpty()) {
            return;
        }
        traced = true;
        session.countChecked();
        TracedProgram.Miss miss = program.lastMiss();
        if (program.isStarted() && miss == null && program.calls().stream().allMatch(TracedProgram.Call::succeeded)) {
            return;
        }
        String path = locate(program.program());
        if (path == null || !(session.machine.inspect(path) instanceof ElfFile)) {
            session.remark(
                    Remark.Kind.UNCHECKED,
                    program.program(),
                    "had trouble loading, but ran from a place that cannot be found again");
            return;
        }
        Machine machine = machines.computeIfAbsent(
                program.libraryPath(), value -> session.machine.withVariables(Map.of("LD_LIBRARY_PATH", value)));
        try {
            replay(program, new Input(path, machine.files().find(path), true), new Scenario(machine, path, List.of()));
        } catch (BadBinaryException e) {
            session.remark(Remark.Kind.UNCHECKED, path, String.valueOf(e.getMessage()));
        }
    }

    private void replay(TracedProgram program, Input input, Scenario start) {
        if (!program.isStarted() && program.calls().isEmpty()) {
            court.report(
                    court.hearFaults(List.of(input), start).as(status == 0 ? Standing.KILLED_A_CHILD : Standing.ASKED));
            return;
        }
        List<Opening> succeeded = new ArrayList<>();
        boolean lastFailed = false;
        for (TracedProgram.Call call : program.calls()) {
            Opening opening = call.toOpening();
            succeeded.add(opening);
            Trial trial =
                    call.succeeded() ? null : court.hearFaults(List.of(input), start.opening(List.copyOf(succeeded)));
            lastFailed = trial != null && !(call.mappedNothing() && wasAlreadyLoaded(trial.outcome(), opening));
            if (trial != null && lastFailed) {
                succeeded.removeLast();
                replayFailed(program, call, trial);
            }
        }
        TracedProgram.Miss miss = program.lastMiss();
        if (miss != null && !lastFailed) {
            replayMiss(program, miss, court.hearFaults(List.of(input), start.opening(succeeded)));
        }
    }

    private static boolean wasAlreadyLoaded(Outcome outcome, Opening opening) {
        LoadedObject opened = outcome.opened(opening);
        return opened != null && !opening.equals(opened.opening());
    }

    private void replayFailed(TracedProgram program, TracedProgram.Call call, Trial whole) {
        Opening opening = whole.outcome().scenario().openings().getLast();
        Trial trial = whole.with(whole.faultsOf(opening), List.of());
        boolean byLibc = opening.caller() != null && Libc.namedBy(PathNames.name(opening.caller())) != null;
        boolean notThere = whole.outcome().opened(opening) == null && NamedLoadTrials.isAbsent(trial);
        // Programs unpack a library to a temporary file, and delete it as they end.
        boolean vanished = notThere && !call.mappedNothing();
        boolean absent = notThere && !vanished;
        // A name that is simply not there brought the program down only if nothing was opened after it.
        boolean blamed = status != 0
                && !(absent
                        && (byLibc
                                || program.calls().stream()
                                        .dropWhile(other -> other != call)
                                        .anyMatch(TracedProgram.Call::succeeded)));
        if (trial.faults().isEmpty() || vanished) {
            LoadedObject opened = whole.outcome().opened(opening);
            List<Step> chain = opened == null ? whole.outcome().root().chain() : opened.chain();
            Binary root = whole.outcome().root().binary();
            Draft draft = vanished && !call.unmetNeed().isEmpty()
                    ? PluginRules.vanished(chain, opening.name(), call.unmetNeed(), root)
                    : PluginRules.failedUnforeseen(chain, opening.name(), call.message(), root);
            session.diagnoser.get().add(trial.input().path(), draft.severity(blamed ? Severity.ERROR : Severity.NOTE));
        } else {
            court.report(trial.as(blamed ? Standing.ASKED : absent ? Standing.PROBE : Standing.SURVIVED));
        }
    }

    /** A miss that the model shares was a lazy call, which ends the process. Any other was a {@code dlsym}. */
    private void replayMiss(TracedProgram program, TracedProgram.Miss miss, Trial whole) {
        String named = locate(miss.object());
        LoadedObject object = named == null
                ? null
                : whole.outcome().objectFor(session.machine.files().find(named));
        List<Failure> calls = whole.faults().stream()
                .filter(fault -> fault.object() == object
                        && fault instanceof Failure.UndefinedSymbols undefined
                        && undefined.references().stream()
                                .anyMatch(reference -> reference.name().equals(miss.symbol())))
                .toList();
        if (!calls.isEmpty() && !program.wasLetLive()) {
            court.report(whole.with(calls, List.of()).as(status == 0 ? Standing.KILLED_A_CHILD : Standing.ASKED));
        } else if (status != 0 && object != null && object.isOpenedDirectly()) {
            court.report(whole.with(
                    List.of(), List.of(KnownHosts.rejection(PluginChecks.missing(object, miss.symbol()), object))));
        }
    }
}
