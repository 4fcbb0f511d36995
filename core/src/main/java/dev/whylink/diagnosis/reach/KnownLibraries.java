package dev.whylink.diagnosis.reach;

import dev.whylink.util.Ini;
import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The facts in {@code known-libraries.ini}. */
public final class KnownLibraries {
    private static final List<KnownLibrary> ALL = Ini.read(KnownLibraries.class, "known-libraries.ini").stream()
            .map(KnownLibrary::new)
            .toList();
    private static final Map<String, List<KnownLibrary>> BY_ROLE = ALL.stream()
            .collect(Collectors.groupingBy(library -> library.facts().text("role")));
    private static final Lazy<NameIndex> SYMBOLS = new Lazy<>(() -> new NameIndex(ALL, "symbols", "generated"));
    private static final Lazy<NameIndex> OFFERS = new Lazy<>(() -> new NameIndex(ALL, "offers", "added", "removed"));
    private static final Lazy<NameIndex> SCOPES = new Lazy<>(() -> new NameIndex(ALL, "scopes"));

    private KnownLibraries() {}

    public static boolean isSystem(String name) {
        return hasRole(name, "system");
    }

    public static boolean isInterposer(String name) {
        return hasRole(name, "interposer");
    }

    public static boolean isHardware(String name) {
        return hasRole(name, "hardware");
    }

    private static boolean hasRole(String name, String role) {
        for (KnownLibrary library : BY_ROLE.getOrDefault(role, List.of())) {
            if (Texts.matches(library.facts().name(), name)) {
                KnownLibrary first = find(name);
                return first != null && first.facts().text("role").equals(role);
            }
        }
        return false;
    }

    /** The library of this file name. */
    public static Optional<KnownLibrary> named(String name) {
        return Optional.ofNullable(find(name));
    }

    private static @Nullable KnownLibrary find(String name) {
        for (KnownLibrary library : ALL) {
            if (Texts.matches(library.facts().name(), name)) {
                return library;
            }
        }
        return null;
    }

    /** The file name, without a version, of the library whose symbols look like this one. */
    public static Optional<String> ownerOf(String symbol) {
        return SYMBOLS.get()
                .find(symbol)
                .filter(library -> library.facts().name().contains(".so"))
                .map(library -> library.stem() + ".so");
    }

    /** The library that has or had this symbol, even if its users do not link to it. */
    public static Optional<KnownLibrary> homeOf(String symbol) {
        return SYMBOLS.get().find(symbol).or(() -> OFFERS.get().find(symbol));
    }

    /** The library whose namespace or class encloses a C++ name such as {@code boost::system::error_code::message}. */
    public static Optional<KnownLibrary> homeOfScoped(String name) {
        for (int end = name.length(); end > 0; end = name.lastIndexOf("::", end - 1)) {
            Optional<KnownLibrary> home = SCOPES.get().find(name.substring(0, end));
            if (home.isPresent()) {
                return home;
            }
        }
        return Optional.empty();
    }

    public static Optional<String> condaPackageOf(String name) {
        return named(name).map(library -> library.facts().text("conda")).filter(found -> !found.isEmpty());
    }

    /** Where to get a library, as "Debian: libgomp1, Fedora: libgomp, conda: libgomp". */
    public static Optional<String> packagesOf(String name) {
        return named(name).flatMap(library -> library.packagesWith(name));
    }
}
