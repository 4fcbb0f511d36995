package dev.whylink.diagnosis.rule;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.symbol.SymbolName;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which symbols look like parts of one interface: C names by their prefix, C++ names by their outermost scope. */
public final class Kinship {
    private static final Pattern C_PREFIX = Pattern.compile(
            "_*(?:[A-Za-z0-9]{2,}?_(?=.)|[A-Z]{2,}(?=[A-Z][a-z])|[A-Z]?[a-z]+(?=[A-Z])|[A-Z][0-9](?=[A-Z]))");

    private Kinship() {}

    /** What kin share: {@code ibv_} for {@code ibv_open_device}, {@code 4llvm} for a name in {@code llvm::}. Empty if nothing. */
    static String markOf(String symbol) {
        SymbolName name = SymbolName.of(symbol);
        if (name.isCxx()) {
            return name.outermostScope()
                    .filter(scope -> !scope.equals("std"))
                    .map(scope -> scope.replaceFirst("<.*", ""))
                    .map(scope -> scope.length() + scope)
                    .orElse("");
        }
        Matcher prefix = C_PREFIX.matcher(symbol);
        return prefix.lookingAt() ? prefix.group() : "";
    }

    /** How many kin of a symbol a file exports. */
    public static long siblingsIn(Library library, String symbol) {
        return kinIn(library, symbol).count();
    }

    /** How far the closest kin that a file exports goes along with a symbol's name; 0 if it has none. */
    static int closenessOf(Library library, String symbol) {
        return kinIn(library, symbol)
                .mapToInt(name -> Arrays.mismatch(name.toCharArray(), symbol.toCharArray()))
                .max()
                .orElse(0);
    }

    private static Stream<String> kinIn(Library library, String symbol) {
        String mark = markOf(symbol);
        if (mark.isEmpty()) {
            return Stream.empty();
        }
        boolean cxx = Character.isDigit(mark.charAt(0));
        // In a mangled name the outermost scope follows only a few letters for the kind and the qualifiers.
        Predicate<String> isKin = cxx
                ? Pattern.compile("_Z[A-Z]{1,5}" + Pattern.quote(mark) + ".*").asMatchPredicate()
                : name -> name.startsWith(mark);
        return library.exportsContaining(mark).stream().filter(isKin);
    }

    /** Whether the version needs, or else the names that a library would supply, point to that library. */
    public static boolean isNamedFor(Reach.Provider provider) {
        String name = provider.library().linkName();
        Reference first = provider.met().getFirst();
        if (first.library() != null) {
            return first.library().equals(name);
        }
        String mark = markOf(first.name()).replaceAll("^[0-9_]+|_$", "");
        return KnownLibraries.ownerOf(first.name())
                .map(owner -> LibraryNames.family(owner).equals(LibraryNames.family(name)))
                .orElse(LibraryNames.isNamedFor(name, mark));
    }
}
