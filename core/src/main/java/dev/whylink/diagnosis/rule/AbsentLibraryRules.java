package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Architecture;
import dev.whylink.binary.elf.Libc;
import dev.whylink.diagnosis.fix.Remedies;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Attempt;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.SearchRule;
import dev.whylink.model.Cause;
import dev.whylink.model.Step;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** No file in reach will do. */
final class AbsentLibraryRules {
    private AbsentLibraryRules() {}

    static Optional<Draft> wrongArchitecture(MissedLibrary missed) {
        Architecture wanted = missed.user.binary().architecture();
        Map<String, String> foreign = new LinkedHashMap<>();
        for (Attempt attempt : missed.attempts(Candidate.Verdict.WRONG_ARCHITECTURE)) {
            foreign.put(attempt.candidate().path(), attempt.candidate().builtFor());
        }
        if (foreign.isEmpty() && missed.copies.isEmpty()) {
            missed.misfits.stream()
                    .filter(copy -> !wanted.accepts(copy.binary().architecture()))
                    .filter(copy -> wanted.comesInSlices()
                            == copy.binary().architecture().comesInSlices())
                    .findFirst()
                    .ifPresent(copy -> foreign.put(copy.path(), copy.binary().architectureNames()));
        }
        return foreign.entrySet().stream().findFirst().map(first -> {
            Draft draft = missed.copies.isEmpty()
                    ? missed.draft(Cause.WRONG_ARCHITECTURE)
                            .advise("install the " + wanted.name() + " build of "
                                    + missed.context.packageOrName(first.getKey()))
                    : missed.draftLeadingTo(missed.copies.getFirst(), Cause.WRONG_ARCHITECTURE);
            return draft.rootedIn(first.getKey())
                    .saying(missed.user.name() + " needs " + missed.fileName + " for " + wanted.name()
                            + ", and finds it only for " + first.getValue())
                    .evidence(first.getKey(), "is built for " + first.getValue() + ", so the loader passes over it");
        });
    }

    static Optional<Draft> otherSoname(MissedLibrary missed) {
        List<Library> others = missed.context.reach().family(missed.fileName).stream()
                .filter(library -> library.canServe(missed.user.binary())
                        && !library.linkName().equals(missed.fileName)
                        && !library.file().isSameAs(missed.user.file()))
                .sorted((left, right) -> Texts.compareVersions(right.linkName(), left.linkName()))
                .toList();
        if (others.isEmpty() || Libc.namedBy(missed.fileName) != null) {
            return Optional.empty();
        }
        Library newest = others.getFirst();
        boolean unversioned =
                missed.fileName.endsWith(".so") && newest.linkName().startsWith(missed.fileName + ".");
        if (unversioned && newest.binary().soname() == null && missed.searchedBeside(newest)) {
            return Optional.of(missed.draft(Cause.NO_DEV_SYMLINK)
                    .rootedIn(missed.fileName)
                    .saying(missed.user.name() + " " + missed.verb() + missed.fileName + ", and only " + newest.name()
                            + " is installed")
                    .evidence(newest.path(), "has no soname, so the linker recorded the name that it was found under")
                    .offer(List.of(Remedies.symlink(
                            missed.context.machine(), PathNames.join(newest.directory(), missed.fileName), newest))));
        }
        boolean opened = missed.failure.request().relation() == Step.Relation.OPENS;
        String installed = Words.list(others.stream().map(Library::linkName).toList());
        Draft draft = missed.draft(unversioned && opened ? Cause.NO_DEV_SYMLINK : Cause.OTHER_SONAME)
                .rootedIn(missed.fileName)
                .saying(Wording.butInstalled(missed.user.name() + " " + missed.verb() + missed.fileName, installed));
        others.stream()
                .limit(3)
                .forEach(other -> draft.evidence(
                        other.path(),
                        other.name().equals(other.linkName())
                                ? "is another version"
                                : "has the soname " + other.linkName()));
        if (unversioned && opened) {
            return Optional.of(draft.advise("open it as " + newest.linkName()
                    + ", or install the development package that has " + missed.fileName));
        }
        return Optional.of(Wording.otherSoname(
                draft,
                missed.fileName,
                "rebuild " + missed.context.packageOrName(missed.user.path()) + " against " + newest.linkName()));
    }

    static Draft notInstalled(MissedLibrary missed) {
        String name = missed.failure.name();
        boolean byPath = missed.isNamedByPath() && missed.failure.request().relation() == Step.Relation.NEEDS;
        Draft draft = missed.draft(byPath ? Cause.STALE_SEARCH_PATH : Cause.NOT_INSTALLED)
                .rootedIn(name)
                .saying(missed.user.name() + " " + missed.verb() + name
                        + (missed.isNamedByPath() ? ", which does not exist" : ", which is not installed"));
        Libc libc = Libc.namedBy(missed.fileName);
        if (libc != null && missed.user.parent() != null) {
            return builtForOtherLibc(draft, missed, libc);
        }
        for (Attempt attempt : missed.attempts(Candidate.Verdict.ABSENT)) {
            if (attempt.place().rule() == SearchRule.CACHE
                    && !attempt.candidate().file().kind().exists()
                    && PathNames.name(attempt.candidate().path()).equals(name)) {
                draft.evidence(attempt.candidate().path(), "is in the loader's cache, but has been removed");
            }
        }
        OffPathRules.vanishedPlaces(missed).stream()
                .limit(2)
                .forEach(place -> draft.evidence(place.directory(), OffPathRules.describeVanished(missed, place)));
        missed.misfits.stream()
                .findFirst()
                .ifPresent(copy -> draft.evidence(copy.path(), "is built for another C library or platform"));
        return draft.advise(
                Wording.install(missed.fileName, KnownLibraries.packagesOf(missed.fileName)) + Wording.IF_ALREADY_HERE);
    }

    static Draft builtForOtherLibc(Draft draft, MissedLibrary missed, Libc libc) {
        return Wording.builtForOtherLibc(draft.rootedIn(missed.user.file().path()), missed.user.name(), libc.title());
    }
}
