package dev.whylink.report;

import dev.whylink.model.Finding;
import dev.whylink.model.Graph;
import dev.whylink.model.Report;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;

/** The part of a text or HTML report that depends on the question. */
final class AnswerText {
    private AnswerText() {}

    /** Writes what the question adds to the findings, and tells whether it was "does this load?". */
    static boolean write(Page page, Report filtered) {
        Report report = withSuppressed(filtered);
        if (report.answer() instanceof Report.Verdict) {
            return true;
        }
        if (report.answer() instanceof Report.Contents contents) {
            PackageText.write(page, contents.packages());
            return true;
        }
        if (report.answer() instanceof Report.Diff diff) {
            ChangeText.write(page, report, diff);
            return false;
        }
        if (report.answer() instanceof Report.Stack stack) {
            PluginText.write(page, stack.plugins());
            return false;
        }
        if (report.answer() instanceof Report.Ran ran && report.isAnswered()) {
            String outcome =
                    report.findings().isEmpty() && report.summary().checked() > 0 ? ", and no load failed" : "";
            page.add(
                    Style.FAINT,
                    "whylink: " + report.inputs().getFirst() + " ended with status " + ran.status() + outcome);
            page.endLine();
            page.gap();
            return false;
        }
        if (report.answer() instanceof Report.Tree tree) {
            for (Graph graph : tree.graphs()) {
                GraphText.write(page, graph);
            }
            return true;
        }
        if (report.answer() instanceof Report.Log log
                && report.isAnswered()
                && report.findings().isEmpty()) {
            page.add(Style.GOOD, "ok:").add(" no link or load failure in " + log.lines());
            page.add(log.lines() == 1 ? " line" : " lines").endLine();
        }
        if (report.answer() instanceof Report.Linked linked && !report.hasErrors()) {
            page.add(Style.GOOD, "ok:")
                    .add(" " + linked.linker() + " will link " + report.inputs().getFirst());
            page.add(", with " + Words.count(linked.members(), "archive member") + " and ");
            page.add(Words.count(report.summary().libraries(), "shared library", "shared libraries"))
                    .endLine();
            page.gap();
        }
        // With its input unread, an empty answer would pass for "nothing needs it" or "nothing has it".
        if (report.answer() instanceof Report.Why why) {
            if (report.isAnswered()) {
                ExplanationText.write(page, why.explanation());
            }
        } else if (report.answer() instanceof Report.Found found) {
            if (report.isAnswered() || !found.matches().isEmpty()) {
                MatchText.write(page, found);
            }
        }
        return false;
    }

    /** A failure that is suppressed still happens, so no answer may say that there is none. */
    private static Report withSuppressed(Report report) {
        List<Finding> all = new ArrayList<>(report.findings());
        all.addAll(report.suppressed());
        return new Report(
                report.inputs(), all, report.remarks(), report.assumptions(), report.summary(), report.answer());
    }
}
