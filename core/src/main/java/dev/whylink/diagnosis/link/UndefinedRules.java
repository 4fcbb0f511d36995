package dev.whylink.diagnosis.link;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.binary.Unlinked;
import dev.whylink.binary.ar.Archive;
import dev.whylink.binary.object.ObjectFile;
import dev.whylink.diagnosis.fix.Remedies;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.rule.Context;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Kinship;
import dev.whylink.diagnosis.rule.SymbolRules;
import dev.whylink.diagnosis.rule.Unresolved;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.linker.LinkFailure;
import dev.whylink.linker.Source;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Why symbols are undefined in a link. Exact definitions come first, then near misses, and likeness of names last. */
final class UndefinedRules {
    /** A loader's remedies do not apply to a link, whose fixes are {@link Changes}. */
    private static final Remedies NO_REMEDIES = program -> "link " + program + " with -rdynamic";

    private final Wanted wanted;
    private final Scene scene;
    private final Map<Object, LoadedObject> objects = new LinkedHashMap<>();

    private UndefinedRules(Wanted wanted) {
        this.wanted = wanted;
        scene = wanted.scene;
        for (Source source : scene.outcome.sources()) {
            objectFor(source);
        }
    }

    static List<Lead> explain(Scene scene, List<LinkFailure.Undefined> failures) {
        Wanted wanted = new Wanted(scene, failures);
        OnLineRules.apply(wanted);
        ProviderRule providers = new ProviderRule(wanted);
        providers.applyLikely();
        UndefinedRules rules = new UndefinedRules(wanted);
        rules.share(
                SymbolRules.Stage.LINK, object -> !(object.binary() instanceof Unlinked) || !rules.isToolchain(object));
        rules.objectLeftOut();
        providers.applyAny();
        rules.neverDefined(rules::isOwn);
        rules.share(
                SymbolRules.Stage.LAST_IN_LINK,
                object -> !(object.binary() instanceof ObjectFile)
                        && !(object.binary() instanceof Archive && rules.isToolchain(object)));
        rules.neverDefined(reference -> wanted.userOf(reference).source().binary() instanceof ObjectFile);
        if (!wanted.left().isEmpty()) {
            String user = wanted.userOf(wanted.left().getFirst()).source().name();
            wanted.claim(wanted.left(), Cause.UNKNOWN, List.of())
                    .saying(draft -> Wording.nothingDefines(user, draft.listed()))
                    .detail("--search DIR looks for a provider in more places.");
        }
        return wanted.leads;
    }

    private LoadedObject objectFor(Source source) {
        return objects.computeIfAbsent(
                source.file().identity(), _ -> new LoadedObject(source.path(), source.file(), source.binary(), null));
    }

    private boolean isToolchain(LoadedObject object) {
        String stem = LibraryNames.stem(object.path());
        return scene.reach.isSystem(object.path())
                && (object.binary() instanceof ObjectFile
                        || stem.startsWith("libgcc")
                        || stem.startsWith("libc_")
                        || stem.startsWith("libm-")
                        || KnownLibraries.isSystem(stem + ".so"));
    }

    /** Runs rules that the loaders share, for each file with undefined symbols. One cause with many users stays one. */
    private void share(SymbolRules.Stage stage, Predicate<LoadedObject> inScope) {
        Map<LoadedObject, List<Reference>> byUser = new LinkedHashMap<>();
        wanted.left()
                .forEach(reference -> byUser.computeIfAbsent(
                                objectFor(wanted.userOf(reference).source()), _ -> new ArrayList<>())
                        .add(reference));
        List<LoadedObject> scope = objects.values().stream().filter(inScope).toList();
        Context context = new Context(scene.catalog.machine(), scene.reach.shared, NO_REMEDIES, scene.packages);
        Map<String, Draft> byRoot = new LinkedHashMap<>();
        byUser.forEach((user, references) -> {
            user.setScope(scope);
            for (Draft draft : SymbolRules.apply(stage, new Unresolved(context, user, references, scope, Set.of()))) {
                byRoot.merge(draft.key(), draft, (first, later) -> {
                    first.absorb(later);
                    return first;
                });
            }
        });
        for (Draft draft : byRoot.values()) {
            Set<String> names = new HashSet<>(draft.subjectNames());
            wanted.adopt(
                    draft,
                    wanted.left().stream()
                            .filter(reference -> names.contains(reference.name()))
                            .toList(),
                    List.of());
        }
    }

    private void objectLeftOut() {
        for (LinkReach.Linkable object :
                wanted.left().isEmpty() ? List.<LinkReach.Linkable>of() : scene.reach.objectsLeftOut()) {
            List<Reference> met = object.meets(wanted.left());
            if (!met.isEmpty()) {
                wanted.claim(met, Cause.NEVER_DEFINED, List.of(scene.changes.append(List.of(object.path()))))
                        .saying(draft -> object.name() + " defines " + draft.listed() + ", and is left out of the link")
                        .evidence(object.path(), "defines " + Words.all(met.size()));
            }
        }
    }

    /** Whether the name is {@code main}, or its kin are defined by the user's own file or the program's objects. */
    private boolean isOwn(Reference reference) {
        Source user = wanted.userOf(reference).source();
        return reference.name().equals("main")
                || objects.values().stream()
                        .filter(object -> object.file().isSameAs(user.file())
                                || (object.binary() instanceof ObjectFile && user.binary() instanceof ObjectFile))
                        .anyMatch(object ->
                                !isToolchain(object) && Kinship.siblingsIn(Library.of(object), reference.name()) > 0);
    }

    private void neverDefined(Predicate<Reference> test) {
        List<Reference> own = wanted.left().stream().filter(test).toList();
        if (own.isEmpty()) {
            return;
        }
        boolean onlyMain = own.size() == 1 && own.getFirst().name().equals("main");
        String user = wanted.userOf(own.getFirst()).source().name();
        wanted.claim(own, Cause.NEVER_DEFINED, List.of())
                .saying(draft -> onlyMain
                        ? "the program has no main"
                        : user + " uses " + draft.listed() + ", which nothing in reach defines")
                .advise(
                        onlyMain
                                ? "add the file that defines main; for a library, link with -shared"
                                : "add the source file or library that defines " + Words.them(own.size())
                                        + "; --search DIR looks in more places");
    }
}
