package dev.whylink.loader.elf;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.elf.ElfArchitecture;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.fs.FileNode;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Machine;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Opens the paths that one loader tries, each once. */
final class Candidates {
    private final Machine machine;
    private final Judge judge;
    private final Map<String, Candidate> byPath = new ConcurrentHashMap<>();

    /** One loader's own test of a file's header. */
    interface Judge {
        /** Whether the search passes over a file of this architecture. */
        boolean skips(ElfArchitecture architecture);

        /** What is wrong with a sound file as a library, if anything. */
        @Nullable
        Unusable objectionTo(ElfFile file);
    }

    Candidates(Machine machine, Judge judge) {
        this.machine = machine;
        this.judge = judge;
    }

    Candidate at(String path) {
        Candidate known = byPath.get(path);
        if (known == null) {
            known = open(machine.files().tidy(path));
            byPath.put(path, known);
        }
        return known;
    }

    private Candidate open(String path) {
        FileNode file = machine.files().find(path);
        if (!file.kind().exists()) {
            return Candidate.unopened(machine.files(), path, file);
        }
        Candidate found = new Candidate(path, file, Candidate.Verdict.CHOSEN, machine.inspectToLoad(file));
        if (found.architecture() instanceof ElfArchitecture architecture && judge.skips(architecture)) {
            return new Candidate(path, file, Candidate.Verdict.WRONG_ARCHITECTURE, found.inspection());
        }
        Unusable fault = faultOf(found.inspection());
        return fault == null ? found : Candidate.rejected(path, file, fault);
    }

    private @Nullable Unusable faultOf(@Nullable Inspection inspection) {
        if (inspection instanceof Unusable unusable) {
            return unusable;
        }
        if (!(inspection instanceof ElfFile elf)) {
            return inspection instanceof Binary
                    ? new Unusable(Defect.OTHER_OS, "is a macOS binary", null)
                    : new Unusable(Defect.NOT_A_LIBRARY, "is a script", null);
        }
        Unusable objection = judge.objectionTo(elf);
        if (objection != null) {
            return objection;
        }
        try {
            elf.validate();
            return null;
        } catch (BadBinaryException e) {
            return e.toUnusable(elf.architecture());
        }
    }

    static Unusable notALibrary(ElfFile file) {
        return new Unusable(Defect.NOT_A_LIBRARY, "is " + file.kind().description(), file.architecture());
    }
}
