package dev.whylink.diagnosis.link;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Reference;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Kinship;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.Input;
import dev.whylink.linker.Operand;
import dev.whylink.linker.Source;
import dev.whylink.model.Cause;
import dev.whylink.util.Parallel;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A library in reach that the command does not name defines the symbols. */
final class ProviderRule {
    private static final int MOST_CANDIDATES = 4;

    private record Provider(LinkReach.Linkable library, List<Reference> met, boolean hinted, boolean named) {}

    private final Wanted wanted;
    private final Scene scene;
    private final boolean isStatic;
    private final Map<Source, Hints> hints = new HashMap<>();
    private final Set<String> onLine = new HashSet<>();
    private final Map<LinkReach.Linkable, List<Reference>> offers = new LinkedHashMap<>();

    ProviderRule(Wanted wanted) {
        this.wanted = wanted;
        scene = wanted.scene;
        List<Source> sources = scene.outcome.sources();
        isStatic = !sources.isEmpty() && sources.getLast().operand().has(Operand.STATIC);
        for (Source source : sources) {
            onLine.add(LibraryNames.stem(source.path()));
            onLine.add(source.binary() instanceof ElfFile ? LibraryNames.family(source.neededName()) : "");
        }
        List<Reference> left = wanted.left();
        List<LinkReach.Linkable> libraries = left.isEmpty() ? List.of() : scene.reach.all();
        List<List<Reference>> met = Parallel.map(libraries, library -> library.meets(left));
        for (int i = 0; i < libraries.size(); i++) {
            if (!met.get(i).isEmpty() && mayBeAdded(libraries.get(i))) {
                offers.put(libraries.get(i), met.get(i));
            }
        }
    }

    /** Another version of a library on the line is no provider, and neither is another C library. */
    private boolean mayBeAdded(LinkReach.Linkable library) {
        return !onLine.contains(library.stem())
                && !(!library.isArchive()
                        && scene.reach.isSystem(library.path())
                        && onLine.contains(LibraryNames.family(library.name())))
                && (Libc.namedBy(library.name()) == null || !onLine.contains("libc"));
    }

    /** Claims what the user's own libraries define, and those that something besides a name points to. */
    void applyLikely() {
        apply(provider -> provider.hinted()
                || provider.named()
                || !scene.reach.isSystem(provider.library().path())
                || isRuntime(provider));
    }

    /** Any library of the system may happen to have a {@code main}, or a copy of what another one owns. */
    void applyAny() {
        apply(provider -> !KnownLibraries.isInterposer(provider.library().stem() + ".so")
                && provider.met().stream()
                        .noneMatch(reference -> reference.name().equals("main")));
    }

    private static boolean isRuntime(Provider provider) {
        return KnownLibraries.isSystem(provider.library().stem() + ".so");
    }

    private void apply(Predicate<Provider> test) {
        while (true) {
            Set<Reference> left = new HashSet<>(wanted.left());
            List<Provider> useful = offers.entrySet().stream()
                    .flatMap(offer ->
                            providerOf(
                                    offer.getKey(),
                                    offer.getValue().stream()
                                            .filter(left::contains)
                                            .toList())
                                    .stream())
                    .filter(test)
                    .sorted(Comparator.comparing((Provider provider) -> !provider.hinted())
                            .thenComparingInt(provider -> -provider.met().size())
                            .thenComparing(provider ->
                                    scene.reach.isSystem(provider.library().path()))
                            .thenComparing(provider -> !provider.named())
                            .thenComparing(provider -> !isRuntime(provider))
                            .thenComparing(provider -> provider.library().name().contains(".so."))
                            .thenComparing(provider -> provider.library().isArchive() != isStatic)
                            .thenComparingInt(
                                    provider -> provider.library().stem().length()))
                    .toList();
            if (useful.isEmpty()) {
                return;
            }
            List<Reference> met = useful.getFirst().met();
            explain(
                    met,
                    useful.stream()
                            .filter(other -> other.met().equals(met))
                            .map(Provider::library)
                            .toList());
        }
    }

    private Optional<Provider> providerOf(LinkReach.Linkable library, List<Reference> met) {
        if (met.isEmpty()) {
            return Optional.empty();
        }
        Library part = library.parts().getFirst();
        boolean named = Kinship.isNamedFor(
                new Reach.Provider(new Library(library.stem() + ".so", part.file(), part.binary()), met));
        boolean hinted =
                bringerOf(library).isPresent() || witnessOf(met, library).isPresent();
        return Optional.of(new Provider(library, met, hinted, named));
    }

    /** The shared library on the line that needs this one. */
    private Optional<Input> bringerOf(LinkReach.Linkable library) {
        return scene.outcome.inputs().stream()
                .filter(input -> input.isShared()
                        && !KnownLibraries.isSystem(input.name())
                        && library.parts().stream()
                                .anyMatch(part -> input.binary().needed().contains(part.linkName())))
                .findFirst();
    }

    private Optional<Hints> hintsOf(Input user) {
        return user.isMember()
                ? Optional.of(hints.computeIfAbsent(user.source(), source -> new Hints(scene, source)))
                : Optional.empty();
    }

    private Optional<String> witnessOf(List<Reference> met, LinkReach.Linkable library) {
        return hintsOf(wanted.userOf(met.getFirst())).flatMap(known -> known.witnessOf(library.stem()));
    }

    private void explain(List<Reference> met, List<LinkReach.Linkable> equals) {
        LinkReach.Linkable best = equals.getFirst();
        Input user = wanted.userOf(met.getFirst());
        Optional<Input> bringer = bringerOf(best);
        if (bringer.isPresent() && !user.isShared()) {
            explainIndirect(wanted, met, equals, bringer.get());
            return;
        }
        Optional<String> witness = witnessOf(met, best);
        List<Change> changes = new ArrayList<>(scene.changes.switchDriver(best.stem()));
        if (best.stem().equals("libgomp") && !scene.command.callsLinker()) {
            changes.add(scene.changes.append(List.of("-fopenmp")));
        }
        changes.addAll(additions(scene, equals));
        String option = scene.reach.spellings(best).getFirst().getLast();
        Draft draft = wanted.claim(
                        met, witness.isPresent() ? Cause.STATIC_DEPENDENCY : Cause.MISSING_DEPENDENCY, changes)
                .saying(user.source().name() + " uses " + best.stem() + ", which is not on the link line")
                .evidence(best.path(), "defines " + Words.all(met.size()));
        witness.ifPresent(path -> draft.evidence(path, "names " + best.stem() + " as a dependency; an archive cannot"));
        hintsOf(user).flatMap(known -> known.advice(best.stem(), option)).ifPresent(draft::advise);
        if (user.isShared()) {
            draft.advise("link " + user.name() + " itself with " + option);
        } else if (user.isMember()
                && scene.changes
                        .addedByWrapper()
                        .contains(user.source().written().spelling())) {
            draft.advise("add " + option + " to the libraries of " + PathNames.name(scene.command.program())
                    + " (in Open MPI, " + (isStatic ? "libs_static" : "libs") + " in its wrapper-data.txt)");
        }
    }

    static void explainIndirect(Wanted wanted, List<Reference> met, List<LinkReach.Linkable> forms, Input bringer) {
        LinkReach.Linkable best = forms.getFirst();
        String user = wanted.userOf(met.getFirst()).source().name();
        wanted.claim(met, Cause.INDIRECT_DEPENDENCY, additions(wanted.scene, forms))
                .saying(user + " uses " + best.stem() + ", which only comes along with " + bringer.name())
                .evidence(best.path(), "defines " + Words.all(met.size()))
                .evidence(bringer.path(), "needs it, but a linker binds only to the libraries that the line names");
    }

    private static List<Change> additions(Scene scene, List<LinkReach.Linkable> libraries) {
        return libraries.stream()
                .limit(MOST_CANDIDATES)
                .flatMap(library -> scene.reach.spellings(library).stream())
                .distinct()
                .flatMap(words -> scene.changes.add(words).stream())
                .toList();
    }
}
