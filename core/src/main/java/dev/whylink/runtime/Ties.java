package dev.whylink.runtime;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.SymbolKey;
import dev.whylink.binary.WordIndex;
import dev.whylink.fs.PathNames;
import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Whether a file is the one that opens a plugin. That a file defines the plugin's symbols proves nothing: so does a
 * library that the plugin forgot to link. It must also call {@code dlopen}, and speak of the plugin.
 */
public final class Ties {
    /** The functions that open a library: the loader's own, and the usual wrappers. */
    private static final List<SymbolKey> OPENERS = keys(
            "dlopen dlmopen g_module_open g_module_open_full lt_dlopen lt_dlopenext "
                    + "lt_dlopenadvise apr_dso_load uv_dlopen PR_LoadLibrary PR_LoadLibraryWithFlags _ZN8QLibrary4loadEv _ZN13QPluginLoader8instanceEv");

    /** Fewer fixed characters than this, and a format string would fit any name. */
    private static final int LEAST_FIXED_CHARACTERS = 4;

    private static final int MOST_EXPORTS_TRIED = 2000;

    /** The strings of a file that can name something: words, and printf formats as patterns. */
    private record Vocabulary(
            WordIndex words,
            Set<String> fileNames,
            List<String> paths,
            List<String> patterns,
            Map<String, Boolean> directories) {}

    private final Map<Binary, Lazy<Vocabulary>> vocabularies = new ConcurrentHashMap<>();

    private final Map<Binary, Boolean> openers = new ConcurrentHashMap<>();

    private static List<SymbolKey> keys(String names) {
        List<SymbolKey> keys = new ArrayList<>();
        for (String name : Texts.words(names, " ")) {
            keys.add(SymbolKey.of(name));
        }
        return keys;
    }

    static boolean importsOpener(Binary binary) {
        return binary.importsAny(OPENERS);
    }

    /** False for a file whose tables are damaged. */
    public boolean opensLibraries(Binary binary) {
        return openers.computeIfAbsent(binary, _ -> {
            try {
                return importsOpener(binary);
            } catch (BadBinaryException e) {
                return false;
            }
        });
    }

    /** What in {@code opener} points to the plugin, as the end of a sentence. */
    public Optional<String> between(Binary opener, String path, Binary plugin) {
        Vocabulary vocabulary = vocabularyOf(opener);
        if (namesFile(vocabulary, PathNames.name(path))
                || (plugin.soname() != null && namesFile(vocabulary, plugin.soname()))) {
            return Optional.of("has its file name");
        }
        if (vocabulary
                .directories()
                .computeIfAbsent(PathNames.parent(path), directory -> namesDirectory(vocabulary, directory))) {
            return Optional.of("has the name of its directory");
        }
        String fileName = PathNames.name(path);
        int dot = fileName.lastIndexOf('.');
        if (dot > 0
                && !LibraryNames.looksLikeLibrary(fileName)
                && vocabulary.words().contains(fileName.substring(dot))) {
            return Optional.of("has its file type");
        }
        for (String name : plugin.someExports(MOST_EXPORTS_TRIED)) {
            boolean named = vocabulary.words().contains(name) || Texts.matchesAny(vocabulary.patterns(), name);
            // A file's own function names are in its assertions and logs too.
            if (named
                    && !isPlainWord(name)
                    && !name.startsWith("_")
                    && !opener.defines(name)
                    && !opener.importsAny(List.of(SymbolKey.of(name)))) {
                return Optional.of("has the name of its entry point");
            }
        }
        return Optional.empty();
    }

    /** Such a word is in most files for some other reason. */
    private static boolean isPlainWord(String name) {
        return name.length() < 2 * LEAST_FIXED_CHARACTERS && name.chars().allMatch(Character::isLowerCase);
    }

    /** Whether a file that opens libraries has this very name in it. */
    public boolean names(Binary opener, String fileName) {
        return opensLibraries(opener) && namesFile(vocabularyOf(opener), fileName);
    }

    /** Whether a file has a plugin's name as a host takes it: {@code shadow} for {@code libshadow.so}. */
    public boolean hasShortName(Binary binary, String fileName) {
        String name = LibraryNames.withoutLib(LibraryNames.stem(fileName));
        return name.length() > LEAST_FIXED_CHARACTERS
                && vocabularyOf(binary).words().contains(name);
    }

    private static boolean namesFile(Vocabulary vocabulary, String fileName) {
        return (fileName.contains(".") && vocabulary.words().contains(fileName))
                || vocabulary.fileNames().contains(fileName)
                || vocabulary.patterns().stream()
                        .anyMatch(pattern -> pattern.contains(".so") && Texts.matches(pattern, fileName));
    }

    private static boolean namesDirectory(Vocabulary vocabulary, String directory) {
        String last = PathNames.name(directory);
        if (last.length() < 2
                || List.of("lib", "lib64", "lib32", "bin", "tmp").contains(last)
                || last.contains("-linux-")) {
            return false;
        }
        for (String path : vocabulary.paths()) {
            // What stands before a format or a file name is the directory.
            String fixed = path.contains("%") && !path.startsWith("%")
                    ? PathNames.parent(path.substring(0, path.indexOf('%')) + "x")
                    : path.replace("%s/", "");
            List<String> parts = Texts.words(fixed, "/");
            parts.removeIf(part -> part.equals(".") || part.equals("..") || part.startsWith("$"));
            if (!parts.isEmpty() && directory.endsWith("/" + String.join("/", parts))) {
                return true;
            }
        }
        return last.length() > 2 * LEAST_FIXED_CHARACTERS && vocabulary.words().contains(last);
    }

    private Vocabulary vocabularyOf(Binary binary) {
        return vocabularies
                .computeIfAbsent(binary, _ -> new Lazy<>(() -> read(binary)))
                .get();
    }

    private static Vocabulary read(Binary binary) {
        Vocabulary vocabulary = new Vocabulary(
                binary.strings().words(),
                new HashSet<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ConcurrentHashMap<>());
        for (String word : vocabulary.words().pathsAndFormats()) {
            if (word.indexOf('/') >= 0) {
                vocabulary.paths().addAll(Texts.words(word, ":"));
                if (LibraryNames.looksLikeLibrary(word)) {
                    vocabulary.fileNames().add(PathNames.name(word));
                }
            }
            if (word.contains("%s")) {
                String pattern = PathNames.name(word).replace("%s", "*");
                String fixed = LibraryNames.stem(pattern).replace("lib", "").replace("*", "");
                if (pattern.contains("*")
                        && fixed.length() >= (pattern.contains(".so") ? 2 : LEAST_FIXED_CHARACTERS + 1)) {
                    vocabulary.patterns().add(pattern);
                }
            }
        }
        return vocabulary;
    }
}
