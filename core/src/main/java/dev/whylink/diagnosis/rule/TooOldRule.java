package dev.whylink.diagnosis.rule;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The library that should define the symbols is loaded, and lacks them. */
final class TooOldRule {
    private static final int SAMPLE = 64;

    private TooOldRule() {}

    /** The reference names its library, or another version of a loaded library defines it. */
    static void byEvidence(Unresolved unresolved) {
        List<Library> definers =
                unresolved.context.reach().providers(unresolved.user.binary(), unresolved.left()).stream()
                        .map(Reach.Provider::library)
                        .toList();
        for (LoadedObject provider : unresolved.neighbours()) {
            for (Library other : definers.stream()
                    .filter(other -> isVersionOf(other, provider))
                    .toList()) {
                List<Reference> met = other.meets(unresolved.leftFor(provider));
                if (!met.isEmpty()) {
                    // The program python3.13 stands for libpython3.13.
                    String own = (provider.isProgram() ? "lib" : "")
                            + provider.file().name();
                    boolean older = Texts.compareVersions(other.file().name(), own) < 0;
                    explain(unresolved, provider, met, older ? Cause.REMOVED : Cause.TOO_OLD)
                            .evidence(
                                    other.path(),
                                    "is " + (older ? "an earlier" : "another") + " version, and defines "
                                            + Words.all(met.size()));
                }
            }
            List<Reference> named = unresolved.left(reference ->
                    reference.library() != null && unresolved.user.dependency(reference.library()) == provider);
            if (!named.isEmpty()) {
                explain(unresolved, provider, named, Cause.TOO_OLD);
            }
        }
    }

    /** An interpreter may carry its library within it, and export nearly all that the library does. */
    static boolean isVersionOf(Library other, LoadedObject loaded) {
        if (!loaded.isProgram()) {
            String family = LibraryNames.family(loaded.linkName());
            return !other.file().isSameAs(loaded.file())
                    && (LibraryNames.family(other.linkName()).equals(family)
                            || LibraryNames.family(other.name()).equals(family));
        }
        List<String> sample = LibraryNames.areKin(loaded.file().name(), other.linkName())
                ? other.binary().someExports(SAMPLE)
                : List.of();
        return sample.size() == SAMPLE
                && sample.stream().filter(loaded.binary()::defines).count() >= SAMPLE * 3 / 4;
    }

    /** A loaded file exports their kin, or is the only one that can have been meant. */
    static void byElimination(Unresolved unresolved) {
        Map<String, List<Reference>> byMark = unresolved.left().stream()
                .collect(Collectors.groupingBy(
                        reference -> Kinship.markOf(reference.name()), TreeMap::new, Collectors.toList()));
        Map<LoadedObject, List<Reference>> byProvider = new LinkedHashMap<>();
        for (List<Reference> kin : byMark.values()) {
            String name = kin.getFirst().name();
            withClosestKin(idleDependencies(unresolved.user), name)
                    .or(() -> withClosestKin(unresolved.user.dependencies(), name))
                    .or(() -> knownOwner(unresolved, name))
                    .or(() -> Kinship.siblingsIn(Library.of(unresolved.user), name) > 0
                                    && !unresolved.user.isOpenedDirectly()
                            ? Optional.empty()
                            : withClosestKin(unresolved.neighbours(), name))
                    .or(() -> onlyCandidate(unresolved.user))
                    .ifPresent(provider -> byProvider
                            .computeIfAbsent(provider, _ -> new ArrayList<>())
                            .addAll(kin));
        }
        byProvider.forEach((provider, references) -> explain(unresolved, provider, references, Cause.TOO_OLD));
    }

    private static Optional<LoadedObject> knownOwner(Unresolved unresolved, String name) {
        return KnownLibraries.ownerOf(name)
                .flatMap(owner -> unresolved.neighbours().stream()
                        .filter(object -> LibraryNames.family(object.linkName()).equals(LibraryNames.family(owner)))
                        .findFirst());
    }

    /** The libraries that a file links, and from which it now takes nothing. */
    private static List<LoadedObject> idleDependencies(LoadedObject user) {
        List<Reference> references = user.binary().references();
        return user.dependencies().stream()
                .filter(dependency -> !KnownLibraries.isSystem(dependency.name())
                        && Library.of(dependency).meets(references).isEmpty())
                .toList();
    }

    private static Optional<LoadedObject> withClosestKin(List<LoadedObject> objects, String name) {
        LoadedObject best = null;
        int closest = 0;
        for (LoadedObject object : objects) {
            int closeness = KnownLibraries.isSystem(object.name()) ? 0 : Kinship.closenessOf(Library.of(object), name);
            if (closeness > closest) {
                best = object;
                closest = closeness;
            }
        }
        return Optional.ofNullable(best);
    }

    /**
     * The linker saw every symbol of a program defined, so one of its libraries had them. A library is linked with no such
     * check: there the hint is a dependency from which it now takes nothing.
     */
    private static Optional<LoadedObject> onlyCandidate(LoadedObject user) {
        List<LoadedObject> own = user.dependencies().stream()
                .filter(dependency -> !KnownLibraries.isSystem(dependency.name()))
                .toList();
        List<LoadedObject> idle = idleDependencies(user);
        List<LoadedObject> suspects = user.isProgram() && idle.isEmpty()
                ? own.stream()
                        .filter(dependency -> own.size() == 1
                                || dependency.binary().versions().isEmpty())
                        .toList()
                : idle;
        return suspects.size() == 1 ? Optional.of(suspects.getFirst()) : Optional.empty();
    }

    private static Draft explain(
            Unresolved unresolved, LoadedObject provider, List<Reference> references, Cause cause) {
        String user = unresolved.user.name();
        Draft draft = unresolved.claim(references, cause).blaming(provider.file());
        if (provider.binary().isPartOfOs()) {
            return draft.saying(
                            "this release of the OS has no " + Unresolved.brief(references) + " in " + provider.name())
                    .evidence(
                            provider.file().path(),
                            "describes " + provider.path() + ", and does not list " + Words.them(references.size()))
                    .advise("run " + user
                            + " on a newer release, or rebuild it with this one as its deployment target");
        }
        if (provider.isProgram()) {
            return draft.saying(user + " was built for another version of "
                            + provider.file().name() + ", which lacks " + Unresolved.brief(references))
                    .detail("A second copy of the runtime in the process would load, and then crash.")
                    .advise("rebuild " + user + " for " + provider.path()
                            + ", or use the version that it was built for");
        }
        String soname = provider.linkName();
        if (!soname.equals(provider.name())
                && !provider.isOpenedDirectly()
                && !soname.startsWith(provider.name() + ".")) {
            draft.detail(
                    "The file has the soname " + soname + ": it was linked or copied to a name that is not its own.");
        }
        if (cause == Cause.REMOVED) {
            return draft.saying(provider.name() + " no longer has " + Unresolved.brief(references) + ", which " + user
                            + " needs")
                    .evidence(provider.path(), "is found " + Context.routeTo(provider.foundAt()))
                    .advise("rebuild " + user + " against this " + provider.name()
                            + ", or go back to the earlier version");
        }
        Optional<Library> aside = unresolved.context.reach().namedAside(provider.linkName()).stream()
                .filter(copy -> copy.canServe(provider.binary())
                        && copy.meets(references).size() == references.size())
                .findFirst();
        draft.saying(provider.name() + " is too old for " + user + ", or another build: it lacks "
                        + Unresolved.brief(references))
                .evidence(
                        provider.path(),
                        (provider.origin() == null ? "" : "is found " + Context.routeTo(provider.foundAt()) + ", and ")
                                + "lacks " + Words.them(references.size())
                                + (aside.isPresent() ? "" : "; no better copy is in reach"))
                .advise("upgrade " + unresolved.context.packageOrName(provider.path()) + " to the release that " + user
                        + " was built against, or rebuild " + user + " against this one");
        aside.ifPresent(copy -> draft.evidence(
                        copy.path(), "has " + Words.them(references.size()) + ", but lies on no search path")
                .advise("or use that copy; --search " + copy.directory() + " shows how"));
        return draft;
    }
}
