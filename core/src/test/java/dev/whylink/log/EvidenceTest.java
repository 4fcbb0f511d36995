package dev.whylink.log;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is made of the words of a log. */
class EvidenceTest {
    @Test
    void theEndOfALongListingOfSymbolsCounts() {
        String listing = IntStream.range(0, 1500)
                .mapToObj(n -> "0000000000001109 T a" + n + "\n")
                .collect(Collectors.joining());
        String log = """
        ld: main.o: undefined reference to `ink_mix'
        ld: main.o: undefined reference to `pen_dip'
        $ nm libink.so
        """ + listing + "0000000000001109 T _Z7ink_mixv\n0000000000001109 T pen_dip_\n";

        assertThat(Logs.verdicts(Logs.explain(log)))
                .containsExactly(
                        "error undefined-symbol/language-linkage ink_mix",
                        "error undefined-symbol/fortran-mangling pen_dip");
    }

    @Test
    void aNameWithALeadingDashIsNoOptionOfASuggestedCommand() {
        Finding finding = Logs.explain("ld: ./app: undefined reference to `--output=x@INK_2'\n")
                .findings()
                .getFirst();

        assertThat(finding.fixes().getLast().argv()).containsExactly("whylink", "why", "SYMBOL", "PROGRAM");
    }

    @Test
    void aDirectoryInAdviceIsQuotedForTheShell() {
        Finding finding = Logs.explain("ld: cannot find -link\n$ ls /opt/a&b/libink.so\n/opt/a&b/libink.so\n")
                .findings()
                .getFirst();

        assertThat(finding.fixes()).extracting(Fix::summary).anyMatch(advice -> advice.contains("-L'/opt/a&b'"));
    }
}
