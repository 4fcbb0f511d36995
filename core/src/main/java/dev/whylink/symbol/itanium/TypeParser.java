package dev.whylink.symbol.itanium;

import dev.whylink.symbol.itanium.Node.ArrayType;
import dev.whylink.symbol.itanium.Node.Expression;
import dev.whylink.symbol.itanium.Node.Extended;
import dev.whylink.symbol.itanium.Node.FunctionType;
import dev.whylink.symbol.itanium.Node.Keyword;
import dev.whylink.symbol.itanium.Node.MemberPointer;
import dev.whylink.symbol.itanium.Node.Modified;
import dev.whylink.symbol.itanium.Node.Pack;
import dev.whylink.symbol.itanium.Node.PackExpansion;
import dev.whylink.symbol.itanium.Node.TemplateParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses {@code <type>} and {@code <template-arg>}. */
final class TypeParser {
    private final Parser parser;
    private final Cursor in;
    private final Substitutions substitutions;
    private boolean inConversion;

    TypeParser(Parser parser, Cursor in, Substitutions substitutions) {
        this.parser = parser;
        this.in = in;
        this.substitutions = substitutions;
    }

    Node type() {
        return parser.bounded(() -> Builtins.read(in).orElseGet(this::compoundType));
    }

    /** The type after {@code operator}, where template arguments may belong to the operator and not to the type. */
    Node conversionTarget() {
        boolean outer = inConversion;
        inConversion = true;
        Node type = type();
        inConversion = outer;
        return type;
    }

    private Node compoundType() {
        if (in.at("S") && !in.at("St")) {
            Node known = parser.names.substitution();
            return in.at("I") ? substitutions.add(parser.names.withArguments(known)) : known;
        }
        return substitutions.add(newType());
    }

    private Node newType() {
        if (in.atAnyOf("rVK") || atFunctionType()) {
            return qualifiedType();
        }
        if (in.at("T")) {
            return templateParameterType();
        }
        if (in.atAnyOf("NZSL") || Cursor.isDigit(in.peek())) {
            return parser.names.name();
        }
        return switch (in.next()) {
            case 'P' -> new Modified(type(), Modifier.POINTER);
            case 'R' -> new Modified(type(), Modifier.LVALUE_REFERENCE);
            case 'O' -> new Modified(type(), Modifier.RVALUE_REFERENCE);
            case 'C' -> new Modified(type(), Modifier.COMPLEX);
            case 'G' -> new Modified(type(), Modifier.IMAGINARY);
            case 'M' -> new MemberPointer(type(), type());
            case 'A' -> arrayType();
            case 'u' -> new Keyword(parser.names.identifier().text());
            case 'U' -> {
                Node qualifier = parser.names.withArguments(parser.names.identifier());
                yield new Extended(type(), qualifier);
            }
            case 'D' -> typeAfterD();
            default -> throw new UnreadableName();
        };
    }

    private Node typeAfterD() {
        return switch (in.next()) {
            case 'p' -> new PackExpansion(type());
            case 't', 'T' -> parenthesised("decltype ", parser.expressions.terminated());
            case 'v' -> {
                Node size = in.accept("_") ? parser.expressions.expression() : new Keyword(in.digits());
                in.expect("_");
                yield new Extended(type(), parenthesised("__vector", size));
            }
            default -> throw new UnreadableName();
        };
    }

    private static Node parenthesised(String word, Node operand) {
        return new Expression(Form.PARENTHESES, word, List.of(operand));
    }

    private Node arrayType() {
        Node size = null;
        if (!in.at("_")) {
            size = Cursor.isDigit(in.peek()) ? new Keyword(in.digits()) : parser.expressions.expression();
        }
        in.expect("_");
        return new ArrayType(type(), size);
    }

    /** Reads {@code <CV-qualifiers>}, innermost first. */
    List<Modifier> qualifiers() {
        List<Modifier> qualifiers = new ArrayList<>();
        if (in.accept("r")) {
            qualifiers.add(Modifier.RESTRICT);
        }
        if (in.accept("V")) {
            qualifiers.add(Modifier.VOLATILE);
        }
        if (in.accept("K")) {
            qualifiers.add(Modifier.CONST);
        }
        return qualifiers.reversed();
    }

    Optional<Node> referenceQualifier() {
        if (in.accept("R")) {
            return Optional.of(new Keyword(" &"));
        }
        return in.accept("O") ? Optional.of(new Keyword(" &&")) : Optional.empty();
    }

    private Node qualifiedType() {
        List<Modifier> qualifiers = qualifiers();
        if (atFunctionType()) {
            return functionType(qualifiers);
        }
        Node type = type();
        for (Modifier qualifier : qualifiers) {
            type = new Modified(type, qualifier);
        }
        return type;
    }

    private boolean atFunctionType() {
        return in.at("F") || in.at("Do") || in.at("DO") || in.at("Dw") || in.at("Dx");
    }

    private Node functionType(List<Modifier> thisQualifiers) {
        List<Node> qualifiers = new ArrayList<>();
        while (!in.accept("F")) {
            qualifiers.addFirst(specifier());
        }
        for (Modifier qualifier : thisQualifiers) {
            qualifiers.add(new Keyword(qualifier.text()));
        }
        in.accept("Y");
        Node result = type();
        List<Node> parameters = parameters();
        referenceQualifier().ifPresent(qualifiers::add);
        in.expect("E");
        return new FunctionType(result, parameters, qualifiers);
    }

    private Node specifier() {
        in.expect("D");
        return switch (in.next()) {
            case 'o' -> new Keyword(" noexcept");
            case 'O' -> parenthesised(" noexcept", parser.expressions.terminated());
            case 'w' -> new Expression(Form.PARENTHESES, " throw", in.listUntil("E", this::type));
            case 'x' -> new Keyword(" transaction_safe");
            default -> throw new UnreadableName();
        };
    }

    /** Reads one or more parameter types. A lone {@code void} stands for none. */
    List<Node> parameters() {
        List<Node> parameters = new ArrayList<>();
        do {
            parameters.add(type());
        } while (!(in.atEnd() || in.atAnyOf("E.") || in.at("RE") || in.at("OE")));
        return parameters.size() == 1 && Builtins.is(parameters.getFirst(), Builtins.VOID) ? List.of() : parameters;
    }

    Node templateParameter() {
        in.expect("T");
        return new TemplateParameter(in.index());
    }

    private Node templateParameterType() {
        Node parameter = templateParameter();
        if (!in.at("I")) {
            return parameter;
        }
        int position = in.position();
        int known = substitutions.size();
        Node applied = parser.names.withArguments(substitutions.add(parameter));
        if (inConversion && !in.at("I")) {
            // There was one list only, so it is the conversion operator's.
            in.rewind(position);
            substitutions.truncate(known);
            return parameter;
        }
        return applied;
    }

    Node templateArgument() {
        if (in.accept("X")) {
            return parser.expressions.terminated();
        }
        if (in.accept("J") || in.accept("I")) {
            return parser.bounded(() -> new Pack(in.listUntil("E", this::templateArgument)));
        }
        return in.at("L") ? parser.expressions.expression() : type();
    }
}
