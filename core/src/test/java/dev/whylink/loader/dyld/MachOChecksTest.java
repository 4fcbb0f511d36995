package dev.whylink.loader.dyld;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whylink.Whylink;
import dev.whylink.WhylinkException;
import dev.whylink.model.Explanation;
import dev.whylink.model.Fix;
import dev.whylink.model.Match;
import dev.whylink.model.Report;
import dev.whylink.testing.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MachOChecksTest {
    @TempDir
    Path directory;

    private Workshop build(String script) {
        Workshop shop = new Workshop(directory);
        shop.build(". \"${CASES_LIB%/*}/macho.sh\"\n" + script);
        return shop;
    }

    private static Report check(Workshop shop) {
        return shop.whylink().search(".").build().check(List.of("bin/app"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "quill_app; mv lib opt",
                "ARCH='x86_64 arm64' quill_app; mv lib opt",
                "quill_app; llvm-install-name-tool-19 -change @rpath/libquill.dylib /build/libquill.dylib bin/app",
                "quill_app -rpath @loader_path/../new; mv lib new; dylib lib/libquill.dylib 'int other;'"
            })
    void verifiedCommandMendsTheRealFile(String script) {
        Workshop shop = build(script);
        Fix fix = check(shop).findings().getFirst().fixes().stream()
                .filter(each -> each.kind() == Fix.Kind.COMMAND)
                .findFirst()
                .orElseThrow();
        assertThat(fix.verified()).isTrue();
        assertThat(fix.argv().getFirst()).isEqualTo("install_name_tool");
        assertThat(fix.then()).containsExactly("codesign", "-f", "-s", "-", shop.path("bin/app"));

        // LLVM's tool takes the same options, and signs again by itself.
        shop.run(Stream.concat(
                                Stream.of("llvm-install-name-tool-19"),
                                fix.argv().stream().skip(1))
                        .toArray(String[]::new))
                .require();

        assertThat(check(shop).findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"quill_open", "_quill_open"})
    void findAndWhyTakeEitherSpelling(String name) {
        Whylink whylink = build("ARCH='x86_64 arm64' quill_app").whylink().build();

        assertThat(((Report.Found) whylink.find(name, List.of("lib")).answer()).matches())
                .extracting(Match::arch)
                .containsExactly("x86_64", "arm64");
        assertThat(((Report.Why) whylink.why(name, "bin/app").answer())
                        .explanation()
                        .uses())
                .extracting(Explanation.Use::provider)
                .containsOnly(directory + "/lib/libquill.dylib");
    }

    @Test
    void unsignedFileNeedsNoCodesign() {
        assertThat(check(build("ARCH=x86_64 quill_app; mv lib opt"))
                        .findings()
                        .getFirst()
                        .fixes())
                .anyMatch(fix -> fix.kind() == Fix.Kind.COMMAND)
                .allMatch(fix -> fix.then().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"quill_app", "MINOS=13.0 quill_app", "ARCH='x86_64 arm64' quill_app"})
    void damageGivesFindingsAndNoException(String script) throws IOException {
        Workshop shop = build(script);
        Random random = new Random(1);
        int noticed = 0;
        for (Path file : List.of(directory.resolve("bin/app"), directory.resolve("lib/libquill.dylib"))) {
            byte[] sound = Files.readAllBytes(file);
            int[] used = IntStream.range(0, sound.length - 1)
                    .filter(at -> sound[at] != 0 || sound[at + 1] != 0)
                    .toArray();
            for (int round = 0; round < Integer.getInteger("whylink.rounds", 150); round++) {
                byte[] damaged = sound.clone();
                for (int i = 0; i < 3; i++) {
                    damaged[used[random.nextInt(used.length)]] =
                            (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
                }
                Files.write(file, damaged);
                noticed += check(shop).findings().size();
            }
            Files.write(file, sound);
        }
        assertThat(noticed).isPositive();
    }

    @Test
    void damagedStubIsNamedAndStopsOnlyAnSdk() {
        Workshop shop = build("quill_app; mkdir -p usr/lib; echo '{\"main_library\": [' >usr/lib/libSystem.B.tbd");

        Report scan = shop.whylink().root(directory).build().check(List.of("/"));

        assertThat(scan.isAnswered()).isTrue();
        assertThat(scan.findings()).isEmpty();
        assertThat(scan.assumptions()).anyMatch(text -> text.contains("/usr/lib/libSystem.B.tbd is not a text stub"));
        assertThatThrownBy(() -> shop.whylink().sdk(directory).build().check(List.of("bin/app")))
                .isInstanceOf(WhylinkException.class)
                .hasMessageContaining("libSystem.B.tbd is not a text stub");
    }

    @Test
    void tooManyRunPathsAreRefused() {
        Workshop shop = build("quill_app $(seq -f '-rpath /r%g' 4096)");

        assertThat(check(shop).findings())
                .singleElement()
                .matches(found -> found.message().contains("more than 4,096"));
    }

    @Test
    void searchWithTooManyPathsIsRefused() {
        Workshop shop = build("quill_app $(seq -f '-rpath /r%g' 1000)");

        Report report = shop.whylink()
                .env("DYLD_IMAGE_SUFFIX", "_a:".repeat(1000) + "_b")
                .build()
                .check(List.of("bin/app"));

        assertThat(report.findings())
                .singleElement()
                .matches(found -> found.message().contains("1,000,000 paths"));
    }
}
