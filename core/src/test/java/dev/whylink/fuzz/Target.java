package dev.whylink.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whylink.runtime.TracedProgram;
import dev.whylink.runtime.TracedRun;
import dev.whylink.symbol.NearMiss;
import dev.whylink.symbol.SymbolName;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A kind of input, and the questions that make whylink read it. tests/fuzz/NAME.sh builds its seeds and its tree. */
enum Target {
    ELF((rig, input) -> {
        rig.write("t/libquill.so.1", input);
        rig.ask(whylink -> whylink.tree(List.of("/t/libquill.so.1")));
        rig.ask(whylink -> whylink.check(List.of("/t")));
    }),
    MACHO((rig, input) -> {
        rig.write("t/libquill.dylib", input);
        rig.ask(whylink -> whylink.tree(List.of("/t/libquill.dylib")));
        rig.ask(whylink -> whylink.check(List.of("/t")));
    }),
    TBD((rig, input) -> {
        rig.write("usr/lib/libSystem.B.tbd", input);
        rig.ask(whylink -> whylink.check(List.of("/app")));
    }),
    PACKAGE((rig, input) -> {
        // Only the name tells the kinds of zip file apart.
        boolean isZip = input.length > 0 && input[0] == 'P';
        for (String name :
                isZip ? List.of("q-1-cp38-abi3-linux_x86_64.whl", "q.jar", "q.conda", "q.zip") : List.of("q")) {
            rig.write(name, input);
            rig.ask(whylink -> whylink.check(List.of("/" + name)));
        }
    }),
    OBJECT((rig, input) -> {
        rig.write("input.o", input);
        rig.link("ld --gc-sections main.o input.o");
        rig.link("ld.lld -shared input.o main.o");
    }),
    ARCHIVE((rig, input) -> {
        rig.write("input.a", input);
        rig.link("ld main.o input.a");
        rig.link("ld.lld --whole-archive input.a main.o");
    }),
    CACHE((rig, input) -> {
        rig.write("etc/ld.so.cache", input);
        rig.ask(whylink -> whylink.check(List.of("/app")));
    }),
    SCRIPT((rig, input) -> {
        rig.write("input", input);
        rig.link("ld main.o input");
        rig.link("ld.lld -T input main.o");
        rig.link("ld -shared --version-script input main.o libquill.a");
        rig.link("ld main.o @input");
    }),
    MANIFEST((rig, input) -> {
        rig.write("input", input);
        rig.ask(whylink -> whylink.stack(List.of("opencl", "vulkan", "openmpi", "ibverbs")));
    }),
    NOTE(Target::readNote),
    DEMANGLER((_, input) -> readNames(input)),
    LOG((rig, input) -> rig.ask(whylink -> whylink.explain("log", new ByteArrayInputStream(input)))),
    TRACE((_, input) -> TracedRun.read(
            new ByteArrayInputStream(input), program -> program.calls().forEach(TracedProgram.Call::toOpening)));

    private static final int NOTE_BYTES = 2048;

    interface Reader {
        void read(Rig rig, byte[] input) throws IOException;
    }

    final Reader reader;

    Target(Reader reader) {
        this.reader = reader;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static void readNote(Rig rig, byte[] input) throws IOException {
        byte[] library = Files.readAllBytes(rig.directory().resolve("template"));
        int start = new String(library, ISO_8859_1).indexOf(".".repeat(NOTE_BYTES));
        System.arraycopy(Arrays.copyOf(input, NOTE_BYTES), 0, library, start, NOTE_BYTES);
        rig.write("libnoted.so", library);
        rig.ask(whylink -> whylink.check(List.of("/libnoted.so")));
    }

    private static void readNames(byte[] input) {
        List<SymbolName> names =
                new String(input, UTF_8).lines().limit(2).map(SymbolName::of).toList();
        for (SymbolName name : names) {
            name.display();
            name.role();
            name.isTemplateInstance();
            name.scope();
            name.outermostScope();
            name.stem();
            name.plainSpellings();
            NearMiss.between(name, names.getFirst());
        }
    }
}
