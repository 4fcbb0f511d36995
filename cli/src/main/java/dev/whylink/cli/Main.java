package dev.whylink.cli;

import dev.whylink.Whylink;
import dev.whylink.WhylinkException;
import dev.whylink.model.Graph;
import dev.whylink.model.Report;
import dev.whylink.report.TextRenderer;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command's entry point. */
public final class Main {
    static final int NO_ERROR = 0;
    static final int ERROR_FOUND = 1;
    static final int UNANSWERED = 2;

    private Main() {}

    public static void main(String[] arguments) {
        Caller caller = Caller.ofThisProcess();
        int status = run(List.of(arguments), caller);
        if (caller.isDebugging()) {
            // Profilers write their results from shutdown hooks.
            System.exit(status);
        }
        // System.exit first looks for a logger, which takes over 10 ms. So nothing may rely on a shutdown hook.
        Runtime.getRuntime().halt(status);
    }

    /** Does all that the command does, and returns its exit status. Never throws. */
    static int run(List<String> arguments, Caller caller) {
        try {
            if (arguments.isEmpty()) {
                caller.tell(Help.general());
                return UNANSWERED;
            }
            return dispatch(Arguments.parse(arguments), caller);
        } catch (WhylinkException e) {
            caller.complain(String.valueOf(e.getMessage()));
        } catch (InvalidPathException e) {
            caller.complain("'" + e.getInput() + "' is not a usable path: " + e.getReason());
        } catch (Throwable e) {
            unexpected(e, caller);
        }
        return UNANSWERED;
    }

    private static int dispatch(Arguments arguments, Caller caller) {
        if (Help.isAskedBy(arguments)) {
            Output.toStandardOutput(caller, Help.answer(arguments));
            return NO_ERROR;
        }
        if (arguments.has(Flag.VERSION)) {
            Output.toStandardOutput(caller, Help.version());
            return NO_ERROR;
        }
        Question question = Question.of(arguments);
        Format format = arguments.choice(Flag.FORMAT, Format.values(), Format.TEXT);
        boolean colour = wantsColour(arguments, caller, question.command() != Command.RUN || caller.errIsTerminal());
        String file = arguments.last(Flag.OUTPUT);
        if (file != null) {
            Output.refuseToOverwrite(file, question.operands(), arguments);
        }
        if (question.command() == Command.LDD && format == Format.TEXT) {
            return Ldd.run(question.operands(), arguments, caller);
        }
        Threshold threshold = arguments.choice(Flag.FAIL_ON, Threshold.values(), Threshold.ERROR);
        Suppression suppression = Suppression.of(arguments);
        Whylink.Builder settings = Settings.of(arguments, caller);
        // Keeping the graphs would slow every other check.
        List<Graph> kept = format.drawsGraphs() && question.command() == Command.CHECK ? new ArrayList<>() : null;
        Report report = ask(question, settings, caller, kept);
        if (suppression != null) {
            report = suppression.applyTo(report, settings.build().places(report));
        }
        for (String line : TextRenderer.unanswered(report)) {
            caller.complain(line);
        }
        Report.Answer graphs = kept == null ? null : new Report.Tree(kept);
        String text =
                format.renderer(arguments.has(Flag.VERBOSE), colour, graphs).render(report);
        if (file == null && report.answer() instanceof Report.Ran) {
            // Standard output is the program's.
            caller.tell(text);
        } else {
            Output.deliver(caller, file, text);
        }
        return status(report, threshold);
    }

    private static boolean wantsColour(Arguments arguments, Caller caller, boolean mayReachTerminal) {
        Colour wish = arguments.choice(Flag.COLOR, Colour.values(), Colour.AUTO);
        return wish == Colour.ALWAYS
                || (wish == Colour.AUTO && mayReachTerminal && caller.welcomesColour() && !arguments.has(Flag.OUTPUT));
    }

    private static Report ask(
            Question question, Whylink.Builder settings, Caller caller, @Nullable List<Graph> graphs) {
        try (ProgressLine progress = caller.errIsTerminal() ? new ProgressLine(caller, System::nanoTime) : null) {
            if (progress != null) {
                settings.progress(progress);
            }
            return graphs == null
                    ? question.command().ask(settings.build(), question.operands())
                    : settings.build().check(question.operands(), graphs::add);
        }
    }

    private static int status(Report report, Threshold threshold) {
        if (report.answer() instanceof Report.Ran ran) {
            return ran.status();
        }
        if (!report.isAnswered()) {
            return UNANSWERED;
        }
        return threshold.isReachedBy(report) ? ERROR_FOUND : NO_ERROR;
    }

    private static void unexpected(Throwable fault, Caller caller) {
        if (caller.isDebugging()) {
            StringWriter trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            trace.toString().lines().forEach(line -> caller.complain(line.replace("\t", "    ")));
        } else {
            caller.complain("internal error: " + fault + " (WHYLINK_DEBUG=1 shows where)");
        }
    }
}
