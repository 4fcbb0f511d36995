package dev.whylink.binary.elf;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import dev.whylink.binary.SymbolKey;

/** {@code DT_GNU_HASH}: a Bloom filter, then buckets, then the hash of each symbol, with the low bit ending a chain. */
final class GnuHashTable implements HashTable {
    private static final String NAME = "GNU hash table";
    private static final int BUCKETS_PER_READ = 64;

    /** The filter, the buckets and the chains, as they lie in the file. */
    private final Bytes words;

    private final int bucketsAt;
    private final int bucketCount;
    private final int chainsAt;
    private final int chainWords;
    private final int firstSymbol;
    private final int filterMask;
    private final int filterShift;
    private final boolean wide;
    private final int byteSwap;

    private GnuHashTable(Bytes header, Bytes words, ElfArchitecture architecture) {
        this.words = words;
        wide = architecture.isWide();
        byteSwap = architecture.isBigEndian() ? 7 : 0;
        bucketCount = header.i32(0);
        firstSymbol = header.i32(4);
        filterMask = header.i32(8) - 1;
        filterShift = header.i32(12);
        bucketsAt = header.i32(8) * (wide ? 2 : 1);
        chainsAt = bucketsAt + bucketCount;
        chainWords = words.length() / 4 - chainsAt;
    }

    static HashTable read(BinaryInput input, long offset, ElfArchitecture architecture) {
        Bytes header = input.read(offset, 16, NAME);
        long bucketCount = header.u32(0);
        int firstSymbol = header.i32(4);
        if (bucketCount == 0) {
            return SysvHashTable.EMPTY;
        }
        if (Integer.bitCount(header.i32(8)) != 1 || firstSymbol < 0) {
            throw BadBinaryException.corrupt("its " + NAME + " has an impossible header");
        }
        long bucketsAt = offset + 16 + header.u32(8) * (architecture.isWide() ? 8 : 4);
        // Symbols are sorted by bucket, so the last bucket in use has the last chain.
        int lastChain = 0;
        for (long left = bucketCount; left > 0 && lastChain == 0; left -= BUCKETS_PER_READ) {
            long from = Math.max(0, left - BUCKETS_PER_READ);
            Bytes buckets = input.read(bucketsAt + from * 4, (left - from) * 4, NAME);
            for (int at = buckets.length() - 4; at >= 0 && lastChain == 0; at -= 4) {
                lastChain = buckets.i32(at);
            }
        }
        long end = bucketsAt + bucketCount * 4;
        if (lastChain > 0 && lastChain >= firstSymbol) {
            end += (lastChain - firstSymbol) * 4L;
            do {
                end += 4;
            } while ((input.read(end - 4, 4, NAME).i32(0) & 1) == 0);
        }
        return new GnuHashTable(header, input.read(offset + 16, end - offset - 16, NAME), architecture);
    }

    @Override
    public int next(SymbolKey key, int previous) {
        int hash = key.gnuHash();
        int symbol = previous + 1;
        if (previous == 0) {
            int second = hash >>> filterShift;
            int word = wide ? (hash >>> 6 & filterMask) * 8 : (hash >>> 5 & filterMask) * 4;
            int lastByte = wide ? 7 : 3;
            byte[] filter = words.array();
            if ((filter[word + ((hash >>> 3 ^ byteSwap) & lastByte)] >> (hash & 7)
                            & filter[word + ((second >>> 3 ^ byteSwap) & lastByte)] >> (second & 7)
                            & 1)
                    == 0) {
                return 0;
            }
            symbol = words.i32((bucketsAt + (int) ((hash & 0xFFFFFFFFL) % bucketCount)) * 4);
            if (symbol <= 0 || symbol < firstSymbol || symbol - firstSymbol >= chainWords) {
                return 0;
            }
        } else if ((chainWord(previous) & 1) != 0) {
            return 0;
        }
        for (; ; symbol++) {
            int stored = chainWord(symbol);
            if ((stored | 1) == (hash | 1)) {
                return symbol;
            }
            if ((stored & 1) != 0) {
                return 0;
            }
        }
    }

    private int chainWord(int symbol) {
        return words.i32((chainsAt + symbol - firstSymbol) * 4);
    }

    @Override
    public int firstSymbol() {
        return firstSymbol;
    }

    @Override
    public int symbolCount() {
        return chainWords == 0 ? 0 : firstSymbol + chainWords;
    }

    @Override
    public int hashOf(int symbol) {
        return symbol >= firstSymbol && symbol - firstSymbol < chainWords ? chainWord(symbol) | 1 : 0;
    }
}
