package dev.whylink.report;

import dev.whylink.model.Finding;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.util.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The report for people. Inputs that could not be judged are apart from it: see {@link #unanswered}. */
public final class TextRenderer implements Renderer {
    private static final int FINDINGS = 10;
    private static final int REMARKS = 5;
    private static final int ASSUMPTIONS = 3;
    private static final int ASSUMPTIONS_WHEN_HEALTHY = 2;

    private final boolean verbose;
    private final boolean colour;

    /**
     * Chooses the detail and the look.
     *
     * @param verbose shorten no list
     * @param colour use ANSI colours
     */
    public TextRenderer(boolean verbose, boolean colour) {
        this.verbose = verbose;
        this.colour = colour;
    }

    /** A harmless line for each named input that could not be judged. These belong on an error stream. */
    public static List<String> unanswered(Report report) {
        List<String> lines = new ArrayList<>();
        for (String remark : Tally.remarks(report, Remark.Kind.UNANSWERED)) {
            lines.add(Terminal.harmless(remark));
        }
        return lines;
    }

    @Override
    public String render(Report report) {
        Page page = new Page(verbose, colour);
        boolean wantsVerdict = AnswerText.write(page, report);
        int foldedNotes = findings(page, report);
        suppressed(page, report);
        remarks(page, report);
        assumptions(page, report);
        if (foldedNotes > 0) {
            page.add(Style.FAINT, Words.count(foldedNotes, "note") + " not shown; -v shows all");
            page.endLine();
        } else if (page.isShortened()) {
            page.add(Style.FAINT, "Some lists are shortened; -v shows all").endLine();
        }
        if (wantsVerdict) {
            VerdictText.write(page, report);
        }
        return page.text();
    }

    /** Returns how many notes it left out. */
    private int findings(Page page, Report report) {
        if (report.findings().isEmpty()) {
            return 0;
        }
        List<Finding> shown = new ArrayList<>(report.findings());
        if (!verbose && report.summary().checked() > 1 && !(report.answer() instanceof Report.Ran)) {
            shown.removeIf(finding -> finding.severity() == Severity.NOTE);
        }
        Deque<Finding> written = new ArrayDeque<>();
        page.list(FINDINGS, shown, "", "findings", finding -> {
            FindingText.write(page, finding, written.peek());
            written.push(finding);
        });
        return report.findings().size() - shown.size();
    }

    private void suppressed(Page page, Report report) {
        if (verbose) {
            report.suppressed().forEach(finding -> labelled(page, Style.FAINT, "suppressed:", finding.message()));
        } else if (!report.suppressed().isEmpty()) {
            String count = Words.count(report.suppressed().size(), "known finding");
            labelled(page, Style.FAINT, "suppressed:", count + "; -v lists all");
        }
    }

    private static void remarks(Page page, Report report) {
        if (!report.remarks().isEmpty()) {
            List<String> answers = Tally.remarks(report, Remark.Kind.ANSWER);
            page.list(REMARKS, answers, "", "such files", text -> page.add(text).endLine());
            List<String> unchecked = Tally.remarks(report, Remark.Kind.UNCHECKED);
            page.list(
                    REMARKS,
                    unchecked,
                    "",
                    "unchecked files",
                    text -> labelled(page, Style.DOUBTFUL, "unchecked:", text));
        }
    }

    private void assumptions(Page page, Report report) {
        List<String> assumptions = new ArrayList<>();
        for (String assumption : report.assumptions()) {
            // The wrong root puts the whole verdict in doubt, so this one is never left out.
            if (assumption.contains(" --root ")) {
                labelled(page, Style.DOUBTFUL, "assumed:", assumption);
            } else {
                assumptions.add(assumption);
            }
        }
        boolean healthy =
                Tally.findings(report, Severity.NOTE) == report.findings().size();
        if (!assumptions.isEmpty() && (verbose || !healthy || assumptions.size() <= ASSUMPTIONS_WHEN_HEALTHY)) {
            page.list(
                    ASSUMPTIONS, assumptions, "", "assumptions", text -> labelled(page, Style.FAINT, "assumed:", text));
        }
    }

    private static void labelled(Page page, Style style, String label, String text) {
        page.add(style, label).add(" " + text).endLine();
    }
}
