package dev.whylink.binary.elf;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.fs.FileNode;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/**
 * The larger tables of one ELF file, read when first needed. No file stays open or mapped, and the collector may take
 * the tables back, so the size of a scan is not limited by handles, maps or heap.
 */
final class ElfTables {
    final FileNode file;
    final ElfHeader header;
    final Segments segments;
    final DynamicSection dynamic;

    /** What reading its tables has shown, after its headers had passed as sound. */
    volatile @Nullable BadBinaryException lateDamage;

    private final boolean mayBeProgram;
    private volatile @Nullable SoftReference<HashTable> hash;
    private volatile @Nullable SoftReference<DynamicSymbols> symbols;

    ElfTables(FileNode file, ElfHeader header, Segments segments, DynamicSection dynamic) {
        this.file = file;
        this.header = header;
        this.segments = segments;
        this.dynamic = dynamic;
        mayBeProgram = header.type() == ElfHeader.ET_EXEC
                || dynamic.has(DynamicSection.DT_DEBUG)
                || (dynamic.value(DynamicSection.DT_FLAGS_1) & ElfFile.DF_1_PIE) != 0;
    }

    boolean mayBeProgram() {
        return mayBeProgram;
    }

    BinaryInput open() {
        return new BinaryInput(file, header.architecture().isBigEndian());
    }

    /** The hash table alone, which is enough to rule a name out. */
    HashTable hash() {
        HashTable known = held(hash);
        if (known != null) {
            return known;
        }
        if (dynamic.count() == 0) {
            return SysvHashTable.EMPTY;
        }
        try (BinaryInput input = open()) {
            return readHash(input);
        }
    }

    private HashTable readHash(BinaryInput input) {
        HashTable known = held(hash);
        if (known == null) {
            known = HashTable.read(input, header.architecture(), dynamic);
            hash = new SoftReference<>(known);
        }
        return known;
    }

    DynamicSymbols symbols() {
        DynamicSymbols known = held(symbols);
        return known != null ? known : readSymbols();
    }

    private synchronized DynamicSymbols readSymbols() {
        DynamicSymbols known = held(symbols);
        if (known == null) {
            try (BinaryInput input = open()) {
                known = readSymbols(input);
            }
        }
        return known;
    }

    DynamicSymbols readSymbols(BinaryInput input) {
        DynamicSymbols read = new DynamicSymbols(this, input, readHash(input));
        symbols = new SoftReference<>(read);
        return read;
    }

    void release() {
        symbols = null;
    }

    private static <T> @Nullable T held(@Nullable SoftReference<T> reference) {
        return reference == null ? null : reference.get();
    }
}
