package dev.whylink.report;

import dev.whylink.model.Evidence;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Step;
import dev.whylink.model.Subject;
import dev.whylink.util.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One finding as a card that can be read without scripts. */
final class FindingHtml {
    private FindingHtml() {}

    static void write(Markup html, Finding finding, boolean open) {
        String severity = finding.severity().label();
        html.tags("<details class=\"finding " + severity + "\" id=\"").text(finding.id());
        html.tags(open ? "\" open><summary>" : "\"><summary>").element("span", "badge", severity);
        html.element("strong", "", finding.message());
        html.element("span", "rule", finding.rule()).tags("</summary>\n");
        chain(html, finding);
        for (Evidence evidence : finding.evidence()) {
            html.tags("<p>").element("code", "", evidence.path());
            html.text(Words.sentence(Words.owner(evidence.packageName()) + " " + evidence.note()))
                    .tags("</p>\n");
        }
        finding.details().forEach(detail -> html.element("p", "", Words.sentence(detail)));
        finding.fixes().forEach(fix -> fix(html, fix));
        html.folded(
                "Names", finding.subjects().stream().map(FindingHtml::subject).toList());
        html.folded("Also affects", finding.affected());
        html.folded(
                "Searched",
                finding.searched().stream()
                        .map(probe -> "[" + probe.via() + "] " + probe.path() + ": " + probe.result())
                        .toList());
        html.folded(
                "Lines of the log",
                finding.lines().stream().map(String::valueOf).toList());
        html.tags("<p class=\"faint\"><button class=\"locate scripted\" data-root=\"");
        html.text(ChainText.stepsOf(finding).getFirst().path()).tags("\" data-file=\"");
        html.text(ChainText.stepsOf(finding).getLast().path()).tags("\">Show in graph</button> ");
        html.text(Stream.of("strikes at " + finding.when().label(), finding.arch(), "id " + finding.id())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · ")));
        html.tags("</p></details>\n");
    }

    private static void chain(Markup html, Finding finding) {
        html.tags("<ol class=\"chain\">");
        for (Step step : ChainText.stepsOf(finding)) {
            html.tags("<li>");
            if (step.relation() != Step.Relation.STARTS) {
                html.element("span", "faint", step.relation().label() + " ");
            }
            html.text(step.path()).tags("</li>");
        }
        html.element("li", "symptom", finding.symptom()).tags("</ol>\n");
    }

    private static String subject(Subject subject) {
        return subject.display().equals(subject.name()) ? subject.name() : subject.display() + "  " + subject.name();
    }

    private static void fix(Markup html, Fix fix) {
        html.tags("<div class=\"fix\">").element("b", fix.verified() ? "good" : "", FixText.label(fix));
        html.tags("<div>").text(fix.summary());
        String line = FixText.line(fix);
        if (!line.isEmpty()) {
            html.tags("<div class=\"command\">").element("pre", "", line);
            html.element("button", "copy scripted", "Copy").tags("</div>");
        }
        html.tags("</div></div>\n");
    }
}
