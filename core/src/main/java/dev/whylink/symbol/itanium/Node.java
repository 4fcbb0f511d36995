package dev.whylink.symbol.itanium;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a demangled name. Substitutions and abbreviations such as {@code Ss} are already expanded, so two manglings
 * of one entity give equal trees.
 */
public sealed interface Node {
    /** A name as written in the source. */
    record Identifier(String text) implements Node {}

    /** A stand-in for something the source does not name, such as {@code {unnamed type#1}}. */
    record Unnamed(String text) implements Node {}

    /** {@code scope::name}. The mangling does not say whether the scope is a class or a namespace. */
    record Nested(Node scope, Node name) implements Node {}

    /** {@code name<arguments>}, where the name includes its scope. */
    record Template(Node name, List<Node> arguments) implements Node {}

    /** {@code name[abi:tag]}. */
    record Tagged(Node name, String tag) implements Node {}

    /** The name of an operator function. */
    record Operator(String symbol) implements Node {}

    /** The name of a conversion function. */
    record Conversion(Node type) implements Node {}

    /** A constructor or destructor. The variant tells the complete, base and deleting forms apart. */
    record Structor(String className, boolean destructor) implements Node {}

    /** The type of a lambda. */
    record Closure(List<Node> parameters, int number) implements Node {}

    /** An entity declared inside a function. */
    record Local(Node function, Node entity) implements Node {}

    /** A function with its signature. */
    record Function(Node name, FunctionType type) implements Node {}

    /** Something the compiler makes for its target. Only a construction vtable has a base class. */
    record Special(SpecialKind kind, Node target, @Nullable Node base) implements Node {}

    /** A copy of a function made by the optimiser, such as {@code .cold}. */
    record Clone(Node original, String suffix) implements Node {}

    /** A fundamental type, or another fixed word. */
    record Keyword(String text) implements Node {}

    /** A pointer to, reference to or qualified form of a type. */
    record Modified(Node type, Modifier modifier) implements Node {}

    /** A type followed by a vendor's qualifier or a vector size. */
    record Extended(Node type, Node extension) implements Node {}

    /** Names carry a result type only for templates. The qualifiers are in printing order. */
    record FunctionType(@Nullable Node result, List<Node> parameters, List<Node> qualifiers) implements Node {}

    /** An array, whose size may be unknown. */
    record ArrayType(Node element, @Nullable Node size) implements Node {}

    /** {@code member owner::*}. */
    record MemberPointer(Node owner, Node member) implements Node {}

    /** Stands for an argument of the enclosing function template, counted from 0. */
    record TemplateParameter(int index) implements Node {}

    /** The arguments that one variadic template parameter took. */
    record Pack(List<Node> elements) implements Node {}

    /** {@code pattern...}. */
    record PackExpansion(Node pattern) implements Node {}

    /** A constant. Floating-point values stay in hexadecimal, as mangled. */
    record Literal(Node type, String value) implements Node {}

    /** An expression. The form says how the symbol and the operands are laid out. */
    record Expression(Form form, String symbol, List<Node> operands) implements Node {}
}
