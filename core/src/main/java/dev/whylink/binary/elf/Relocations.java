package dev.whylink.binary.elf;

import static dev.whylink.binary.elf.DynamicSection.DT_JMPREL;
import static dev.whylink.binary.elf.DynamicSection.DT_MIPS_GOTSYM;
import static dev.whylink.binary.elf.DynamicSection.DT_MIPS_SYMTABNO;
import static dev.whylink.binary.elf.DynamicSection.DT_PLTREL;
import static dev.whylink.binary.elf.DynamicSection.DT_PLTRELSZ;
import static dev.whylink.binary.elf.DynamicSection.DT_REL;
import static dev.whylink.binary.elf.DynamicSection.DT_RELA;
import static dev.whylink.binary.elf.DynamicSection.DT_RELACOUNT;
import static dev.whylink.binary.elf.DynamicSection.DT_RELASZ;
import static dev.whylink.binary.elf.DynamicSection.DT_RELCOUNT;
import static dev.whylink.binary.elf.DynamicSection.DT_RELSZ;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import java.util.Arrays;

/** Which symbols the relocations name, and how. A loader looks up no others. */
public final class Relocations {
    /** A call through the PLT, which may wait for its first use. */
    public static final int CALL = 1;

    /** An entry of the GOT: the address of a variable or function, for the file's code. */
    public static final int GOT_ENTRY = 2;

    /** An address or offset stored anywhere else. */
    public static final int STORED = 32;

    /** The program keeps its own copy of a library's variable. */
    public static final int COPY = 4;

    /** Initial-exec TLS, which needs room in the static TLS block. */
    public static final int STATIC_TLS = 8;

    /** A TLS descriptor, which takes room in the static TLS block if there is some to spare. */
    public static final int OPTIONAL_STATIC_TLS = 16;

    private static final String NAME = "relocation table";
    private static final int ENTRIES_PER_READ = 2048;

    private final ElfArchitecture architecture;
    private final long mostSymbols;
    private byte[] uses;

    private int symbolCount;
    private boolean hasTlsUses;

    /** The symbol count may be 0 if it is not known. */
    Relocations(BinaryInput input, ElfArchitecture architecture, DynamicSection dynamic, int knownSymbolCount) {
        this.architecture = architecture;
        mostSymbols = Math.min(Integer.MAX_VALUE / 2, input.size() / SymbolTable.entryBytes(architecture.isWide()));
        symbolCount = knownSymbolCount;
        uses = new byte[Math.max(1, knownSymbolCount)];
        // The counted entries at the start are relative ones, which name no symbol. They are the bulk.
        scan(input, dynamic, DT_RELA, DT_RELASZ, true, dynamic.value(DT_RELACOUNT));
        scan(input, dynamic, DT_REL, DT_RELSZ, false, dynamic.value(DT_RELCOUNT));
        scan(input, dynamic, DT_JMPREL, DT_PLTRELSZ, dynamic.value(DT_PLTREL) == DT_RELA, 0);
        if (architecture.machine() == ElfMachine.MIPS && dynamic.has(DT_MIPS_GOTSYM)) {
            // MIPS fills its GOT without relocations: one entry for each symbol from this one on.
            for (long symbol = dynamic.value(DT_MIPS_GOTSYM); symbol < dynamic.value(DT_MIPS_SYMTABNO); symbol++) {
                makeRoomFor(symbol);
                uses[(int) symbol] |= GOT_ENTRY;
            }
        }
    }

    private void scan(BinaryInput input, DynamicSection dynamic, int tag, int sizeTag, boolean hasAddend, long skip) {
        int size = (architecture.isWide() ? 8 : 4) * (hasAddend ? 3 : 2);
        long count = dynamic.has(tag) ? dynamic.value(sizeTag) / size : 0;
        if (count == 0) {
            return;
        }
        long offset = dynamic.offsetOf(tag, NAME);
        for (long done = Math.max(0, skip); done < count; done += ENTRIES_PER_READ) {
            long length = Math.min(ENTRIES_PER_READ, count - done) * size;
            decode(input.read(offset + done * size, length, NAME), size, tag == DT_JMPREL);
        }
    }

    private void decode(Bytes entries, int entryBytes, boolean inCallTable) {
        boolean wide = architecture.isWide();
        boolean mips64 = wide && architecture.machine() == ElfMachine.MIPS;
        int symbolAt = !wide ? 4 : mips64 || architecture.isBigEndian() ? 8 : 12;
        int typeAt = wide ? 20 - symbolAt : 4;
        int symbolShift = wide ? 0 : 8;
        int typeShift = mips64 && !architecture.isBigEndian() ? 24 : 0;
        int typeMask = wide && !mips64 ? -1 : 0xFF;
        int lastType = 0;
        int use = 0;
        for (int at = 0; at < entries.length(); at += entryBytes) {
            int symbol = entries.i32(at + symbolAt) >>> symbolShift;
            int type = entries.i32(at + typeAt) >>> typeShift & typeMask;
            if (type != lastType) {
                lastType = type;
                use = type == 0 ? 0 : useOf(type, inCallTable);
            }
            if (symbol < 0 || symbol >= symbolCount) {
                makeRoomFor(symbol);
            }
            uses[symbol] |= (byte) use;
        }
    }

    private int useOf(int type, boolean inCallTable) {
        ElfMachine machine = architecture.machine();
        if (type == machine.jumpSlot || machine == ElfMachine.UNLISTED) {
            return inCallTable ? CALL : STORED;
        }
        if (type == machine.gotEntry) {
            return GOT_ENTRY;
        }
        if (type == machine.copy) {
            return COPY;
        }
        int tls = type == machine.tlsOffset || type == machine.otherTlsOffset
                ? STATIC_TLS
                : type == machine.tlsDescriptor ? OPTIONAL_STATIC_TLS : 0;
        hasTlsUses |= tls != 0;
        return STORED | tls;
    }

    /** A hash table with no exports does not count the symbols. */
    private void makeRoomFor(long symbol) {
        if (symbol < 0 || symbol >= mostSymbols) {
            throw BadBinaryException.corrupt("a relocation names a symbol that the file cannot hold");
        }
        symbolCount = Math.max(symbolCount, (int) symbol + 1);
        uses = symbol < uses.length ? uses : Arrays.copyOf(uses, (int) symbol * 2);
    }

    int symbolCount() {
        return symbolCount;
    }

    /** The symbols that some relocation names. */
    public int[] named() {
        int[] found = new int[symbolCount];
        int size = 0;
        for (int symbol = 1; symbol < symbolCount; symbol++) {
            if (uses[symbol] != 0) {
                found[size++] = symbol;
            }
        }
        return Arrays.copyOf(found, size);
    }

    /** The ways in which a symbol is used, as bits. Symbol 0 stands for the file's own, unnamed TLS. */
    public int usesOf(int symbol) {
        return symbol < uses.length ? uses[symbol] : 0;
    }

    public boolean hasTlsUses() {
        return hasTlsUses;
    }
}
