package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.loader.LoadedObject;
import dev.whylink.symbol.NearMiss;
import dev.whylink.symbol.SymbolName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A loaded file exports the same entity under another spelling: the two sides were compiled differently. */
final class NearMissRule {
    /** Each name costs a pass over every loaded string table. A cause shows in far fewer, and then claims its like. */
    private static final int MOST_UNEXPLAINED_NAMES = 64;

    private static final Set<NearMiss.Kind> OTHER_LIBRARY =
            Set.of(NearMiss.Kind.WANTS_LIBCXX, NearMiss.Kind.WANTS_LIBSTDCXX);

    private record Sighting(Reference reference, NearMiss miss) {}

    private record Suspect(Library provider, NearMiss.Kind kind) {}

    private NearMissRule() {}

    static void apply(Unresolved unresolved) {
        among(
                unresolved,
                unresolved.nearestNeighbours().stream().map(Library::of).toList());
    }

    /** A file's own near miss may be a wrapper or an overload, so it counts only when nothing else explains the name. */
    static void inOwnFile(Unresolved unresolved) {
        among(unresolved, List.of(Library.of(unresolved.user)));
    }

    /** With {@code --as-needed}, the mismatch also costs the user its link to the library. */
    static void inStrangers(Unresolved unresolved) {
        among(
                unresolved,
                unresolved.strangers().stream()
                        .filter(library -> library.canServe(unresolved.user.binary()))
                        .toList());
    }

    private static void among(Unresolved unresolved, List<Library> providers) {
        Map<Suspect, List<Sighting>> sightings = new LinkedHashMap<>();
        List<Library> neighbours = new ArrayList<>(providers);
        int unexplained = 0;
        for (Reference reference : unresolved.left()) {
            SymbolName wanted = SymbolName.of(reference.name());
            LoadedObject expected = unresolved.user.dependency(reference.library());
            boolean found = false;
            for (int i = 0; i < neighbours.size() && !found && unexplained < MOST_UNEXPLAINED_NAMES; i++) {
                Library provider = neighbours.get(i);
                boolean isExpected = expected != null && expected.file().isSameAs(provider.file());
                Optional<NearMiss> miss = isExpected || !reference.isTwoLevel()
                        ? nearest(wanted, provider, isExpected)
                        : Optional.empty();
                if (miss.isPresent()) {
                    sightings
                            .computeIfAbsent(new Suspect(provider, miss.get().kind()), _ -> new ArrayList<>())
                            .add(new Sighting(reference, miss.get()));
                    neighbours.addFirst(neighbours.remove(i));
                    found = true;
                }
            }
            unexplained += found ? 0 : 1;
        }
        // The ABI tag on a returned string says less than another name's namespace, so that tells the story.
        sightings.entrySet().stream()
                .sorted(Comparator.comparing(
                        entry -> !OTHER_LIBRARY.contains(entry.getKey().kind())))
                .forEach(entry -> explain(unresolved, entry.getKey(), entry.getValue()));
    }

    private static Optional<NearMiss> nearest(SymbolName wanted, Library provider, boolean isExpectedProvider) {

        // The C library has a great many short names, and none of them is anyone's misspelling of their own.
        if (wanted.stem().isEmpty()
                || (KnownLibraries.isSystem(provider.name())
                        && !isExpectedProvider
                        && (!wanted.isCxx() || wanted.scope().isPresent()))) {
            return Optional.empty();
        }
        return provider.exportsContaining(wanted.stem()).stream()
                .flatMap(name -> NearMiss.between(wanted, SymbolName.of(name)).stream())
                .min(Comparator.comparing(NearMiss::kind)
                        .thenComparingInt(miss -> Math.abs(
                                miss.defined().raw().length() - wanted.raw().length())));
    }

    private static void explain(Unresolved unresolved, Suspect suspect, List<Sighting> seen) {
        String user = suspect.provider().file().isSameAs(unresolved.user.file())
                ? "the calling code"
                : unresolved.user.name();
        String provider = suspect.provider().name();
        List<Reference> references = seen.stream().map(Sighting::reference).toList();
        NearMissWording account = NearMissWording.of(suspect.kind(), user, provider, Unresolved.brief(references));
        Draft draft = unresolved
                .claim(references, account.cause())
                .blaming(suspect.provider().file())
                .saying(account.headline())
                .advise(account.advice());
        if (unresolved.loaded.stream()
                .noneMatch(object -> object.file().isSameAs(suspect.provider().file()))) {
            draft.detail(
                    provider
                            + " is not loaded either. A linker drops a library that meets no reference, so link it again afterwards.");
        }
        seen.stream().limit(3).forEach(sighting -> {
            SymbolName defined = sighting.miss().defined();
            draft.evidence(
                    suspect.provider().path(),
                    "exports " + Unresolved.shorten(defined.display())
                            + (defined.isCxx() == sighting.miss().wanted().isCxx() || !defined.isCxx()
                                    ? ""
                                    : " (" + defined.raw() + ")")
                            + " instead");
        });
    }
}
