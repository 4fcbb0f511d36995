package dev.whylink.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whylink.model.Fix;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What to do next, where the log is all there is. */
class AdviceTest {
    private static final String NOT_IN_PATH = "java.lang.UnsatisfiedLinkError: no ink in java.library.path: /lib\n";

    private static List<Fix> fixes(String log) {
        return Logs.explain(log).findings().getFirst().fixes();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ImportError: libink.so.1: cannot open shared object file: No such file or directory",
                "ImportError: /opt/ink/_ink.so: undefined symbol: quill_dip",
                "java.lang.UnsatisfiedLinkError: 'int com.acme.Ink.mix(int)'"
            })
    void whatAnInterpreterOpensIsToldByItsRun(String log) {
        assertThat(fixes(log).getLast().argv()).containsExactly("whylink", "run", "--", "COMMAND");
    }

    @Test
    void javaIsToldWhereItsLibraryIs() {
        assertThat(fixes(NOT_IN_PATH).getFirst().summary()).contains("-Djava.library.path=DIR");
        assertThat(fixes(NOT_IN_PATH + "$ ls /opt/ink/libink.so\n/opt/ink/libink.so\n")
                        .getFirst()
                        .summary())
                .endsWith("-Djava.library.path=/opt/ink");
    }

    @ParameterizedTest
    @CsvSource({
        "libsodium.so.23, true", "libsodium.so.26, false", "libcrypto.so.1.1, false", "libz.so.1, true",
        "libbz2.so.1.0, true", "libmpi.so.40, true", "libmpi.so.20, false", "libsodium.so, true"
    })
    void debiansPackageIsNamedOnlyForItsOwnSoname(String name, boolean named) {
        String advice = fixes(
                        "./app: error while loading shared libraries: " + name + ": cannot open shared object file")
                .getFirst()
                .summary();

        assertThat(advice.contains("Debian")).as(advice).isEqualTo(named);
    }

    @Test
    void aMissingInitFunctionMayHaveACxxName() {
        assertThat(fixes("ImportError: dynamic module does not define module export function (PyInit_ink)"))
                .anyMatch(fix -> fix.summary().contains("extern \"C\""));
    }

    @Test
    void aLibraryThatTheLogListsNeedsNoInstalling() {
        String log = "ld: main.o: undefined reference to `deflate'\n";

        assertThat(Logs.explain(log).findings().getFirst().details()).anyMatch(text -> text.contains("zlib1g-dev"));
        assertThat(Logs.explain(log + "$ ls /usr/lib/libz.so\n/usr/lib/libz.so\n")
                        .findings()
                        .getFirst()
                        .details())
                .noneMatch(text -> text.contains("zlib1g-dev"));
    }

    @Test
    void anOrderIsMendedInCMakesTerms() {
        assertThat(fixes("""
                cc CMakeFiles/parts.dir/a.c.o CMakeFiles/thumb.dir/main.c.o -o thumb /lib/libz.a /lib/libpng16.a
                ld: /lib/libpng16.a(png.o): undefined reference to `inflate'
                """).getLast().summary()).endsWith("target_link_libraries(thumb ...)");
    }
}
