package dev.whylink.diagnosis.reach;

import dev.whylink.fs.FileTree;
import dev.whylink.util.Lazy;
import dev.whylink.util.Stanza;
import dev.whylink.util.Texts;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the installed Debian packages ask of each other. */
final class DpkgStatus {
    private final Lazy<String> status;
    private final Lazy<Set<String>> present;

    DpkgStatus(FileTree files) {
        status = new Lazy<>(() -> files.find("/var/lib/dpkg/status").textOrEmpty());
        present = new Lazy<>(() -> Stanza.presentDebs(status.get()));
    }

    /** Whether everything that a package insists on is installed. */
    boolean isSatisfied(String owner) {
        return installed(owner)
                .anyMatch(entry -> entry.relations("Depends").stream()
                        .noneMatch(choices -> Collections.disjoint(choices, present.get())));
    }

    /** The package of that library, if {@code owner} only recommends or suggests it, and it is not installed. */
    Optional<String> declined(String owner, String soname) {
        return installed(owner)
                .flatMap(entry -> Stream.of("Recommends", "Suggests").map(entry::relations))
                .flatMap(List::stream)
                .flatMap(List::stream)
                .filter(name ->
                        isNamedAfter(name, soname) && installed(name).findAny().isEmpty())
                .findFirst();
    }

    private Stream<Stanza> installed(String name) {
        return Stanza.installedDebs(status.get(), name + "\n").stream();
    }

    /** By Debian's policy {@code libfoo.so.3} is in {@code libfoo3}. A transition adds an ending such as {@code t64}. */
    private static boolean isNamedAfter(String packageName, String soname) {
        String name = withoutPunctuation(packageName);
        String expected = withoutPunctuation(soname.replace(".so", "").toLowerCase(Locale.ROOT));
        return name.startsWith(expected) && Texts.digitsAt(name, expected.length()) == 0;
    }

    private static String withoutPunctuation(String name) {
        return String.join("", Texts.words(name, "-_."));
    }
}
