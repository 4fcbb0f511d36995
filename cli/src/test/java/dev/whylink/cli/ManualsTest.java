package dev.whylink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.whylink.testing.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever lists the commands and options must keep up with their tables. */
class ManualsTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("whylink.checkout"));
    private static final List<String> COMMANDS = Choices.labels(Command.values());
    private static final List<String> FLAGS =
            Stream.of(Flag.values()).map(Flag::spelling).toList();

    /** Each prints what its shell offers for the line in $1, one word a line. */
    private static final Map<String, String> COMPLETERS = Map.of(
            "bash", """
            . bash-completion/completions/whylink
            read -ra COMP_WORDS <<<"$1"; [[ $1 != *' ' ]] || COMP_WORDS+=('')
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _whylink; printf '%s\\n' "${COMPREPLY[@]}"
            """,
            "fish", "source fish/vendor_completions.d/whylink.fish; complete -C $argv[2]",
            "zsh", """
            zmodload zsh/zpty; zpty shell zsh -f
            zpty -w shell 'fpath=($PWD/zsh/site-functions $fpath); autoload compinit; compinit -uD; LISTMAX=999'
            zpty -w shell 'unsetopt list_ambiguous; finish() { print END$?; exit }; zle -N finish; bindkey "^X" finish'
            zpty -w shell 'print READY$?'; zpty -r shell seen '*READY0*'
            zpty -wn shell "$1"$'\\t\\030'; zpty -r shell seen '*END[0-9]*'; print -r -- $seen
            """);

    @TempDir
    static Path share;

    @BeforeAll
    static void write() throws IOException {
        Manuals.main(new String[] {share.toString()});
    }

    private static String offered(String shell, String line) {
        return new Workshop(share)
                .run(Map.of("HOME", share.toString(), "TERM", "xterm"), shell, "-c", COMPLETERS.get(shell), shell, line)
                .require();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bash", "zsh", "fish"})
    void shellCompletesCommandsOptionsAndValues(String shell) {
        assertThat(offered(shell, "whylink ")).contains(COMMANDS);
        assertThat(offered(shell, "whylink check --")).contains(FLAGS);
        assertThat(offered(shell, "whylink check --format ")).contains(Choices.labels(Format.values()));
    }

    @Test
    void manualPageIsWellFormedAndWhole() {
        Workshop workshop = new Workshop(share);
        assertThat(workshop.run("mandoc", "-Tlint", "-Werror", "man/man1/whylink.1")
                        .require())
                .isEmpty();
        String page = workshop.run("mandoc", "-Tascii", "man/man1/whylink.1")
                .require()
                .replaceAll(".\b", "");
        assertThat(page)
                .contains(FLAGS)
                .contains(Stream.of(Command.values()).map(Command::synopsis).toList());
    }

    @Test
    void referencePageNamesEveryCommandOptionAndFormat() throws IOException {
        assertThat(Files.readString(CHECKOUT.resolve("docs/commands.md")))
                .contains(
                        COMMANDS.stream().map(command -> "`whylink " + command).toList())
                .contains(FLAGS.stream().map(flag -> "`" + flag).toList())
                .contains(String.join("\\|", Choices.labels(Format.values())));
    }

    @Test
    void launcherPicksTheSmallCacheOnlyForWhatItIsTrainedOn() throws IOException {
        Matcher choice =
                Pattern.compile("(?s)wl_cache=files.*?\n\n").matcher(Files.readString(CHECKOUT.resolve("whylink")));
        assertThat(choice.find()).isTrue();
        for (Command command : Command.values()) {
            for (Format format : Format.values()) {
                boolean everyday =
                        Training.EVERYDAY_COMMANDS.contains(command) && Training.EVERYDAY_FORMATS.contains(format);
                String script = choice.group() + "printf %s $wl_cache";
                assertThat(new Workshop(share)
                                .run("sh", "-c", script, "sh", command.label(), "--format", format.label())
                                .require())
                        .as("%s as %s", command, format)
                        .isEqualTo(everyday ? "files" : "full");
            }
        }
    }
}
