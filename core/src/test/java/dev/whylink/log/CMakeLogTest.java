package dev.whylink.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Report;
import dev.whylink.report.TextRenderer;
import dev.whylink.testing.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real link that fails in a tree laid out as CMake's, seen from the directory above the build. */
class CMakeLogTest {
    private static final String ADVICE = "target_link_libraries(store ...)";

    @TempDir
    Path directory;

    @BeforeEach
    void failToLink() {
        new Workshop(directory).build("""
                top=$PWD
                mkdir -p build/src/CMakeFiles/app.dir
                touch build/CMakeCache.txt build/build.ninja
                cd build/src
                obj store.c.o "$(calls store deflate ink_mix)"
                ar rcs libstore.a store.c.o
                archive libink.a "$(defines ink_mix)"
                obj CMakeFiles/app.dir/main.c.o "$(calls main store)"
                line='gcc CMakeFiles/app.dir/main.c.o -o app libstore.a'
                echo "$line" >CMakeFiles/app.dir/link.txt
                $line 2>errors || true
                { cat errors; echo 'gmake[2]: *** [src/CMakeFiles/app.dir/build.make:98: src/app] Error 1'; } >"$top/quiet.log"
                { echo "cd $PWD && cmake -E cmake_link_script CMakeFiles/app.dir/link.txt"; echo "$line"; cat errors; } >"$top/verbose.log"
                { echo ": && cd src && $line && :"; cat errors; } >"$top/ninja.log"
                """);
    }

    private Report explain(String log) {
        return new Workshop(directory).whylink().build().explain(Path.of(log));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quiet.log", "verbose.log", "ninja.log"})
    void theLinkIsReplayedInItsOwnDirectory(String log) {
        Report report = explain(log);

        assertThat(report.findings()).hasSize(2).allSatisfy(finding -> {
            assertThat(finding.fixes().getFirst().verified()).isTrue();
            assertThat(finding.fixes().get(1).summary())
                    .startsWith("in CMake, add ")
                    .endsWith(ADVICE);
            assertThat(finding.lines()).hasSize(1);
        });
        assertThat(report.assumptions()).anyMatch(text -> text.endsWith("runs in " + directory.resolve("build/src")));
        assertThat(new TextRenderer(false, false).render(report))
                .containsOnlyOnce("gcc CMakeFiles")
                .containsOnlyOnce("Change:")
                .containsOnlyOnce(ADVICE)
                .containsOnlyOnce("as above");
    }

    @Test
    void aScriptThatNoLongerFailsIsNoEvidenceAndNothingIsClaimedOfTheLine() throws IOException {
        Files.writeString(
                directory.resolve("build/src/CMakeFiles/app.dir/link.txt"),
                "gcc CMakeFiles/app.dir/main.c.o -o app libstore.a libink.a -lz\n");

        Finding finding = explain("quiet.log").findings().getFirst();

        assertThat(finding.symptom()).doesNotContain("link line");
        assertThat(String.join(" ", finding.details())).contains("(link-order)", "cmake --build DIR -v");
        assertThat(finding.fixes())
                .noneMatch(Fix::verified)
                .extracting(Fix::summary)
                .contains("in CMake, add z at the end of " + ADVICE);
    }
}
