package dev.whylink.report;

import dev.whylink.model.Match;
import dev.whylink.model.Report;
import dev.whylink.util.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The files that define a symbol or carry a soname. */
final class MatchText {
    private static final int MATCHES = 20;

    private MatchText() {}

    static void write(Page page, Report.Found found) {
        List<Match> matches = found.matches();
        page.add(Style.STRONG, found.subject().display());
        if (matches.isEmpty()) {
            page.add(": no file in reach defines this symbol or carries this soname");
            page.endLine();
        } else {
            Set<String> files = new HashSet<>();
            matches.forEach(match -> files.add(match.path()));
            page.add(" is in " + Words.count(files.size(), "file") + ":").endLine();
            list(page, matches);
        }
        page.gap();
    }

    /** Names each file's architecture only where they differ. */
    static void list(Page page, List<Match> matches) {
        Set<String> architectures = new HashSet<>();
        matches.forEach(match -> architectures.add(match.arch()));
        page.list(MATCHES, matches, "  ", "matches", match -> {
            page.add("  " + match.path() + Words.owner(match.packageName()) + " " + match.note());
            page.add(Style.FAINT, architectures.size() > 1 ? "  [" + match.arch() + "]" : "");
            page.endLine();
        });
    }
}
