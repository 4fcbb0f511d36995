package dev.whylink.binary.elf;

import static dev.whylink.binary.elf.DynamicSection.DT_VERDEF;
import static dev.whylink.binary.elf.DynamicSection.DT_VERNEED;
import static dev.whylink.binary.elf.DynamicSection.DT_VERSYM;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The versions that a file defines and needs, and the version of each of its symbols. */
public final class SymbolVersions {
    /** The version by which a file asks for a glibc that applies packed relocations. */
    public static final String RELR_MARKER = "GLIBC_ABI_DT_RELR";

    private static final int HIDDEN = 0x8000;
    private static final int VER_FLG_BASE = 1;
    private static final int VER_FLG_WEAK = 2;

    /** An index has 15 bits. */
    private static final int MOST_VERSIONS = 0x8000;

    /**
     * One version.
     *
     * @param file the needed name of the library that must define it; null for a version that this file defines
     * @param exact an unversioned definition will not do
     */
    public record Version(int index, String name, @Nullable String file, boolean weak, boolean exact) {}

    private final @Nullable Bytes indexes;
    private @Nullable Version[] byIndex = new Version[16];
    private final List<Version> needed = new ArrayList<>();
    private final Set<String> defined = new LinkedHashSet<>();
    private final boolean hasDefinitions;
    private boolean needsRelr;

    SymbolVersions(BinaryInput input, DynamicSection dynamic, Bytes names, int symbolCount) {
        hasDefinitions = dynamic.has(DT_VERDEF);
        boolean hasNeeds = dynamic.has(DT_VERNEED);
        indexes = dynamic.has(DT_VERSYM) && (hasDefinitions || hasNeeds)
                ? dynamic.table(input, DT_VERSYM, symbolCount * 2L, "symbol version table")
                : null;
        if (hasDefinitions) {
            readDefinitions(new Chain(input, dynamic, DT_VERDEF, "list of defined versions"), names);
        }
        if (hasNeeds) {
            readNeeds(new Chain(input, dynamic, DT_VERNEED, "list of needed versions"), names);
        }
    }

    private void readDefinitions(Chain chain, Bytes names) {
        long step = 1;
        int count = 0;
        for (long at = 0; step != 0; at += step) {
            int entry = chain.reach(at, 20);
            int nameAt = chain.reach(at + chain.bytes.u32(entry + 12), 4);
            Bytes bytes = chain.bytes;
            if ((bytes.u16(entry + 2) & VER_FLG_BASE) == 0) {
                String name = names.string(bytes.i32(nameAt));
                defined.add(name);
                put(new Version(bytes.u16(entry + 4) & ~HIDDEN, name, null, false, false));
            }
            checkCount(++count);
            step = bytes.u32(entry + 16);
        }
    }

    private void readNeeds(Chain chain, Bytes names) {
        long step = 1;
        for (long at = 0; step != 0; at += step) {
            int entry = chain.reach(at, 16);
            String file = names.string(chain.bytes.i32(entry + 4));
            long innerStep = 1;
            for (long innerAt = at + chain.bytes.u32(entry + 8); innerStep != 0; innerAt += innerStep) {
                int inner = chain.reach(innerAt, 16);
                Bytes bytes = chain.bytes;
                int index = bytes.u16(inner + 6);
                Version version = new Version(
                        index & ~HIDDEN,
                        names.string(bytes.i32(inner + 8)),
                        file,
                        (bytes.u16(inner + 4) & VER_FLG_WEAK) != 0,
                        (index & HIDDEN) != 0);
                needed.add(version);
                needsRelr |= version.name().equals(RELR_MARKER);
                put(version);
                checkCount(needed.size());
                innerStep = bytes.u32(inner + 12);
            }
            step = chain.bytes.u32(entry + 12);
        }
    }

    /** Entries linked by offsets, whose total size no tag gives. More is read as the walk reaches it. */
    private static final class Chain {
        private static final int MOST_BYTES = 4 << 20;

        private final BinaryInput input;
        private final long start;
        private final String structure;
        private Bytes bytes;

        Chain(BinaryInput input, DynamicSection dynamic, int tag, String structure) {
            this.input = input;
            this.structure = structure;
            start = dynamic.offsetOf(tag, structure);
            bytes = input.readAtMost(start, 1024, structure);
        }

        int reach(long at, int length) {
            if (at + length > bytes.length()) {
                bytes = input.readAtMost(start, Math.min(MOST_BYTES, 2 * (at + length)), structure);
                if (at + length > bytes.length()) {
                    throw BadBinaryException.corrupt("its " + structure + " has a link that leads outside");
                }
            }
            return (int) at;
        }
    }

    private static void checkCount(int count) {
        if (count > MOST_VERSIONS) {
            throw BadBinaryException.corrupt("it lists more than " + MOST_VERSIONS + " versions");
        }
    }

    private void put(Version version) {
        if (version.index() >= byIndex.length) {
            byIndex = Arrays.copyOf(byIndex, version.index() * 2);
        }
        byIndex[version.index()] = version;
    }

    /** Above every version's index. */
    public int indexLimit() {
        return byIndex.length;
    }

    /** Whether symbols carry versions at all. */
    public boolean isPresent() {
        return indexes != null;
    }

    public boolean hasDefinitions() {
        return hasDefinitions;
    }

    /** 0 and 1 mean no version, and 2 is the oldest that the file defines. */
    public int indexOf(int symbol) {
        return indexes == null ? 1 : indexes.u16(symbol * 2) & ~HIDDEN;
    }

    /** Whether the symbol is {@code f@V} rather than the default {@code f@@V}. */
    public boolean isHidden(int symbol) {
        return indexes != null && (indexes.u16(symbol * 2) & HIDDEN) != 0;
    }

    public @Nullable Version of(int symbol) {
        int index = indexOf(symbol);
        return index < byIndex.length ? byIndex[index] : null;
    }

    public boolean needsRelr() {
        return needsRelr;
    }

    public List<Version> needed() {
        return needed;
    }

    public Set<String> defined() {
        return defined;
    }
}
