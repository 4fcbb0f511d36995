package dev.whylink.report;

import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A text report being written. All text passes through here, and is made harmless on the way. */
final class Page {
    /** Trees stop indenting at this depth, or a long chain would take quadratic space. */
    static final int DEEPEST_INDENT = 32;

    private final StringBuilder text = new StringBuilder();
    private final boolean verbose;
    private final boolean colour;
    private boolean gapWanted;
    private boolean shortened;

    Page(boolean verbose, boolean colour) {
        this.verbose = verbose;
        this.colour = colour;
    }

    boolean isVerbose() {
        return verbose;
    }

    Page add(String words) {
        return append(Terminal.harmless(words));
    }

    Page add(Style style, String words) {
        String harmless = Terminal.harmless(words);
        return append(colour && !harmless.isEmpty() ? style.paint(harmless) : harmless);
    }

    void endLine() {
        text.append('\n');
    }

    /** Asks for one empty line, if text stands both before and after it. */
    void gap() {
        gapWanted = !text.isEmpty();
    }

    /** Records that the verbose report would show more. */
    void markShortened() {
        shortened = true;
    }

    boolean isShortened() {
        return shortened;
    }

    /** The items to show. One item over the limit is shown too, as "and 1 more" would save nothing. */
    <T> List<T> first(int limit, List<T> items) {
        if (verbose || items.size() <= limit + 1) {
            return items;
        }
        markShortened();
        return items.subList(0, limit);
    }

    /** Writes the first items, then a line that counts the others. */
    <T> void list(int limit, List<T> items, String indent, String plural, Consumer<T> writer) {
        List<T> shown = first(limit, items);
        shown.forEach(writer);
        if (shown.size() < items.size()) {
            add(indent).add(Style.FAINT, "and " + (items.size() - shown.size()) + " more " + plural);
            endLine();
        }
    }

    /** "a, b, c and 9 more". */
    String series(int limit, List<String> items) {
        List<String> shown = new ArrayList<>(first(limit, items));
        if (shown.size() < items.size()) {
            shown.add((items.size() - shown.size()) + " more");
        }
        return Words.series(shown);
    }

    String text() {
        return text.toString();
    }

    private Page append(String harmless) {
        if (gapWanted) {
            gapWanted = false;
            endLine();
        }
        text.append(harmless);
        return this;
    }
}
