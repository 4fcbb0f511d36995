package dev.whylink.log;

import java.util.ArrayList;
import java.util.List;

/** One request for a library in a loader's trace, and how it ended. */
public final class TracedSearch {
    private static final int MOST_PLACES = 32;

    /**
     * A list of directories that the search went through.
     *
     * @param rule as the loader words it: {@code RUNPATH from file ./app}, {@code LD_LIBRARY_PATH}
     */
    public record Place(String directories, String rule) {}

    private final String name;
    private final long line;
    private final boolean atStart;
    private final List<Place> places = new ArrayList<>();

    String requester = "";
    boolean needed;
    String lastTried = "";
    boolean inSystemDirectories;
    boolean mapped;
    boolean initialized;

    TracedSearch(String name, long line, boolean atStart) {
        this.name = name;
        this.line = line;
        this.atStart = atStart;
    }

    void searches(Place place) {
        inSystemDirectories = place.rule().startsWith("system");
        if (places.size() < MOST_PLACES) {
            places.add(place);
        }
    }

    public String name() {
        return name;
    }

    public long line() {
        return line;
    }

    /** Whether it came before the program got control. */
    public boolean atStart() {
        return atStart;
    }

    /** The file that asked. Empty unless the trace has {@code files}. */
    public String requester() {
        return requester;
    }

    public List<Place> places() {
        return places;
    }

    /** The loader never says "found". A search that ends before the system's directories, the last resort, was. */
    public boolean isFound() {
        return mapped || initialized || (!inSystemDirectories && !lastTried.isEmpty() && !lastTried.equals(name));
    }

    /** The file that was taken, or empty. */
    public String path() {
        return isFound() ? lastTried : "";
    }
}
