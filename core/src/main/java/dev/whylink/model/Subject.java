package dev.whylink.model;

import org.jspecify.annotations.Nullable;

/**
 * A symbol, needed library or version that a finding is about.
 *
 * @param name as it stands in the file, with no version suffix
 * @param display as a person reads it: demangled, if it is a C++ symbol
 */
public record Subject(String name, String display) {
    public static Subject plain(String name) {
        return new Subject(name, name);
    }

    // Written out, because the JVM takes several milliseconds to generate them.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Subject subject && name.equals(subject.name) && display.equals(subject.display);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
