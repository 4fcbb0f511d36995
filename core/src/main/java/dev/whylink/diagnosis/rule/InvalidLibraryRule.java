package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Architecture;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.elf.Libc;
import dev.whylink.diagnosis.fix.Edit;
import dev.whylink.diagnosis.fix.Offer;
import dev.whylink.diagnosis.fix.Remedies;
import dev.whylink.diagnosis.fix.Remedy;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Candidate;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Step;
import java.util.List;
import java.util.Optional;

/** The search ended at a file that cannot be loaded. */
public final class InvalidLibraryRule {
    private InvalidLibraryRule() {}

    static Optional<Draft> explain(MissedLibrary missed) {
        Candidate invalid = missed.failure.invalid();
        if (invalid == null || !(invalid.inspection() instanceof Unusable unusable)) {
            return Optional.empty();
        }
        Architecture architecture = unusable.architecture();
        boolean foreign =
                architecture != null && !missed.user.binary().architecture().accepts(architecture);
        Draft draft = (foreign
                        ? missed.draft(Code.LIBRARY_NOT_FOUND, Cause.WRONG_ARCHITECTURE)
                        : missed.draft(Code.INVALID_LIBRARY, causeOf(unusable)))
                .blaming(invalid.file())
                .saying(invalid.path() + " " + unusable.description())
                .symptom(missed.verb() + missed.failure.name() + "; the search ends at a file that cannot be loaded");
        if (Libc.namedBy(missed.fileName) == Libc.MUSL) {
            return Optional.of(AbsentLibraryRules.builtForOtherLibc(
                    draft.evidence(invalid.path(), unusable.description()), missed, Libc.MUSL));
        }

        List<Library> sound = missed.copies.stream()
                .filter(copy -> !copy.file().isSameAs(invalid.file()))
                .toList();
        Optional<Library> linkTarget = missed.carriers().stream()
                .filter(carrier -> carrier.name().equals(unusable.linkTarget()))
                .findFirst();
        if (linkTarget.isPresent()) {
            return Optional.of(draft.evidence(linkTarget.get().path(), "has the soname " + missed.fileName)
                    .offer(List.of(Remedies.symlink(missed.context.machine(), invalid.path(), linkTarget.get()))));
        }
        // A file that is merely in the way needs no repair.
        boolean inTheWay = !sound.isEmpty() && !missed.isNamedByPath();
        if (!inTheWay || causeOf(unusable) != Cause.NOT_A_LIBRARY) {
            describe(draft, missed.context.packages(), invalid.path(), unusable);
        }
        if (inTheWay) {
            Edit removal =
                    Edit.ofMachine(machine -> machine.withFiles(machine.files().without(invalid.path())));
            draft.evidence(sound.getFirst().path(), "would do, but the search does not come to it")
                    .offer(List.of(Offer.of(
                            Remedy.advice("remove " + invalid.path() + ", so that the search goes on", removal))))
                    .offer(missed.context.remedies().prefer(missed.failure.request(), sound));
        }
        return Optional.of(draft);
    }

    /** For a damaged binary that was asked about, rather than met in a search. */
    public static Draft explain(Packages packages, String path, FileNode file, Unusable unusable) {
        Architecture architecture = unusable.architecture();
        Draft draft = new Draft(
                        Code.INVALID_LIBRARY,
                        causeOf(unusable),
                        path,
                        architecture == null ? "unknown" : architecture.name(),
                        List.of(new Step(Step.Relation.STARTS, path)))
                .blaming(file)
                .subject(PathNames.name(path))
                .saying(path + " " + unusable.description())
                .symptom("cannot be loaded");
        describe(draft, packages, path, unusable);
        return draft;
    }

    private static void describe(Draft draft, Packages packages, String path, Unusable unusable) {
        if (unusable.defect() == Defect.TRUNCATED && unusable.architecture() != null) {
            draft.detail(
                    "A loader maps such a file and dies with a bus error. A full disk or a broken download leaves it so.");
        }
        Optional<String> owner = packages.ownerOf(path);
        if (unusable.content() == Unusable.Content.LFS_POINTER) {
            draft.advise("fetch the real file with git lfs pull");
        } else if (unusable.defect() == Defect.OTHER_OS) {
            draft.advise("put a build for this system in its place");
        } else if (unusable.content() == Unusable.Content.LINKER_SCRIPT) {
            draft.advise("ask for the library by its soname: this file is only for the linker");
        } else {
            draft.advise(owner.map(name -> "reinstall package " + name)
                    .orElse("build or install " + PathNames.name(path) + " again"));
        }
    }

    private static Cause causeOf(Unusable unusable) {
        return switch (unusable.defect()) {
            case TRUNCATED -> Cause.TRUNCATED;
            case NOT_A_LIBRARY -> Cause.NOT_A_LIBRARY;
            case OTHER_OS -> Cause.OTHER_OS;
            case MISALIGNED -> Cause.MISALIGNED;
            case CORRUPT -> Cause.CORRUPT;
            case UNREADABLE -> Cause.UNKNOWN;
        };
    }
}
