package dev.whylink.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whylink.model.Finding;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.Summary;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One offline page: the findings, then the load graph. Its policy lets no other script run, and nothing be fetched. */
public final class HtmlRenderer implements Renderer {
    private static final int OPEN_FINDINGS = 3;
    private static final int INPUTS_IN_TITLE = 3;

    private final String version;
    private final Report.@Nullable Answer graphs;

    /**
     * Chooses what the page shows beside the report.
     *
     * @param version that of whylink
     * @param graphs the answer of {@code tree} for the same inputs, or null to draw what the report holds
     */
    public HtmlRenderer(String version, Report.@Nullable Answer graphs) {
        this.version = version;
        this.graphs = graphs;
    }

    @Override
    public String render(Report report) {
        String style = resource("report.css");
        String script = resource("layout.js") + resource("graph.js") + resource("findings.js");
        String inputs = new Page(false, false).series(INPUTS_IN_TITLE, report.inputs());
        Markup html = new Markup();
        html.tags("""
                <!DOCTYPE html>
                <html lang="en"><head><meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                """);
        html.tags("<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
                + digest(style) + "; script-src " + digest(script) + "\">\n");
        html.element("title", "", "whylink: " + inputs).tags("\n<style>" + style + "</style></head><body>\n<header>");
        html.element("p", "faint", "whylink " + version).element("h1", "", inputs);
        verdict(html, report);
        html.tags("</header><main>\n");
        findings(html, report);
        answer(html, report);
        Diagram diagram = Diagram.of(report, Objects.requireNonNullElse(graphs, report.answer()));
        html.tags(diagram.loads().isEmpty() ? "" : resource("graph.html"));
        html.folded(
                "Suppressed findings",
                report.suppressed().stream().map(Finding::message).toList());
        html.folded("Files that could not be checked", Tally.remarks(report, Remark.Kind.UNCHECKED));
        html.folded("Assumptions", report.assumptions());
        html.folded("Inputs", report.inputs().size() > INPUTS_IN_TITLE ? report.inputs() : List.of());
        html.tags("</main>\n<script type=\"application/json\" id=\"data\">" + DiagramJson.of(diagram) + "</script>\n");
        return html.tags("<script>" + script + "</script></body></html>\n").html();
    }

    private static void verdict(Markup html, Report report) {
        html.tags("<p class=\"tally\">");
        if (!report.isAnswered()) {
            html.element("span", "badge error", "incomplete");
        } else if (!report.hasErrors()) {
            boolean judged = report.summary().checked() > 0;
            html.element(
                    "span",
                    judged ? "badge good" : "badge",
                    report.suppressed().isEmpty() ? "no error found" : "no new error");
        }
        for (Severity severity : Severity.values()) {
            int count = Tally.findings(report, severity);
            if (count > 0) {
                html.element("span", "badge " + severity.label(), Words.count(count, severity.label()));
            }
        }
        Summary summary = report.summary();
        html.text(Words.count(summary.checked(), "file") + " checked, " + summary.skipped() + " skipped, "
                + Words.count(summary.libraries(), "library", "libraries") + " loaded");
        html.tags("</p>\n");
        Tally.remarks(report, Remark.Kind.UNANSWERED).forEach(text -> html.element("p", "error symptom", text));
        Tally.remarks(report, Remark.Kind.ANSWER).forEach(text -> html.element("p", "", text));
    }

    private static void findings(Markup html, Report report) {
        List<Finding> findings = report.findings();
        if (findings.isEmpty()) {
            return;
        }
        html.tags("<section id=\"findings\"><h2>Findings</h2>\n");
        html.tags(findings.size() > OPEN_FINDINGS ? resource("filter.html") : "");
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            boolean matters = finding.severity() != Severity.NOTE || findings.size() == 1;
            FindingHtml.write(html, finding, i < OPEN_FINDINGS && matters);
        }
        html.tags("<button id=\"more\" hidden></button></section>\n");
    }

    /** Whatever else a question adds stands as the text report words it. */
    private static void answer(Markup html, Report report) {
        Page page = new Page(true, false);
        if (!(report.answer() instanceof Report.Tree)) {
            AnswerText.write(page, report);
        }
        if (!page.text().isEmpty()) {
            html.tags("<section id=\"answer\"><h2>Answer</h2><pre>");
            page.text().lines().forEach(line -> html.text(line).tags("\n"));
            html.tags("</pre></section>\n");
        }
    }

    private static String digest(String source) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A browser digests a script after it has turned line ends into line feeds. */
    private static String resource(String name) {
        return Texts.resource(HtmlRenderer.class, name).replace("\r\n", "\n");
    }
}
