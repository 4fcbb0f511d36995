package dev.whylink.symbol;

import dev.whylink.symbol.itanium.Demangler;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The name of a symbol in ELF form: no extra leading underscore and no {@code @version}. Equal by its raw text. */
public final class SymbolName {
    /** What kind of thing the name says the symbol is. */
    public enum Role {
        /** Not mangled, so the name cannot tell. */
        PLAIN,
        FUNCTION,
        VARIABLE,
        /** A vtable, VTT or construction vtable. */
        VTABLE,
        /** A typeinfo object or its name. */
        TYPEINFO,
        GUARD_VARIABLE,
        THUNK,
        /** Another helper made by the compiler, or a mangled name that could not be read. */
        OTHER
    }

    /** Rust's legacy names borrow the C++ grammar, end in a hash, and have escapes of their own. */
    private static final class Rust {
        static final Pattern HASH = Pattern.compile("17h[0-9a-f]{16}E(\\.|$)");
    }

    private final String raw;
    private final @Nullable CxxEntity entity;

    private SymbolName(String raw) {
        this.raw = raw;
        this.entity = isCxx(raw) ? Demangler.parse(raw).map(CxxEntity::new).orElse(null) : null;
    }

    /** Reads any name. One that is malformed or too large is kept as opaque text. */
    public static SymbolName of(String raw) {
        return new SymbolName(raw);
    }

    /** The name as it is in the symbol table. */
    public String raw() {
        return raw;
    }

    /** The name as {@code c++filt} prints it, or the raw name. */
    public String display() {
        return entity == null ? raw : Demangler.print(entity.tree()).orElse(raw);
    }

    /** Whether the name is mangled as C++, even if it could not be read. */
    public boolean isCxx() {
        return isCxx(raw);
    }

    private static boolean isCxx(String raw) {
        return isMangled(raw) && !(raw.contains("17h") && Rust.HASH.matcher(raw).find());
    }

    private static boolean isMangled(String raw) {
        return raw.startsWith("_Z");
    }

    /** What kind of thing the symbol is. */
    public Role role() {
        if (entity != null) {
            return entity.role();
        }
        return isMangled(raw) ? Role.OTHER : Role.PLAIN;
    }

    /** Whether the entity, or a scope around it, has template arguments. */
    public boolean isTemplateInstance() {
        return entity != null && entity.isTemplateInstance();
    }

    /** The enclosing class, namespace or function, printed. For a vtable or typeinfo, the class itself. */
    public Optional<String> scope() {
        return entity().flatMap(CxxEntity::scope).flatMap(Demangler::print);
    }

    /** The first identifier of {@link #scope()}, such as {@code llvm} or {@code std}. */
    public Optional<String> outermostScope() {
        return entity().flatMap(CxxEntity::outermostScope);
    }

    /**
     * An identifier that every near miss of this name holds in its raw form, ignoring ASCII case. It is empty if there
     * is none, as for a constructor of {@code std::string}, whose class may be abbreviated away.
     */
    public String stem() {
        if (entity != null) {
            return Stems.of(entity);
        }
        return isMangled(raw) ? "" : FortranName.of(raw).map(FortranName::name).orElse(raw);
    }

    /** The unmangled near misses that follow from this name alone. Those in some Fortran module do not. */
    public List<String> plainSpellings() {
        if (entity != null) {
            return entity.freeFunctionName().or(entity::oldAbiVariableName).stream()
                    .toList();
        }
        return FortranName.of(raw).map(FortranName::otherSpellings).orElse(List.of());
    }

    Optional<CxxEntity> entity() {
        return Optional.ofNullable(entity);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SymbolName name && raw.equals(name.raw);
    }

    @Override
    public int hashCode() {
        return raw.hashCode();
    }

    @Override
    public String toString() {
        return display();
    }
}
