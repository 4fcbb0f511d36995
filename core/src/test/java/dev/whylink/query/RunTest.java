package dev.whylink.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.When;
import dev.whylink.testing.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The programs inherit the test JVM's streams, so each is started through a shell that closes them. */
class RunTest {
    private Workshop workshop;

    @BeforeEach
    void build(@TempDir Path directory) {
        workshop = new Workshop(directory);
        workshop.build("""
                so gone/libink.so.1 "$(defines ink_mix)"
                so lib/libquill.so.1 "$(calls plugin_main ink_mix)" gone/libink.so.1
                so lib/libbase.so "$(defines base_register)"
                so lib/libextra.so "$(calls plugin_main base_register)"
                rm -r gone
                host host
                """);
    }

    private Report run(String script) {
        return workshop.whylink()
                .build()
                .run(List.of("sh", "-c", "exec </dev/null >/dev/null 2>&1; " + script), _ -> {});
    }

    @Test
    void explainsAFailedDlopenUnderTheEnvironmentThatAWrapperSet() {
        Report report = run("LD_LIBRARY_PATH=$PWD/lib exec ./host libquill.so.1");

        assertThat(report.answer()).isEqualTo(new Report.Ran(1));
        assertThat(report.findings())
                .extracting(Finding::severity, Finding::cause, Finding::object)
                .containsExactly(tuple(Severity.ERROR, Cause.NOT_INSTALLED, workshop.path("lib/libquill.so.1")));
    }

    @Test
    void replaysEarlierOpensWithTheirFlags() {
        assertThat(run("./host lib/libbase.so lib/libextra.so").findings())
                .extracting(Finding::cause)
                .containsExactly(Cause.LOCAL_SCOPE);
    }

    @Test
    void aFailedOpenIsNotHiddenByTheOpenOfALoadedLibrary() {
        workshop.build("""
                exe probe '#include <dlfcn.h>
                int main(void) { void *h = dlopen("libabsent.so.1", RTLD_NOW); dlopen("libc.so.6", RTLD_NOW); return !h; }'
                """);

        assertThat(run("exec ./probe").findings()).extracting(Finding::code).containsExactly(Code.LIBRARY_NOT_FOUND);
    }

    @Test
    void aLoadedLibraryUnderAnotherNameIsNoFailure() {
        workshop.build("""
                so lib/libmain.so "$(defines plugin_main)"
                ln -s libmain.so lib/libalias.so
                """);

        assertThat(run("./host lib/libmain.so lib/libalias.so; exit 3").findings())
                .isEmpty();
    }

    @Test
    void namesWhatAFileLackedThoughItIsGoneByNow() {
        Report report = run("cp lib/libquill.so.1 unpacked.so; ./host ./unpacked.so; rm unpacked.so; exit 1");

        assertThat(report.findings())
                .extracting(
                        Finding::code, finding -> finding.subjects().getFirst().name())
                .containsExactly(tuple(Code.LIBRARY_NOT_FOUND, "libink.so.1"));
    }

    @Test
    void whatTheProgramSurvivesIsANote() {
        Report report = run("./host libabsent.so.1; ./host libabsent.so.2; ./host lib/libquill.so.1; true");

        assertThat(report.answer()).isEqualTo(new Report.Ran(0));
        assertThat(report.findings()).hasSize(2).allMatch(finding -> finding.severity() == Severity.NOTE);
    }

    @Test
    void explainsALazyCallThatEndsAChild() {
        workshop.build(
                "exe app \"$(calls main plugin_main)\" lib/libextra.so -Wl,--allow-shlib-undefined \"$(runpath '$ORIGIN/lib')\"");

        Report report = run("./app; exit $?");

        assertThat(report.answer()).isEqualTo(new Report.Ran(127));
        assertThat(report.findings())
                .extracting(Finding::cause, Finding::when)
                .containsExactly(tuple(Cause.MISSING_DEPENDENCY, When.FIRST_CALL));
    }

    @Test
    void explainsAProgramThatCannotStart() {
        workshop.build("exe app \"$(defines main)\" -Wl,--dynamic-linker=/nowhere/ld-linux-x86-64.so.2");

        Report report = workshop.whylink().build().run(List.of("./app"), _ -> {});

        assertThat(report.answer()).isEqualTo(new Report.Ran(127));
        assertThat(report.findings()).extracting(Finding::code).containsExactly(Code.INTERPRETER_NOT_FOUND);
    }

    @Test
    void passesOnADeathBySignalAndRemovesAPrivateTrace() throws IOException {
        Report report =
                run("stat -c %a \"${LD_DEBUG_OUTPUT%/*}\" >mode; echo \"${LD_DEBUG_OUTPUT%/*}\" >place; kill -SEGV $$");

        assertThat(report.answer()).isEqualTo(new Report.Ran(139));
        assertThat(report.findings()).isEmpty();
        assertThat(Path.of(workshop.path("mode"))).hasContent("700");
        assertThat(Path.of(Files.readString(Path.of(workshop.path("place"))).strip()))
                .doesNotExist();
    }
}
