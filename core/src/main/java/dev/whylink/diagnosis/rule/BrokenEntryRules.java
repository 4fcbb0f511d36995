package dev.whylink.diagnosis.rule;

import dev.whylink.diagnosis.fix.Remedies;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.FileKind;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Attempt;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Machine;
import dev.whylink.model.Cause;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The search came to the right directory, and the entry there is at fault. */
final class BrokenEntryRules {
    private BrokenEntryRules() {}

    static Optional<Draft> danglingSymlink(MissedLibrary missed) {
        return missed.attempts(Candidate.Verdict.DANGLING).stream().findFirst().map(attempt -> {
            Machine machine = missed.context.machine();
            String link = attempt.candidate().path();
            FileNode entry = machine.files().entry(link);
            FileNode end = attempt.candidate().file();
            String fault = end.kind() == FileKind.LOOP
                    ? "which leads round in a loop"
                    : end.name().equals(PathNames.name(entry.linkTarget()))
                            ? "which does not exist"
                            : "and " + end.path() + " does not exist";
            Draft draft = Wording.danglingLink(
                    missed.draft(Cause.DANGLING_SYMLINK).blaming(entry), link, entry.linkTarget() + ", " + fault);
            List<Library> carriers = new ArrayList<>(missed.carriers());
            carriers.sort(Comparator.comparing(
                            (Library carrier) -> !carrier.file().parent().isSameAs(entry.parent()))
                    .thenComparing((left, right) -> Texts.compareVersions(
                            right.file().name(), left.file().name())));
            if (carriers.isEmpty()) {
                return draft.advise(missed.context
                        .packages()
                        .ownerOf(link)
                        .map(name -> "reinstall package " + name)
                        .orElse("install the library again"));
            }
            return draft.evidence(carriers.getFirst().file().path(), "has the soname " + missed.fileName)
                    .offer(List.of(() -> carriers.stream()
                            .flatMap(carrier -> Remedies.symlink(machine, link, carrier).variants().stream())
                            .toList()));
        });
    }

    /** A directory that may not be entered hides nothing for certain, so it counts only when nothing else is in reach. */
    static Optional<Draft> noPermission(MissedLibrary missed) {
        return missed.attempts(Candidate.Verdict.DENIED).stream()
                .map(Attempt::candidate)
                .filter(candidate -> candidate.file().isFile() || missed.copies.isEmpty())
                .findFirst()
                .map(candidate -> {
                    String closed = candidate.file().isFile()
                            ? candidate.path()
                            : candidate.file().parent().path();
                    return missed.draft(Cause.NO_PERMISSION)
                            .rootedIn(closed)
                            .saying(draft -> missed.user.name() + " cannot load " + draft.listed()
                                    + ": this user may not read " + closed)
                            .advise("give this user access to " + closed);
                });
    }

    /** The file is there under its full version, as after a copy that dropped symbolic links. */
    static Optional<Draft> missingSonameLink(MissedLibrary missed) {
        if (missed.isNamedByPath()) {
            return Optional.empty();
        }
        List<Library> unlinked = missed.carriers().stream()
                .filter(carrier -> !carrier.name().equals(missed.fileName))
                .toList();
        return unlinked.stream()
                .filter(missed::searchedBeside)
                .findFirst()
                .or(() -> missed.copies.isEmpty() ? unlinked.stream().findFirst() : Optional.empty())
                .map(carrier -> {
                    String link = PathNames.join(carrier.directory(), missed.fileName);
                    Draft draft = missed.draft(Cause.NOT_ON_SEARCH_PATH)
                            .rootedIn(link)
                            .saying(missed.fileName + " is installed as " + carrier.name()
                                    + ", without the link that the loader looks for")
                            .evidence(carrier.path(), "has the soname " + missed.fileName);
                    return missed.searchedBeside(carrier)
                            ? draft.offer(List.of(Remedies.symlink(missed.context.machine(), link, carrier)))
                            : draft.advise("link " + link + " to " + carrier.name()
                                    + ", and put that directory on a search path");
                });
    }
}
