package dev.whylink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command over the real engine. */
class MainTest {
    private static final String SHELL = "/bin/sh";
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    @TempDir
    Path directory;

    @Test
    void healthyProgramExitsZero() {
        Run run = Run.of(SHELL);
        assertThat(run.out()).contains("ok: /bin/sh loads, with ");
        assertThat(run).isEqualTo(new Run(0, Run.of("check", SHELL).out(), ""));
    }

    @Test
    void errorFindingExitsOneAndTheEnvironmentReachesTheLoader() throws IOException {
        // Away from its JDK, the launcher's relative search path no longer leads to libjli.so.
        String moved =
                Files.copy(JDK.resolve("bin/java"), directory.resolve("java")).toString();
        String libraries = JDK.resolve("lib").toString();
        Run run = Run.of(moved);
        assertThat(run.out()).contains("error: ", "libjli.so");
        assertThat(run.status()).isEqualTo(1);
        assertThat(Run.of(moved, "--env", "LD_LIBRARY_PATH=" + libraries).status())
                .isZero();
        assertThat(Run.of(Map.of("LD_LIBRARY_PATH", libraries), false, moved).status())
                .isZero();
    }

    @Test
    void missingInputExitsTwoAndIsNamedOnStandardError() {
        String missing = directory.resolve("missing").toString();
        Run run = Run.of(SHELL, missing);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("whylink: " + missing + " ").hasLineCount(1);
        assertThat(run.out()).doesNotContain("ok:");
        assertThat(Run.of("--format", "json", missing).out()).contains("\"kind\": \"unanswered\"");
    }

    @Test
    void aPastedMessageIsExplained() {
        String message = "./app: error while loading shared libraries: libink.so.1: cannot open shared object file";
        assertThat(Run.of("explain", message).out()).contains("app needs libink.so.1");
        assertThat(Run.of(message).err()).contains("whylink explain");
        assertThat(Run.of("explain", "no such 10:00.log").status()).isEqualTo(2);
    }

    @Test
    void colourNeedsATerminalThatWantsIt() {
        assertThat(Run.of(Map.of("NO_COLOR", ""), true, SHELL).out()).contains("\033[");
        assertThat(Run.of("--color", "always", SHELL).out()).contains("\033[");
        assertThat(List.of(
                        Run.of(SHELL),
                        Run.of(Map.of("NO_COLOR", "1"), true, SHELL),
                        Run.of(Map.of("TERM", "dumb"), true, SHELL),
                        Run.of(Map.of(), true, "--color", "never", SHELL)))
                .allSatisfy(run -> assertThat(run.out()).contains("ok:").doesNotContain("\033"));
    }

    @Test
    void outputFileTakesTheReportWithoutColour() {
        Path report = directory.resolve("report.txt");
        assertThat(Run.of(Map.of(), true, SHELL, "--output", report.toString())).isEqualTo(new Run(0, "", ""));
        assertThat(report).hasContent(Run.of(SHELL).out());
    }

    @Test
    void unwritableOutputIsAClearError() {
        String report = directory.resolve("missing/report.txt").toString();
        assertThat(Run.of(SHELL, "--output", report))
                .isEqualTo(new Run(2, "", "whylink: cannot write " + report + " (No such file or directory)\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@/input",
                "--host @/input /bin/sh",
                "diff /bin/sh /bin/sh --users @/input",
                "--root @/input /bin/sh",
                "--root @ /input",
                "--root @ /link",
                "--root @/other @/input",
                "explain --root @/other @/input"
            })
    void outputNeverReplacesAnInput(String line) throws IOException {
        Path input = Files.writeString(directory.resolve("input"), "precious");
        Files.createSymbolicLink(directory.resolve("link"), Path.of("/input"));
        Files.createDirectory(directory.resolve("other"));

        Run run = Run.of(Stream.of((line + " --output @/input").split(" "))
                .map(word -> word.replace("@", directory.toString()))
                .toArray(String[]::new));

        assertThat(run.err()).contains("would overwrite");
        assertThat(input).hasContent("precious");
    }

    @Test
    void trainingMeetsEveryOutcomeAndNoInternalError() {
        List<Run> runs = Training.commandLines().stream()
                .map(line -> Run.of(line.toArray(String[]::new)))
                .toList();
        assertThat(runs).extracting(Run::status).contains(0, 1, 2);
        assertThat(runs).extracting(Run::err).noneMatch(err -> err.contains("internal error"));
    }
}
