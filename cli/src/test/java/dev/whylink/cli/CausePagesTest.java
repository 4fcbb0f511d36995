package dev.whylink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whylink.model.Cause;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CausePagesTest {
    @ParameterizedTest
    @EnumSource(Cause.class)
    void everyCauseHasAWholePage(Cause cause) {
        Run run = Run.of("help", cause.label());

        assertThat(run.status()).as("add a page to causes.txt: %s", run.err()).isZero();
        assertThat(run.out())
                .startsWith(cause.label())
                .containsSubsequence(
                        "What it is:",
                        "Example:",
                        "To confirm it:",
                        "To fix it for good:",
                        "The tempting fix to avoid:");
    }

    @Test
    void aCauseMayBePastedWithItsCode() {
        assertThat(Run.of("help", "undefined-symbol/link-order").out()).startsWith("link-order");
    }

    @Test
    void aMisspeltCauseGetsASuggestion() {
        assertThat(Run.of("help", "link-ordre").err()).contains("link-order");
    }

    @Test
    void theManualIsCurrent() throws IOException {
        Path manual = Path.of(System.getProperty("whylink.checkout"), "docs", "causes.md");
        if (System.getProperty("update") != null) {
            Files.writeString(manual, manual());
        }

        assertThat(manual).as("run this test with -Dupdate to write it").hasContent(manual());
    }

    /** The whole of {@code docs/causes.md}. */
    private static String manual() {
        Map<String, List<String>> pages = new CausePages().pages;
        StringBuilder text = new StringBuilder("""
                # Causes

                <!-- Made from cli/src/main/resources/dev/whylink/cli/causes.txt: mvn test -Dtest=CausePagesTest -Dupdate -Dsurefire.failIfNoSpecifiedTests=false -->

                A finding's code is the symptom, and its cause the reason. `whylink help CAUSE` prints each section below.

                """);
        text.append(pages.keySet().stream()
                        .map(label -> "[" + label + "](#" + label + ")")
                        .collect(Collectors.joining(",\n")))
                .append('\n');
        for (String label : pages.keySet()) {
            List<String> parts = pages.get(label);
            text.append("\n## ").append(label).append("\n\n").append(parts.get(0));
            text.append("\n\n```text\n").append(parts.get(1)).append("\n```\n\n");
            for (int i = 2; i < parts.size(); i++) {
                text.append("- **")
                        .append(CausePages.HEADINGS.get(i))
                        .append(":** ")
                        .append(parts.get(i))
                        .append('\n');
            }
        }
        return text.toString();
    }
}
