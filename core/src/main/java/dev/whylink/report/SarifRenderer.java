package dev.whylink.report;

import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Report;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The findings as a SARIF 2.1.0 log, for code scanning services. A rule is a code with a cause. */
public final class SarifRenderer implements Renderer {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private static final long NO_LINE = 0;

    private final String version;
    private final String sourceRoot;

    /**
     * Chooses what the log says of its origin.
     *
     * @param version that of whylink
     * @param sourceRoot files below this directory get relative addresses, as services expect of a checkout
     */
    public SarifRenderer(String version, String sourceRoot) {
        this.version = version;
        this.sourceRoot = sourceRoot.endsWith("/") ? sourceRoot : sourceRoot + "/";
    }

    @Override
    public String render(Report report) {
        return JsonWriter.document(report, (json, _) -> {
            json.string("$schema", SCHEMA);
            json.string("version", "2.1.0");
            json.objects("runs", List.of(report), this::run);
        });
    }

    private void run(JsonWriter json, Report report) throws IOException {
        json.object("tool", report, (tool, _) -> tool.object("driver", report, this::driver));
        json.objects("invocations", List.of(report), SarifRenderer::invocation);
        json.objects("results", report.findings(), (result, finding) -> result(result, finding, report));
        json.object("properties", report, (properties, _) -> {
            properties.strings("inputs", report.inputs());
            properties.strings("assumptions", report.assumptions());
            properties.object("summary", report, JsonRenderer::summary);
        });
    }

    private void driver(JsonWriter json, Report report) throws IOException {
        json.string("name", "whylink");
        json.string("version", version);
        Map<String, Finding> rules = new TreeMap<>();
        report.findings().forEach(finding -> rules.putIfAbsent(finding.rule(), finding));
        json.objects("rules", List.copyOf(rules.values()), (rule, finding) -> {
            String title = finding.code().label() + ": " + finding.cause().label();
            rule.string("id", finding.rule());
            text(rule, "shortDescription", title.replace('-', ' '));
        });
    }

    private static void invocation(JsonWriter json, Report report) throws IOException {
        json.flag("executionSuccessful", report.isAnswered());
        json.objects("toolExecutionNotifications", report.remarks(), (notification, remark) -> {
            notification.string(
                    "level",
                    switch (remark.kind()) {
                        case ANSWER -> "note";
                        case UNCHECKED -> "warning";
                        case UNANSWERED -> "error";
                    });
            text(notification, "message", literal(remark.path() + " " + remark.text()));
        });
    }

    private void result(JsonWriter json, Finding finding, Report report) throws IOException {
        json.string("ruleId", finding.rule());
        json.string("level", finding.severity().label());
        StringBuilder message = new StringBuilder(literal(Words.sentence(finding.message())));
        for (Fix fix : finding.fixes()) {
            String line = FixText.line(fix);
            message.append('\n').append(literal(FixText.label(fix) + ": " + fix.summary()));
            message.append(line.isEmpty() ? "" : ": " + literal(line));
        }
        text(json, "message", message.toString());
        if (report.answer() instanceof Report.Log && !finding.lines().isEmpty()) {
            // The object of a log's finding may be no file at all.
            json.objects(
                    "locations",
                    List.of(report.inputs().getFirst()),
                    (place, log) -> location(place, log, finding.lines().getFirst()));
        } else {
            json.objects("locations", List.of(finding.object()), (place, path) -> location(place, path, NO_LINE));
        }
        json.objects("relatedLocations", finding.evidence().stream().distinct().toList(), (related, evidence) -> {
            location(related, evidence.path(), NO_LINE);
            text(related, "message", literal(evidence.path() + " " + evidence.note()));
        });
        json.object("partialFingerprints", finding.id(), (prints, id) -> prints.string("whylinkId/v1", id));
        json.object("properties", finding, FindingJson::finding);
    }

    private void location(JsonWriter json, String path, long line) throws IOException {
        json.object("physicalLocation", path, (place, _) -> {
            place.object("artifactLocation", uri(path), (file, uri) -> file.string("uri", uri));
            if (line != NO_LINE) {
                place.object("region", line, (region, _) -> region.number("startLine", line));
            }
        });
    }

    private String uri(String path) {
        String way = path.startsWith(sourceRoot) ? path.substring(sourceRoot.length()) : path;
        return (way.startsWith("/") ? "file://" : "") + Texts.percentEncoded(way, "/-._~+@!");
    }

    /** In a SARIF message, brackets make links and braces make placeholders. */
    private static String literal(String text) {
        return Terminal.harmless(text)
                .replace("[", "\\[")
                .replace("]", "\\]")
                .replace("{", "{{")
                .replace("}", "}}");
    }

    private static void text(JsonWriter json, String name, String text) throws IOException {
        json.object(name, text, (message, _) -> message.string("text", text));
    }
}
