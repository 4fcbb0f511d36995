package dev.whylink.model;

import org.jspecify.annotations.Nullable;

/**
 * One request for a library, and its answer.
 *
 * @param from the path of the file that asks: the graph's root, or the {@code path} of an earlier edge
 * @param name the name that it asks for
 * @param path the file chosen, or null if there is none
 * @param via the rule that chose it: {@code rpath}, {@code runpath}, {@code LD_LIBRARY_PATH}, {@code cache},
 *     {@code default}, {@code path}, {@code interpreter}, {@code os}, or one of the constants here
 * @param detail what the rule's name leaves open, or empty: "$ORIGIN/../lib, inherited from app"
 * @param first this request brought the library in, or was the first to miss it
 */
public record Edge(
        String from,
        Step.Relation relation,
        String name,
        @Nullable String path,
        String via,
        String detail,
        boolean first) {
    public static final String ALREADY_LOADED = "already-loaded";
    public static final String NOT_FOUND = "not-found";
    public static final String INVALID = "invalid";

    /** Whether the request fails. */
    public boolean isUnmet() {
        return via.equals(NOT_FOUND) || via.equals(INVALID);
    }
}
