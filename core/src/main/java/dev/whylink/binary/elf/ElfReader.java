package dev.whylink.binary.elf;

import static dev.whylink.binary.elf.DynamicSection.DT_AUXILIARY;
import static dev.whylink.binary.elf.DynamicSection.DT_DEBUG;
import static dev.whylink.binary.elf.DynamicSection.DT_FILTER;
import static dev.whylink.binary.elf.DynamicSection.DT_FLAGS_1;
import static dev.whylink.binary.elf.DynamicSection.DT_NEEDED;
import static dev.whylink.binary.elf.DynamicSection.DT_RPATH;
import static dev.whylink.binary.elf.DynamicSection.DT_RUNPATH;
import static dev.whylink.binary.elf.DynamicSection.DT_SONAME;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Inspection;
import dev.whylink.fs.FileNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads as much of an ELF file as a search for libraries needs. Symbols mostly wait for {@link ElfTables}. */
public final class ElfReader {
    private final FileNode file;
    private final BinaryInput input;
    private final ElfHeader header;

    private ElfReader(FileNode file, BinaryInput input, ElfHeader header) {
        this.file = file;
        this.input = input;
        this.header = header;
    }

    public static boolean recognizes(byte[] head) {
        return head.length >= 4 && head[0] == 0x7F && head[1] == 'E' && head[2] == 'L' && head[3] == 'F';
    }

    public static Inspection read(FileNode file, BinaryInput input, boolean withSymbols) {
        ElfHeader header = ElfHeader.read(input);
        try {
            ElfFile elf = new ElfReader(file, input, header).read();
            if (withSymbols && (elf.kind() == Binary.Kind.PROGRAM || elf.kind() == Binary.Kind.LIBRARY)) {
                elf.readAhead(input);
            }
            return elf;
        } catch (BadBinaryException e) {
            return e.toUnusable(header.architecture());
        }
    }

    private ElfFile read() {
        Segments segments = Segments.read(input, header);
        if (header.type() != ElfHeader.ET_EXEC && header.type() != ElfHeader.ET_DYN) {
            return unloadable(header.type() == ElfHeader.ET_REL ? Binary.Kind.OBJECT : Binary.Kind.OTHER, segments);
        }
        Segment dynamic = segments.first(Segment.PT_DYNAMIC);
        if (dynamic != null && dynamic.fileSize() == 0) {
            return unloadable(Binary.Kind.DEBUG_INFO, segments);
        }
        try {
            segments.checkMappable(input);
            if (dynamic == null) {
                return unloadable(
                        header.type() == ElfHeader.ET_EXEC ? Binary.Kind.STATIC_PROGRAM : Binary.Kind.OTHER, segments);
            }
            DynamicSection section = DynamicSection.read(input, header.wide(), segments, dynamic);
            Segment tables = segments.first(Segment.PT_LOAD);
            // Linkers put the tables together in the first segment.
            input.keepFront(tables == null ? 0 : tables.fileSize());
            return dynamicFile(segments, section);
        } catch (BadBinaryException e) {
            // elfutils keeps the original's program headers in a debug file, which then looks damaged.
            if (Sections.read(input, header).holdNoCode()) {
                return unloadable(Binary.Kind.DEBUG_INFO, segments);
            }
            throw e;
        }
    }

    private ElfFile unloadable(Binary.Kind kind, Segments segments) {
        ElfTables tables = new ElfTables(file, header, segments, DynamicSection.none(segments));
        return new ElfFile(
                kind,
                null,
                new Linkage(null, List.of(), null, null, false, Map.of()),
                tables,
                kind == Binary.Kind.DEBUG_INFO ? ElfNotes.read(input, header, segments) : ElfNotes.NONE);
    }

    private ElfFile dynamicFile(Segments segments, DynamicSection dynamic) {
        Segment interpreterName = segments.first(Segment.PT_INTERP);
        String interpreter =
                interpreterName == null ? null : input.string(interpreterName.offset(), "interpreter name");
        ElfNotes notes = ElfNotes.read(input, header, segments);
        List<Linkage.Need> needs = needs(dynamic);
        String soname = dynamic.string(input, DT_SONAME);
        Linkage linkage = new Linkage(
                interpreter,
                needs,
                dynamic.string(input, DT_RPATH),
                dynamic.string(input, DT_RUNPATH),
                wantsExecutableStack(segments),
                Map.of());
        return new ElfFile(
                kindOf(dynamic, interpreter != null, soname != null),
                soname,
                linkage,
                new ElfTables(file, header, segments, dynamic),
                notes);
    }

    private List<Linkage.Need> needs(DynamicSection dynamic) {
        List<Linkage.Need> needs = new ArrayList<>();
        for (int i = 0; i < dynamic.count(); i++) {
            Linkage.Role role = switch (dynamic.tagAt(i)) {
                case DT_NEEDED -> Linkage.Role.NEEDED;
                case DT_FILTER -> Linkage.Role.FILTER;
                case DT_AUXILIARY -> Linkage.Role.AUXILIARY;
                default -> null;
            };
            if (role != null) {
                needs.add(new Linkage.Need(dynamic.stringAt(input, i), role));
            }
        }
        return needs;
    }

    private Binary.Kind kindOf(DynamicSection dynamic, boolean hasInterpreter, boolean hasSoname) {
        if (header.type() == ElfHeader.ET_EXEC || (dynamic.value(DT_FLAGS_1) & ElfFile.DF_1_PIE) != 0) {
            return hasInterpreter ? Binary.Kind.PROGRAM : Binary.Kind.STATIC_PROGRAM;
        }
        // Old linkers did not flag a position-independent program, and some libraries can be run, as libc can.
        return hasInterpreter && !hasSoname && dynamic.has(DT_DEBUG) ? Binary.Kind.PROGRAM : Binary.Kind.LIBRARY;
    }

    private boolean wantsExecutableStack(Segments segments) {
        Segment stack = segments.first(Segment.PT_GNU_STACK);
        ElfMachine machine = header.architecture().machine();
        return stack != null ? stack.isExecutable() : machine.isX86() || machine == ElfMachine.ARM;
    }
}
