package dev.whylink.cli;

import dev.whylink.model.Cause;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A page for each cause, from {@code causes.txt}: for the terminal, and as the manual's reference. */
final class CausePages {
    private static final int WIDTH = 100;
    private static final String INDENT = "  ";
    private static final String EXAMPLE = "Example";
    private static final List<String> PARTS = List.of("What", EXAMPLE, "Confirm", "Fix", "Avoid");
    static final List<String> HEADINGS =
            List.of("What it is", EXAMPLE, "To confirm it", "To fix it for good", "The tempting fix to avoid");

    /** The text of each part, by the cause's label. */
    final Map<String, List<String>> pages = new TreeMap<>();

    CausePages() {
        for (String page :
                Texts.words(Texts.resource(CausePages.class, "causes.txt").replace("== ", "\0"), "\0")) {
            List<String> lines = page.strip().lines().toList();
            List<String> parts = new ArrayList<>();
            for (String line : lines.subList(1, lines.size())) {
                if (line.startsWith(INDENT)) {
                    parts.add(parts.removeLast() + "\n" + line.strip());
                } else {
                    parts.add(line.substring((PARTS.get(parts.size()) + ": ").length()));
                }
            }
            pages.put(lines.getFirst(), parts);
        }
    }

    /** The names of all causes. */
    String index() {
        return "Causes; 'whylink help CAUSE' explains one:\n" + wrapped(String.join(", ", pages.keySet()));
    }

    String page(Cause cause) {
        List<String> parts = Objects.requireNonNull(pages.get(cause.label()), cause.label());
        StringBuilder text = new StringBuilder(cause.label()).append('\n');
        for (int i = 0; i < parts.size(); i++) {
            text.append('\n').append(HEADINGS.get(i)).append(":\n");
            text.append(PARTS.get(i).equals(EXAMPLE) ? parts.get(i).indent(INDENT.length()) : wrapped(parts.get(i)));
        }
        return text.toString();
    }

    private static String wrapped(String paragraph) {
        StringBuilder text = new StringBuilder();
        StringBuilder line = new StringBuilder();
        for (String word : Texts.words(paragraph, " ")) {
            if (line.length() + word.length() >= WIDTH) {
                text.append(line).append('\n');
                line.setLength(0);
            }
            line.append(line.isEmpty() ? INDENT : " ").append(word);
        }
        return text.append(line).append('\n').toString();
    }
}
