package dev.whylink.report;

import dev.whylink.model.Evidence;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Probe;
import dev.whylink.model.Step;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One finding: what is wrong, how the loader gets there, why we think so, and what to do. */
final class FindingText {
    private static final int EVIDENCE = 4;
    private static final int DETAILS = 6;
    private static final int AFFECTED = 3;
    private static final int LINES = 6;

    private final Page page;
    private final Finding finding;
    private final List<Step> chain;
    private final @Nullable Finding sameLink;

    private FindingText(Page page, Finding finding, @Nullable Finding above) {
        this.page = page;
        this.finding = finding;
        this.sameLink = above != null && shareTheirLink(above, finding) ? above : null;
        this.chain = ChainText.stepsOf(finding);
    }

    /** The errors of one link all carry its one corrected command, which is shown once. */
    private static boolean shareTheirLink(Finding above, Finding finding) {
        return !finding.fixes().isEmpty()
                && finding.fixes().getFirst().kind() == Fix.Kind.LINK
                && above.fixes().contains(finding.fixes().getFirst());
    }

    static void write(Page page, Finding finding, @Nullable Finding above) {
        FindingText text = new FindingText(page, finding, above);
        page.gap();
        text.headline();
        text.symptom();
        text.subjects();
        text.reasons();
        text.search();
        text.affected();
        text.lines();
        page.gap();
        text.fixes();
        page.gap();
    }

    private void fixes() {
        List<Fix> fixes = new ArrayList<>(finding.fixes());
        if (sameLink != null) {
            Fix shared = fixes.getFirst();
            fixes.removeAll(sameLink.fixes());
            fixes.addFirst(new Fix(Fix.Kind.ADVICE, shared.verified(), true, "as above", List.of(), Map.of()));
        }
        FixText.write(page, fixes);
    }

    private void headline() {
        page.add(Style.of(finding.severity()), finding.severity().label() + ":").add(" ");
        page.add(Style.STRONG, finding.message()).add("  ");
        page.add(Style.FAINT, "[" + finding.rule() + "]");
        page.endLine();
    }

    private void symptom() {
        ChainText.write(page, chain).add(Style.of(finding.severity()), finding.symptom());
        page.endLine();
    }

    private void subjects() {
        List<Subject> subjects = finding.subjects();
        boolean allNamed = subjects.stream().allMatch(this::isNamed);
        if (!page.isVerbose()) {
            if (!allNamed && subjects.size() > 1) {
                page.markShortened();
            }
        } else if (!allNamed || subjects.stream().anyMatch(FindingText::isMangled)) {
            page.add("  Concerns " + Words.count(subjects.size(), "name") + ":").endLine();
            for (Subject subject : subjects) {
                page.add("    " + subject.display());
                page.add(Style.FAINT, isMangled(subject) ? "  " + subject.name() : "");
                page.endLine();
            }
        }
    }

    private boolean isNamed(Subject subject) {
        return finding.symptom().contains(subject.display())
                || finding.message().contains(subject.display());
    }

    private static boolean isMangled(Subject subject) {
        return !subject.display().equals(subject.name());
    }

    private void reasons() {
        page.list(EVIDENCE, finding.evidence(), "  ", "files", this::evidence);
        List<String> details = new ArrayList<>(finding.details());
        details.removeAll(sameLink == null ? List.of() : sameLink.details());
        page.list(DETAILS, details, "  ", "details", this::sentence);
        if (finding.when() == When.FIRST_CALL) {
            boolean opened = chain.stream().anyMatch(step -> step.relation() == Step.Relation.OPENS);
            sentence(
                    "It fails at the first call, not when " + (opened ? "the plugin is opened" : "the file is loaded"));
        }
    }

    private void evidence(Evidence evidence) {
        sentence(evidence.path() + Words.owner(evidence.packageName()) + " " + evidence.note());
    }

    private void sentence(String text) {
        page.add("  " + Words.sentence(text)).endLine();
    }

    private void search() {
        if (!finding.searched().isEmpty()) {
            page.add("  Searched:").endLine();
            SearchText.write(page, "    ", finding.searched(), finding.subjects(), this::isTold);
        }
    }

    private boolean isTold(Probe probe) {
        return finding.message().startsWith(probe.path() + " ")
                || finding.evidence().stream()
                        .anyMatch(evidence -> evidence.path().equals(probe.path())
                                && evidence.note().startsWith(probe.result()));
    }

    private void lines() {
        List<String> lines = finding.lines().stream().map(String::valueOf).toList();
        if (!lines.isEmpty()) {
            sentence((lines.size() == 1 ? "Log line " : "Log lines ") + page.series(LINES, lines));
        }
    }

    private void affected() {
        List<String> others = finding.affected().stream()
                .filter(path -> chain.stream().noneMatch(step -> step.path().equals(path)))
                .toList();
        if (others.isEmpty()) {
            return;
        }
        if (page.isVerbose()) {
            page.add("  Also affects " + Words.count(others.size(), "file") + ":")
                    .endLine();
            others.forEach(path -> page.add("    " + path).endLine());
        } else {
            sentence("Also affects " + page.series(AFFECTED, others));
        }
    }
}
