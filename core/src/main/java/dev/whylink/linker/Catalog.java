package dev.whylink.linker;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Bytes;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Extent;
import dev.whylink.binary.ForeignFiles;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.ar.ArchiveReader;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.object.ObjectReader;
import dev.whylink.fs.FileNode;
import dev.whylink.loader.Machine;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files of one run as linkers see them, each read once however many replays use it. */
public final class Catalog {
    private static final int MOST_SCRIPT_BYTES = 16 << 20;

    final Names names = new Names();
    final Map<String, String> aliases;
    private final Machine machine;
    private final Map<Object, Inspection> inspections = new ConcurrentHashMap<>();
    private final Map<Object, LinkerScript> scripts = new ConcurrentHashMap<>();
    private final Map<ElfFile, SharedSymbols> shared = new ConcurrentHashMap<>();

    /** {@code aliases} gives the name under which a temporary file is reported. */
    public Catalog(Machine machine, Map<String, String> aliases) {
        this.aliases = aliases;
        this.machine = machine;
    }

    public Machine machine() {
        return machine;
    }

    /** As the loader's inspection, but objects and archives are binaries too. */
    public Inspection inspect(FileNode file) {
        if (!file.isFile()) {
            return machine.inspect(file);
        }
        Inspection known = inspections.get(file.identity());
        if (known == null) {
            Inspection read = read(file);
            known = Objects.requireNonNullElse(inspections.putIfAbsent(file.identity(), read), read);
        }
        return known;
    }

    private Inspection read(FileNode file) {
        try (BinaryInput input = Extent.of(file).open()) {
            byte[] head = input.readAtMost(0, ForeignFiles.HEAD_BYTES, "header").array();
            if (ArchiveReader.recognizes(head)) {
                return ArchiveReader.read(machine.files(), file, input);
            }
            if (ObjectReader.recognizes(head, input)) {
                return ObjectReader.read(Extent.of(file));
            }
            if (file.size() <= MOST_SCRIPT_BYTES && new Bytes(head, false).endOfString(0) == head.length) {
                LinkerScript script = LinkerScript.parse(file.textOrEmpty());
                if (script != null) {
                    scripts.put(file.identity(), script);
                }
            }
            Inspection other = machine.inspect(file);
            return other instanceof Binary && !(other instanceof ElfFile)
                    ? new Unusable(Defect.OTHER_OS, "is a macOS binary", null)
                    : other;
        } catch (BadBinaryException e) {
            return e.toUnusable(null);
        }
    }

    @Nullable
    LinkerScript script(FileNode file) {
        inspect(file);
        return scripts.get(file.identity());
    }

    /** The files that a script in a library's place names, as it writes them; none for any other file. */
    public List<Operand> namedBy(FileNode file) {
        LinkerScript script = script(file);
        return script == null ? List.of() : script.operands;
    }

    SharedSymbols symbolsOf(ElfFile library) {
        return shared.computeIfAbsent(library, _ -> new SharedSymbols(library, names));
    }
}
