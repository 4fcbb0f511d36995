package dev.whylink.model;

import org.jspecify.annotations.Nullable;

/**
 * One place where a search looked, in the loader's order.
 *
 * @param via the rule that led there, as in {@link Edge#via}
 * @param result why the search went on or ended: "absent", "built for aarch64", "chosen"
 */
public record Probe(String path, String via, String result) {
    /** The result of most probes, which a short report leaves out. */
    public static final String ABSENT = "absent";

    // Written out, because the JVM takes several milliseconds to generate them.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Probe probe
                && path.equals(probe.path)
                && via.equals(probe.via)
                && result.equals(probe.result);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }
}
