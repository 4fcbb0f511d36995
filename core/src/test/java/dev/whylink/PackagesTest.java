package dev.whylink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whylink.model.Change;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.PackageNeeds;
import dev.whylink.model.Report;
import dev.whylink.model.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the cases cannot state: the description of a package, the list of changes, and refusals. */
class PackagesTest {
    @TempDir
    Path directory;

    private Whylink after(String script) throws IOException, InterruptedException {
        Path vocabulary = Path.of(System.getProperty("whylink.checkout"), "tests/cases/lib.sh");
        Process shell = new ProcessBuilder("bash", "-c", ". \"$0\"; " + script, vocabulary.toString())
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes());
        assertThat(shell.waitFor()).as(output).isZero();
        return Whylink.builder().workingDirectory(directory).build();
    }

    @ParameterizedTest
    @CsvSource({"kit.tar", "kit.tar.gz", "kit.tar.xz", "kit.tar.bz2", "kit.tar.zst"})
    void namesOutsideLibrariesAndTheSymbolThatSetsTheGlibcFloor(String name) throws Exception {
        Report report = after("so kit/libq.so.1 \"$(calls q gettid)\" -lz; tar -caf " + name + " kit")
                .check(List.of(name));

        PackageNeeds.Build build = ((Report.Contents) report.answer())
                .packages()
                .getFirst()
                .platforms()
                .getFirst();
        assertThat(build.libraries()).extracting(PackageNeeds.Outside::name).containsExactly("libc.so.6", "libz.so.1");
        assertThat(build.newest().getFirst().version()).isEqualTo("GLIBC_2.30");
        assertThat(build.newest().getFirst().symbols()).containsExactly(Subject.plain("gettid"));
    }

    @ParameterizedTest
    @CsvSource({"kit.tar, gnu", "kit.tar.gz, pax", "kit.tar.xz, gnu", "kit.tar.bz2, pax", "kit.tar.zst, gnu"})
    void findsALibraryAfterEntriesOfEverySize(String name, String format) throws Exception {
        Report report = after("""
                        so kit/z/libq.so.1 "$(defines q)"
                        for size in 0 1 511 512 513 4096 4097 300001; do
                            for file in $size.py $size $(printf %0120d $size); do seq 99999 | head -c $size >kit/$file || :; done
                        done
                        ar rc kit/libbulk.a kit/300001; truncate -s 1M kit/holes; echo end >>kit/holes
                        """
                        + "XZ_OPT='-0 -T2 --block-size=100000' tar --sort=name -S -H %s -caf %s kit"
                                .formatted(format, name))
                .check(List.of(name));

        assertThat(report.summary().checked()).isOne();
        assertThat(report.summary().skipped()).isEqualTo(26);
        assertThat(report.findings()).isEmpty();
    }

    @Test
    void refusesAnArchiveThatIsDamagedOnlyInDataItDrops() throws Exception {
        Whylink whylink = after("""
                so kit/libq.so.1 "$(defines q)"; seq 400000 >kit/table.csv
                XZ_OPT='-0 -T2 --block-size=100000' tar -caf kit.tar.xz kit
                printf 'a blot' | dd of=kit.tar.xz bs=1 seek=$(($(stat -c %s kit.tar.xz) / 2)) conv=notrunc
                """);

        assertThatThrownBy(() -> whylink.check(List.of("kit.tar.xz"))).hasMessageContaining("is a damaged archive");
    }

    @Test
    void namesTheMinimumMacOs() throws Exception {
        Report report = after("""
                        clang -target arm64-apple-macos12.3 -xc - -shared -nostdlib -fuse-ld=lld -o libq.dylib \
                        <<<"$(defines q)"; zip q.jar libq.dylib""").check(List.of("q.jar"));

        PackageNeeds needs = ((Report.Contents) report.answer()).packages().getFirst();
        assertThat(needs.platforms().getFirst().newest())
                .containsExactly(new PackageNeeds.Floor("macOS 12.3", List.of("/q.jar/libq.dylib"), List.of()));
    }

    @Test
    void offersNoCommandOnAFileInsideAnArchive() throws Exception {
        Report report = after("""
                        so kit/lib/libq.so.1 "$(defines q)"; exe kit/app "$(calls main q)" kit/lib/libq.so.1
                        tar -cf kit.tar kit""").check(List.of("kit.tar"));

        assertThat(report.findings().getFirst().object()).isEqualTo("/kit.tar/kit/app");
        assertThat(report.findings().getFirst().fixes())
                .isNotEmpty()
                .extracting(Fix::kind)
                .containsOnly(Fix.Kind.ADVICE);
    }

    @ParameterizedTest
    @CsvSource({"manylinux_2_17_x86_64, '', 1", "manylinux_2_17_x86_64, libink.so*, 0", "linux_x86_64, '', 0"})
    void wheelIsHeldToThePolicyOfItsTag(String tag, String provided, int complaints) throws Exception {
        String wheel = "q-1-cp38-abi3-" + tag + ".whl";
        after("so libink.so.1 \"$(defines ink)\"; so libq.so \"$(calls q ink)\" libink.so.1 -lz; zip " + wheel
                + " libq.so");
        Report report = Whylink.builder()
                .workingDirectory(directory)
                .provided(provided.isEmpty() ? "none" : provided)
                .build()
                .check(List.of(wheel));

        assertThat(report.remarks())
                .hasSize(complaints)
                .allMatch(remark -> remark.text().startsWith("needs libink.so.1 from outside"));
        assertThat(report.findings())
                .filteredOn(finding -> finding.fixes().getFirst().summary().contains("auditwheel repair"))
                .hasSize(complaints);
    }

    @Test
    void imageGetsItsFixesInTheWordsOfADockerfile() throws Exception {
        Report report = after("""
                        glibc_root base; echo /opt/lib >base/etc/ld.so.conf; ldconfig -r base
                        so base/opt/lib/libq.so.1 "$(defines q)"; exe base/app "$(calls main q)" base/opt/lib/libq.so.1
                        oci image '{}' base""").check(List.of("image"));

        assertThat(report.findings().getFirst().fixes())
                .extracting(Fix::summary)
                .anyMatch(summary -> summary.endsWith("RUN ldconfig"))
                .anyMatch(summary -> summary.contains("with ENV"));
    }

    @ParameterizedTest
    @CsvSource({
        "glibc_root top, true",
        "mkdir -p top/{etc;bin;lib}, false",
        "glibc_root top && mkdir top/conda-meta, false"
    })
    void directoryThatLooksLikeARootIsPointedOut(String script, boolean isRoot) throws Exception {
        Report report = after(script.replace(';', ',')).check(List.of("top"));

        assertThat(report.assumptions())
                .filteredOn(text -> text.endsWith("--root top"))
                .hasSize(isRoot ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rm env/lib/*                                | install -p ENV ink >=2",
                "rm env/lib/*; record 2.1 libink.so.2        | install --force-reinstall -p ENV ink >=2",
                "rm env/lib/*; ink 1 mix; record 1.0 libink.so.1 | install -p ENV ink >=2",
                "ink 2 mix; record 1.9 libink.so.2           | install -p ENV ink >=2",
                "ink 2 mix; record 2.0 libink.so.2           | update -p ENV ink",
                "rm env/lib/*; mkdir system; ink 2 mix; mv env/lib/* system | install -p ENV ink >=2"
            })
    void condaPackageIsMendedInItsEnvironment(String damage, String command) throws Exception {
        Report report = after("""
                        ink() { so env/lib/libink.so.$1 "$(defines ink_$2)"; }
                        record() { printf '{"version": "%s", "files": ["lib/%s"]}' $1 $2 >env/conda-meta/ink-$1-0.json; }
                        ink 2 blot; mkdir env/conda-meta
                        exe env/bin/app "$(calls main ink_blot)" env/lib/libink.so.2 "$(rpath "$PWD/env/lib:$PWD/system")"
                        echo '{"depends": ["__glibc", "ink >=2"], "files": ["bin/app"]}' >env/conda-meta/app-1-0.json
                        """ + damage).check(List.of("env/bin/app"));

        assertThat(report.findings().getFirst().fixes())
                .extracting(fix -> String.join(" ", fix.argv()))
                .containsExactly("conda " + command.replace("ENV", directory.toRealPath() + "/env"));
    }

    @Test
    void keepsAnEntryThatClimbsOutInsideTheTree() throws Exception {
        Report report = after("so libq.so \"$(defines q)\"; tar -cPf kit.tar --transform 's,^,../../,' libq.so")
                .check(List.of("kit.tar"));

        assertThat(report.summary().checked()).isOne();
        assertThat(directory.resolve("../../libq.so")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "seq 99999 >n && tar -czf whole n && head -c 9000 whole >bad.jar; is truncated",
                "seq 9 | gzip >bad.jar; not a tar archive",
                "truncate -s 3G big && tar -cSf bad.jar big; more than the limit",
                "truncate -s 3G big && tar -cSf bad.jar --format=posix big; sparse entry past the limit of 2 GiB",
                "truncate -s 100G big && tar -cSf bad.jar --format=gnu big; sparse entry past the limit of 8 GiB",
                "touch f && tar -cf bad.jar --transform s,^,$(printf 'd/%.0s' {1..300}), f; deeper than the limit of 256",
                "touch 0.jar && zip 1.jar 0.jar && zip 2.jar 1.jar && zip 3.jar 2.jar && zip 4.jar 3.jar"
                        + " && zip bad.jar 4.jar; deeper than the limit of 4"
            })
    void refusesWithTheNameAndTheCause(String script, String cause) throws Exception {
        Whylink whylink = after(script);

        assertThatThrownBy(() -> whylink.check(List.of("bad.jar")))
                .isInstanceOf(WhylinkException.class)
                .hasMessageStartingWith("bad.jar ")
                .hasMessageContaining(cause);
    }

    @Test
    void diffListsWhatWentAndWhatCame() throws Exception {
        Report report = after("so a/libq.so.1 \"$(defines kept gone)\"; so b/libq.so.1 \"$(defines kept come)\" -lz")
                .diff("a", "b");

        assertThat(((Report.Diff) report.answer()).changes())
                .containsExactly(
                        new Change(Change.Kind.SYMBOLS_REMOVED, "libq.so.1", List.of(Subject.plain("gone"))),
                        new Change(Change.Kind.NEEDS_ADDED, "libq.so.1", List.of(Subject.plain("libz.so.1"))),
                        new Change(Change.Kind.SYMBOLS_ADDED, "libq.so.1", List.of(Subject.plain("come"))));
    }

    @Test
    void twinLibrariesThatLoseTheSameGetIdsOfTheirOwn() throws Exception {
        Whylink whylink = after("""
                for target in x86_64 aarch64; do
                  mkdir -p {old,new}/$target
                  make() { clang -target $target-linux-gnu -fuse-ld=lld -nostdlib -shared -Wl,-soname,libq.so.1 -xc - -o "$1"; }
                  make old/$target/libq.so.1 <<<'int kept, lost;'
                  make new/$target/libq.so.1 <<<'int kept;'
                done
                """);

        assertThat(whylink.diff("old", "new").findings())
                .extracting(Finding::id)
                .containsExactly("undefined-symbol-73d398bf", "undefined-symbol-73d398bf-2");
    }

    @Test
    void commandThatTakesNoImageSaysSo() throws Exception {
        after("touch f && tar -cf image.tar f");
        Whylink whylink = Whylink.builder().root(directory.resolve("image.tar")).build();

        assertThatThrownBy(() -> whylink.link(List.of("cc", "main.o")))
                .hasMessageEndingWith("is an archive, and this command needs a directory");
    }
}
