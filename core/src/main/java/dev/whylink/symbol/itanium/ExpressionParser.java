package dev.whylink.symbol.itanium;

import dev.whylink.symbol.itanium.Node.Expression;
import dev.whylink.symbol.itanium.Node.Identifier;
import dev.whylink.symbol.itanium.Node.Literal;
import dev.whylink.symbol.itanium.Node.PackExpansion;
import dev.whylink.symbol.itanium.Node.Unnamed;
import java.util.List;

/** Parses {@code <expression>}, as found in template arguments and {@code decltype}. */
final class ExpressionParser {
    private static final Node DOTS = new Identifier("...");

    private final Parser parser;
    private final Cursor in;
    private final boolean oldDependentNames;

    ExpressionParser(Parser parser, Cursor in, boolean oldDependentNames) {
        this.parser = parser;
        this.in = in;
        this.oldDependentNames = oldDependentNames;
    }

    Node expression() {
        return parser.bounded(this::anyExpression);
    }

    /** Reads an expression and the {@code E} after it. */
    Node terminated() {
        Node expression = expression();
        in.expect("E");
        return expression;
    }

    private Node anyExpression() {
        if (in.accept("L")) {
            return primary();
        }
        if (in.at("T")) {
            return parser.types.templateParameter();
        }
        if (Cursor.isDigit(in.peek()) || in.at("on")) {
            return simpleName();
        }
        int start = in.position();
        return switch (in.take(2)) {
            case "sr" -> dependentName();
            case "fp" -> new Unnamed(in.accept("T") ? "this" : "{parm#" + (in.index() + 1) + "}");
            case "sp" -> new PackExpansion(expression());
            case "sZ" -> of(Form.PACK_SIZE, "", new PackExpansion(expression()));
            case "sP" -> new Expression(Form.PACK_SIZE, "", in.listUntil("E", parser.types::templateArgument));
            case "st" -> of(Form.PARENTHESES, "sizeof ", parser.types.type());
            case "gs" -> of(Form.GLOBAL, "::", expression());
            case "tr" -> of(Form.PREFIX, "throw");
            case "il" -> list(Form.BRACES, "E");
            case "tl" -> of(Form.BRACED_INIT, "", parser.types.type(), list(Form.BRACES, "E"));
            case "di" -> of(Form.DESIGNATED, "=", simpleName(), expression());
            case "cv" -> cast();
            case "fl" -> of(Form.FOLD, Operators.read(in).symbol(), DOTS, expression());
            case "fr" -> of(Form.FOLD, Operators.read(in).symbol(), expression(), DOTS);
            case "fL", "fR" -> of(Form.FOLD, Operators.read(in).symbol(), expression(), DOTS, expression());
            default -> {
                in.rewind(start);
                yield operation(Operators.read(in));
            }
        };
    }

    private Node operation(Operators.Entry operator) {
        Form form = operator.form();
        String symbol = operator.symbol();
        return switch (form) {
            case PREFIX -> of(form, symbol, expression());
            case POSTFIX -> of(in.accept("_") ? Form.PREFIX : form, symbol, expression());
            case MEMBER -> of(form, symbol, expression(), in.at("gs") || in.at("sr") ? expression() : simpleName());
            case CONDITIONAL -> of(form, symbol, expression(), expression(), expression());
            case CALL -> of(form, "", expression(), list(Form.PARENTHESES, "E"));
            case NAMED_CAST -> of(form, symbol, parser.types.type(), expression());
            case NEW -> allocation();
            default -> of(form, symbol, expression(), expression());
        };
    }

    private Node cast() {
        Node type = parser.types.type();
        return of(Form.CAST, "", type, in.accept("_") ? list(Form.PARENTHESES, "E") : expression());
    }

    private Node allocation() {
        Node placement = list(Form.PARENTHESES, "_");
        Node type = parser.types.type();
        if (in.accept("E")) {
            return of(Form.NEW, "new ", placement, type);
        }
        return of(Form.NEW, "new ", placement, type, in.accept("pi") ? list(Form.PARENTHESES, "E") : expression());
    }

    private Node simpleName() {
        return parser.names.withArguments(parser.names.unqualifiedName(null));
    }

    private Node dependentName() {
        boolean listed = !oldDependentNames && (Cursor.isDigit(in.peek()) || Cursor.isLower(in.peek()) || in.at("L"));
        Node scope = listed ? parser.names.components(false) : parser.types.type();
        return parser.names.withArguments(parser.names.unqualifiedName(scope));
    }

    private Node primary() {
        if (in.accept("_Z") || in.accept("Z")) {
            Node entity = parser.innerEncoding();
            in.expect("E");
            return entity;
        }
        Node type = parser.types.type();
        if (Builtins.is(type, Builtins.NULLPTR) && in.accept("E")) {
            return type;
        }
        String sign = in.accept("n") ? "-" : "";
        int start = in.position();
        while (!in.at("E")) {
            in.next();
        }
        String value = in.since(start);
        if (value.isEmpty()) {
            throw new UnreadableName();
        }
        in.next();
        return new Literal(type, sign + value);
    }

    private Node list(Form form, String terminator) {
        return new Expression(form, "", in.listUntil(terminator, this::expression));
    }

    private static Node of(Form form, String symbol, Node... operands) {
        return new Expression(form, symbol, List.of(operands));
    }
}
