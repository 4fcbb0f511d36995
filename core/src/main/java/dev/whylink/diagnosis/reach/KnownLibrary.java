package dev.whylink.diagnosis.reach;

import dev.whylink.binary.LibraryNames;
import dev.whylink.fs.PathNames;
import dev.whylink.util.Ini;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One library of {@code known-libraries.ini}, whose head says what each key means. */
public final class KnownLibrary {
    private final Ini facts;

    KnownLibrary(Ini facts) {
        this.facts = facts;
    }

    /** Without version or suffix: {@code libibverbs}. */
    public String stem() {
        return LibraryNames.stem(
                facts.name().replace("*", "").replace(".a", ".so").replace(".framework", ""));
    }

    /** Whether a file, shared or static and on any platform, is some version or flavour of this library. */
    public boolean isFile(String path) {
        String name = PathNames.name(path);
        if (facts.matches("kin", name)) {
            return true;
        }
        String stem = stem();
        return name.regionMatches(true, 0, stem, 0, stem.length())
                && (name.length() == stem.length()
                        || !Character.isLetter(name.charAt(stem.length()))
                        || name.startsWith("w.", stem.length()))
                && !name.startsWith("++", stem.length());
    }

    public String linkOption() {
        return facts.text("option").isEmpty() ? LibraryNames.linkOption(stem() + ".so") : facts.text("option");
    }

    public boolean isSystem() {
        return facts.text("role").equals("system");
    }

    public boolean isFramework() {
        return facts.text("role").equals("framework");
    }

    /** Whether its plugins use the name without linking to it. */
    public boolean offers(String symbol) {
        return facts.matches("offers", symbol);
    }

    public boolean alwaysHad(String symbol) {
        return facts.matches("basics", symbol) && !dropped(symbol);
    }

    public boolean gained(String symbol) {
        return facts.matches("added", symbol);
    }

    public boolean dropped(String symbol) {
        return facts.matches("removed", symbol);
    }

    public boolean hasUnportable(String symbol) {
        return facts.matches("unportable", symbol);
    }

    /** Where to get what a link needs, as "Debian: zlib1g-dev, Fedora: zlib-devel, conda: libzlib". */
    public Optional<String> developmentPackages() {
        return packages("-dev", "Debian", "Fedora", "conda");
    }

    /** Where to get a file of this name. Debian has a package for each soname, so the one known here may lack it. */
    public Optional<String> packagesWith(String name) {
        return isInDebiansPackage(name) ? packages("", "Debian", "Fedora", "conda") : packages("", "Fedora", "conda");
    }

    private boolean isInDebiansPackage(String name) {
        int suffix = name.indexOf(".so.");
        String debian = facts.text("debian");
        if (suffix < 0 || debian.endsWith("-dev") || (debian.contains(".") && name.startsWith(debian + ".so"))) {
            return true;
        }
        String wanted = name.substring(suffix + ".so.".length()) + ".";
        String shown = facts.text("debian-soname").isEmpty() ? debian : facts.text("debian-soname");
        List<String> versions = Texts.words(shown.replaceAll("[^\\d.]", " "), " ");
        return versions.isEmpty()
                || versions.stream()
                        .anyMatch(version -> wanted.startsWith(version + ".") || version.startsWith(wanted));
    }

    private Optional<String> packages(String suffix, String... sources) {
        List<String> packages = new ArrayList<>();
        for (String source : sources) {
            String key = source.toLowerCase(Locale.ROOT);
            String found = facts.text(key + suffix).isEmpty() ? facts.text(key) : facts.text(key + suffix);
            if (!found.isEmpty()) {
                packages.add(source + ": " + found);
            }
        }
        return packages.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", packages));
    }

    Ini facts() {
        return facts;
    }
}
