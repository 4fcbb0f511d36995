package dev.whylink.binary.elf;

import dev.whylink.binary.Bytes;
import dev.whylink.binary.NameList;
import dev.whylink.binary.SymbolKey;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An array of ELF symbols with its string table. A symbol is known by its index. */
public final class SymbolTable {
    public static final int STB_LOCAL = 0;
    public static final int STB_GLOBAL = 1;
    public static final int STB_WEAK = 2;
    public static final int STB_GNU_UNIQUE = 10;

    public static final int STT_OBJECT = 1;
    public static final int STT_FUNC = 2;
    public static final int STT_TLS = 6;
    public static final int STT_GNU_IFUNC = 10;

    /** NOTYPE, OBJECT, FUNC, COMMON, TLS and IFUNC, as bits. */
    private static final int BINDABLE_TYPES = 0b100_0110_0111;

    private static final int SHN_ABS = 0xFFF1;
    private static final int STV_DEFAULT = 0;
    private static final int STV_PROTECTED = 3;

    private final Bytes entries;
    private final Bytes names;
    private final boolean wide;
    private final int entryBytes;
    private final int infoAt;

    SymbolTable(Bytes entries, Bytes names, boolean wide) {
        this.entries = entries;
        this.names = names;
        this.wide = wide;
        entryBytes = entryBytes(wide);
        infoAt = wide ? 4 : 12;
    }

    static int entryBytes(boolean wide) {
        return wide ? 24 : 16;
    }

    public int count() {
        return entries.length() / entryBytes;
    }

    private int nameOffset(int symbol) {
        return entries.i32(symbol * entryBytes);
    }

    public String name(int symbol) {
        return names.string(nameOffset(symbol));
    }

    /** The names of the symbols from {@code first} on. */
    public NameList namesFrom(int first) {
        int[] offsets = new int[count() - first];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = nameOffset(first + i);
        }
        return NameList.at(names.array(), offsets);
    }

    public SymbolKey key(int symbol) {
        int offset = nameOffset(symbol);
        return new SymbolKey(names.array(), offset < 0 || offset > names.length() ? names.length() : offset);
    }

    boolean isNamed(int symbol, SymbolKey key) {
        return key.isAt(names.array(), nameOffset(symbol));
    }

    boolean isAnyNamed(int[] symbols, List<SymbolKey> keys) {
        boolean[] initials = new boolean[256];
        for (SymbolKey key : keys) {
            initials[key.initials()] = true;
        }
        byte[] text = names.array();
        for (int symbol : symbols) {
            int offset = nameOffset(symbol);
            for (int i = 0;
                    offset >= 0
                            && offset < text.length - 1
                            && initials[SymbolKey.initialsAt(text, offset)]
                            && i < keys.size();
                    i++) {
                if (keys.get(i).isAt(text, offset)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Which of the names it defines. Text is made only of the names whose hash is wanted. */
    Set<String> definedAmong(Set<String> wanted) {
        int[] hashes = wanted.stream()
                .mapToInt(name -> SymbolKey.of(name).gnuHash())
                .sorted()
                .toArray();
        Set<String> found = new HashSet<>();
        for (int symbol = 1; symbol < count(); symbol++) {
            if (isDefined(symbol)
                    && Arrays.binarySearch(hashes, key(symbol).gnuHash()) >= 0
                    && !isAbsolute(symbol)
                    && wanted.contains(name(symbol))) {
                found.add(name(symbol));
            }
        }
        return found;
    }

    boolean nameContains(int symbol, byte[] lowerCase) {
        return names.stringContains(nameOffset(symbol), lowerCase);
    }

    public int binding(int symbol) {
        return entries.u8(symbol * entryBytes + infoAt) >> 4;
    }

    public int type(int symbol) {
        return entries.u8(symbol * entryBytes + infoAt) & 0xF;
    }

    public int visibility(int symbol) {
        return entries.u8(symbol * entryBytes + infoAt + 1) & 3;
    }

    public int section(int symbol) {
        return entries.u16(symbol * entryBytes + infoAt + 2);
    }

    public long value(int symbol) {
        return entries.word(symbol * entryBytes + (wide ? 8 : 4), wide);
    }

    public long size(int symbol) {
        return entries.word(symbol * entryBytes + (wide ? 16 : 8), wide);
    }

    public boolean isDefined(int symbol) {
        return section(symbol) != 0;
    }

    public boolean isAbsolute(int symbol) {
        return section(symbol) == SHN_ABS;
    }

    /** Whether a loader looks a reference to it up, so that another file's definition can win. */
    public boolean isPreemptible(int symbol) {
        return binding(symbol) != STB_LOCAL && visibility(symbol) == STV_DEFAULT;
    }

    /** Whether a lookup may end here. That holds for an undefined symbol too if it has an address: a program's PLT stub. */
    public boolean isBindable(int symbol) {
        byte[] data = entries.array();
        int at = symbol * entryBytes + infoAt;
        int binding = data[at] >> 4 & 0xF;
        int type = data[at] & 0xF;
        int visibility = data[at + 1] & 3;
        return (binding == STB_GLOBAL || binding == STB_WEAK || binding == STB_GNU_UNIQUE)
                && (BINDABLE_TYPES >> type & 1) != 0
                && (visibility == STV_DEFAULT || visibility == STV_PROTECTED)
                && (value(symbol) != 0 || (type == STT_TLS && isDefined(symbol)) || isAbsolute(symbol));
    }

    public boolean isExported(int symbol) {
        return isDefined(symbol) && isBindable(symbol);
    }

    /** The strong, preemptible symbols below {@code end} that the file does not define. */
    int[] undefinedBelow(int end) {
        return select(1, end, false);
    }

    /** The strong, preemptible variables from {@code start} on that the file defines. */
    int[] variablesFrom(int start) {
        return select(Math.max(1, start), count(), true);
    }

    /** Reads the bytes itself: it passes over every symbol of every loaded file, mostly in the interpreter. */
    private int[] select(int start, int end, boolean variables) {
        byte[] data = entries.array();
        int infoMask = variables ? 0xFF : 0xF0;
        int wantedInfo = STB_GLOBAL << 4 | (variables ? STT_OBJECT : 0);
        int[] found = new int[64];
        int size = 0;
        int limit = Math.min(end, count()) * entryBytes;
        for (int at = Math.min(start, count()) * entryBytes + infoAt; at < limit; at += entryBytes) {
            if ((data[at] & infoMask) == wantedInfo
                    && (data[at + 1] & 3) == STV_DEFAULT
                    && ((data[at + 2] | data[at + 3]) != 0) == variables) {
                found = size < found.length ? found : Arrays.copyOf(found, size * 2);
                found[size++] = at / entryBytes;
            }
        }
        return Arrays.copyOf(found, size);
    }
}
