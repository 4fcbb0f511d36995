package dev.whylink.diagnosis.reach;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.Definition;
import dev.whylink.binary.Reference;
import dev.whylink.binary.SymbolKey;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A binary in reach, under the path by which it was found. Its questions take a damaged file for one that has nothing. */
public record Library(String path, FileNode file, Binary binary) {
    public static Library of(LoadedObject object) {
        return new Library(object.path(), object.file(), object.binary());
    }

    public String name() {
        return PathNames.name(path);
    }

    public String directory() {
        return PathNames.parent(path);
    }

    /** The name under which others link it. */
    public String linkName() {
        return Objects.requireNonNullElse(binary.soname(), name());
    }

    /** Whether it is a shared library that a process running {@code user} could load. */
    public boolean canServe(Binary user) {
        return binary.isLinkable() && binary.suits(user);
    }

    /** Libraries that are made to be linked have a versioned soname, or lie in a {@code lib} directory. */
    public boolean looksLikePlugin() {
        String directory = PathNames.name(directory());
        boolean inLibraryDirectory = directory.startsWith("lib") || directory.contains("-linux-");
        return !linkName().startsWith("lib") || (!linkName().contains(".so.") && !inLibraryDirectory);
    }

    /** The references that it would meet. */
    public List<Reference> meets(List<Reference> references) {
        return ask(() -> references.stream().filter(binary::provides).toList(), List.of());
    }

    public List<String> versions() {
        return ask(binary::versions, List.of());
    }

    public boolean hasVersions(List<String> wanted) {
        return ask(() -> binary.hasVersions(wanted), false);
    }

    public List<Definition> exports(SymbolKey name) {
        return ask(() -> binary.exports(name), List.of());
    }

    /** The positions of the names that it exports. */
    BitSet exportedAmong(List<SymbolKey> names) {
        BitSet found = new BitSet(0);
        try {
            for (int i = 0; i < names.size(); i++) {
                if (!binary.exports(names.get(i)).isEmpty()) {
                    found.set(i);
                }
            }
            return found;
        } catch (BadBinaryException e) {
            return new BitSet(0);
        }
    }

    public List<String> exportsContaining(String fragment) {
        return ask(() -> binary.exportsContaining(fragment), List.of());
    }

    public Optional<Set<String>> definedAmong(Set<String> names) {
        return ask(() -> binary.definedAmong(names), Optional.empty());
    }

    private static <T> T ask(Supplier<T> question, T ifDamaged) {
        try {
            return question.get();
        } catch (BadBinaryException e) {
            return ifDamaged;
        }
    }
}
