package dev.whylink.symbol.itanium;

import dev.whylink.symbol.itanium.Node.Closure;
import dev.whylink.symbol.itanium.Node.Conversion;
import dev.whylink.symbol.itanium.Node.Identifier;
import dev.whylink.symbol.itanium.Node.Keyword;
import dev.whylink.symbol.itanium.Node.Local;
import dev.whylink.symbol.itanium.Node.Nested;
import dev.whylink.symbol.itanium.Node.Operator;
import dev.whylink.symbol.itanium.Node.Structor;
import dev.whylink.symbol.itanium.Node.Tagged;
import dev.whylink.symbol.itanium.Node.Template;
import dev.whylink.symbol.itanium.Node.Unnamed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses {@code <name>}. */
final class NameParser {
    /** A name with the qualifiers of {@code this}, which are mangled inside it but belong to the signature. */
    record Member(Node name, List<Node> qualifiers) {
        Node unqualified() {
            if (!qualifiers.isEmpty()) {
                throw new UnreadableName();
            }
            return name;
        }
    }

    private final Parser parser;
    private final Cursor in;
    private final Substitutions substitutions;

    /** Constructors and destructors are not spelled out: they take the last identifier before them. */
    private String lastIdentifier = "";

    NameParser(Parser parser, Cursor in, Substitutions substitutions) {
        this.parser = parser;
        this.in = in;
        this.substitutions = substitutions;
    }

    Node name() {
        return member().unqualified();
    }

    Member member() {
        if (in.accept("N")) {
            return nestedName();
        }
        if (in.accept("Z")) {
            return parser.bounded(this::localName);
        }
        if (in.at("S") && !in.at("St")) {
            Node template = substitution();
            if (!in.at("I")) {
                throw new UnreadableName();
            }
            return new Member(withArguments(template), List.of());
        }
        Node name = unqualifiedName(in.accept("St") ? Names.STD : null);
        return new Member(in.at("I") ? withArguments(substitutions.add(name)) : name, List.of());
    }

    /** Applies the template arguments that follow, if any do. */
    Node withArguments(Node name) {
        if (!in.accept("I")) {
            return name;
        }
        String outer = lastIdentifier;
        List<Node> arguments = in.listUntil("E", parser.types::templateArgument);
        lastIdentifier = outer;
        return new Template(name, arguments);
    }

    Node substitution() {
        boolean abbreviation = Cursor.isLower(in.peek(1));
        Node node = substitutions.read(in);
        if (!abbreviation) {
            return node;
        }
        if (Names.last(node) instanceof Identifier(String text)) {
            lastIdentifier = text;
        }
        return in.at("B") ? substitutions.add(withTags(node)) : node;
    }

    private Member nestedName() {
        List<Node> qualifiers = new ArrayList<>();
        for (Modifier qualifier : parser.types.qualifiers()) {
            qualifiers.add(new Keyword(qualifier.text()));
        }
        parser.types.referenceQualifier().ifPresent(qualifiers::add);
        return new Member(components(true), qualifiers);
    }

    /** Reads the components of a qualified name and the {@code E} after them. */
    Node components(boolean substitutable) {
        boolean known = in.at("S");
        Node name = firstComponent();
        if (known && in.at("E")) {
            throw new UnreadableName();
        }
        while (!in.accept("E")) {
            if (substitutable && !known) {
                substitutions.add(name);
            }
            known = false;
            // M marks a variable whose initialiser holds a lambda. It prints like any other scope.
            in.accept("M");
            name = in.at("I") ? withArguments(name) : unqualifiedName(name);
        }
        return name;
    }

    private Node firstComponent() {
        if (in.at("S")) {
            return substitution();
        }
        if (in.at("T")) {
            return parser.types.templateParameter();
        }
        return in.at("DT") || in.at("Dt") ? parser.types.type() : unqualifiedName(null);
    }

    private Member localName() {
        Node function = Parser.withoutResult(parser.encoding());
        in.expect("E");
        if (in.accept("s")) {
            skipDiscriminator();
            return new Member(new Local(function, new Unnamed("string literal")), List.of());
        }
        Node argument = in.accept("d") ? new Unnamed("{default arg#" + (in.index() + 1) + "}") : null;
        Member member = member();
        if (!(member.name() instanceof Closure || member.name() instanceof Unnamed)) {
            skipDiscriminator();
        }
        return new Member(new Local(function, within(argument, member.name())), member.qualifiers());
    }

    private void skipDiscriminator() {
        if (in.accept("_")) {
            boolean delimited = in.accept("_");
            if (in.digits().length() > 1 && delimited) {
                in.expect("_");
            }
        }
    }

    Node unqualifiedName(@Nullable Node scope) {
        return within(scope, withTags(untaggedName()));
    }

    private static Node within(@Nullable Node scope, Node name) {
        return scope == null ? name : new Nested(scope, name);
    }

    private Node untaggedName() {
        if (Cursor.isDigit(in.peek())) {
            return identifier();
        }
        if (Cursor.isLower(in.peek())) {
            return operatorName();
        }
        if (in.accept("L")) {
            Node internal = identifier();
            skipDiscriminator();
            return internal;
        }
        if (in.accept("Ut")) {
            return substitutions.add(new Unnamed("{unnamed type#" + (in.index() + 1) + "}"));
        }
        if (in.accept("Ul")) {
            List<Node> parameters = parser.types.parameters();
            in.expect("E");
            return new Closure(parameters, in.index() + 1);
        }
        return in.accept("DC") ? structuredBinding() : structor();
    }

    private Node structuredBinding() {
        List<String> variables = new ArrayList<>();
        do {
            variables.add(sourceName());
        } while (!in.accept("E"));
        return new Unnamed("[" + String.join(", ", variables) + "]");
    }

    private Node structor() {
        boolean destructor = in.accept("D");
        if (!destructor) {
            in.expect("C");
        }
        boolean inherited = !destructor && in.accept("I");
        if (!in.atAnyOf(destructor ? "01245" : "12345") || lastIdentifier.isEmpty()) {
            throw new UnreadableName();
        }
        in.next();
        if (inherited) {
            parser.types.type();
        }
        return new Structor(lastIdentifier, destructor);
    }

    private Node operatorName() {
        in.accept("on");
        if (in.accept("cv")) {
            return new Conversion(parser.types.conversionTarget());
        }
        if (in.accept("li")) {
            return new Operator("\"\" " + sourceName());
        }
        return new Operator(Operators.read(in).symbol().strip());
    }

    private Node withTags(Node name) {
        Node tagged = name;
        while (in.accept("B")) {
            tagged = new Tagged(tagged, sourceName());
        }
        return tagged;
    }

    Identifier identifier() {
        String text = sourceName();
        lastIdentifier = text.startsWith("_GLOBAL__N") ? "(anonymous namespace)" : text;
        return new Identifier(lastIdentifier);
    }

    private String sourceName() {
        return in.take(in.number());
    }
}
