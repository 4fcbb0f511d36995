package dev.whylink.loader.dyld;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.macho.Deployment;
import dev.whylink.binary.macho.Links;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.binary.macho.Versions;
import dev.whylink.fs.FileNode;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Failure;
import dev.whylink.loader.Machine;
import dev.whylink.loader.SearchRule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What dyld and the kernel hold against a file, apart from its symbols. */
final class Admission {
    private final Machine machine;
    private final MacOs os;
    private final MachOFile program;

    /** {@code detail} continues a sentence that starts with the file's name. */
    record Objection(Failure.Refusal refusal, String detail, boolean isFatal) {}

    Admission(Machine machine, MachOFile program) {
        this.machine = machine;
        this.program = program;
        os = MacOs.of(machine);
    }

    /** What a path holds, for a request that names it as a dependency, or that opens it. */
    Candidate examine(SearchOrder.Stop stop, boolean opened) {
        String path = machine.files().tidy(stop.path());
        FileNode file = machine.files().find(path);
        if (!file.kind().exists()) {
            Candidate stub = MacOs.isOsPath(path) ? os.stubFor(path, program.architecture()) : null;
            if (stub != null) {
                return stub;
            }
            boolean trusted = MacOs.isOsPath(path)
                    && ((stop.place().rule() == SearchRule.PATH && !opened) || MacOs.isKnownLibrary(path));
            return trusted
                    ? new Candidate(path, file, Candidate.Verdict.IN_OS, null)
                    : Candidate.unopened(machine.files(), path, file);
        }
        Inspection inspection = machine.inspect(file);
        if (inspection instanceof MachOFile whole) {
            inspection = whole.sliceFor(program.architecture());
        }
        if (inspection instanceof MachOFile slice && !program.architecture().accepts(slice.architecture())) {
            return new Candidate(path, file, Candidate.Verdict.WRONG_ARCHITECTURE, slice);
        }
        Unusable fault = faultOf(inspection, opened);
        return fault == null
                ? new Candidate(path, file, Candidate.Verdict.CHOSEN, inspection)
                : Candidate.rejected(path, file, fault);
    }

    private static @Nullable Unusable faultOf(Inspection inspection, boolean opened) {
        if (inspection instanceof Unusable unusable) {
            return new Unusable(
                    unusable.defect(), unusable.description(), null, unusable.content(), unusable.linkTarget());
        }
        if (!(inspection instanceof MachOFile slice)) {
            return inspection instanceof Binary
                    ? new Unusable(Defect.OTHER_OS, "is an ELF binary, which macOS cannot load", null)
                    : new Unusable(Defect.NOT_A_LIBRARY, "is a script", null);
        }
        if (slice.kind() != Binary.Kind.LIBRARY) {
            return new Unusable(Defect.NOT_A_LIBRARY, "is " + slice.kind().description(), null);
        }
        if (!opened && !slice.isLinkable()) {
            return new Unusable(Defect.NOT_A_LIBRARY, "is a bundle, which can be opened but not linked", null);
        }
        try {
            slice.validate();
            return null;
        } catch (BadBinaryException e) {
            return e.toUnusable(null);
        }
    }

    boolean refuses(Candidate candidate) {
        return candidate.inspection() instanceof MachOFile file
                && objectionsTo(file).stream().anyMatch(Objection::isFatal);
    }

    List<Objection> objectionsTo(MachOFile file) {
        Deployment built = file.deployment();
        if (!file.runsOn(program.deployment())) {
            String detail = "is built for " + built.platformName() + ", and this process runs on "
                    + program.deployment().platformName();
            return List.of(new Objection(Failure.Refusal.WRONG_PLATFORM, detail, true));
        }
        List<Objection> objections = new ArrayList<>();
        if (file.unknownCommand() != 0) {
            String detail = "has the load command 0x" + Integer.toHexString(file.unknownCommand())
                    + ", which dyld must understand and does not";
            objections.add(new Objection(Failure.Refusal.NEWER_OS, detail, true));
        }
        // The other platforms number their releases differently, and sign a file when it joins an app.
        if (built.isMacOs()) {
            addAge(file, objections);
            addRepeats(file, objections);
            if (file.architecture().isArm64() && !file.links().signed()) {
                objections.add(new Objection(
                        Failure.Refusal.UNSIGNED, "has no code signature, which macOS demands of arm64 code", true));
            }
        }
        return objections;
    }

    private void addAge(MachOFile file, List<Objection> objections) {
        if (file.understoodSince() > os.version()) {
            String detail = "has load commands that dyld understands only from macOS "
                    + Versions.text(file.understoodSince()) + ", and the target is " + Versions.text(os.version());
            objections.add(new Objection(Failure.Refusal.NEWER_OS, detail, true));
        } else if (file.deployment().minimum() > os.version()) {
            // dyld loads it all the same, and mentions the version only when something else goes wrong.
            String detail =
                    "is built for macOS " + Versions.text(file.deployment().minimum()) + " or later, and may use what "
                            + Versions.text(os.version()) + " lacks";
            objections.add(new Objection(Failure.Refusal.NEWER_OS, detail, false));
        }
    }

    /** macOS 15.4 began to refuse repeats in files built with its SDK, and macOS 26 moved that line to its own. */
    private void addRepeats(MachOFile file, List<Objection> objections) {
        long sdk = file.deployment().sdk();
        if (sdk < Versions.of(15, 4) || !os.isAtLeast(15, 4)) {
            return;
        }
        String rpath = Links.firstRepeat(file.links().rpaths());
        if (rpath != null) {
            boolean fatal = sdk >= Versions.of(26, 0) || !os.isAtLeast(26, 0);
            String detail = "has the LC_RPATH " + rpath + " twice, which "
                    + (fatal ? "dyld refuses" : "macOS 15.4 to 15.7 refuse");
            objections.add(new Objection(Failure.Refusal.DUPLICATE_RPATH, detail, fatal));
        }
        String library = sdk >= Versions.of(26, 0) && os.isAtLeast(26, 0) ? Links.firstRepeat(file.needed()) : null;
        if (library != null) {
            objections.add(new Objection(
                    Failure.Refusal.DUPLICATE_DEPENDENCY, "links " + library + " twice, which dyld refuses", true));
        }
    }
}
