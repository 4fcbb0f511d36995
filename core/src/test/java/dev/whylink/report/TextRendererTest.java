package dev.whylink.report;

import static dev.whylink.report.Samples.MANY_FILES;
import static dev.whylink.report.Samples.ONE_FILE;
import static dev.whylink.report.Samples.check;
import static dev.whylink.report.Samples.missingLibrary;
import static dev.whylink.report.Samples.remarking;
import static dev.whylink.report.Samples.text;
import static dev.whylink.report.Samples.verbose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.whylink.model.Finding;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.Summary;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextRendererTest {
    @Test
    void healthyInputGetsOneLine() {
        assertThat(text(check(ONE_FILE))).isEqualTo("ok: /app loads, with 4 libraries\n");
        assertThat(text(check(MANY_FILES))).isEqualTo("ok: 912 files load (340 others skipped)\n");
    }

    @Test
    void doubtAboutTheRootIsShownAmongManyAssumptions() {
        Report report = new Report(
                List.of("top"),
                List.of(),
                List.of(),
                List.of("a", "b", "c", "try --root top"),
                MANY_FILES,
                new Report.Verdict());

        assertThat(text(report)).startsWith("assumed: try --root top\nok:");
    }

    @Test
    void findingShowsChainEvidenceAndAlignedFixes() {
        assertThat(text(check(ONE_FILE, Samples.underlinkedPlugin()))).isEqualTo("""
                error: pen.so uses libink but is not linked against it  [undefined-symbol/missing-dependency]
                  /app
                  └─ opens /my plugins/pen.so
                     └─ needs ink_open and 1 more; nothing loaded defines them
                  /lib/libink.so.1 (package libink1) defines both.
                  It fails at the first call, not when the plugin is opened.

                  fix                    link pen.so with -link
                  workaround (verified)  add the dependency:
                                           patchelf --add-needed libink.so.1 '/my plugins/pen.so'

                Some lists are shortened; -v shows all
                """);
    }

    @Test
    void searchIsGroupedByRuleAndManyFilesEndInASummary() {
        assertThat(text(check(MANY_FILES, missingLibrary(Severity.ERROR, "libink.so.1"))))
                .isEqualTo("""
                error: libink.so.1 is not on the search path  [library-not-found/not-on-search-path]
                  /app
                  └─ needs libink.so.1
                  /opt/libink.so.1 would do.
                  It moved.
                  Searched:
                    cache    /etc/ld.so.cache
                    default  /lib and /usr/lib
                    /lib/libink.so.1: built for aarch64
                  Also affects /a, /b, /c and 2 more.

                  workaround (verified)  extend the search:
                                           export LD_LIBRARY_PATH=/opt/libink.so.1; unset LD_PRELOAD

                Some lists are shortened; -v shows all
                failed: 1 error in 912 files (340 others skipped)
                """);
    }

    @Test
    void verboseShowsEverySubjectProbeAndAffectedFile() {
        assertThat(verbose(check(ONE_FILE, Samples.underlinkedPlugin(), missingLibrary(Severity.ERROR, "libx.so"))))
                .contains("dry()  _Z3dryv", "/lib/glibc-hwcaps/x86-64-v2/libx.so: absent", "    /e\n")
                .doesNotContain("-v shows");
    }

    @Test
    void manyFindingsAreCappedWithOneHint() {
        Finding[] findings = IntStream.range(0, 30)
                .mapToObj(i -> missingLibrary(Severity.ERROR, "lib" + i + ".so"))
                .toArray(Finding[]::new);
        assertThat(text(check(MANY_FILES, findings)))
                .contains("and 20 more findings", "failed: 30 errors")
                .containsOnlyOnce("-v shows all")
                .doesNotContain("lib10.so");
        assertThat(verbose(check(MANY_FILES, findings))).contains("lib29.so");
    }

    @Test
    void notesAreFoldedOnlyForSeveralFiles() {
        Finding note = missingLibrary(Severity.NOTE, "libx.so");
        assertThat(text(check(MANY_FILES, note, note)))
                .isEqualTo("2 notes not shown; -v shows all\nok: 912 files load (340 others skipped)\n");
        assertThat(text(check(ONE_FILE, note))).startsWith("note: libx.so");
    }

    @Test
    void warningsAreCountedInTheOkLine() {
        assertThat(text(check(ONE_FILE, missingLibrary(Severity.WARNING, "libx.so"))))
                .endsWith("ok: /app loads, with 4 libraries; 1 warning\n");
    }

    @Test
    void healthyReportShowsAssumptionsOnlyWhenFew() {
        assertThat(text(assuming("a", "b"))).startsWith("assumed: a\nassumed: b\nok:");
        assertThat(text(assuming("a", "b", "c"))).hasLineCount(1);
        assertThat(verbose(assuming("a", "b", "c"))).contains("assumed: c");
    }

    @Test
    void plainAnswerReplacesTheOkLineWhenNothingWasChecked() {
        assertThat(text(remarking(new Summary(0, 1, 0), Remark.Kind.ANSWER, "is statically linked")))
                .isEqualTo("/other is statically linked\n");
        assertThat(text(check(new Summary(0, 3, 0))))
                .startsWith("nothing checked:")
                .contains("3 files skipped");
    }

    @Test
    void neverSaysOkWhenAnInputWasNotJudged() {
        Report report = remarking(ONE_FILE, Remark.Kind.UNANSWERED, "does not\nexist");
        assertThat(text(report)).isEqualTo("incomplete: 1 file loads; 1 input could not be checked\n");
        assertThat(TextRenderer.unanswered(report)).containsExactly("/other does not\\x0aexist");
    }

    @Test
    void uncheckedFilesAreMentioned() {
        assertThat(text(remarking(MANY_FILES, Remark.Kind.UNCHECKED, "cannot be read")))
                .startsWith("unchecked: /other cannot be read\n")
                .endsWith("(340 others skipped, 1 could not be checked)\n");
    }

    @Test
    void textFromInputsCannotActOnTheTerminal() {
        String override = Character.toString(0x202e);
        String introducer = Character.toString(0x9b);
        Report report = check(ONE_FILE, missingLibrary(Severity.ERROR, "é\033[2J\r" + override + introducer));
        assertThat(verbose(report))
                .contains("é\\x1b[2J\\x0d\\u{202e}\\u{9b}")
                .doesNotContain("\033", "\r", override, introducer);
    }

    @Test
    void colourChangesNothingButColour() {
        Report report = check(MANY_FILES, Samples.underlinkedPlugin());
        String coloured = new TextRenderer(false, true).render(report);
        assertThat(coloured).startsWith("\033[1;31merror:\033[0m");
        assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(text(report));
    }

    private static Report assuming(String... assumptions) {
        return new Report(List.of("/app"), List.of(), List.of(), List.of(assumptions), ONE_FILE, new Report.Verdict());
    }
}
