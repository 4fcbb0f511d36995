package dev.whylink.binary.elf;

import static dev.whylink.binary.elf.DynamicSection.DT_BIND_NOW;
import static dev.whylink.binary.elf.DynamicSection.DT_FLAGS;
import static dev.whylink.binary.elf.DynamicSection.DT_FLAGS_1;
import static dev.whylink.binary.elf.DynamicSection.DT_RELR;
import static dev.whylink.binary.elf.DynamicSection.DT_SYMBOLIC;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import dev.whylink.binary.Definition;
import dev.whylink.binary.Reference;
import dev.whylink.binary.Strings;
import dev.whylink.binary.SymbolKey;
import dev.whylink.binary.Unusable;
import dev.whylink.fs.PathNames;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An ELF file whose headers are sound. */
public final class ElfFile implements Binary {
    static final long DF_1_PIE = 0x8000000;

    private static final long DF_SYMBOLIC = 0x2;
    private static final long DF_BIND_NOW = 0x8;
    private static final long DF_1_NOW = 0x1;
    private static final long DF_1_NOOPEN = 0x40;
    private static final long DF_1_NODEFLIB = 0x800;

    private final Kind kind;
    private final @Nullable String soname;
    private final Linkage linkage;
    private final ElfTables tables;
    private final ElfNotes notes;
    private final long flags;
    private final long flags1;
    private final boolean hasRelr;
    private final @Nullable Libc libc;

    ElfFile(Kind kind, @Nullable String soname, Linkage linkage, ElfTables tables, ElfNotes notes) {
        this.kind = kind;
        this.soname = soname;
        this.linkage = linkage;
        this.tables = tables;
        this.notes = notes;
        DynamicSection dynamic = tables.dynamic;
        flags = dynamic.value(DT_FLAGS)
                | (dynamic.has(DT_BIND_NOW) ? DF_BIND_NOW : 0)
                | (dynamic.has(DT_SYMBOLIC) ? DF_SYMBOLIC : 0);
        flags1 = dynamic.value(DT_FLAGS_1);
        hasRelr = dynamic.has(DT_RELR);
        libc = findLibc();
    }

    /** This file as it would be after an edit. */
    public ElfFile with(Linkage edited) {
        return new ElfFile(kind, soname, edited, tables, notes);
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public ElfArchitecture architecture() {
        return tables.header.architecture();
    }

    @Override
    public @Nullable String soname() {
        return soname;
    }

    public Linkage linkage() {
        return linkage;
    }

    public ElfNotes notes() {
        return notes;
    }

    public DynamicSymbols symbols() {
        return tables.symbols();
    }

    /** Reads the symbols while the file is open. Damage waits for {@link #validate}. */
    void readAhead(BinaryInput input) {
        try {
            DynamicSymbols symbols = tables.readSymbols(input);
            if (soname() == null) {
                // A plugin leaves symbols to its host, and then its relocations decide.
                symbols.relocations(input);
            }
        } catch (BadBinaryException e) {
            tables.lateDamage = e;
        }
    }

    /** What glibc objects to in the header of a library. The kernel and musl do not look. */
    public @Nullable Unusable identityFault() {
        return tables.header.identityFault();
    }

    public boolean hasSectionHeaders() {
        return tables.header.sectionsOffset() != 0;
    }

    public boolean isFixedAddress() {
        return tables.header.type() == ElfHeader.ET_EXEC;
    }

    public boolean isFlaggedAsProgram() {
        return (flags1 & DF_1_PIE) != 0;
    }

    public boolean bindsNow() {
        return (flags & DF_BIND_NOW) != 0 || (flags1 & DF_1_NOW) != 0;
    }

    /** Whether it looks for its own symbols in itself first. */
    public boolean isSymbolic() {
        return (flags & DF_SYMBOLIC) != 0;
    }

    public boolean forbidsDlopen() {
        return (flags1 & DF_1_NOOPEN) != 0;
    }

    public boolean ignoresDefaultDirectories() {
        return (flags1 & DF_1_NODEFLIB) != 0;
    }

    /** Whether it has packed relative relocations, {@code DT_RELR}. */
    public boolean hasRelr() {
        return hasRelr;
    }

    public @Nullable Segment tlsSegment() {
        return tables.segments.first(Segment.PT_TLS);
    }

    public boolean staysWritable(long address) {
        return tables.segments.staysWritable(address);
    }

    /** The C library that it was linked against, if it tells. */
    public @Nullable Libc libc() {
        return libc;
    }

    private @Nullable Libc findLibc() {
        String interpreter = linkage.interpreter();
        Libc named = interpreter == null ? null : Libc.namedBy(PathNames.name(interpreter));
        for (int i = 0; named == null && i < linkage.needs().size(); i++) {
            named = Libc.namedBy(linkage.needs().get(i).name());
        }
        return named == null && linkage.needs().isEmpty() && kind == Kind.LIBRARY
                ? Libc.namedBy(tables.file.name())
                : named;
    }

    @Override
    public List<String> needed() {
        List<String> names = new ArrayList<>();
        for (Linkage.Need need : linkage.needs()) {
            names.add(need.name());
        }
        return names;
    }

    @Override
    public boolean suits(Binary user) {
        return user instanceof ElfFile other
                && other.architecture().accepts(architecture())
                && (libc() == null || other.libc() == null || libc() == other.libc());
    }

    @Override
    public List<Definition> exports(SymbolKey name) {
        if (tables.hash().next(name, 0) == 0) {
            return List.of();
        }
        DynamicSymbols symbols = symbols();
        List<Definition> found = new ArrayList<>();
        for (int symbol = symbols.next(name, 0); symbol != 0; symbol = symbols.next(name, symbol)) {
            if (symbols.table().isDefined(symbol) && !symbols.isCopy(symbol)) {
                SymbolVersions.Version version = symbols.versions().of(symbol);
                found.add(new Definition(
                        name.name(),
                        version == null ? null : version.name(),
                        !symbols.versions().isHidden(symbol)));
            }
        }
        return found;
    }

    @Override
    public List<String> exportsContaining(String fragment) {
        DynamicSymbols symbols = symbols();
        byte[] lowerCase = fragment.toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
        List<String> names = new ArrayList<>();
        for (int symbol : symbols.exported(Integer.MAX_VALUE)) {
            if (symbols.table().nameContains(symbol, lowerCase)) {
                names.add(symbols.table().name(symbol));
            }
        }
        return names;
    }

    @Override
    public List<String> someExports(int most) {
        // A hash table has already shuffled them.
        DynamicSymbols symbols = symbols();
        List<String> names = new ArrayList<>();
        for (int symbol : symbols.exported(most)) {
            names.add(symbols.table().name(symbol));
        }
        return names;
    }

    @Override
    public List<String> exportedFunctions() {
        DynamicSymbols symbols = symbols();
        SymbolTable table = symbols.table();
        List<String> names = new ArrayList<>();
        for (int symbol : symbols.exported(Integer.MAX_VALUE)) {
            if (table.type(symbol) == SymbolTable.STT_FUNC && table.binding(symbol) == SymbolTable.STB_GLOBAL) {
                names.add(table.name(symbol));
            }
        }
        names.remove("_init");
        names.remove("_fini");
        return names;
    }

    @Override
    public String buildId() {
        return HexFormat.of().formatHex(notes.buildId().array());
    }

    @Override
    public List<Reference> references() {
        DynamicSymbols symbols = symbols();
        List<Reference> references = new ArrayList<>();
        for (int symbol : symbols.relocations().named()) {
            if (symbols.isImport(symbol)) {
                references.add(reference(symbol));
            }
        }
        return references;
    }

    @Override
    public boolean importsAny(List<SymbolKey> names) {
        DynamicSymbols symbols = symbols();
        return !names.isEmpty() && symbols.table().isAnyNamed(symbols.undefined(), names);
    }

    /** The first bytes of an exported variable, before relocation; null if the file holds none. */
    public @Nullable Bytes initialValue(String name, int length) {
        DynamicSymbols symbols = symbols();
        int symbol = symbols.next(SymbolKey.of(name), 0);
        if (symbol == 0 || symbols.table().size(symbol) < length) {
            return null;
        }
        try (BinaryInput input = tables.open()) {
            return input.read(tables.segments.offsetOf(symbols.table().value(symbol), name), length, name);
        } catch (BadBinaryException e) {
            return null;
        }
    }

    /** The use that this file makes of one of its symbols. */
    public Reference reference(int symbol) {
        DynamicSymbols symbols = symbols();
        SymbolVersions.Version version = symbols.versions().of(symbol);
        return new Reference(
                symbols.table().name(symbol),
                version == null ? null : version.name(),
                version == null ? null : libraryOf(version),
                symbols.relocations().usesOf(symbol) == Relocations.CALL && !bindsNow(),
                symbols.table().binding(symbol) == SymbolTable.STB_WEAK);
    }

    /** The needed name of the library that must define a version. */
    public @Nullable String libraryOf(SymbolVersions.Version version) {
        String file = version.file();
        return file == null ? null : linkage.renamed().getOrDefault(file, file);
    }

    @Override
    public List<String> versions() {
        return List.copyOf(symbols().versions().defined());
    }

    @Override
    public Optional<Set<String>> definedAmong(Set<String> names) {
        SymbolTable table;
        try (BinaryInput input = tables.open()) {
            table = Sections.read(input, tables.header).fullSymbolTable(input);
        }
        if (table == null) {
            return Optional.empty();
        }
        Set<String> found = table.definedAmong(names);
        if (kind == Kind.PROGRAM && !found.isEmpty()) {
            // What it copies from a library is not its own.
            references().forEach(reference -> found.remove(reference.name()));
        }
        return Optional.of(found);
    }

    @Override
    public Strings strings() {
        List<Strings.Range> ranges;
        try (BinaryInput input = tables.open()) {
            ranges = Sections.read(input, tables.header).constantData(input);
        }
        if (ranges.isEmpty()) {
            for (Segment load : tables.segments.ofType(Segment.PT_LOAD)) {
                if (!load.isWritable()) {
                    ranges.add(new Strings.Range(load.offset(), load.fileSize()));
                }
            }
        }
        return new Strings(tables.file, ranges);
    }

    @Override
    public void validate() {
        BadBinaryException damage = tables.lateDamage;
        if (damage != null) {
            throw damage;
        }
        tables.symbols();
    }

    @Override
    public void release() {
        tables.release();
    }
}
