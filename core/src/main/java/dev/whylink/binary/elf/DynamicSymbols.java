package dev.whylink.binary.elf;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import dev.whylink.binary.SymbolKey;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tables through which a file takes part in symbol binding. Relocations are read only when they decide something. */
public final class DynamicSymbols {
    private final ElfTables tables;
    private final HashTable hash;
    private final SymbolTable table;
    private final SymbolVersions versions;
    private volatile @Nullable Relocations relocations;

    DynamicSymbols(ElfTables tables, BinaryInput input, HashTable hash) {
        this.tables = tables;
        this.hash = hash;
        DynamicSection dynamic = tables.dynamic;
        boolean wide = tables.header.wide();
        int count = hash.symbolCount();
        // A hash table with no exports does not count the symbols, and only a program has copy relocations.
        if (count == 0 || tables.mayBeProgram()) {
            Relocations read = new Relocations(input, tables.header.architecture(), dynamic, count);
            relocations = read;
            count = read.symbolCount();
        }
        Bytes none = new Bytes(new byte[0], false);
        Bytes entries = count == 0
                ? none
                : dynamic.table(
                        input, DynamicSection.DT_SYMTAB, (long) count * SymbolTable.entryBytes(wide), "symbol table");
        Bytes names = dynamic.count() == 0
                ? none
                : dynamic.table(
                        input, DynamicSection.DT_STRTAB, dynamic.value(DynamicSection.DT_STRSZ), "string table");
        table = new SymbolTable(entries, names, wide);
        versions = new SymbolVersions(input, dynamic, names, count);
    }

    public SymbolTable table() {
        return table;
    }

    public SymbolVersions versions() {
        return versions;
    }

    public Relocations relocations() {
        Relocations known = relocations;
        if (known != null) {
            return known;
        }
        try (BinaryInput input = tables.open()) {
            return relocations(input);
        } catch (BadBinaryException e) {
            tables.lateDamage = e;
            throw e;
        }
    }

    Relocations relocations(BinaryInput input) {
        Relocations known = relocations;
        if (known == null) {
            known = new Relocations(input, tables.header.architecture(), tables.dynamic, table.count());
            if (known.symbolCount() > table.count()) {
                throw BadBinaryException.corrupt("a relocation names a symbol that its hash table does not count");
            }
            relocations = known;
        }
        return known;
    }

    /** The next symbol of this name after {@code previous} (0 to begin) at which a lookup may end, or 0. */
    public int next(SymbolKey key, int previous) {
        int symbol = hash.next(key, previous);
        while (symbol != 0 && !(table.isNamed(symbol, key) && table.isBindable(symbol))) {
            symbol = hash.next(key, symbol);
        }
        return symbol;
    }

    /** The strong symbols that it does not define, whether or not a relocation names them. */
    public int[] undefined() {
        // A library's GNU hash table covers only what it defines. A program's holds its PLT stubs too.
        boolean sorted = hash instanceof GnuHashTable && hash.symbolCount() > 0 && !tables.mayBeProgram();
        return table.undefinedBelow(sorted ? hash.firstSymbol() : table.count());
    }

    /** The strong variables that it exports, copies of other files' variables included. */
    public int[] variables() {
        return table.variablesFrom(hash.firstSymbol());
    }

    /** Equal for one name in any file, and never 0. */
    public int hashOf(int symbol) {
        int stored = hash.hashOf(symbol);
        return stored != 0 ? stored : table.key(symbol).gnuHash() | 1;
    }

    /** Whether a symbol that a relocation names must come from another file. */
    public boolean isImport(int symbol) {
        return table.isPreemptible(symbol) && (!table.isDefined(symbol) || isCopy(symbol));
    }

    public boolean isCopy(int symbol) {
        return tables.mayBeProgram() && (relocations().usesOf(symbol) & Relocations.COPY) != 0;
    }

    /** The first of the file's own exports: not copies of others' variables, nor the markers that name its versions. */
    int[] exported(int most) {
        int[] found = new int[Math.min(most, hash.symbolCount())];
        int size = 0;
        for (int symbol = Math.max(1, hash.firstSymbol()); symbol < hash.symbolCount() && size < most; symbol++) {
            if (table.isExported(symbol) && !table.isAbsolute(symbol) && !isCopy(symbol)) {
                found[size++] = symbol;
            }
        }
        return Arrays.copyOf(found, size);
    }
}
