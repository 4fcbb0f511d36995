package dev.whylink.symbol;

import dev.whylink.symbol.itanium.Names;
import dev.whylink.symbol.itanium.Node;
import dev.whylink.symbol.itanium.Node.Identifier;
import dev.whylink.symbol.itanium.Node.Keyword;
import dev.whylink.symbol.itanium.Node.Nested;
import dev.whylink.symbol.itanium.Node.Structor;
import dev.whylink.symbol.itanium.Node.Tagged;
import dev.whylink.symbol.itanium.Node.Template;
import dev.whylink.symbol.itanium.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A tree with the marks of its build taken out: inline namespaces and ABI tags. Two names with equal erasures are one
 * entity in the source, and the marks that were taken out say how the builds differed.
 */
final class Erasure {
    /** How much is erased. Each level includes those before it. */
    enum Level {
        /** Only which variant of a constructor or destructor it is. */
        VARIANTS,
        STRING_ABI,
        STANDARD_LIBRARY,
        VERSIONS
    }

    static final String NEW_STRING_ABI = "cxx11";
    static final String LIBCXX_ITERATOR = "__wrap_iter";

    private static final Node LIBSTDCXX_ITERATOR =
            new Nested(new Identifier("__gnu_cxx"), new Identifier("__normal_iterator"));
    private static final Node DURATION =
            new Nested(new Nested(Names.STD, new Identifier("chrono")), new Identifier("duration"));
    private static final Set<String> LIBCXX_NAMESPACES = Set.of("__1", "__2", "__ndk1", "__Cr");

    /** Namespaces that one standard library has between {@code std} and a standard name, and the other lacks. */
    private static final Set<String> PRIVATE_NAMESPACES = Set.of("__fs", "_V2", "__exception_ptr");

    /** A namespace that is only a version, such as {@code v9}, {@code _V2} or {@code lts_20230802}. */
    private static final Pattern VERSION = Pattern.compile("(?:_{0,2}(?:[vV]|lts|abi|ver)_?|__)\\d[\\d_]*");

    /**
     * A namespace with a version at its end, such as {@code icu_72} or {@code Imf_3_1}. A capital and one bare number,
     * as in {@code Point_3} or {@code Sha_256}, is more likely a class.
     */
    private static final List<Pattern> VERSIONED = List.of(
            Pattern.compile("([A-Za-z][A-Za-z_]*)_(?:v\\d|\\d+_\\d)\\w*"),
            Pattern.compile("([a-z][A-Za-z_]*)_\\d{2,}"));

    private final Level level;
    private final Set<String> versions = new HashSet<>();
    private boolean newStringAbi;
    private boolean libcxx;
    private final Node tree;

    private Erasure(Node original, Level level) {
        this.level = level;
        this.tree = erase(original);
    }

    static Erasure of(Node tree, Level level) {
        return new Erasure(tree, level);
    }

    Node tree() {
        return tree;
    }

    boolean usedNewStringAbi() {
        return newStringAbi;
    }

    boolean usedLibcxx() {
        return libcxx;
    }

    /** How many erased namespaces and tags this name had that the other had not. */
    long versionsNotIn(Erasure other) {
        return versions.stream().filter(mark -> !other.versions.contains(mark)).count();
    }

    private boolean erases(Level wanted) {
        return level.compareTo(wanted) >= 0;
    }

    private Node erase(Node node) {
        return switch (node) {
            case Structor structor -> new Structor("", structor.destructor());
            case Tagged(Node name, String tag) when erasesTag(tag) -> erase(name);
            case Nested(Node owner, Structor name) -> new Nested(erase(owner), erase(name));
            case Nested(Node scope, Node name) -> new Nested(eraseScope(scope), erase(name));
            case Template template when erases(Level.STANDARD_LIBRARY) -> eraseLibraryChoices(template);
            default -> Trees.mapChildren(node, this::erase);
        };
    }

    /** Unifies the common types that the two standard libraries define differently. */
    private Node eraseLibraryChoices(Template template) {
        Node name = erase(template.name());
        Stream<Node> arguments = template.arguments().stream().map(this::erase);
        if (name.equals(LIBSTDCXX_ITERATOR)) {
            return new Template(
                    new Nested(Names.STD, new Identifier(LIBCXX_ITERATOR)),
                    arguments.limit(1).toList());
        }
        if (name.equals(DURATION)) {
            arguments = arguments.map(type -> type.equals(new Keyword("long long")) ? new Keyword("long") : type);
        }
        return new Template(name, arguments.toList());
    }

    private boolean erasesTag(String tag) {
        if (tag.equals(NEW_STRING_ABI)) {
            newStringAbi = true;
            return erases(Level.STRING_ABI);
        }
        versions.add(tag);
        return erases(Level.VERSIONS);
    }

    private Node eraseScope(Node scope) {
        return switch (scope) {
            case Identifier(String text) -> withoutVersion(text);
            case Nested(Node outer, Identifier(String text)) ->
                erasesNamespace(outer, text) ? eraseScope(outer) : new Nested(eraseScope(outer), withoutVersion(text));
            default -> erase(scope);
        };
    }

    private boolean erasesNamespace(Node outer, String name) {
        if (name.equals("__" + NEW_STRING_ABI)) {
            return erasesTag(NEW_STRING_ABI);
        }
        if (Names.STD.equals(outer) && LIBCXX_NAMESPACES.contains(name)) {
            libcxx = true;
            versions.add(name);
            return erases(Level.STANDARD_LIBRARY);
        }
        boolean version = erases(Level.VERSIONS) && VERSION.matcher(name).matches();
        if (version) {
            versions.add(name);
        }
        return version || (erases(Level.STANDARD_LIBRARY) && PRIVATE_NAMESPACES.contains(name));
    }

    private Node withoutVersion(String namespace) {
        if (erases(Level.VERSIONS)) {
            for (Pattern pattern : VERSIONED) {
                Matcher matcher = pattern.matcher(namespace);
                if (matcher.matches()) {
                    versions.add(namespace);
                    return new Identifier(matcher.group(1));
                }
            }
        }
        return new Identifier(namespace);
    }
}
