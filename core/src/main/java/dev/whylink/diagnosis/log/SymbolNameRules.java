package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.diagnosis.rule.NearMissWording;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.log.Complaint;
import dev.whylink.model.Cause;
import dev.whylink.symbol.NearMiss;
import dev.whylink.util.Words;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What the name of an undefined symbol gives away, in a link or a load. */
final class SymbolNameRules {
    private final Unmet unmet;

    SymbolNameRules(Unmet unmet) {
        this.unmet = unmet;
    }

    /** In the words of the rule that finds the same in files. */
    Optional<Unmet.Claim> mismatch(NearMiss.Kind kind, String provider, Predicate<Unmet.Need> test) {
        Optional<Unmet.Claim> claimed =
                unmet.claim(NearMissWording.of(kind, "", "", "").cause(), test);
        claimed.ifPresent(claim -> claim.draft()
                .rootedIn(kind + provider)
                .saying(done -> NearMissWording.of(kind, claim.user(), provider, done.listed())
                        .headline())
                .advise(NearMissWording.of(kind, claim.user(), provider, "").advice()));
        return claimed;
    }

    /** A C library's function with a parameter list was declared as C++. */
    void cDeclaredAsCxx(Predicate<PrintedSymbol> isOfLinkedLibrary) {
        Optional<KnownLibrary> home = unmet.left().stream()
                .map(Unmet.Need::symbol)
                .filter(PrintedSymbol::isGlobalFunction)
                .flatMap(symbol -> cHomeOf(symbol).stream())
                .findFirst();
        mismatch(
                NearMiss.Kind.WANTS_CXX_LINKAGE,
                home.map(KnownLibrary::stem).orElse("the library"),
                need -> need.symbol().isGlobalFunction()
                        && (cHomeOf(need.symbol()).isPresent() || isOfLinkedLibrary.test(need.symbol())));
    }

    /** A program's own {@code log(std::string)} or {@code round(Point)} is not the C library's. */
    private static Optional<KnownLibrary> cHomeOf(PrintedSymbol symbol) {
        return KnownLibraries.homeOf(symbol.entity())
                .filter(home -> !home.isSystem() && !symbol.display().contains("std::"));
    }

    /** Fortran names that no compiler of today makes by default, or a C caller's guess at one. */
    void fortranSpellings() {
        mismatch(NearMiss.Kind.FORTRAN_SPELLING, "the Fortran library", need -> {
            String name = need.symbol().display();
            String usual = name.toLowerCase(Locale.ROOT).replaceFirst("_*$", "_");
            return (need.home().isEmpty() || name.endsWith("__"))
                    && !name.equals(usual)
                    && KnownLibraries.homeOf(usual)
                            .filter(home -> home.stem().matches("lib(?:blas|lapack|mpi_mpifh|netcdff)"))
                            .isPresent();
        });
    }

    /** Where every missing name has a string in it and the library is there, the two disagree on what a string is. */
    void stringAbi(Predicate<Unmet.Need> providerIsPresent) {
        List<Unmet.Need> own = unmet.left().stream()
                .filter(need -> !need.isOfRuntime()
                        && need.symbol().isCxx()
                        && !need.symbol().isVtable())
                .toList();
        if (own.isEmpty() || own.stream().noneMatch(providerIsPresent)) {
            return;
        }
        String provider = own.getFirst().home().map(KnownLibrary::stem).orElse("the library");
        Set<Unmet.Need> suspects = new HashSet<>(own);
        abiOf(own.stream().map(Unmet.Need::symbol).toList())
                .flatMap(kind -> mismatch(kind, provider, suspects::contains))
                .ifPresent(claim -> Inquiry.confirm(
                        claim.draft()
                                .detail(
                                        "The sign is that every missing name has a standard string or container in it. Another release of the library would look the same (too-old)."),
                        "to see how the library spells it, run this where it failed",
                        List.of("whylink", "find", Inquiry.symbol(claim.first()))));
    }

    private Optional<NearMiss.Kind> abiOf(List<PrintedSymbol> symbols) {
        boolean apple = unmet.first.tool().isApple();
        if (symbols.stream().allMatch(PrintedSymbol::hasNewStringAbi)) {
            return Optional.of(apple ? NearMiss.Kind.WANTS_LIBSTDCXX : NearMiss.Kind.WANTS_NEW_STRING_ABI);
        }
        if (symbols.stream().allMatch(PrintedSymbol::hasOldStringAbi)) {
            return Optional.of(apple ? NearMiss.Kind.WANTS_LIBSTDCXX : NearMiss.Kind.WANTS_OLD_STRING_ABI);
        }
        return Optional.of(NearMiss.Kind.WANTS_LIBCXX)
                .filter(_ -> !apple && symbols.stream().allMatch(PrintedSymbol::hasLibcxx));
    }

    /** A vtable comes with the key function, and the typeinfo too unless RTTI is off. */
    void classData() {
        Set<String> withoutVtable =
                classes(need -> need.symbol().isVtable() && need.home().isEmpty());
        Set<String> withoutMembers = unmet.left().stream()
                .map(Unmet.Need::symbol)
                .filter(symbol -> !symbol.isVtable() && !symbol.isTypeinfo())
                .map(symbol -> symbol.entity().replaceFirst("::[^:]*$", ""))
                .collect(Collectors.toSet());
        // If its constructor is missing too, all of the class's code is.
        withoutVtable.removeIf(type -> unmet.left().stream()
                .anyMatch(need ->
                        need.symbol().entity().equals(type + "::" + type.substring(type.lastIndexOf(':') + 1))));
        unmet.claim(
                        Cause.MISSING_KEY_FUNCTION,
                        need -> withoutVtable.contains(need.symbol().entity())
                                || withoutVtable.contains(need.symbol().entity().replaceFirst("::[^:]*$", "")))
                .ifPresent(
                        claim -> Wording.noVtable(claim.draft(), Words.list(withoutVtable), "the program or library")
                                .advise(
                                        "if the class has Q_OBJECT, have moc run on its header: rerun qmake, or set CMAKE_AUTOMOC"));
        boolean onlyTypeinfo =
                unmet.left().stream().allMatch(need -> need.symbol().isTypeinfo() || need.isOfRuntime());
        Set<String> withoutTypeinfo = classes(need -> need.symbol().isTypeinfo()
                && !need.isOfRuntime()
                && !withoutMembers.contains(need.symbol().entity())
                && onlyTypeinfo);
        mismatch(
                        NearMiss.Kind.DEFINED_WITHOUT_RTTI,
                        "the library of " + Words.list(withoutTypeinfo),
                        need -> need.symbol().isTypeinfo()
                                && withoutTypeinfo.contains(need.symbol().entity()))
                .ifPresent(
                        claim -> claim.draft()
                                .detail(
                                        "If the class is your own, a virtual function that is declared and never defined has the same effect."));
    }

    private Set<String> classes(Predicate<Unmet.Need> test) {
        return unmet.left().stream()
                .filter(test)
                .map(need -> need.symbol().entity())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    void glibcOnMusl(boolean musl) {
        KnownLibrary glibc = KnownLibraries.named("libc.so").orElseThrow();
        if (musl
                && unmet.left().stream()
                        .anyMatch(need -> glibc.hasUnportable(need.symbol().entity()))) {
            unmet.claim(
                            Cause.OTHER_LIBC,
                            need -> need.home().isEmpty()
                                    || need.isOfRuntime()
                                    || glibc.hasUnportable(need.symbol().entity()))
                    .ifPresent(claim ->
                            Wording.otherLibcSystem(claim.draft().rootedIn("glibc"), claim.user(), "glibc", "musl"));
        }
    }

    /** Names that the data file knows to have come or gone. */
    void otherRelease(Predicate<Unmet.Need> providerIsPresent) {
        unmet.claim(
                        Cause.TOO_OLD,
                        need -> providerIsPresent.test(need)
                                && need.isAt(home -> home.gained(need.symbol().entity())))
                .ifPresent(claim -> SymbolEvidenceRules.tooOld(claim, Unmet.namesOf(Unmet.homesOf(claim.needs()))));
        unmet.claim(
                        Cause.REMOVED,
                        need -> providerIsPresent.test(need)
                                && need.isAt(home -> home.dropped(need.symbol().entity())))
                .ifPresent(claim -> {
                    String provider = Unmet.namesOf(Unmet.homesOf(claim.needs()));
                    claim.draft()
                            .rootedIn(provider)
                            .saying(done -> claim.user() + " was built for an older " + provider
                                    + ": later versions no longer have " + done.listed())
                            .advise("rebuild " + claim.user() + " against the headers of the " + provider + " in use");
                });
    }

    /** A reference with a version was met when its file was built. So the library is known, and is now another. */
    void versioned() {
        unmet.claim(Cause.SHADOWED, need -> need.complaint().version().equals("GLIBC_PRIVATE"))
                .ifPresent(
                        claim -> claim.draft()
                                .rootedIn("glibc")
                                .saying(claim.user()
                                        + " comes from another glibc than the rest of the C library in use")
                                .advise(
                                        "take the directory of the other glibc, as from a snap, a container or a sysroot, off the search path"));
        unmet.claim(
                        Cause.TOO_OLD,
                        need -> need.complaint()
                                .version()
                                .matches("(?:GLIBC|GLIBCXX|CXXABI|GCC|GFORTRAN|G?OMP)_[\\d.]+"))
                .ifPresent(claim -> SymbolEvidenceRules.tooOld(
                                claim,
                                claim.first().version().startsWith("GLIBC_")
                                        ? "glibc"
                                        : "the compiler's runtime library")
                        .detail("It needs version " + claim.first().version() + "."));
        unmet.claim(
                        Cause.WRONG_SYMBOL_VERSION,
                        need -> !need.complaint().version().isEmpty())
                .ifPresent(claim -> {
                    Complaint first = claim.first();
                    String provider = first.provider().isEmpty()
                            ? claim.needs()
                                    .getFirst()
                                    .home()
                                    .map(KnownLibrary::stem)
                                    .orElse("the library")
                            : first.provider();
                    claim.draft()
                            .rootedIn(first.version())
                            .saying(done -> claim.user() + " needs " + done.listed() + " at version " + first.version()
                                    + ", and the copy of " + provider + " in use lacks that");
                    Inquiry.doubt(
                            claim.draft(),
                            List.of(
                                    "another build of " + provider
                                            + ", as in a conda environment or /usr/local, is found before the right one (shadowed)",
                                    "the only copy is older than the one that " + claim.user()
                                            + " was built against (too-old)"),
                            "where it failed",
                            List.of(
                                    "whylink",
                                    "why",
                                    Inquiry.symbol(first),
                                    Inquiry.operand(first.object(), "PROGRAM")));
                });
    }
}
