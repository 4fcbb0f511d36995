package dev.whylink.diagnosis.link;

import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.fs.FileKind;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.LinkFailure;
import dev.whylink.linker.Operand;
import dev.whylink.loader.Candidate;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Probe;
import dev.whylink.model.Subject;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Why the linker's search found nothing. The first rule that applies names the cause. */
final class NotFoundRules {
    private final Scene scene;
    private final LinkFailure.NotFound failure;
    private final Operand operand;
    private final String stem;
    private final List<LinkReach.Linkable> forms;
    private final List<Change> changes = new ArrayList<>();

    private NotFoundRules(Scene scene, LinkFailure.NotFound failure) {
        this.scene = scene;
        this.failure = failure;
        operand = failure.operand();
        stem = LibraryNames.stem(operand.fileNames().getFirst());
        forms = new ArrayList<>(scene.reach.named(stem));
        if (forms.isEmpty()) {
            forms.addAll(scene.reach.namedAside(wantedNames()));
        }
    }

    static Lead explain(Scene scene, LinkFailure.NotFound failure) {
        NotFoundRules rules = new NotFoundRules(scene, failure);
        Draft draft = rules.danglingSymlink()
                .or(rules::notAFile)
                .or(rules::wrongArchitecture)
                .or(rules::notOnSearchPath)
                .or(rules::noStaticArchive)
                .or(rules::noDevSymlink)
                .or(rules::misspelt)
                .orElseGet(rules::notInstalled);
        return new Lead(draft, failure.facts(), rules.changes);
    }

    private List<String> wantedNames() {
        return operand.fileNames().stream().map(PathNames::name).toList();
    }

    private Draft draft(Cause cause, String headline) {
        return draft(cause).saying(headline);
    }

    private Draft draft(Cause cause) {
        List<String> subjects = operand.kind() == Operand.Kind.LIBRARY
                ? List.of(operand.spelling(), operand.fileNames().getFirst())
                : List.of(operand.spelling());
        Draft draft = scene.draft(scene.outcome.line().output(), Code.LIBRARY_NOT_FOUND, cause)
                .subjects(subjects.stream().map(Subject::plain).toList())
                .symptom("is linked with " + operand.spelling() + "; the search finds none")
                .searched(failure.tried().stream()
                        .map(tried -> new Probe(
                                tried.path().startsWith("/") ? scene.files.tidy(tried.path()) : tried.path(),
                                "-L",
                                tried.result()))
                        .distinct()
                        .toList());
        return operand.name().equals(failure.written().name())
                ? draft
                : draft.detail("The linker script behind " + failure.written().spelling() + " names it.");
    }

    private Optional<Candidate> tried(Candidate.Verdict verdict) {
        return failure.tried().stream()
                .filter(candidate -> candidate.verdict() == verdict)
                .findFirst();
    }

    private List<LinkReach.Linkable> copies() {
        return forms.stream()
                .filter(form -> wantedNames().contains(form.name()))
                .toList();
    }

    private List<LinkReach.Linkable> versioned() {
        return forms.stream()
                .filter(form -> form.name().contains(".so."))
                .sorted(Comparator.comparing((LinkReach.Linkable form) ->
                                !form.name().equals(form.parts().getFirst().linkName()))
                        .thenComparing((left, right) -> Texts.compareVersions(right.name(), left.name())))
                .toList();
    }

    private void leadTo(List<LinkReach.Linkable> libraries) {
        for (LinkReach.Linkable library : libraries.subList(0, Math.min(4, libraries.size()))) {
            if (operand.kind() == Operand.Kind.LIBRARY && wantedNames().contains(library.name())) {
                changes.add(scene.changes.append(List.of("-L" + PathNames.parent(library.path()))));
            } else {
                List<List<String>> spellings = scene.reach.spellings(library);
                changes.addAll(scene.changes.replace(
                        operand, operand.kind() == Operand.Kind.LIBRARY ? spellings.getFirst() : spellings.getLast()));
            }
        }
    }

    private Optional<Draft> danglingSymlink() {
        return tried(Candidate.Verdict.DANGLING).map(link -> {
            leadTo(copies());
            leadTo(versioned());
            return Wording.mendLink(
                    draft(Cause.DANGLING_SYMLINK),
                    link.path(),
                    scene.files.entry(link.path()).linkTarget());
        });
    }

    private Optional<Draft> notAFile() {
        return failure.tried().stream()
                .filter(tried -> tried.file().kind() == FileKind.SPECIAL
                        || (tried.file().kind() == FileKind.DIRECTORY && operand.kind() != Operand.Kind.LIBRARY))
                .findFirst()
                .map(tried -> scene.draft(tried.path(), Code.INVALID_LIBRARY, Cause.NOT_A_LIBRARY)
                        .subject(operand.spelling())
                        .saying(tried.path() + " is " + tried.file().kind().description())
                        .symptom("cannot be linked")
                        .advise("put the object or library in a regular file, and name that"));
    }

    private Optional<Draft> wrongArchitecture() {
        return tried(Candidate.Verdict.WRONG_ARCHITECTURE).map(skipped -> {
            leadTo(copies());
            String target = scene.outcome.architecture();
            return draft(
                            Cause.WRONG_ARCHITECTURE,
                            operand.spelling() + " finds only a " + PathNames.name(skipped.path()) + " that "
                                    + skipped.result() + ", not " + target)
                    .evidence(skipped.path(), skipped.result() + ", so the linker skips it")
                    .advise("install or build " + stem + " for " + target);
        });
    }

    private Optional<Draft> notOnSearchPath() {
        return copies().stream().findFirst().map(copy -> {
            leadTo(copies());
            String directory = PathNames.parent(copy.path());
            Draft draft = draft(
                            Cause.NOT_ON_SEARCH_PATH,
                            copy.name() + " is in " + directory + ", where the linker does not look")
                    .evidence(copy.path(), "would do");
            boolean forLoader = Stream.concat(
                            scene.outcome.line().runPath().stream(),
                            Texts.words(scene.catalog.machine().variable("LD_LIBRARY_PATH"), ":").stream())
                    .anyMatch(other -> scene.files.find(other).isSameAs(scene.files.find(directory)));
            return forLoader
                    ? draft.detail("A run path or LD_LIBRARY_PATH serves the loader; -l searches only -L.")
                    : draft;
        });
    }

    private Optional<Draft> noStaticArchive() {
        return forms.stream()
                .filter(form -> operand.has(Operand.STATIC) && !form.isArchive())
                .findFirst()
                .map(shared -> {
                    List<Change> dropping = scene.changes.without("-static", "-static-pie", "-all-static");
                    changes.addAll(dropping.isEmpty() ? scene.changes.dynamically(operand) : dropping);
                    return draft(
                                    Cause.NO_STATIC_ARCHIVE,
                                    "a static link needs " + stem + ".a, and there is only " + shared.name())
                            .evidence(shared.path(), "is shared, and cannot go into a static link")
                            .advise("install or build " + stem + ".a");
                });
    }

    private Optional<Draft> noDevSymlink() {
        return versioned().stream().findFirst().map(runtime -> {
            leadTo(versioned());
            boolean otherVersion = wantedNames().getFirst().contains(".so.");
            return draft(
                            otherVersion ? Cause.OTHER_SONAME : Cause.NO_DEV_SYMLINK,
                            operand.spelling() + " needs " + wantedNames().getFirst() + ", and only " + runtime.name()
                                    + " is installed")
                    .evidence(
                            runtime.path(),
                            otherVersion
                                    ? "is another version"
                                    : "is the file for running; the link for building is missing")
                    .advise("install the development package of "
                            + scene.packages
                                    .ownerOf(scene.files.absolute(runtime.path()))
                                    .orElse(stem));
        });
    }

    /** {@code -llibz} and {@code -lz.so} ask for more than was meant. */
    private Optional<Draft> misspelt() {
        String meant = LibraryNames.stem(operand.name());
        List<LinkReach.Linkable> found = operand.kind() == Operand.Kind.LIBRARY
                ? scene.reach.named(meant.startsWith("lib") ? meant : "lib" + meant)
                : List.of();
        return found.stream().findFirst().map(library -> {
            leadTo(found);
            return draft(
                            Cause.UNKNOWN,
                            operand.spelling() + " asks for " + wantedNames().getFirst()
                                    + ": the linker adds lib and the suffix itself")
                    .evidence(library.path(), "is probably what was meant");
        });
    }

    private Draft notInstalled() {
        if (operand.kind() != Operand.Kind.LIBRARY) {
            return draft(Cause.NOT_INSTALLED, operand.name() + " does not exist")
                    .advise("build or install it, or correct the path");
        }
        scene.changes
                .replace(operand, List.of())
                .forEach(change -> changes.add(
                        new Change(change.summary() + ", which nothing here uses", change.command()).asBlunt()));
        return draft(Cause.NOT_INSTALLED, operand.spelling() + " names " + stem + ", which is not installed")
                .advise(Wording.installForLinking(stem, KnownLibraries.named(stem + ".so")) + Wording.IF_ALREADY_HERE);
    }
}
