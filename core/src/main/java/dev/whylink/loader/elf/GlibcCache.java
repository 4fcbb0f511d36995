package dev.whylink.loader.elf;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.elf.ElfArchitecture;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.LibraryCache;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Machine;
import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The answers of {@code ld.so.cache}, and those that it would give after {@code ldconfig}. */
final class GlibcCache {
    /** Includes nest two deep in practice; this also ends a cycle. */
    private static final int MOST_INCLUDE_DEPTH = 8;

    private final Machine machine;
    private final GlibcBuild build;
    private final Hwcaps hwcaps;
    private final ElfFile loader;
    private final Port port;
    private final Lazy<LibraryCache> cache = new Lazy<>(this::read);
    private final Lazy<List<String>> configured = new Lazy<>(this::readConfiguration);
    private final Lazy<Set<String>> cached = new Lazy<>(this::listDirectories);
    private final Map<String, Optional<String>> answers = new ConcurrentHashMap<>();

    GlibcCache(Machine machine, GlibcBuild build, Hwcaps hwcaps, ElfFile loader) {
        this.machine = machine;
        this.build = build;
        this.hwcaps = hwcaps;
        this.loader = loader;
        port = Port.of(loader.architecture());
    }

    /** The one path that the cache gives for a name. */
    @Nullable
    String pathOf(String name) {
        Optional<String> known = answers.get(name);
        if (known == null) {
            known = Optional.ofNullable(machine.isCacheRefreshed() ? afterLdconfig(name) : bestEntry(name));
            answers.put(name, known);
        }
        return known.orElse(null);
    }

    private LibraryCache read() {
        try {
            ElfArchitecture architecture = loader.architecture();
            return LibraryCache.parse(
                    machine.files().find(build.cachePath()).readAll(),
                    architecture.isBigEndian(),
                    architecture.isWide());
        } catch (IOException e) {
            return LibraryCache.EMPTY;
        }
    }

    private @Nullable String bestEntry(String name) {
        String best = null;
        int bestRank = Integer.MAX_VALUE;
        for (LibraryCache.Entry entry : cache.get().named(name)) {
            if (!port.acceptsCacheFlags(entry.flags())) {
                continue;
            }
            if (entry.hwcapsLevel() != null) {
                int rank = build.isAtLeast(33) ? hwcaps.preferredLevels().indexOf(entry.hwcapsLevel()) : -1;
                if (rank >= 0 && rank < bestRank) {
                    best = entry.path();
                    bestRank = rank;
                }
            } else if (best == null && (entry.legacyHwcaps() == 0 || supportsLegacy(entry))) {
                return entry.path();
            }
        }
        return best;
    }

    private boolean supportsLegacy(LibraryCache.Entry entry) {
        List<String> parts = Texts.words(PathNames.parent(entry.path()), "/");
        return !build.isAtLeast(37)
                && hwcaps.legacyNames()
                        .containsAll(parts.subList(Math.max(0, parts.size() - entry.legacyHwcaps()), parts.size()));
    }

    /** ldconfig enters each file named {@code lib*.so*} under its soname, and under its own name if that ends in {@code .so}. */
    private @Nullable String afterLdconfig(String name) {
        List<String> directories = new ArrayList<>(configured.get());
        directories.addAll(build.defaultDirectories());
        for (String directory : directories) {
            for (String subdirectory : hwcaps.expand(directory)) {
                String found = entryIn(subdirectory, name);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    private @Nullable String entryIn(String directory, String name) {
        if (!name.startsWith("lib") && !name.startsWith("ld-")) {
            return null;
        }
        String path = PathNames.join(directory, name);
        if (machine.inspect(path) instanceof ElfFile file
                && loader.architecture().accepts(file.architecture())) {
            return file.soname() == null || name.equals(file.soname()) || name.endsWith(".so") ? path : null;
        }
        for (String longer : machine.files()
                .glob(PathNames.join(directory, LibraryNames.family(name) + "*.so*"))
                .reversed()) {
            if (machine.inspect(longer) instanceof ElfFile file
                    && name.equals(file.soname())
                    && loader.architecture().accepts(file.architecture())) {
                return longer;
            }
        }
        return null;
    }

    /** The directories in {@code ld.so.conf}, which only ldconfig reads. */
    List<String> configuredDirectories() {
        return configured.get();
    }

    private List<String> readConfiguration() {
        Set<String> directories = new LinkedHashSet<>();
        readConfiguration(
                PathNames.join(PathNames.parent(build.cachePath()), "ld.so.conf"), 0, new HashSet<>(), directories);
        return List.copyOf(directories);
    }

    private void readConfiguration(String path, int depth, Set<Object> seen, Set<String> directories) {
        FileNode file = machine.files().find(path);
        if (depth > MOST_INCLUDE_DEPTH || !seen.add(file.identity())) {
            return;
        }
        for (String line : Texts.settings(file.textOrEmpty())) {
            List<String> words = Texts.words(line, " \t");
            if (words.getFirst().equals("include")) {
                for (String pattern : words.subList(1, words.size())) {
                    for (String included : machine.files().glob(PathNames.join(PathNames.parent(path), pattern))) {
                        readConfiguration(included, depth + 1, seen, directories);
                    }
                }
            } else if (line.startsWith("/")) {
                directories.add(PathNames.fold(Texts.split(line, "=").getFirst()));
            }
        }
    }

    /** The directories that the cache points into, whatever the configuration says now. */
    Set<String> cachedDirectories() {
        return cached.get();
    }

    private Set<String> listDirectories() {
        Set<String> directories = new LinkedHashSet<>();
        for (LibraryCache.Entry entry : cache.get().entries()) {
            if (entry.hwcapsLevel() == null && entry.path().startsWith("/")) {
                directories.add(PathNames.parent(entry.path()));
            }
        }
        return directories;
    }
}
