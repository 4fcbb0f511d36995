package dev.whylink.log;

import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;

/** A command that a log shows. It is only ever read. */
public final class CommandLine {
    private final String text;
    private final long line;
    private final String directory;
    private final Lazy<List<String>> words;

    public CommandLine(String text, long line, String directory) {
        this.text = text;
        this.line = line;
        this.directory = directory;
        words = new Lazy<>(() -> split(text));
    }

    /** Cleaning has made every quote a {@code '}. */
    private static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean quoted = false;
        for (char c : (text + " ").toCharArray()) {
            if (c == '\'') {
                quoted = !quoted;
            } else if (c != ' ' || quoted) {
                word.append(c);
            } else if (!word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        words.addAll(Texts.words(word.toString(), " "));
        return List.copyOf(words);
    }

    public String text() {
        return text;
    }

    public long line() {
        return line;
    }

    /** Where a {@code cd} before it leads, or empty. */
    public String directory() {
        return directory;
    }

    public List<String> words() {
        return words.get();
    }

    /** Equal for the same command, however often a thread quotes it. */
    public String fingerprint() {
        return text.length() + ":" + text.hashCode();
    }

    /** The word after {@code -o}, or empty. */
    public String output() {
        int option = words().lastIndexOf("-o");
        return option < 0 || option + 1 == words().size() ? "" : words().get(option + 1);
    }
}
