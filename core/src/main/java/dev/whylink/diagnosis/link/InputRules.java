package dev.whylink.diagnosis.link;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.ar.Archive;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.InvalidLibraryRule;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.linker.Input;
import dev.whylink.linker.LinkFailure;
import dev.whylink.linker.LinkOutcome;
import dev.whylink.linker.Operand;
import dev.whylink.linker.Source;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.When;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Faults in the files themselves: damaged, for another machine, defining one name twice, or not position-independent. */
public final class InputRules {
    private static final int MOST_SHOWN = 3;

    private InputRules() {}

    static Lead unreadable(Scene scene, LinkFailure.Unreadable failure) {
        Draft draft = InvalidLibraryRule.explain(scene.packages, failure.path(), failure.file(), failure.why());
        return new Lead(draft.when(When.LINK).symptom("cannot be linked"), failure.facts(), List.of());
    }

    /** All the refusals of one file on the line. */
    static Lead refused(Scene scene, List<LinkFailure.Refused> failures) {
        LinkFailure.Refused first = failures.getFirst();
        Source source = first.source();
        List<Change> changes = new ArrayList<>();
        Draft draft = switch (first.ground()) {
            case NO_INDEX -> {
                changes.add(scene.changes.reindex(source));
                yield scene.draft(source.path(), Code.UNDEFINED_SYMBOL, Cause.NO_ARCHIVE_INDEX)
                        .saying(source.name() + " has no symbol index, and " + scene.linker() + " needs one");
            }
            case OTHER_MACHINE -> {
                for (LinkReach.Linkable copy : scene.reach.named(LibraryNames.stem(source.path()))) {
                    changes.addAll(scene.changes.replace(source.written(), List.of(copy.path())));
                }
                yield scene.draft(first.path(), Code.LIBRARY_NOT_FOUND, Cause.WRONG_ARCHITECTURE)
                        .saying(source.name() + " is built for "
                                + first.binary().architecture().name() + ", and the link is for "
                                + scene.outcome.architecture())
                        .advise("build " + source.name() + " for " + scene.outcome.architecture());
            }
            case SHARED_IN_STATIC_LINK -> {
                scene.reach.named(LibraryNames.stem(source.path())).stream()
                        .filter(LinkReach.Linkable::isArchive)
                        .forEach(archive ->
                                changes.addAll(scene.changes.replace(source.written(), List.of(archive.path()))));
                changes.addAll(scene.changes.without("-static", "-static-pie", "-all-static"));
                yield scene.draft(source.path(), Code.LIBRARY_NOT_FOUND, Cause.NO_STATIC_ARCHIVE)
                        .saying(source.name() + " is a shared library, and cannot go into a static link");
            }
            case BITCODE_WITHOUT_PLUGIN -> {
                changes.add(scene.changes.append(List.of("-flto")));
                yield scene.draft(first.path(), Code.INVALID_LIBRARY, Cause.NOT_A_LIBRARY)
                        .saying(source.name() + " holds LLVM bitcode, which " + scene.linker()
                                + " cannot read without LLVM's plugin")
                        .advise("link with clang -flto, or compile without -flto");
            }
        };
        return new Lead(draft.subject(source.name()).symptom("is refused by the linker"), factsOf(failures), changes);
    }

    /** All the names that one pair of files both define. */
    static Lead duplicates(Scene scene, List<LinkFailure.Duplicate> failures) {
        LinkFailure.Duplicate one = failures.getFirst();
        Input first = one.first();
        Input second = one.second();
        List<Input> firsts =
                failures.stream().map(LinkFailure.Duplicate::first).distinct().toList();
        List<Input> seconds =
                failures.stream().map(LinkFailure.Duplicate::second).distinct().toList();
        List<Change> changes = new ArrayList<>();
        Draft draft = scene.draft(second, Code.DUPLICATE_SYMBOL, Cause.DEFINED_TWICE)
                .subjects(failures.stream()
                        .map(failure -> Scene.subject(failure.symbol()))
                        .toList())
                .saying(done -> nameOf(firsts) + " and " + nameOf(seconds) + " both define " + done.listed())
                .symptom(done -> "defines " + done.listed() + " again");
        Stream.of(firsts, seconds)
                .flatMap(inputs -> inputs.stream().limit(MOST_SHOWN))
                .forEach(input -> draft.evidence(input.path(), howTaken(scene.outcome, input)));
        if (first.source().file().isSameAs(second.source().file())
                && first.name().equals(second.name())
                && !first.source().equals(second.source())) {
            changes.addAll(scene.changes.replace(second.source().written(), List.of()));
            draft.saying(second.source().name() + " is on the link line twice");
        } else if (failures.stream().allMatch(LinkFailure.Duplicate::tentative)) {
            Wording.commonSymbol(draft);
        } else {
            draft.advise("keep one definition, or make it static; one in a header must be inline");
            if (Stream.of(first, second)
                    .anyMatch(input ->
                            input.isMember() && input.source().operand().has(Operand.WHOLE_ARCHIVE))) {
                draft.advise("or link the archive without --whole-archive, if nothing relies on its unused members");
            }
        }
        return new Lead(draft, factsOf(failures), changes);
    }

    /** Several members go by the name of their archive. */
    private static String nameOf(List<Input> ofOneFile) {
        return ofOneFile.size() == 1
                ? ofOneFile.getFirst().name()
                : ofOneFile.getFirst().source().name();
    }

    /** Why an input is in the link, as the rest of a sentence about it. */
    public static String howTaken(LinkOutcome outcome, Input input) {
        return outcome.reasonFor(input)
                .map(symbol ->
                        "is taken from its archive for " + Scene.subject(symbol).display())
                .orElse(
                        input.isMember()
                                ? "is taken because of --whole-archive"
                                : input.isIndirect() ? "comes along with another library" : "is on the line");
    }

    /** All the members of one archive, or all the loose objects. */
    static Lead notPic(Scene scene, List<LinkFailure.NotPic> failures) {
        Source source = failures.getFirst().input().source();
        List<Source> sources = failures.stream()
                .map(failure -> failure.input().source())
                .distinct()
                .toList();
        List<String> names = sources.stream().map(Source::name).distinct().toList();
        boolean program = scene.outcome.line().isProgram();
        List<Change> changes = new ArrayList<>();
        if (source.binary() instanceof Archive) {
            String stem = LibraryNames.stem(source.path());
            Stream.concat(
                            scene.reach.named(stem + "_pic").stream(),
                            scene.reach.named(stem).stream()
                                    .filter(form -> form.name().endsWith(".so")))
                    .forEach(form -> changes.addAll(scene.changes.replace(source.written(), List.of(form.path()))));
        }
        if (program) {
            changes.add(scene.changes.append(List.of("-no-pie")));
        }
        Draft draft = scene.draft(failures.getFirst().input(), Code.BAD_RELOCATION, Cause.NOT_PIC)
                .subjects(failures.stream()
                        .flatMap(failure -> failure.targets().stream())
                        .map(Scene::subject)
                        .toList())
                .saying(Words.list(names) + (names.size() == 1 ? " was" : " were") + " not compiled to go into a "
                        + (program ? "position-independent program" : "shared library"))
                .symptom(done -> "refers to " + done.listed() + " in a way that the loader cannot adjust")
                .advise(Wording.compileAsPic(Words.list(names), program));
        sources.stream().skip(1).forEach(other -> draft.evidence(other.path(), "has such references too"));
        return new Lead(draft, factsOf(failures), changes);
    }

    static Lead threadLocal(Scene scene, LinkFailure.ThreadLocalMismatch failure) {
        Draft draft = scene.draft(failure.plain(), Code.BAD_RELOCATION, Cause.UNKNOWN)
                .subjects(List.of(Scene.subject(failure.symbol())))
                .saying(done -> done.listed() + " is thread-local in "
                        + failure.threadLocal().name() + ", and not in "
                        + failure.plain().name())
                .symptom("takes it for an ordinary symbol")
                .advise("declare it in one header that both include");
        return new Lead(draft, failure.facts(), List.of());
    }

    private static List<String> factsOf(List<? extends LinkFailure> failures) {
        return failures.stream().flatMap(failure -> failure.facts().stream()).toList();
    }
}
