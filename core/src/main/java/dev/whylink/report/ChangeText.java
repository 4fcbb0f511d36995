package dev.whylink.report;

import dev.whylink.model.Change;
import dev.whylink.model.Report;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;

/** The differences between two versions, and whether the upgrade is safe. */
final class ChangeText {
    private static final int CHANGES = 20;
    private static final int SUBJECTS = 5;

    private ChangeText() {}

    static void write(Page page, Report report, Report.Diff diff) {
        if (!report.isAnswered()) {
            return;
        }
        if (diff.changes().isEmpty()) {
            page.add("No library differs in its soname, exports, versions or needs.")
                    .endLine();
        }
        page.list(CHANGES, diff.changes(), "", "changes", change -> write(page, change));
        if (report.hasErrors()) {
            page.add(Style.BAD, "unsafe:").add(" the replacement causes the errors below");
        } else {
            page.add(report.findings().isEmpty() ? Style.GOOD : Style.DOUBTFUL, "ok:");
            page.add(" nothing newly fails in " + Words.count(report.summary().checked(), "file"));
        }
        page.endLine();
        page.gap();
    }

    private static void write(Page page, Change change) {
        List<String> names = new ArrayList<>();
        change.subjects().forEach(subject -> names.add(subject.display()));
        String listed = page.series(SUBJECTS, names);
        page.add(Style.STRONG, change.library())
                .add(
                        switch (change.kind()) {
                            case LIBRARY_REMOVED -> " is removed";
                            case LIBRARY_ADDED -> " is added";
                            case SONAME_CHANGED -> " becomes " + listed;
                            case VERSIONS_REMOVED -> " loses " + Words.count(names.size(), "version") + ": " + listed;
                            case SYMBOLS_REMOVED -> " loses " + Words.count(names.size(), "symbol") + ": " + listed;
                            case SYMBOLS_ADDED -> " gains " + Words.count(names.size(), "symbol") + ": " + listed;
                            case NEEDS_ADDED -> " now needs " + listed;
                            case NEEDS_REMOVED -> " no longer needs " + listed;
                        })
                .endLine();
    }
}
