package dev.whylink.diagnosis.link;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.NameList;
import dev.whylink.binary.Reference;
import dev.whylink.binary.SymbolKey;
import dev.whylink.binary.ar.Archive;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.Input;
import dev.whylink.linker.LinkOutcome;
import dev.whylink.linker.Operand;
import dev.whylink.linker.Source;
import dev.whylink.loader.Candidate;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A library that the command names, or one behind it, has the symbols, and the linker does not take them from there. */
final class OnLineRules {
    private OnLineRules() {}

    static void apply(Wanted wanted) {
        hiddenFromLibrary(wanted);
        for (Source source : wanted.scene.outcome.sources()) {
            passedTooEarly(wanted, source);
        }
        for (Input input : wanted.scene.outcome.inputs()) {
            if (input.isIndirect()) {
                indirect(wanted, input);
            }
        }
        wanted.scene.outcome.unfoundLibraries().forEach((name, user) -> neededLibraryNotFound(wanted, name, user));
        for (Source source : wanted.scene.outcome.sources()) {
            if (!wanted.left().isEmpty() && source.operand().kind() == Operand.Kind.LIBRARY) {
                otherMachine(wanted, source);
                shadowed(wanted, source);
            }
            if (!wanted.left().isEmpty()
                    && source.binary() instanceof Archive archive
                    && !wanted.scene.reach.isSystem(source.path())) {
                staleIndex(wanted, source, archive);
            }
        }
    }

    private static List<Reference> metBy(Wanted wanted, Source source) {
        return new Library(source.path(), source.file(), source.binary()).meets(wanted.left());
    }

    private static void hiddenFromLibrary(Wanted wanted) {
        LinkOutcome outcome = wanted.scene.outcome;
        Map<Input, List<Reference>> byDefiner = new LinkedHashMap<>();
        for (Reference reference : wanted.left()) {
            Input definer = outcome.definerOf(reference.name());
            if (definer != null && outcome.isHidden(reference.name())) {
                byDefiner.computeIfAbsent(definer, _ -> new ArrayList<>()).add(reference);
            }
        }
        byDefiner.forEach((definer, references) -> {
            String user = wanted.userOf(references.getFirst()).name();
            wanted.claim(references, Cause.HIDDEN_IN_PROVIDER, List.of())
                    .saying(draft -> definer.isShared()
                            ? user + " declares " + draft.listed() + " hidden, so the shared " + definer.name()
                                    + " cannot supply " + Words.them(draft.count())
                            : definer.name() + " defines " + draft.listed() + " as hidden, so the shared " + user
                                    + " cannot use " + Words.them(draft.count()))
                    .evidence(definer.path(), "defines " + Words.all(references.size()))
                    .advise("give " + Words.them(references.size()) + " default visibility in "
                            + (definer.isShared() ? user : definer.name()));
        });
    }

    private static void passedTooEarly(Wanted wanted, Source source) {
        Scene scene = wanted.scene;
        List<Reference> met = metBy(wanted, source);
        if (met.isEmpty()) {
            return;
        }
        String user = wanted.userOf(met.getFirst()).source().name();
        boolean opaque = met.stream().allMatch(reference -> isLtoWithoutPlugin(scene, source, reference));
        if (opaque) {
            wanted.claim(
                            met,
                            Cause.UNKNOWN,
                            scene.changes.without("-fuse-ld=lld", "-fno-use-linker-plugin", "-fno-lto"))
                    .saying(source.name() + " holds GCC's LTO code, which " + scene.linker()
                            + " cannot read without GCC's plugin")
                    .evidence(source.path(), "defines " + Words.all(met.size()) + ", in intermediate code only")
                    .advise("link with gcc and GNU ld, gold or mold, or compile with -ffat-lto-objects");
            return;
        }
        Set<Source> users = new HashSet<>();
        wanted.usersOf(met).forEach(input -> users.add(input.source()));
        Source last = scene.outcome.sources().reversed().stream()
                .filter(users::contains)
                .findFirst()
                .orElse(wanted.userOf(met.getFirst()).source());
        boolean shared = source.binary() instanceof ElfFile;
        wanted.claim(met, shared ? Cause.AS_NEEDED : Cause.LINK_ORDER, scene.changes.putAfter(source, last))
                .saying(source.name() + " comes before " + user + ", which needs it"
                        + (shared ? ", and --as-needed drops it" : ""))
                .evidence(source.path(), "defines " + Words.all(met.size()))
                .detail(
                        shared
                                ? "Under --as-needed, the default of many distributions, GNU ld forgets a shared library that nothing before it uses."
                                : scene.linker()
                                        + " goes through an archive once, and takes only what is undefined by then.");
    }

    private static boolean isLtoWithoutPlugin(Scene scene, Source source, Reference reference) {
        return scene.outcome.inputs().stream()
                .anyMatch(input -> input.source().equals(source)
                        && input.binary().defines("__gnu_lto_slim")
                        && !input.binary().provides(reference));
    }

    private static void indirect(Wanted wanted, Input provider) {
        List<Reference> met = metBy(wanted, provider.source());
        if (!met.isEmpty()) {
            LinkReach reach = wanted.scene.reach;
            List<LinkReach.Linkable> forms = new ArrayList<>(reach.named(LibraryNames.stem(provider.path())));
            forms.removeIf(form -> form.parts().stream()
                    .noneMatch(part -> part.file().isSameAs(provider.source().file())));
            forms.addAll(reach.read(List.of(provider.path())));
            ProviderRule.explainIndirect(wanted, met, forms, Objects.requireNonNull(provider.wantedBy()));
        }
    }

    private static void neededLibraryNotFound(Wanted wanted, String name, Input user) {
        Scene scene = wanted.scene;
        List<LinkReach.Linkable> copies = scene.reach.named(LibraryNames.stem(name)).stream()
                .filter(copy -> copy.name().equals(name))
                .toList();
        List<Reference> own = wanted.left().stream()
                .filter(reference -> wanted.userOf(reference) == user)
                .toList();
        List<Reference> met = copies.isEmpty() ? own : copies.getFirst().meets(own);
        if (met.isEmpty()) {
            return;
        }
        List<Change> changes = new ArrayList<>();
        copies.stream()
                .limit(3)
                .forEach(copy -> changes.add(scene.changes.append(
                        scene.command.callsLinker()
                                ? List.of("-rpath-link", PathNames.parent(copy.path()))
                                : List.of("-Wl,-rpath-link," + PathNames.parent(copy.path())))));
        Draft draft = scene.draft(
                        user, Code.LIBRARY_NOT_FOUND, copies.isEmpty() ? Cause.NOT_INSTALLED : Cause.NOT_ON_SEARCH_PATH)
                .subject(name)
                .saying(user.name() + " needs " + name
                        + (copies.isEmpty()
                                ? ", which is not installed"
                                : ", and GNU ld does not use -L to find what a library needs"));
        wanted.adopt(draft, met, changes)
                .symptom("needs " + name + "; without it, "
                        + Words.list(met.stream().map(Reference::name).toList()) + " cannot be resolved");
        copies.stream()
                .findFirst()
                .ifPresentOrElse(
                        copy -> draft.evidence(copy.path(), "would do"), () -> draft.advise("install " + name));
    }

    private static void otherMachine(Wanted wanted, Source source) {
        for (Candidate skipped : source.passedOver()) {
            if (skipped.inspection() instanceof Binary binary) {
                List<Reference> met = new Library(skipped.path(), skipped.file(), binary).meets(wanted.left());
                if (!met.isEmpty()) {
                    String target = wanted.scene.outcome.architecture();
                    wanted.claim(met, Cause.WRONG_ARCHITECTURE, List.of())
                            .saying(draft -> "the " + PathNames.name(skipped.path()) + " that has " + draft.listed()
                                    + " is built for " + binary.architecture().name() + ", not " + target)
                            .evidence(skipped.path(), "defines " + Words.all(met.size()) + ", and is skipped")
                            .evidence(source.path(), "is used in its place")
                            .advise("build " + skipped.path() + " for " + target);
                }
            }
        }
    }

    private static void shadowed(Wanted wanted, Source source) {
        Scene scene = wanted.scene;
        for (LinkReach.Linkable copy : scene.reach.named(LibraryNames.stem(source.path()))) {
            boolean isTwinOfSystem = scene.reach.isSystem(copy.path())
                    && KnownLibraries.isSystem(copy.stem() + ".so")
                    && scene.reach.isSystem(source.path());
            boolean isTwin = copy.isArchive() != (source.binary() instanceof Archive)
                    && scene.files
                            .find(copy.path())
                            .parent()
                            .isSameAs(source.file().parent());
            List<Reference> met =
                    isTwinOfSystem || !source.operand().fileNames().contains(copy.name())
                            ? List.of()
                            : copy.meets(wanted.left());
            // An archive still has what its shared form hides, which is another cause.
            if (met.isEmpty()
                    || (isTwin
                            && !source.binary()
                                    .definedAmong(Set.of(met.getFirst().name()))
                                    .orElse(Set.of())
                                    .isEmpty())) {
                continue;
            }
            List<Change> changes = new ArrayList<>(List.of(scene.changes.searchFirst(PathNames.parent(copy.path()))));
            changes.addAll(scene.changes.replace(source.written(), List.of(copy.path())));
            wanted.claim(met, Cause.SHADOWED, changes)
                    .saying(source.operand().spelling() + " finds the wrong copy first: " + source.path())
                    .evidence(source.path(), "is found first, and lacks " + Words.them(met.size()))
                    .evidence(copy.path(), "defines " + Words.all(met.size()));
        }
    }

    private static void staleIndex(Wanted wanted, Source source, Archive archive) {
        NameList fresh;
        try {
            fresh = archive.freshIndex().names();
        } catch (BadBinaryException e) {
            return;
        }
        List<Reference> met = wanted.left().stream()
                .filter(reference -> fresh.indexOf(SymbolKey.of(reference.name())) >= 0)
                .toList();
        if (!met.isEmpty()) {
            wanted.claim(met, Cause.NO_ARCHIVE_INDEX, List.of(wanted.scene.changes.reindex(source)))
                    .saying(draft ->
                            "the index of " + source.name() + " lacks " + draft.listed() + ", which a member defines")
                    .evidence(source.path(), "has a stale index, or one written without the LTO plugin");
        }
    }
}
