package dev.whylink.binary.elf;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import dev.whylink.binary.Defect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The program header table, which maps addresses to places in the file. */
final class Segments {
    /** The smallest page of any Linux port. */
    private static final int PAGE_BYTES = 4096;

    private final Segment[] all;

    private final Segment[] writable;
    private final @Nullable Segment readOnlyAfterRelocation;

    private Segments(List<Segment> all) {
        this.all = all.toArray(new Segment[0]);
        List<Segment> found = new ArrayList<>();
        for (Segment segment : this.all) {
            if (segment.type() == Segment.PT_LOAD && segment.isWritable()) {
                found.add(segment);
            }
        }
        writable = found.toArray(new Segment[0]);
        readOnlyAfterRelocation = first(Segment.PT_GNU_RELRO);
    }

    static Segments read(BinaryInput input, ElfHeader header) {
        boolean wide = header.wide();
        int size = wide ? 56 : 32;
        List<Segment> all = new ArrayList<>();
        if (header.segmentCount() == 0) {
            return new Segments(all);
        }
        if (header.segmentBytes() != size) {
            throw BadBinaryException.corrupt("its program headers have the wrong size");
        }
        long length = (long) size * header.segmentCount();
        if (!input.holds(header.segmentsOffset(), length)) {
            throw truncated(input, header.segmentsOffset() + length);
        }
        Bytes table = input.read(header.segmentsOffset(), length, "program header table");
        for (int at = 0; at < length; at += size) {
            all.add(
                    wide
                            ? new Segment(
                                    table.i32(at),
                                    table.i32(at + 4),
                                    table.i64(at + 8),
                                    table.i64(at + 16),
                                    table.i64(at + 32),
                                    table.i64(at + 40),
                                    table.i64(at + 48))
                            : new Segment(
                                    table.i32(at),
                                    table.i32(at + 24),
                                    table.u32(at + 4),
                                    table.u32(at + 8),
                                    table.u32(at + 16),
                                    table.u32(at + 20),
                                    table.u32(at + 28)));
        }
        return new Segments(all);
    }

    private static BadBinaryException truncated(BinaryInput input, long needed) {
        return new BadBinaryException(
                Defect.TRUNCATED,
                "is cut short: it has " + input.size() + " bytes, and its headers call for at least "
                        + Long.toUnsignedString(needed));
    }

    /** Throws unless every segment can be mapped. */
    void checkMappable(BinaryInput input) {
        long end = 0;
        for (Segment load : ofType(Segment.PT_LOAD)) {
            if (load.fileSize() != 0 && !input.holds(load.offset(), load.fileSize())) {
                end = Math.max(Math.max(end, input.size() + 1), load.offset() + load.fileSize());
            }
            if ((load.address() - load.offset()) % PAGE_BYTES != 0) {
                throw new BadBinaryException(
                        Defect.MISALIGNED, "has a segment whose address and file offset are not aligned to each other");
            }
        }
        if (end > 0) {
            throw truncated(input, end);
        }
    }

    @Nullable
    Segment first(int type) {
        for (Segment segment : all) {
            if (segment.type() == type) {
                return segment;
            }
        }
        return null;
    }

    List<Segment> ofType(int type) {
        List<Segment> found = new ArrayList<>();
        for (Segment segment : all) {
            if (segment.type() == type) {
                found.add(segment);
            }
        }
        return found;
    }

    long offsetOf(long address, String structure) {
        for (Segment segment : all) {
            if (segment.type() == Segment.PT_LOAD && segment.covers(address, segment.fileSize())) {
                return address - segment.address() + segment.offset();
            }
        }
        throw BadBinaryException.corrupt("its " + structure + " lies in no loaded segment");
    }

    /** Whether the program can still write there once it is relocated. */
    boolean staysWritable(long address) {
        for (Segment segment : writable) {
            if (segment.covers(address, segment.memorySize())) {
                Segment fixed = readOnlyAfterRelocation;
                return fixed == null || !fixed.covers(address, fixed.memorySize());
            }
        }
        return false;
    }
}
