package dev.whylink.binary;

import dev.whylink.util.Texts;
import java.util.List;

/** A file that starts with {@code #!}, known by its first bytes. */
public record Script(String head) implements Inspection {
    /** As the kernel reads it, so with the carriage return of a Windows line ending. */
    public String interpreter() {
        List<String> words = words();
        return words.isEmpty() ? "" : words.getFirst();
    }

    /** The rest of the first line. */
    public String argument() {
        List<String> words = words();
        return words.isEmpty() ? "" : String.join(" ", words.subList(1, words.size()));
    }

    private List<String> words() {
        return Texts.words(Texts.split(head.substring(2), "\n\0").getFirst(), " \t");
    }
}
