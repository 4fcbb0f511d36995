package dev.whylink.binary.macho;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import dev.whylink.fs.PathNames;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The header of one slice, and what its load commands say. */
final class LoadCommands {
    private static final int REQUIRED = 0x80000000;
    private static final int LC_SEGMENT = 0x1;
    private static final int LC_SYMTAB = 0x2;
    private static final int LC_DYSYMTAB = 0xB;
    private static final int LC_LOAD_DYLIB = 0xC;
    private static final int LC_ID_DYLIB = 0xD;
    private static final int LC_LOAD_DYLINKER = 0xE;
    private static final int LC_SUB_FRAMEWORK = 0x12;
    private static final int LC_SUB_UMBRELLA = 0x13;
    private static final int LC_SUB_LIBRARY = 0x15;
    private static final int LC_LOAD_WEAK_DYLIB = 0x18 | REQUIRED;
    private static final int LC_SEGMENT_64 = 0x19;
    private static final int LC_UUID = 0x1B;
    private static final int LC_RPATH = 0x1C | REQUIRED;
    private static final int LC_CODE_SIGNATURE = 0x1D;
    private static final int LC_REEXPORT_DYLIB = 0x1F | REQUIRED;
    private static final int LC_DYLD_INFO = 0x22;
    private static final int LC_DYLD_INFO_ONLY = 0x22 | REQUIRED;
    private static final int LC_LOAD_UPWARD_DYLIB = 0x23 | REQUIRED;
    private static final int LC_VERSION_MIN_MACOSX = 0x24;
    private static final int LC_VERSION_MIN_IPHONEOS = 0x25;
    private static final int LC_DYLD_ENVIRONMENT = 0x27;
    private static final int LC_MAIN = 0x28 | REQUIRED;
    private static final int LC_VERSION_MIN_TVOS = 0x2F;
    private static final int LC_VERSION_MIN_WATCHOS = 0x30;
    private static final int LC_BUILD_VERSION = 0x32;
    private static final int LC_DYLD_EXPORTS_TRIE = 0x33 | REQUIRED;
    private static final int LC_DYLD_CHAINED_FIXUPS = 0x34 | REQUIRED;
    private static final int LC_FILESET_ENTRY = 0x35 | REQUIRED;

    /** In place of a timestamp, it says that a word of flags follows the versions. */
    private static final int DYLIB_HAS_FLAGS = 0x1A741800;

    /** The commands of real files take a few KiB. */
    private static final int MOST_BYTES = 16 << 20;

    /** Of libraries, and of run paths. A search for each library passes every run path. */
    private static final int MOST_LINKS = 4096;

    final Slice slice;
    final MachOArchitecture architecture;
    final int fileType;
    final int flags;
    final List<Section> sections = new ArrayList<>();
    final List<Deployment> deployments = new ArrayList<>();
    final List<String> environment = new ArrayList<>();
    String uuid = "";
    String umbrella = "";
    boolean namesLoader;

    /** The address of the header, from which exports count. */
    long base;

    /** The end of the last segment in the file. */
    long extent;

    /** The last command that dyld must understand and that whylink does not know, or 0. */
    int unknownCommand;

    /** The first macOS whose dyld understands all the commands that it must. */
    long understoodSince;

    Slice.Table symbols = Slice.Table.NONE;
    Slice.Table names = Slice.Table.NONE;
    Slice.Table indirectSymbols = Slice.Table.NONE;
    Slice.Table relocations = Slice.Table.NONE;
    Slice.Table signature = Slice.Table.NONE;
    Slice.Table lazyBinds = Slice.Table.NONE;
    Slice.@Nullable Table binds;
    Slice.@Nullable Table chainedFixups;
    Slice.@Nullable Table exportTrie;

    private final List<Dylib> dylibs = new ArrayList<>();
    private final List<String> rpaths = new ArrayList<>();
    private final Set<String> subLibraries = new HashSet<>();
    private @Nullable Dylib id;

    LoadCommands(Slice slice, Bytes header, BinaryInput input) {
        this.slice = slice;
        architecture = new MachOArchitecture(header.i32(4), header.i32(8));
        fileType = header.i32(12);
        flags = header.i32(24);
        if (header.u32(20) > MOST_BYTES) {
            throw BadBinaryException.corrupt("its load commands are larger than 16 MiB");
        }
        Slice.Table place = new Slice.Table(slice.wide() ? 32 : 28, header.u32(20));
        if (!slice.holds(place.offset(), place.size())) {
            throw MachOReader.truncated(slice.file(), slice.start() + place.offset() + place.size());
        }
        Bytes all = slice.read(input, place, "list of load commands");
        int at = 0;
        for (long left = header.u32(16); left > 0; left--) {
            long size = all.holds(at, 8) ? all.u32(at + 4) : 0;
            if (size < 8 || !all.holds(at, size)) {
                throw BadBinaryException.corrupt("a load command does not fit the list of them");
            }
            read(new Command(all, at, (int) size));
            at += (int) size;
        }
        if (dylibs.size() > MOST_LINKS || rpaths.size() > MOST_LINKS) {
            throw BadBinaryException.corrupt("it names more than 4,096 libraries or run paths");
        }
        if (deployments.isEmpty()) {
            deployments.add(Deployment.UNSTATED);
        }
    }

    private void read(Command command) {
        int type = command.i32(0);
        switch (type) {
            case LC_SEGMENT, LC_SEGMENT_64 -> readSegment(command, type == LC_SEGMENT_64);
            case LC_ID_DYLIB -> id = new Dylib(command.string(), command.u32(20), false, false);
            case LC_LOAD_DYLIB, LC_LOAD_WEAK_DYLIB, LC_REEXPORT_DYLIB, LC_LOAD_UPWARD_DYLIB -> readDylib(command, type);
            case LC_RPATH -> {
                rpaths.add(command.string());
                since(10, 5);
            }
            case LC_SUB_UMBRELLA, LC_SUB_LIBRARY -> subLibraries.add(command.string());
            case LC_SUB_FRAMEWORK -> umbrella = command.string();
            case LC_LOAD_DYLINKER -> namesLoader = true;
            case LC_DYLD_ENVIRONMENT -> environment.add(command.string());
            case LC_UUID -> uuid = HexFormat.of().formatHex(command.bytes(8, 16));
            case LC_CODE_SIGNATURE -> signature = command.table(8, 1);
            case LC_SYMTAB -> {
                symbols = command.table(8, slice.wide() ? 16 : 12);
                names = command.table(16, 1);
            }
            case LC_DYSYMTAB -> {
                indirectSymbols = command.table(56, 4);
                relocations = command.table(64, 8);
            }
            case LC_DYLD_INFO, LC_DYLD_INFO_ONLY -> {
                binds = command.table(16, 1);
                lazyBinds = command.table(32, 1);
                exportTrie = exportTrie == null ? command.table(40, 1) : exportTrie;
                since(10, type == LC_DYLD_INFO ? 0 : 6);
            }
            case LC_DYLD_EXPORTS_TRIE -> exportTrie = command.table(8, 1);
            case LC_DYLD_CHAINED_FIXUPS -> {
                chainedFixups = command.table(8, 1);
                since(11, 0);
            }
            case LC_BUILD_VERSION -> deployments.add(new Deployment(command.i32(8), command.u32(12), command.u32(16)));
            case LC_VERSION_MIN_MACOSX -> readMinimum(command, Deployment.MACOS, Deployment.MACOS);
            case LC_VERSION_MIN_IPHONEOS -> readMinimum(command, 2, 7);
            case LC_VERSION_MIN_TVOS -> readMinimum(command, 3, 8);
            case LC_VERSION_MIN_WATCHOS -> readMinimum(command, 4, 9);
            case LC_MAIN -> since(10, 8);
            default -> unknownCommand = (type & REQUIRED) != 0 && type != LC_FILESET_ENTRY ? type : unknownCommand;
        }
    }

    private void since(int major, int minor) {
        understoodSince = Math.max(understoodSince, Versions.of(major, minor));
    }

    /** These commands have no word for a simulator: only the processor tells. */
    private void readMinimum(Command command, int device, int simulator) {
        deployments.add(new Deployment(architecture.isIntel() ? simulator : device, command.u32(8), command.u32(12)));
    }

    private void readDylib(Command command, int type) {
        int use = command.i32(8) == 28 && command.i32(12) == DYLIB_HAS_FLAGS ? command.i32(24) : 0;
        dylibs.add(new Dylib(
                command.string(),
                command.u32(20),
                type == LC_LOAD_WEAK_DYLIB || (use & 1) != 0,
                type == LC_REEXPORT_DYLIB || (use & 2) != 0));
    }

    private void readSegment(Command command, boolean wide) {
        int word = wide ? 8 : 4;
        long offset = command.word(24 + 2 * word, wide);
        long size = command.word(24 + 3 * word, wide);
        if (size != 0) {
            base = offset == 0 ? command.word(24, wide) : base;
            extent = (offset | size | (offset + size)) < 0 ? Long.MAX_VALUE : Math.max(extent, offset + size);
        }
        int at = 40 + 4 * word;
        for (long left = command.u32(32 + 4 * word); left > 0; left--) {
            int rest = at + 32 + 2 * word;
            sections.add(new Section(
                    command.name(at + 16),
                    command.name(at),
                    command.word(at + 32, wide),
                    command.word(at + 32 + word, wide),
                    command.u32(rest),
                    command.i32(rest + 16),
                    command.u32(rest + 20),
                    command.u32(rest + 24)));
            at += wide ? 80 : 68;
        }
    }

    Links links() {
        List<Dylib> all = new ArrayList<>();
        for (Dylib dylib : dylibs) {
            // Before 10.5, a re-export was a second command that held the library's short name.
            boolean isSub = !subLibraries.isEmpty()
                    && subLibraries.contains(
                            Texts.split(PathNames.name(dylib.name()), ".").getFirst());
            all.add(isSub ? dylib.asReexported() : dylib);
        }
        return new Links(id, all, rpaths, signature.size() > 0);
    }

    /** One load command. No read leaves it. */
    private record Command(Bytes all, int start, int size) {
        private int place(long offset, int length) {
            if (offset > size - length) {
                throw BadBinaryException.corrupt("a load command is too short for what it holds");
            }
            return start + (int) offset;
        }

        int i32(int offset) {
            return all.i32(place(offset, 4));
        }

        long u32(int offset) {
            return all.u32(place(offset, 4));
        }

        long word(int offset, boolean wide) {
            return all.word(place(offset, wide ? 8 : 4), wide);
        }

        byte[] bytes(int offset, int length) {
            int from = place(offset, length);
            return Arrays.copyOfRange(all.array(), from, from + length);
        }

        /** An offset, followed by a count of entries. */
        Slice.Table table(int offset, int entryBytes) {
            return new Slice.Table(u32(offset), u32(offset + 4) * entryBytes);
        }

        /** The name of a segment or section, which has no NUL if it fills its field. */
        String name(int offset) {
            return new Bytes(bytes(offset, 16), false).string(0);
        }

        /** The string that the first field points to. */
        String string() {
            int from = place(u32(8), 1);
            place(all.endOfString(from) - start, 1);
            return all.string(from);
        }
    }
}
