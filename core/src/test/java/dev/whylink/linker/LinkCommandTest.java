package dev.whylink.linker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whylink.Whylink;
import dev.whylink.WhylinkException;
import dev.whylink.model.Explanation;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.testing.Execution;
import dev.whylink.testing.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code link} does besides judging: what it starts, what it explains, and how it sits in a build. */
class LinkCommandTest {
    private Workshop workshop;

    @BeforeEach
    void buildLibraries(@TempDir Path directory) {
        workshop = new Workshop(directory);
        workshop.build("""
                obj main.o "$(calls main quill_open)"
                archive libquill.a "$(calls quill_open ink_mix)"
                archive libink.a "$(defines ink_mix)"
                """);
    }

    private Whylink whylink() {
        return workshop.whylink().build();
    }

    private static List<String> words(String command) {
        return List.of(command.split(" "));
    }

    @Test
    void aCommandThatIsNotTrustedIsNeverStarted() {
        workshop.build("printf '#!/bin/sh\\ntouch started\\n' >gcc; chmod +x gcc");

        Report report = whylink().link(words("./gcc -o app main.o -L. -link -lquill"), workshop.directory(), false);

        assertThat(report.findings().getFirst().fixes().getFirst().argv())
                .isEqualTo(words("./gcc -o app main.o -L. -lquill -link"));
        assertThat(workshop.directory().resolve("started")).doesNotExist();
    }

    @Test
    void aProgramThatIsNoDriverIsRefused() {
        assertThatThrownBy(() -> whylink().link(words("touch started")))
                .isInstanceOf(WhylinkException.class)
                .hasMessageContaining("not started");
    }

    @Test
    void filesThatNameThemselvesAreRefused() {
        workshop.build("echo @loop >loop; echo 'INPUT(-lloop)' >libloop.so");

        assertThatThrownBy(() -> whylink().link(words("ld @loop"))).hasMessageContaining("names itself");
        assertThatThrownBy(() -> whylink().link(words("ld -L. -lloop"))).hasMessageContaining("names itself");
    }

    @Test
    void anOptionOutsideTheModelIsAnAssumption() {
        assertThat(whylink()
                        .link(words("gcc main.o libquill.a libink.a -Wl,--fatal-warnings"))
                        .assumptions())
                .anyMatch(assumption -> assumption.contains("--fatal-warnings"));
    }

    @Test
    void whyShowsTheChainThatPullsAMemberIn() {
        Report.Why why = (Report.Why) whylink()
                .whyLinked("ink_mix", words("gcc main.o libquill.a libink.a"))
                .answer();

        Explanation.Use use = why.explanation().uses().getFirst();
        assertThat(use.chain()).extracting(Step::path).containsExactly("main.o", "libquill.a(libquill.o)");
        assertThat(use.provider()).isEqualTo("libink.a(libink.o)");
    }

    @Test
    void aProgramThatWouldNotStartGetsARunPath() {
        workshop.build("so lib/libpen.so \"$(defines quill_open)\"");

        Finding note = whylink()
                .link(words("gcc -o app main.o -Llib -lpen"))
                .findings()
                .getFirst();

        assertThat(note.severity()).isEqualTo(Severity.NOTE);
        workshop.run(note.fixes().getFirst().argv().toArray(String[]::new)).require();
        workshop.run(workshop.path("app")).require();
    }

    @Test
    void aLibraryInAPrivateDirectoryUnderUsrNeedsARunPathToo() {
        workshop.build("""
        so root/usr/local/pen/lib/libpen.so "$(defines quill_open)" -nostdlib
        install -D -t root/usr/lib64 root/usr/local/pen/lib/libpen.so
        cp main.o root
        """);
        Whylink inRoot =
                workshop.whylink().root(workshop.directory().resolve("root")).build();

        assertThat(inRoot.link(words("ld -e main /main.o -L/usr/local/pen/lib -lpen"))
                        .findings())
                .extracting(Finding::severity)
                .containsExactly(Severity.NOTE);
        assertThat(inRoot.link(words("ld -e main /main.o -L/usr/lib64 -lpen")).findings())
                .isEmpty();
    }

    @Test
    void aFixThatKeepsAnAssignmentRunsWithoutAShell() {
        Fix fix = firstFix("LC_ALL=C gcc -o app main.o libink.a libquill.a");

        workshop.run(fix.argv().toArray(String[]::new)).require();
    }

    @Test
    void indexesAndEditsThatAreAllNeededAreOneFix() {
        workshop.build("""
        obj quill.o "$(calls quill_open pen_dip)"; ar rcS libbare.a quill.o
        obj pen.o "$(calls pen_dip ink_mix)"; ar rcS libpen.a pen.o
        """);

        Fix fix = firstFix("gcc -o app main.o libink.a libbare.a libpen.a");

        assertThat(fix.verified()).isTrue();
        workshop.run(fix.argv().toArray(String[]::new)).require();
        workshop.run(fix.then().toArray(String[]::new)).require();
    }

    private Fix firstFix(String command) {
        return whylink().link(words(command)).findings().getFirst().fixes().getFirst();
    }

    private List<String> headlines(String command) {
        return whylink().link(words(command)).findings().stream()
                .map(Finding::message)
                .toList();
    }

    @Test
    void eachPairOfFilesIsBlamedForItsOwnDuplicates() {
        workshop.build("""
        obj a.o "$(defines main x y)"; obj b.o "$(defines x)"; obj c.o "$(defines y)"
        ar rcs libboth.a b.o c.o
        """);

        assertThat(headlines("gcc a.o b.o c.o"))
                .containsExactly("a.o and b.o both define x", "a.o and c.o both define y");
        assertThat(headlines("gcc a.o -Wl,--whole-archive libboth.a -Wl,--no-whole-archive"))
                .containsExactly("a.o and libboth.a both define x and y");
    }

    @Test
    void everyObjectThatIsNotPositionIndependentIsNamed() {
        workshop.build("for n in a b; do obj $n.o \"int $n; int get_$n(void) { return $n; }\" -fPIE; done");

        assertThat(headlines("gcc -shared a.o b.o")).singleElement().asString().startsWith("a.o and b.o were not");
    }

    @Test
    void anInputThatIsNoFileIsCalledWhatItIs() {
        workshop.build("mkfifo pipe.o libpipe.so; mkdir folder");

        assertThat(headlines("ld -e main main.o pipe.o -L. -lpipe folder"))
                .containsExactly(
                        "pipe.o is a device, pipe or socket",
                        "./libpipe.so is a device, pipe or socket",
                        "folder is a directory");
    }

    @Test
    void theLimitsOnResponseFilesHoldForTheWholeCommand() throws IOException {
        Files.writeString(workshop.directory().resolve("empty"), "");
        Files.writeString(workshop.directory().resolve("long"), "-s ".repeat(600_000));

        for (String command : List.of("gcc" + " @empty".repeat(2001), "gcc @long @long")) {
            assertThatThrownBy(() -> whylink().link(words(command)))
                    .hasMessageContaining("2000 files or a million words");
        }
    }

    @Test
    void damagedInputsGiveAnAnswerOrAClearRefusal() throws IOException {
        workshop.build("obj gcc.o \"$(defines ink_mix)\" -flto; CC=clang obj llvm.o \"$(defines ink_mix)\" -flto");
        Random random = new Random(1);
        int faults = 0;
        for (String name : List.of("libink.a", "main.o", "gcc.o", "llvm.o")) {
            byte[] sound = Files.readAllBytes(workshop.directory().resolve(name));
            for (int round = 0; round < 100; round++) {
                byte[] damaged = sound.clone();
                random.ints(12, 0, damaged.length).forEach(at -> damaged[at] = (byte) random.nextInt());
                Files.write(workshop.directory().resolve("damaged"), damaged);
                try {
                    faults += whylink()
                                    .link(words(
                                            "ld.lld -shared -z defs --gc-sections libquill.a -u quill_open damaged"))
                                    .hasErrors()
                            ? 1
                            : 0;
                } catch (WhylinkException e) {
                    assertThat(e).hasMessageContaining("an input of the link");
                }
            }
        }
        assertThat(faults).isPositive();
    }

    /** The launcher script alone decides what runs, so a stand-in takes the place of everything after that part. */
    @Test
    void inABuildOnlyAFailedLinkIsExplained() throws IOException {
        String launcher = Files.readString(Workshop.CASES.resolve("../../whylink"));
        Files.writeString(
                workshop.directory().resolve("whylink"),
                launcher.substring(0, launcher.indexOf("# The loader's variables")) + "echo \"asked: $*\"; exit 1\n");
        workshop.build("""
                chmod +x whylink
                calls main quill_open >app.c
                printf 'project(app C)\\nadd_executable(app app.c)\\n' >CMakeLists.txt
                cmake -Wno-dev -B build -DCMAKE_C_LINKER_LAUNCHER="$PWD/whylink;link;--launch;--"
                """);
        String compiler = "CC=./whylink link --launch -- gcc";

        Execution byCmake = workshop.run("cmake", "--build", "build");
        Execution failed = workshop.run("make", compiler, "app");
        Execution sound = workshop.run("make", compiler, "LDLIBS=libquill.a libink.a", "app");

        assertThat(List.of(byCmake, failed)).allSatisfy(build -> {
            assertThat(build.succeeded()).isFalse();
            assertThat(build.output()).contains("undefined reference", "asked: link -- ");
        });
        assertThat(sound.require()).doesNotContain("asked");
    }
}
