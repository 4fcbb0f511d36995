package dev.whylink.query;

import dev.whylink.binary.Reference;
import dev.whylink.binary.SymbolKey;
import dev.whylink.diagnosis.Diagnoser;
import dev.whylink.diagnosis.Faults;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.diagnosis.rule.PluginRules;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Severity;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells a library that leaves part of its linking to its users from one that is broken. Some suites are layered so by
 * design: each library takes symbols from its sisters, and a program picks which of them to link.
 */
final class Underlinking {
    private static final int LEAST_SHARED_LETTERS = 3;

    /** A library that supplies another, and why that is no accident. */
    private record Sister(Library library, String grounds) {}

    private final Session session;
    private final Trial alone;
    private final boolean named;

    Underlinking(Session session, Trial alone) {
        this.session = session;
        this.alone = alone;
        named = alone.input().named();
    }

    /** The trial with its faults turned into notes, or warnings if the file was asked about; else empty. */
    Optional<Trial> excuse() {
        List<Diagnoser.Conclusion> conclusions = new ArrayList<>();
        for (Failure failure : alone.faults()) {
            if (!(failure instanceof Failure.UndefinedSymbols fault)
                    || fault.object().binary().soname() == null
                    || !fault.object().linkName().startsWith("lib")) {
                return Optional.empty();
            }
            Sister sister = sisterThatCompletes(fault).orElse(null);
            if (sister == null) {
                return Optional.empty();
            }
            Severity severity = named ? Severity.WARNING : Severity.NOTE;
            conclusions.add(new Diagnoser.Conclusion(
                    Faults.facts(fault),
                    context -> PluginRules.underlinked(context, fault, sister.library(), severity, sister.grounds())));
        }
        return Optional.of(alone.with(List.of(), conclusions));
    }

    /** Every symbol must be somewhere: one that nothing defines is a fault, whoever does the linking. */
    private Optional<Sister> sisterThatCompletes(Failure.UndefinedSymbols fault) {
        LoadedObject library = fault.object();
        List<Library> beside = new ArrayList<>();
        int sisters = 0;
        for (Library other :
                session.shelves.definersIn(PathNames.parent(library.path())).ofAny(fault.references())) {
            beside.add(sharesName(library, other) ? sisters++ : beside.size(), other);
        }
        List<Reference> left = new ArrayList<>(fault.references());
        List<Library> suppliers = take(beside, library, left);
        Optional<Sister> sister = suppliers.stream()
                .flatMap(supplier -> kinship(library, supplier).stream())
                .findFirst();
        if (!left.isEmpty()) {
            suppliers.addAll(take(Reach.of(session.shelves, alone.outcome()).exporters(left), library, left));
        }
        if (sister.isPresent()) {
            return left.stream()
                            .allMatch(reference ->
                                    KnownLibraries.ownerOf(reference.name()).isPresent())
                    ? sister
                    : Optional.empty();
        }
        if (named || !left.isEmpty()) {
            return Optional.empty();
        }
        if (suppliers.stream().allMatch(supplier -> KnownLibraries.isSystem(supplier.linkName()))) {
            return Optional.of(new Sister(suppliers.getFirst(), "most programs load it"));
        }
        return !Library.of(library).looksLikePlugin()
                        && session.packages.get().shipments().isUnchanged(library.file())
                ? Optional.of(new Sister(suppliers.getFirst(), "the package leaves it to the programs that link both"))
                : Optional.empty();
    }

    /** Removes the references that some candidate meets, and returns those candidates. */
    private static List<Library> take(List<Library> candidates, LoadedObject user, List<Reference> left) {
        List<Library> suppliers = new ArrayList<>();
        List<SymbolKey> keys = new ArrayList<>(
                left.stream().map(reference -> SymbolKey.of(reference.name())).toList());
        for (Library candidate : candidates) {
            if (!keys.isEmpty()
                    && candidate.canServe(user.binary())
                    && !KnownLibraries.isInterposer(candidate.name())
                    && keys.removeIf(key -> !candidate.exports(key).isEmpty())) {
                suppliers.add(candidate);
            }
        }
        Set<String> unmet = keys.stream().map(SymbolKey::name).collect(Collectors.toSet());
        left.removeIf(reference -> !unmet.contains(reference.name()));
        return suppliers;
    }

    private Optional<Sister> kinship(LoadedObject library, Library supplier) {
        if (supplier.binary().needed().contains(library.linkName())) {
            return Optional.of(new Sister(supplier, "it links " + library.name()));
        }
        if (!named && sharesName(library, supplier)) {
            return Optional.of(new Sister(supplier, "is of the same family"));
        }
        Packages packages = session.packages.get();
        Optional<String> owner = packages.ownerOf(supplier.path());
        return owner.isPresent() && owner.equals(packages.ownerOf(library.path()))
                ? Optional.of(new Sister(supplier, "is in the same package"))
                : Optional.empty();
    }

    /** Whether the first word of one name starts the other: libunwind-ptrace and libunwind-x86_64, libgsl and libgslcblas. */
    private static boolean sharesName(LoadedObject library, Library other) {
        String left = firstWord(library.linkName());
        String right = firstWord(other.linkName());
        return Math.min(left.length(), right.length()) >= "lib".length() + LEAST_SHARED_LETTERS
                && (left.startsWith(right) || right.startsWith(left));
    }

    private static String firstWord(String name) {
        return Texts.split(name, "-_.").getFirst();
    }
}
