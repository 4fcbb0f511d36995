package dev.whylink.binary.macho;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.fs.DiskStorage;
import dev.whylink.fs.FileTree;
import dev.whylink.testing.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextStubTest {
    private static final MachOArchitecture INTEL = new MachOArchitecture(0x01000007, 3);
    private static final MachOArchitecture ARM = new MachOArchitecture(0x0100000C, 0);
    private static final String UMBRELLA = """
            --- !tapi-tbd
            tbd-version: 4
            targets: [ x86_64-macos, arm64e-macos ]
            install-name: '/usr/lib/libkit.dylib'
            reexported-libraries:
              - targets: [ x86_64-macos, arm64e-macos ]
                libraries: [ '/usr/lib/libinner.dylib', '/usr/lib/libelsewhere.dylib' ]
            exports:
              - targets: [ x86_64-macos ]
                symbols: [ '_stat$INODE64', '$ld$hide$os10.4$_old' ]
              - targets: [ x86_64-macos, arm64e-macos ]
                symbols: [ _open,
                           _close ]
                objc-classes: [ Quill ]
                weak-symbols: [ __Znwm ]
            --- !tapi-tbd
            tbd-version: 4
            targets: [ x86_64-macos, arm64e-macos ]
            install-name: '/usr/lib/libinner.dylib'
            exports:
              - targets: [ x86_64-macos, arm64e-macos ]
                symbols: [ _inner ]
            ...
            """;

    @TempDir
    Path directory;

    private TextStub read(String name, MachOArchitecture architecture) {
        return TextStub.read(new FileTree(new DiskStorage(directory.toString()), "/").find(name), architecture);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5})
    void everyVersionThatLlvmWritesReadsAlike(int version) throws IOException {
        Files.writeString(directory.resolve("source.tbd"), UMBRELLA);
        new Workshop(directory).build("llvm-readtapi-19 --filetype=tbd-v" + version + " source.tbd -o kit.tbd");
        // On the way down to version 3, LLVM gives a class the underscore that only versions 1 and 2 had.
        new Workshop(directory).build("sed -i 's/ _Quill/ Quill/' kit.tbd");

        assertThat(read("kit.tbd", ARM).allExports())
                .extracting(Export::name)
                .containsExactlyInAnyOrder(
                        "_open", "_close", "_OBJC_CLASS_$_Quill", "_OBJC_METACLASS_$_Quill", "__Znwm", "_inner");
        assertThat(read("kit.tbd", INTEL).allExports())
                .extracting(Export::name)
                .contains("_stat$INODE64")
                .hasSize(7);
        assertThat(read("kit.tbd", INTEL).needed()).containsExactly("/usr/lib/libelsewhere.dylib");
        assertThat(read("kit.tbd", new MachOArchitecture(18, 0))).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "words", "---\ninstall-name: a\nexports: [ b", "{\"main_library\": [", "{}"})
    void otherTextIsRefused(String text) throws IOException {
        Files.writeString(directory.resolve("bad.tbd"), text);

        assertThatThrownBy(() -> read("bad.tbd", ARM))
                .isInstanceOf(BadBinaryException.class)
                .hasMessageContaining("is not a text stub");
    }

    @Test
    void deepNestingIsRefused() throws IOException {
        Files.writeString(directory.resolve("deep.tbd"), "{\"libraries\": " + "[".repeat(100_000));

        assertThatThrownBy(() -> read("deep.tbd", ARM))
                .isInstanceOf(BadBinaryException.class)
                .hasMessageContaining("1,000 deep");
    }
}
