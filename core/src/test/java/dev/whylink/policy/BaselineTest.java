package dev.whylink.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whylink.WhylinkException;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Severity;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BaselineTest {
    private static final Places PLACES = new Places(List.of("/dist"), null);
    private static final List<Finding> FINDINGS = List.of(
            finding(Severity.ERROR, Code.LIBRARY_NOT_FOUND, "x86_64", "bin/app", "libcuda.so.1"),
            symbols("lib/libpen.so bin/app", "ink_open _Z3dryv"),
            finding(Severity.WARNING, Code.HAZARD, "", "my_café/c++%#", "-"));

    private static Finding symbols(String files, String names) {
        return finding(Severity.ERROR, Code.UNDEFINED_SYMBOL, "x86_64", files, names);
    }

    /** Files and names are lists of words; in a file's name, an underscore stands for a space. */
    private static Finding finding(Severity severity, Code code, String arch, String files, String names) {
        List<String> paths = Stream.of(files.split(" "))
                .map(file -> "/dist/" + file.replace('_', ' '))
                .toList();
        List<Subject> subjects = Stream.of(names.split(" ")).map(Subject::plain).toList();
        return new Finding(
                "id",
                severity,
                code,
                Cause.UNKNOWN,
                When.START,
                paths.getFirst(),
                arch,
                subjects,
                "",
                List.of(),
                "",
                List.of(),
                List.of(),
                List.of(),
                paths.subList(1, paths.size()),
                List.of());
    }

    /** Users keep such files, so a fixture of a released version never changes. */
    private static String version1() throws IOException {
        try (InputStream in = BaselineTest.class.getResourceAsStream("version-1.baseline")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void version1OpensWholeHoweverItWasSaved() throws IOException {
        String text = version1();
        String crlf = "\uFEFF" + text.replace("\n", "\r\n");
        String sorted = text.lines().sorted().collect(Collectors.joining("\n"));
        for (String saved : List.of(
                text,
                crlf,
                crlf + crlf,
                sorted,
                text.replace("\n", " \r"),
                text.replace(" ", "\t "),
                text.replace("caf%C3%A9", "café"))) {
            Baseline baseline = Baseline.parse("b", saved);
            assertThat(FINDINGS).as(saved).allMatch(finding -> baseline.knows(finding, PLACES));
            assertThat(baseline.unusedBy(FINDINGS, PLACES)).isZero();
        }
    }

    @Test
    void rewritingKeepsOrderAndComments() throws IOException {
        assertThat(Baseline.of(FINDINGS.reversed(), PLACES).format("b", version1()))
                .isEqualTo(version1());
    }

    @Test
    void findingThatGrowsIsNewAndOneThatShrinksIsNot() {
        Baseline baseline = Baseline.of(FINDINGS, PLACES);
        assertThat(List.of(symbols("lib/libpen.so", "ink_open"), symbols("bin/app lib/libpen.so", "ink_open")))
                .allMatch(finding -> baseline.knows(finding, PLACES));
        assertThat(List.of(
                        symbols("lib/libpen.so bin/app", "ink_open ink_close"),
                        symbols("lib/libpen.so bin/other", "ink_open"),
                        symbols("twin/libpen.so", "ink_open"),
                        symbols("bin/app", "ink_open"),
                        finding(Severity.ERROR, Code.UNDEFINED_SYMBOL, "aarch64", "lib/libpen.so", "ink_open"),
                        finding(Severity.ERROR, Code.HAZARD, "", "my_café/c++%#", "-")))
                .noneMatch(finding -> baseline.knows(finding, PLACES));
    }

    @Test
    void mistakesAreRefusedWithTheirLine() {
        Map.of(
                        "whylink-baseline 1\n<<<<<<< HEAD\n", "b:2: a merge conflict",
                        "whylink-baseline 1\n\nmy app hazard x - error\n", "b:3: expected FILE CODE",
                        "whylink-baseline 1\n100% hazard x - error\n", "b:2: % must start",
                        "whylink-baseline 2\n", "b is a baseline of version 2",
                        "{\"schema\": 1}", "b is not a baseline")
                .forEach((text, message) -> assertThatThrownBy(() -> Baseline.parse("b", text))
                        .isInstanceOf(WhylinkException.class)
                        .hasMessageStartingWith(message));
    }
}
