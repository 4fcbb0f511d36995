package dev.whylink.symbol;

import dev.whylink.symbol.SymbolName.Role;
import dev.whylink.symbol.itanium.Names;
import dev.whylink.symbol.itanium.Node;
import dev.whylink.symbol.itanium.Node.Clone;
import dev.whylink.symbol.itanium.Node.Function;
import dev.whylink.symbol.itanium.Node.Identifier;
import dev.whylink.symbol.itanium.Node.Local;
import dev.whylink.symbol.itanium.Node.Modified;
import dev.whylink.symbol.itanium.Node.Nested;
import dev.whylink.symbol.itanium.Node.Special;
import dev.whylink.symbol.itanium.Node.Tagged;
import dev.whylink.symbol.itanium.Node.Template;
import dev.whylink.symbol.itanium.Trees;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a demangled tree says about the thing it names. */
record CxxEntity(Node tree) {
    Role role() {
        return switch (tree) {
            case Clone clone -> new CxxEntity(clone.original()).role();
            case Function _ -> Role.FUNCTION;
            case Special special ->
                switch (special.kind()) {
                    case VTABLE, VTT, CONSTRUCTION_VTABLE -> Role.VTABLE;
                    case TYPEINFO, TYPEINFO_NAME -> Role.TYPEINFO;
                    case GUARD_VARIABLE -> Role.GUARD_VARIABLE;
                    case NON_VIRTUAL_THUNK, VIRTUAL_THUNK, COVARIANT_THUNK -> Role.THUNK;
                    default -> Role.OTHER;
                };
            default -> Role.VARIABLE;
        };
    }

    /** The qualified name of the function, variable or type that the symbol is, or serves. */
    Node name() {
        return nameIn(tree);
    }

    private static Node nameIn(Node node) {
        return switch (node) {
            case Clone clone -> nameIn(clone.original());
            case Special special -> nameIn(special.target());
            case Function function -> function.name();
            case Modified modified -> nameIn(modified.type());
            default -> node;
        };
    }

    Optional<Node> scope() {
        Node name = name();
        if (role() != Role.VTABLE && role() != Role.TYPEINFO) {
            return Names.scope(name);
        }
        boolean isClass =
                Names.last(name) instanceof Identifier || Names.scope(name).isPresent();
        return isClass ? Optional.of(name) : Optional.empty();
    }

    Optional<String> outermostScope() {
        return scope().map(scope -> outwardFrom(scope).getLast()).flatMap(CxxEntity::lastIdentifier);
    }

    boolean isTemplateInstance() {
        return outwardFrom(name()).stream().anyMatch(CxxEntity::endsInArguments);
    }

    private boolean isFunctionLocal() {
        return outwardFrom(name()).stream().anyMatch(Local.class::isInstance);
    }

    /** The name of a global variable that is mangled only because its type is of the C++11 string ABI. */
    Optional<String> oldAbiVariableName() {
        return tree instanceof Tagged(Identifier name, String tag) && tag.equals(Erasure.NEW_STRING_ABI)
                ? Optional.of(name.text())
                : Optional.empty();
    }

    /** The name that {@code extern "C"} would give the function, unless it seems to be a member of a class. */
    Optional<String> freeFunctionName() {
        if (!(tree instanceof Function function) || isTemplateInstance() || isFunctionLocal()) {
            return Optional.empty();
        }
        boolean free = function.type().qualifiers().isEmpty()
                && outwardFrom(name()).stream().skip(1).allMatch(scope -> looksLikeNamespace(scope, function));
        return free ? lastIdentifier(name()) : Optional.empty();
    }

    /**
     * Classes and namespaces are mangled alike, and taking {@code File::open} for C's {@code open} would be a false
     * alarm. So this goes by the custom that namespaces start in lower case, and by whether the scope is used as a type.
     */
    private static boolean looksLikeNamespace(Node scope, Function function) {
        return !Names.STD.equals(scope)
                && lastIdentifier(scope)
                        .filter(text -> Character.isLowerCase(text.charAt(0)))
                        .isPresent()
                && function.type().parameters().stream().noneMatch(type -> usesAsType(type, scope));
    }

    private static boolean usesAsType(Node type, Node scope) {
        return type.equals(scope)
                || (!(type instanceof Nested)
                        && Trees.children(type).stream().anyMatch(child -> usesAsType(child, scope)));
    }

    static Optional<String> lastIdentifier(Node name) {
        return Names.last(nameIn(name)) instanceof Identifier(String text) ? Optional.of(text) : Optional.empty();
    }

    /** The name and each scope around it. */
    static List<Node> outwardFrom(Node name) {
        return Stream.iterate(Optional.of(name), Optional::isPresent, inner -> inner.flatMap(Names::scope))
                .flatMap(Optional::stream)
                .map(node -> node instanceof Function function ? function.name() : node)
                .toList();
    }

    private static boolean endsInArguments(Node name) {
        return name instanceof Template || (name instanceof Local local && endsInArguments(local.entity()));
    }
}
