package dev.whylink.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordIndexTest {
    private static WordIndex of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        WordIndex index = new WordIndex();
        index.scan(bytes, 0, bytes.length);
        return index;
    }

    @Test
    void holdsWholeStringsAndPathsThatEndASentence() {
        WordIndex index = of("plugin_init\0ab\0cannot open module\0look in /opt/mods\0\1mod_%s.so\0/opt/mods\0unended");

        assertThat(index.contains("plugin_init")).isTrue();
        assertThat(new String[] {"plugin", "init", "ab", "module", "unended"}).noneMatch(index::contains);
        assertThat(index.pathsAndFormats()).containsExactly("/opt/mods", "mod_%s.so");
    }

    @Test
    void tellsManyLikeWordsApart() {
        WordIndex index = of(IntStream.range(0, 50_000)
                .mapToObj(n -> "event_" + 2 * n + "\0")
                .collect(Collectors.joining()));

        assertThat(IntStream.range(0, 100_000)).allMatch(n -> index.contains("event_" + n) == (n % 2 == 0));
    }
}
