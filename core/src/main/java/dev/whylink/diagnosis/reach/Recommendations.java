package dev.whylink.diagnosis.reach;

import dev.whylink.fs.FileTree;
import dev.whylink.util.Lazy;
import dev.whylink.util.Stanza;
import dev.whylink.util.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Debian lists the libraries of a package's optional parts under Recommends or Suggests, so they may be absent. */
final class Recommendations {
    private final Lazy<String> status;

    Recommendations(FileTree files) {
        status = new Lazy<>(() -> files.find("/var/lib/dpkg/status").textOrEmpty());
    }

    /** The package of that library, if {@code owner} does not insist on it and it is not installed. */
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
