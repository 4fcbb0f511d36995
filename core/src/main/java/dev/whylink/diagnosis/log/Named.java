package dev.whylink.diagnosis.log;

import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.fs.PathNames;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a path alone says about a file. */
final class Named {
    private static final Pattern SYSTEM = Pattern.compile(
            "/(?:usr/)?(?:s?bin|libexec|lib(?:32|64|x32)?)/.*|/System/.*|/Library/Apple/.*|/nix/store/.*");
    private static final Pattern PRIVATE_UNDER_SYSTEM =
            Pattern.compile(".*/(?:jvm|site-packages|node_modules|[\\w.-]*conda\\d?)/.*");
    private static final Pattern SUFFIX =
            Pattern.compile("(?:[.-]\\d[\\d.]*)?\\.(?:dylib|tbd)$|\\.(?:so|a)(?:\\.[\\w.]*)?(?:\\(.*)?$");
    private static final Pattern CONDA =
            Pattern.compile("(.*?/(?:[\\w.-]*(?:conda|forge|mamba)[\\w.-]*|\\.pixi)(?:/envs/[^/]+)?)/.*");

    private Named() {}

    static String tidy(String path) {
        return path.startsWith("/") ? PathNames.fold(path) : path;
    }

    /** Whether the operating system's own packages put it there. */
    static boolean isSystem(String path) {
        String tidy = tidy(path);
        return SYSTEM.matcher(tidy).matches()
                && !PRIVATE_UNDER_SYSTEM.matcher(tidy).matches();
    }

    /** Whether it is known to lie elsewhere. */
    static boolean isPrivate(String path) {
        return path.contains("/") && !isSystem(path);
    }

    /** The conda environment that holds it, or empty. */
    static String environmentOf(String path) {
        Matcher conda = CONDA.matcher(tidy(path));
        return conda.matches() ? conda.group(1) : "";
    }

    /** {@code libink} for {@code libink.so.2}, {@code libink.2.dylib}, {@code libink.a(mix.o)} and {@code -link}. */
    static String baseOf(String name) {
        if (name.startsWith("-l")) {
            return name.startsWith("-l:") ? baseOf(name.substring(3)) : "lib" + name.substring(2);
        }
        return SUFFIX.matcher(nameOf(name)).replaceFirst("");
    }

    /** What every version of the library shares. */
    static String familyOf(String name) {
        return LibraryNames.family(baseOf(name) + ".so");
    }

    /** The file's name, without an archive's member. */
    static String nameOf(String path) {
        return PathNames.name(containerOf(path));
    }

    static String containerOf(String path) {
        int member = path.indexOf('(');
        return member > 0 && path.endsWith(")") ? path.substring(0, member) : path;
    }

    static boolean isArchive(String path) {
        return containerOf(path).endsWith(".a");
    }

    static boolean isShared(String path) {
        return LibraryNames.looksLikeLibrary(path) || path.endsWith(".dylib");
    }

    static Optional<KnownLibrary> known(String name) {
        return KnownLibraries.named(baseOf(name) + ".so").or(() -> KnownLibraries.named(familyOf(name) + ".so"));
    }

    static boolean isStartFile(String name) {
        return PathNames.name(name).matches("[Sr]?crt(?:[1in]|begin\\w?|end\\w?)\\.o");
    }
}
