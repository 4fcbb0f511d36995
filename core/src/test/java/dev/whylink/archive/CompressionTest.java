package dev.whylink.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whylink.testing.Workshop;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The decoders that work block by block, against the real xz and bzip2. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CompressionTest {
    /** Both write blocks of about 100 kB. */
    enum Tool {
        XZ("xz", "-0 -T2 --block-size=100000"),
        BZIP2("bzip2", "-1");

        final String program;
        final String options;

        Tool(String program, String options) {
            this.program = program;
            this.options = options;
        }
    }

    private static final String FOUR_BLOCKS = "seq 60000 | pack";
    private static final String SMALL_STREAMS = "seq 9 | pack; : | pack; seq 10 19 | pack; echo end | pack";

    @TempDir
    Path directory;

    /** What a script prints, in which {@code pack} is the tool. */
    private byte[] packed(Tool tool, String script) throws IOException {
        new Workshop(directory).build("pack() { %s %s; }; { %s; } >made".formatted(tool.program, tool.options, script));
        return Files.readAllBytes(directory.resolve("made"));
    }

    /** The tool must accept the file. */
    private byte[] unpackedBy(Tool tool, byte[] packed) throws IOException {
        Files.write(directory.resolve("packed"), packed);
        new Workshop(directory).build(tool.program + " -dc <packed >plain");
        return Files.readAllBytes(directory.resolve("plain"));
    }

    private static InputStream open(byte[] packed) throws IOException {
        return Compression.open(new Blob.InMemory(packed));
    }

    private static byte[] unpacked(byte[] packed) throws IOException {
        try (InputStream stream = open(packed)) {
            return stream.readAllBytes();
        }
    }

    private static byte[] flipped(byte[] sound, int at) {
        byte[] damaged = sound.clone();
        damaged[at] ^= (byte) (0x80 >> (at % 8));
        return damaged;
    }

    private void agreesWithTheTool(Tool tool, byte[] packed) throws IOException {
        assertThat(Arrays.mismatch(unpacked(packed), unpackedBy(tool, packed)))
                .as("first difference")
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "seq 300000 | pack",
                "head -c 12000000 /dev/zero | pack",
                "echo one | pack",
                ": | pack",
                ": | pack; : | pack",
                SMALL_STREAMS,
                FOUR_BLOCKS + "; : | pack; seq 40000 | pack; : | pack"
            })
    void soundFileReadsAsTheToolReadsIt(String script) throws IOException {
        for (Tool tool : Tool.values()) {
            agreesWithTheTool(tool, packed(tool, script));
        }
    }

    @Test
    void bzip2LargerThanItsWindowIsRead() throws IOException {
        byte[] noise = new byte[9 << 20];
        new Random(1).nextBytes(noise);
        Files.write(directory.resolve("noise"), noise);

        assertThat(Arrays.mismatch(unpacked(packed(Tool.BZIP2, "pack <noise")), noise))
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo some words after it", "head -c 512 /dev/zero", "printf x", "echo BZhello, world"})
    void bzip2IgnoresWhatFollowsItsStreams(String garbage) throws IOException {
        agreesWithTheTool(Tool.BZIP2, packed(Tool.BZIP2, FOUR_BLOCKS + "; " + garbage));
    }

    @Test
    void xzAllowsOnlyPaddingAfterItsStreams() throws IOException {
        agreesWithTheTool(Tool.XZ, packed(Tool.XZ, FOUR_BLOCKS + "; head -c 512 /dev/zero"));
        byte[] packed = packed(Tool.XZ, FOUR_BLOCKS + "; echo some words after it");

        assertThatThrownBy(() -> unpacked(packed)).isInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @EnumSource
    void truncationIsToldAsSuch(Tool tool) throws IOException {
        int first = packed(tool, FOUR_BLOCKS).length;
        byte[] sound = packed(tool, FOUR_BLOCKS + "; echo end | pack");
        IntStream inFirst = IntStream.of(14, first / 4, first / 2, first - 100, first - 11, first - 5, first - 1);

        for (int length : IntStream.concat(inFirst, IntStream.range(first + 1, sound.length))
                .toArray()) {
            assertThatThrownBy(() -> unpacked(Arrays.copyOf(sound, length)), "%d of %d bytes", length, sound.length)
                    .isInstanceOf(EOFException.class);
        }
    }

    @ParameterizedTest
    @EnumSource
    void flippedBitInAnyBlockIsNoticed(Tool tool) throws IOException {
        byte[] sound = packed(tool, FOUR_BLOCKS);

        for (int at = sound.length - 200; at > 200; at -= sound.length / 24) {
            byte[] damaged = flipped(sound, at);
            assertThatThrownBy(() -> unpacked(damaged), "byte %d of %d", at, sound.length)
                    .isInstanceOf(IOException.class);
        }
    }

    /** This reaches every header, mark, index and checksum. Padding and unused tables of bzip2 change no output. */
    @ParameterizedTest
    @EnumSource
    void flippedBitInAnyByteIsNoticedOrHarmless(Tool tool) throws IOException {
        byte[] sound = packed(tool, SMALL_STREAMS);
        byte[] plain = unpackedBy(tool, sound);

        // Without its first bytes, the file is not taken for compressed.
        for (int at = 10; at < sound.length; at++) {
            byte[] read;
            try {
                read = unpacked(flipped(sound, at));
            } catch (IOException _) {
                continue;
            }
            assertThat(read).as("with byte %d damaged", at).isEqualTo(plain);
        }
    }

    @Test
    void wrongChecksumOfBzip2IsNoTruncation() throws IOException {
        byte[] sound = packed(Tool.BZIP2, FOUR_BLOCKS);

        // That of the first block, and that of the stream.
        for (int at : new int[] {11, sound.length - 3}) {
            assertThatThrownBy(() -> unpacked(flipped(sound, at)))
                    .isInstanceOf(IOException.class)
                    .isNotInstanceOf(EOFException.class);
        }
    }

    @ParameterizedTest
    @EnumSource
    void nothingIsReadPastADamagedBlock(Tool tool) throws IOException {
        try (InputStream stream = open(flipped(packed(tool, FOUR_BLOCKS), 1000))) {
            assertThatThrownBy(() -> stream.transferTo(OutputStream.nullOutputStream()))
                    .isInstanceOf(IOException.class);
            assertThatThrownBy(stream::read).isInstanceOf(IOException.class);
        }
    }
}
