package dev.whylink.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpoolTest {
    @Test
    void keepsWhatExceedsItsMemoryInAFile() throws IOException {
        byte[] bytes = new byte[700_000];
        new Random(1).nextBytes(bytes);
        try (Spool spool = new Spool(Map.of(), bytes.length)) {
            for (int i = 0; i < 3; i++) {
                Blob kept = spool.keep(
                        Arrays.copyOf(bytes, 10), new ByteArrayInputStream(bytes, 10, bytes.length), bytes.length);

                assertThat(kept).isInstanceOf(i == 0 ? Blob.InMemory.class : Blob.OnDisk.class);
                assertThat(kept.head(bytes.length)).isEqualTo(bytes);
            }
        }
    }

    @Test
    void takesItsDirectoryFromTheGivenEnvironment(@TempDir Path directory) {
        try (Spool spool = new Spool(Map.of("TMPDIR", directory + "/absent"), 0)) {
            assertThatThrownBy(() -> spool.keep(new byte[1], InputStream.nullInputStream(), 1))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(directory + "/absent");
        }
    }
}
