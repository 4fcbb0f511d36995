package dev.whylink.loader;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.BinaryInput;
import dev.whylink.binary.Defect;
import dev.whylink.binary.ForeignFiles;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.elf.ElfReader;
import dev.whylink.binary.macho.MachOReader;
import dev.whylink.fs.FileNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Reads each file once in a run, whatever its names. */
public final class Binaries {
    private final Map<Object, Inspection> known = new ConcurrentHashMap<>();

    public Inspection inspect(FileNode file) {
        return inspect(file, false);
    }

    /** {@code toLoad} says that its symbols will be wanted, which saves opening it again. */
    public Inspection inspect(FileNode file, boolean toLoad) {
        if (!file.isFile()) {
            Defect defect = file.kind().exists() ? Defect.NOT_A_LIBRARY : Defect.UNREADABLE;
            return new Unusable(defect, "is " + file.kind().description(), null);
        }
        Inspection inspection = known.get(file.identity());
        if (inspection == null) {
            inspection = read(file, toLoad);
            Inspection raced = known.putIfAbsent(file.identity(), inspection);
            return raced != null ? raced : inspection;
        }
        return inspection;
    }

    private static Inspection read(FileNode file, boolean toLoad) {
        try (BinaryInput input = new BinaryInput(file, false)) {
            byte[] head = input.readAtMost(0, ForeignFiles.HEAD_BYTES, "header").array();
            if (ElfReader.recognizes(head)) {
                return ElfReader.read(file, input, toLoad);
            }
            return MachOReader.recognizes(head)
                    ? MachOReader.read(file, input)
                    : ForeignFiles.identify(head, file.size());
        } catch (BadBinaryException e) {
            return e.toUnusable(null);
        }
    }
}
