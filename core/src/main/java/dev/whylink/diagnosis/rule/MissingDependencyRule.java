package dev.whylink.diagnosis.rule;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.binary.elf.Libc;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A library that the user does not name defines the symbols. */
final class MissingDependencyRule {
    private MissingDependencyRule() {}

    static void inReach(Unresolved unresolved) {
        List<Reach.Provider> providers = providers(unresolved, unresolved.left());
        while (true) {
            Set<Reference> left = new HashSet<>(unresolved.left());
            List<Reach.Provider> useful = providers.stream()
                    .map(provider -> new Reach.Provider(
                            provider.library(),
                            provider.met().stream().filter(left::contains).toList()))
                    .filter(provider -> !provider.met().isEmpty())
                    .sorted(Comparator.comparingInt(
                                    (Reach.Provider provider) -> -provider.met().size())
                            .thenComparing(provider -> !Kinship.isNamedFor(provider)))
                    .toList();
            if (useful.isEmpty()) {
                return;
            }
            explain(unresolved, useful);
        }
    }

    /** Another version of a loaded library is no provider: linking both would only mix them. */
    static List<Reach.Provider> providers(Unresolved unresolved, List<Reference> references) {
        Set<String> families = new HashSet<>();
        unresolved.user.scope().forEach(object -> families.add(LibraryNames.family(object.linkName())));
        // A process has one C library, and musl's lies in reach on many glibc systems.
        boolean hasLibc = unresolved.user.scope().stream().anyMatch(object -> Libc.namedBy(object.name()) != null);
        return unresolved.context.reach().providers(unresolved.user.binary(), references).stream()
                .filter(provider -> {
                    String name = provider.library().linkName();
                    return !families.contains(LibraryNames.family(name))
                            && unresolved
                                    .program()
                                    .filter(program -> TooOldRule.isVersionOf(provider.library(), program))
                                    .isEmpty()
                            && !(hasLibc && Libc.namedBy(name) != null)
                            && (!KnownLibraries.isInterposer(name) || Kinship.isNamedFor(provider));
                })
                .toList();
    }

    private static void explain(Unresolved unresolved, List<Reach.Provider> providers) {
        Reach.Provider best = providers.getFirst();
        Library library = best.library();
        String family = LibraryNames.family(library.linkName());
        if (unresolved.missingLibraries.stream().map(LibraryNames::family).anyMatch(family::equals)) {
            unresolved.leaveToMissingLibrary(best.met());
            return;
        }
        LoadedObject user = unresolved.user;
        Draft draft = unresolved
                .claim(best.met(), Cause.MISSING_DEPENDENCY)
                .rootedIn(user.file().path() + " " + library.linkName())
                .saying(Wording.notLinked(user.name(), LibraryNames.stem(library.linkName())))
                .evidence(library.path(), "defines " + Words.all(best.met().size()))
                .offer(unresolved.context.remedies().addDependency(user, library));
        List<String> equals = providers.stream()
                .filter(other -> other.met().equals(best.met()))
                .map(other -> other.library().linkName())
                .filter(name -> !name.equals(library.linkName()))
                .distinct()
                .toList();
        if (!equals.isEmpty()) {
            draft.detail("So " + (equals.size() == 1 ? "does " : "do ") + Words.list(equals) + ".");
        }
    }

    /** The only library that defines them is built for another machine. */
    static void foreign(Unresolved unresolved) {
        LoadedObject user = unresolved.user;
        for (Library library : unresolved.strangers()) {
            List<Reference> met =
                    user.binary().architecture().accepts(library.binary().architecture())
                            ? List.of()
                            : library.meets(unresolved.left());
            if (!met.isEmpty()) {
                String wanted = user.binary().architecture().name();
                unresolved
                        .claim(met, Cause.WRONG_ARCHITECTURE)
                        .rootedIn(user.file().path() + " " + library.linkName())
                        .saying(user.name() + " uses " + LibraryNames.stem(library.linkName())
                                + ", which is here only for "
                                + library.binary().architecture().name())
                        .evidence(library.path(), "defines " + Words.all(met.size()) + ", but not for " + wanted)
                        .advise("install the " + wanted + " build of " + library.linkName() + ", and link "
                                + user.name() + " with " + LibraryNames.linkOption(library.linkName()));
            }
        }
    }

    /** Nothing here defines them, but the names are those of a well-known library, or the version needs name one. */
    static void wellKnown(Unresolved unresolved) {
        LoadedObject user = unresolved.user;
        Map<String, List<Reference>> byOwner = new TreeMap<>();
        for (Reference reference : unresolved.left()) {
            Optional.ofNullable(reference.library())
                    .or(() -> KnownLibraries.ownerOf(reference.name()))
                    .filter(owner -> user.scope().stream()
                            .noneMatch(object ->
                                    LibraryNames.family(object.linkName()).startsWith(LibraryNames.family(owner))))
                    .ifPresent(owner -> byOwner.computeIfAbsent(owner, _ -> new ArrayList<>())
                            .add(reference));
        }
        byOwner.forEach((owner, references) -> unresolved
                .claim(references, Cause.MISSING_DEPENDENCY)
                .rootedIn(user.file().path() + " " + owner)
                .saying(Wording.notLinked(user.name(), LibraryNames.stem(owner))
                        + ", and no copy in reach has what it needs")
                .advise("install " + LibraryNames.stem(owner) + Wording.aside(KnownLibraries.packagesOf(owner))
                        + ", and link " + user.name() + " with " + LibraryNames.linkOption(owner)));
    }
}
