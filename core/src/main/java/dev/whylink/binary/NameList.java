package dev.whylink.binary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Many names in one borrowed string table, each hashed as a {@link SymbolKey} is, with no object for each. */
public final class NameList {
    private final byte[] text;
    private final int[] starts;
    private final int[] ends;
    private final int[] hashes;
    private boolean hasVersions;
    private volatile int @Nullable [] slots;

    private NameList(byte[] text, int[] starts) {
        this.text = text;
        this.starts = starts;
        ends = new int[starts.length];
        hashes = new int[starts.length];
    }

    /** The NUL-terminated names at these offsets. One that lies outside the table is empty. */
    public static NameList at(byte[] text, int[] starts) {
        NameList names = new NameList(text, starts);
        for (int i = 0; i < starts.length; i++) {
            names.measure(i, starts[i]);
        }
        return names;
    }

    /** NUL-terminated names that follow each other. */
    public static NameList packed(byte[] text, int from, int count) {
        NameList names = new NameList(text, new int[count]);
        for (int i = 0; i < count; i++) {
            names.measure(i, i == 0 ? from : names.ends[i - 1] + 1);
        }
        return names;
    }

    public static NameList of(List<String> names) {
        return packed(String.join("\0", names).getBytes(StandardCharsets.UTF_8), 0, names.size());
    }

    private void measure(int index, int start) {
        byte[] bytes = text;
        int at = start < 0 || start > bytes.length ? bytes.length : start;
        starts[index] = at;
        int hash = 5381;
        boolean versioned = false;
        for (int next; at < bytes.length && (next = bytes[at]) != 0; at++) {
            hash = hash * 33 + (next & 0xFF);
            versioned |= next == '@';
        }
        hasVersions |= versioned;
        ends[index] = at;
        hashes[index] = hash;
    }

    public int size() {
        return starts.length;
    }

    public int hash(int index) {
        return hashes[index];
    }

    public String name(int index) {
        return new String(text, starts[index], ends[index] - starts[index], StandardCharsets.UTF_8);
    }

    public boolean isSame(int index, NameList other, int otherIndex) {
        return Arrays.equals(
                text, starts[index], ends[index], other.text, other.starts[otherIndex], other.ends[otherIndex]);
    }

    /** Whether a name is written {@code name@version} or {@code name@@version}. */
    public boolean hasVersion(int index) {
        byte[] bytes = text;
        int start = starts[index];
        for (int at = ends[index] - 1; hasVersions && at > start; at--) {
            if (bytes[at] == '@') {
                return true;
            }
        }
        return false;
    }

    /** The position of a name, or -1. */
    public int indexOf(SymbolKey key) {
        int[] table = slots();
        int mask = table.length - 1;
        for (int slot = spread(key.gnuHash()) & mask; table[slot] != 0; slot = (slot + 1) & mask) {
            int index = table[slot] - 1;
            if (hashes[index] == key.gnuHash() && name(index).equals(key.name())) {
                return index;
            }
        }
        return -1;
    }

    /** Names that differ in their last letter have neighbouring hashes, which would crowd a table. */
    public static int spread(int hash) {
        int mixed = hash * 0x9E3779B1;
        return mixed ^ mixed >>> 15;
    }

    private int[] slots() {
        int[] table = slots;
        if (table == null) {
            table = new int[Integer.highestOneBit(size() + 1) * 4];
            int mask = table.length - 1;
            for (int index = 0; index < size(); index++) {
                int slot = spread(hashes[index]) & mask;
                while (table[slot] != 0 && !isSame(index, this, table[slot] - 1)) {
                    slot = (slot + 1) & mask;
                }
                table[slot] = table[slot] == 0 ? index + 1 : table[slot];
            }
            slots = table;
        }
        return table;
    }

    /** The names at the chosen positions that contain a fragment, ignoring ASCII case. */
    public List<String> containing(String fragment, IntPredicate chosen) {
        byte[] lowerCase = fragment.toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
        Bytes table = new Bytes(text, false);
        List<String> found = new ArrayList<>();
        for (int index = 0; index < size(); index++) {
            if (chosen.test(index) && table.stringContains(starts[index], lowerCase)) {
                found.add(name(index));
            }
        }
        return found;
    }
}
