package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.symbol.NearMiss;
import dev.whylink.symbol.SymbolName;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A symbol as a log has it: mangled or demangled, and on Apple's systems with a leading underscore. */
final class PrintedSymbol {
    private static final Pattern ROLE = Pattern.compile(
            "(?:vtable|VTT|typeinfo(?: name)?|construction vtable|guard variable) for |(?:non-virtual|virtual) thunk to ");
    private static final Pattern INNERMOST_ARGUMENTS = Pattern.compile("(?<!operator|operator<)<[^<>]*+>");
    private static final Pattern NEW_ABI = Pattern.compile("__cxx11::|\\[abi:cxx11\\]");
    private static final Pattern LIBCXX = Pattern.compile("std::__(?:ndk)?1::");
    private static final Pattern OLD_ABI = Pattern.compile("std::(?:w?string|basic_string|list)\\b");
    private static final int DEEPEST_NESTING = 20;

    private final SymbolName name;
    private final String display;
    private final String entity;
    private final String lowerCase;
    private final String stem;

    private PrintedSymbol(String text) {
        name = SymbolName.of(text);
        display = name.display();
        lowerCase = text.toLowerCase(Locale.ROOT);
        stem = name.stem().toLowerCase(Locale.ROOT);
        String bare = ROLE.matcher(display).replaceFirst("").replace("(anonymous namespace)", "");
        for (int depth = 0; depth < DEEPEST_NESTING && bare.contains("<"); depth++) {
            bare = INNERMOST_ARGUMENTS.matcher(bare).replaceAll("");
        }
        bare = bare.split("\\(|\\[abi:", 2)[0].strip();
        // A template function is printed with its result type.
        int operator = bare.indexOf("operator");
        entity = bare.substring(bare.lastIndexOf(' ', operator < 0 ? bare.length() : operator) + 1);
    }

    static PrintedSymbol of(Complaint complaint) {
        return of(complaint.subject(), complaint.tool());
    }

    static PrintedSymbol of(String text, Tool tool) {
        String unversioned = text.split("@", 2)[0];
        boolean prefixed = tool.isApple()
                && text.startsWith("_")
                && !text.startsWith("_Z")
                && !text.contains("(")
                && !text.contains("::");
        return new PrintedSymbol(prefixed ? unversioned.substring(1) : unversioned);
    }

    String display() {
        return display;
    }

    /** The qualified name, without parameters or template arguments. For a vtable or typeinfo, the class. */
    String entity() {
        return entity;
    }

    boolean isCxx() {
        return !display.equals(entity) || entity.contains("::") || name.isCxx();
    }

    /** Whether it is a C++ function outside every class and namespace. */
    boolean isGlobalFunction() {
        return display.startsWith(entity + "(") && !entity.contains("::") && !entity.startsWith("operator");
    }

    boolean isVtable() {
        return display.startsWith("vtable for ") || display.startsWith("VTT for ");
    }

    boolean isTypeinfo() {
        return display.startsWith("typeinfo ");
    }

    boolean hasNewStringAbi() {
        return NEW_ABI.matcher(display).find();
    }

    boolean hasOldStringAbi() {
        return OLD_ABI.matcher(display).find();
    }

    boolean hasLibcxx() {
        return LIBCXX.matcher(display).find();
    }

    /** What names of one library tend to share: the outermost scope, or the first word, in lower case. */
    String mark() {
        return entity.replaceFirst("^_+", "")
                .split("::|_|(?<=[a-z])(?=[A-Z])", 2)[0]
                .toLowerCase(Locale.ROOT);
    }

    Optional<KnownLibrary> home() {
        if (!isCxx()) {
            return KnownLibraries.homeOf(entity);
        }
        if (entity.startsWith("operator new") || entity.startsWith("operator delete")) {
            return KnownLibraries.named("libstdc++.so");
        }
        return entity.contains("::") ? KnownLibraries.homeOfScoped(entity) : Optional.empty();
    }

    /** How a defined name misses this one. Two mangled names are compared as trees, and any others as printed. */
    Optional<NearMiss.Kind> missedBy(PrintedSymbol defined) {
        if (display.equals(defined.display)) {
            return Optional.empty();
        }
        if (isCxx() == name.isCxx() && defined.isCxx() == defined.name.isCxx()) {
            return defined.lowerCase.contains(stem)
                    ? NearMiss.between(name, defined.name).map(NearMiss::kind)
                    : Optional.empty();
        }
        if (!entity.equals(defined.entity)) {
            return Optional.empty();
        }
        if (isTypeinfo() || isVtable() || defined.isTypeinfo() || defined.isVtable()) {
            return isTypeinfo() && defined.isVtable()
                    ? Optional.of(NearMiss.Kind.DEFINED_WITHOUT_RTTI)
                    : Optional.empty();
        }
        return Optional.of(differenceFrom(defined));
    }

    private NearMiss.Kind differenceFrom(PrintedSymbol defined) {
        if (isGlobalFunction() != defined.isGlobalFunction() && isCxx() != defined.isCxx()) {
            return isCxx() ? NearMiss.Kind.WANTS_CXX_LINKAGE : NearMiss.Kind.WANTS_C_LINKAGE;
        }
        if (hasLibcxx() != defined.hasLibcxx() && display.contains("std::") && defined.display.contains("std::")) {
            return hasLibcxx() ? NearMiss.Kind.WANTS_LIBCXX : NearMiss.Kind.WANTS_LIBSTDCXX;
        }
        if (hasNewStringAbi() && defined.lacksOnlyNewAbiOf(this)) {
            return NearMiss.Kind.WANTS_NEW_STRING_ABI;
        }
        return defined.hasNewStringAbi() && lacksOnlyNewAbiOf(defined)
                ? NearMiss.Kind.WANTS_OLD_STRING_ABI
                : NearMiss.Kind.SIGNATURE;
    }

    private boolean lacksOnlyNewAbiOf(PrintedSymbol other) {
        return !hasNewStringAbi() && (hasOldStringAbi() || display.equals(other.display.replace("[abi:cxx11]", "")));
    }
}
