package dev.whylink.report;

import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.Summary;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;

/** The last line of a check: whether everything loads, and how much was looked at. */
final class VerdictText {
    private VerdictText() {}

    static void write(Page page, Report report) {
        Summary summary = report.summary();
        if (summary.checked() == 0) {
            nothingChecked(page, report);
        } else if (report.hasErrors()) {
            if (summary.checked() > 1) {
                page.add(Style.BAD, "failed:").add(" " + problems(report) + " in ");
                page.add(Words.count(summary.checked(), "file") + skipped(report))
                        .endLine();
            }
        } else {
            loads(page, report);
        }
    }

    private static void nothingChecked(Page page, Report report) {
        if (report.isAnswered()
                && report.findings().isEmpty()
                && Tally.remarks(report, Remark.Kind.ANSWER).isEmpty()) {
            page.add(Style.DOUBTFUL, "nothing checked:").add(" found no dynamic program or library to judge");
            page.add(skipped(report)).endLine();
        }
    }

    private static void loads(Page page, Report report) {
        Summary summary = report.summary();
        int unanswered = Tally.remarks(report, Remark.Kind.UNANSWERED).size();
        page.add(unanswered == 0 ? Style.GOOD : Style.DOUBTFUL, unanswered == 0 ? "ok:" : "incomplete:");
        if (!report.suppressed().isEmpty()) {
            page.add(" no new error in " + Words.count(summary.checked(), "file") + skipped(report));
        } else if (summary.checked() == 1
                && summary.skipped() == 0
                && report.inputs().size() == 1
                && unanswered == 0) {
            page.add(" " + report.inputs().getFirst() + " loads, with ");
            page.add(
                    summary.libraries() == 0
                            ? "no libraries"
                            : Words.count(summary.libraries(), "library", "libraries"));
        } else {
            page.add(" " + Words.count(summary.checked(), "file loads", "files load") + skipped(report));
        }
        String problems = problems(report);
        page.add(problems.isEmpty() ? "" : "; " + problems);
        page.add(unanswered == 0 ? "" : "; " + Words.count(unanswered, "input") + " could not be checked");
        page.endLine();
    }

    private static String problems(Report report) {
        List<String> counts = new ArrayList<>();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
            int count = Tally.findings(report, severity);
            if (count > 0) {
                counts.add(Words.count(count, severity.label()));
            }
        }
        return Words.series(counts);
    }

    private static String skipped(Report report) {
        Summary summary = report.summary();
        int unchecked = Tally.remarks(report, Remark.Kind.UNCHECKED).size();
        List<String> counts = new ArrayList<>();
        if (summary.skipped() > 0) {
            counts.add(Words.count(summary.skipped(), summary.checked() == 0 ? "file" : "other") + " skipped");
        }
        if (unchecked > 0) {
            counts.add(unchecked + " could not be checked");
        }
        return counts.isEmpty() ? "" : " (" + String.join(", ", counts) + ")";
    }
}
