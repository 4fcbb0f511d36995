package dev.whylink.binary.elf;

import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The notes that bear on loading.
 *
 * @param isaLevel the x86-64 level that the file demands, from 1 to 4, or 0 if it does not say
 * @param buildId empty if it has none
 * @param dlopenNotes each a JSON array that names libraries which the file may open
 */
public record ElfNotes(int isaLevel, Bytes buildId, List<String> dlopenNotes) {
    static final ElfNotes NONE = new ElfNotes(0, new Bytes(new byte[0], false), List.of());

    private static final int NT_GNU_BUILD_ID = 3;
    private static final int NT_GNU_PROPERTY = 5;
    private static final int NT_FDO_DLOPEN = 0x407C0C0A;
    private static final int X86_ISA_NEEDED = 0xC0008002;
    private static final int MOST_BYTES = 1 << 20;
    private static final int GNU = 'G' << 24 | 'N' << 16 | 'U' << 8;
    private static final int FDO = 'F' << 24 | 'D' << 16 | 'O' << 8;

    static ElfNotes read(BinaryInput input, ElfHeader header, Segments segments) {
        int isaLevel = 0;
        Bytes buildId = NONE.buildId;
        List<String> dlopenNotes = new ArrayList<>();
        for (Segment segment : segments.ofType(Segment.PT_NOTE)) {
            // Loaders pass over notes that make no sense.
            if (segment.fileSize() > MOST_BYTES || !input.holds(segment.offset(), segment.fileSize())) {
                continue;
            }
            Bytes notes = input.read(segment.offset(), segment.fileSize(), "note segment");
            int alignment = segment.alignment() == 8 ? 8 : 4;
            int at = 0;
            while (notes.holds(at, 12)) {
                long start = align(at + 12 + notes.u32(at), alignment);
                long size = notes.u32(at + 4);
                if (!notes.holds(start, size)) {
                    break;
                }
                int type = notes.i32(at + 8);
                int owner = notes.holds(at + 12L, 4) ? ownerAt(notes.array(), at + 12) : 0;
                if (type == NT_GNU_PROPERTY
                        && owner == GNU
                        && header.architecture().machine().isX86()) {
                    isaLevel = isaLevelIn(notes, (int) start, (int) (start + size), alignment);
                } else if (type == NT_GNU_BUILD_ID && owner == GNU) {
                    buildId = new Bytes(Arrays.copyOfRange(notes.array(), (int) start, (int) (start + size)), false);
                } else if (type == NT_FDO_DLOPEN && owner == FDO) {
                    dlopenNotes.add(notes.string(start));
                }
                at = (int) align(start + size, alignment);
            }
        }
        return new ElfNotes(isaLevel, buildId, dlopenNotes);
    }

    /** The first four bytes of a name. */
    private static int ownerAt(byte[] notes, int at) {
        return new Bytes(notes, true).i32(at);
    }

    private static int isaLevelIn(Bytes notes, int start, int end, int alignment) {
        for (long at = start; at + 12 <= end; at = align(at + 8 + notes.u32((int) at + 4), alignment)) {
            if (notes.i32((int) at) == X86_ISA_NEEDED) {
                return Integer.SIZE - Integer.numberOfLeadingZeros(notes.i32((int) at + 8));
            }
        }
        return 0;
    }

    private static long align(long offset, int alignment) {
        return (offset + alignment - 1) & -alignment;
    }
}
