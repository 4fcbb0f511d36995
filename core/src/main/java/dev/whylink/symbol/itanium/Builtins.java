package dev.whylink.symbol.itanium;

import static java.util.Map.entry;

import dev.whylink.symbol.itanium.Node.Keyword;
import java.util.Map;
import java.util.Optional;

/** The codes of {@code <builtin-type>}. */
final class Builtins {
    static final String VOID = "void";
    static final String NULLPTR = "decltype(nullptr)";

    private static final Map<String, String> NAMES = Map.ofEntries(
            entry("v", VOID),
            entry("w", "wchar_t"),
            entry("b", "bool"),
            entry("c", "char"),
            entry("a", "signed char"),
            entry("h", "unsigned char"),
            entry("s", "short"),
            entry("t", "unsigned short"),
            entry("i", "int"),
            entry("j", "unsigned int"),
            entry("l", "long"),
            entry("m", "unsigned long"),
            entry("x", "long long"),
            entry("y", "unsigned long long"),
            entry("n", "__int128"),
            entry("o", "unsigned __int128"),
            entry("f", "float"),
            entry("d", "double"),
            entry("e", "long double"),
            entry("g", "__float128"),
            entry("z", "..."),
            entry("Dd", "decimal64"),
            entry("De", "decimal128"),
            entry("Df", "decimal32"),
            entry("Dh", "half"),
            entry("Di", "char32_t"),
            entry("Ds", "char16_t"),
            entry("Du", "char8_t"),
            entry("Da", "auto"),
            entry("Dc", "decltype(auto)"),
            entry("Dn", NULLPTR));

    private Builtins() {}

    static boolean is(Node type, String name) {
        return type instanceof Keyword(String text) && text.equals(name);
    }

    /** Reads a builtin type, if one is next. */
    static Optional<Node> read(Cursor in) {
        if (in.accept("DF")) {
            return Optional.of(new Keyword(sizedFloat(in)));
        }
        String code = in.at("D") ? "D" + in.peek(1) : String.valueOf(in.peek());
        String name = NAMES.get(code);
        if (name == null) {
            return Optional.empty();
        }
        in.expect(code);
        return Optional.of(new Keyword(name));
    }

    private static String sizedFloat(Cursor in) {
        if (in.accept("16b")) {
            return "std::bfloat16_t";
        }
        String name = "_Float" + in.number();
        if (in.accept("x")) {
            return name + "x";
        }
        in.expect("_");
        return name;
    }
}
