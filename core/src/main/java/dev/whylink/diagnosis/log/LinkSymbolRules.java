package dev.whylink.diagnosis.log;

import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.model.Cause;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Why a link left symbols undefined, surest rule first. */
final class LinkSymbolRules {
    private final Unmet unmet;
    private final LinkLine line;
    private final SymbolEvidenceRules evidence;
    private final SymbolNameRules names;
    private final LinkLineRules libraries;

    private LinkSymbolRules(Unmet unmet) {
        this.unmet = unmet;
        line = new LinkLine(unmet.first);
        evidence = new SymbolEvidenceRules(unmet);
        names = new SymbolNameRules(unmet);
        libraries = new LinkLineRules(unmet, line, evidence);
    }

    static void explain(Unmet unmet) {
        new LinkSymbolRules(unmet).apply();
    }

    private void apply() {
        stated();
        skippedFiles();
        evidence.shown();
        evidence.intruders();
        names.versioned();
        noMain();
        names.cDeclaredAsCxx(symbol -> line.code().stream()
                .anyMatch(file -> file.matches(".*\\.c(?:\\.o)?")
                        && Named.nameOf(file).toLowerCase(Locale.ROOT).startsWith(symbol.mark())));
        names.fortranSpellings();
        names.glibcOnMusl(line.mentions("musl") || unmet.first.object().contains("musl"));
        libraries.order();
        boolean onlyOfOneRelease = !line.isKnown() && unmet.left().stream().allMatch(LinkSymbolRules::isOfOneRelease);
        names.otherRelease(
                need -> need.isOfRuntime() || libraries.providerOf(need).isPresent() || onlyOfOneRelease);
        names.stringAbi(need -> libraries.providerOf(need).isPresent()
                || (line.isKnown()
                        ? need.home().isEmpty() && !line.ownLibraries().isEmpty()
                        : need.home().isPresent() || unmet.left().size() > 1));
        names.classData();
        oneSlice();
        libraries.absentLibraries();
        libraries.presentLibraries();
        unmet.joinKin();
        leftOvers();
    }

    private static boolean isOfOneRelease(Unmet.Need need) {
        return need.isAt(home -> home.gained(need.symbol().entity())
                || home.dropped(need.symbol().entity()));
    }

    private List<String> providersStating(Cause cause) {
        return unmet.left().stream()
                .map(Unmet.Need::complaint)
                .filter(complaint -> complaint.cause() == cause)
                .map(Complaint::provider)
                .distinct()
                .toList();
    }

    private void stated() {
        List<String> archives = Stream.concat(
                        providersStating(Cause.NO_ARCHIVE_INDEX).stream(),
                        unmet.inquiry
                                .clues
                                .of(Clue.Kind.UNREADABLE_LTO)
                                .filter(clue ->
                                        clue.step() >= unmet.first.setting().step() - 1)
                                .map(Clue::subject))
                .map(Named::containerOf)
                .distinct()
                .toList();
        unmet.claim(Cause.NO_ARCHIVE_INDEX, _ -> !archives.isEmpty()).ifPresent(claim -> {
            claim.draft()
                    .rootedIn("")
                    .saying(Words.list(archives.stream().map(Named::nameOf).toList())
                            + " has no index of its symbols, so the linker takes nothing from it")
                    .advise(
                            "run ranlib on it; with -flto, build with the compiler's own tools: AR=gcc-ar RANLIB=gcc-ranlib, or llvm-ar and llvm-ranlib");
            archives.forEach(archive -> claim.draft().evidence(archive, "has no usable index"));
        });
        for (String provider : providersStating(Cause.HIDDEN_IN_PROVIDER)) {
            unmet.claim(
                            Cause.HIDDEN_IN_PROVIDER,
                            need -> need.complaint().provider().equals(provider))
                    .ifPresent(claim -> SymbolEvidenceRules.hidden(claim, provider));
        }
        for (String provider : providersStating(Cause.INDIRECT_DEPENDENCY)) {
            unmet.claim(
                            Cause.INDIRECT_DEPENDENCY,
                            need -> need.complaint().cause() == Cause.INDIRECT_DEPENDENCY
                                    && need.complaint().provider().equals(provider))
                    .ifPresent(claim -> indirect(claim, provider));
        }
    }

    private void indirect(Unmet.Claim claim, String provider) {
        Optional<KnownLibrary> home =
                Named.known(provider).or(() -> claim.needs().getFirst().home().filter(_ -> provider.isEmpty()));
        String name = provider.isEmpty() ? home.map(KnownLibrary::stem).orElse("a library") : Named.nameOf(provider);
        String option = home.map(KnownLibrary::linkOption)
                .orElse(provider.isEmpty() ? "that library" : LibraryNames.linkOption(provider));
        boolean early = line.last(library -> Named.baseOf(library).equals(Named.baseOf(provider)))
                .isPresent();
        claim.draft()
                .rootedIn(name)
                .saying(claim.user() + " uses " + name + ", which the link reaches only through another library")
                .advise((early ? "move " : "add ") + option + " to the end of the link line");
        if (!provider.isEmpty()) {
            claim.draft()
                    .evidence(provider, "defines " + Words.all(claim.draft().count()));
        }
    }

    /** GNU ld goes on to a copy that fits, as it does for the C library on any 64-bit system. Apple's drops the library. */
    private void skippedFiles() {
        List<Clue> skipped = unmet.inquiry
                .clues
                .beside(Clue.Kind.SKIPPED, unmet.first)
                .filter(clue -> unmet.first.tool().isApple()
                        || unmet.left().stream()
                                .anyMatch(
                                        need -> LinkLineRules.isNamedFor(clue.subject(), need) && !need.isOfRuntime()))
                .toList();
        unmet.claim(Cause.WRONG_ARCHITECTURE, _ -> !skipped.isEmpty()).ifPresent(claim -> {
            String files = Words.list(
                    skipped.stream().map(clue -> Named.nameOf(clue.subject())).toList());
            String arch = unmet.first.arch().isEmpty() ? "the output's architecture" : unmet.first.arch();
            claim.draft()
                    .rootedIn(files)
                    .saying("the linker ignored " + files + ", built for another architecture")
                    .advise("use builds for " + arch + ", or build for the architecture of those files");
            skipped.stream()
                    .limit(10)
                    .forEach(clue -> claim.draft()
                            .evidence(
                                    clue.subject(),
                                    "was ignored" + (unmet.first.tool().isApple() ? ": " + clue.detail() : "")));
        });
    }

    private void noMain() {
        unmet.claim(Cause.NEVER_DEFINED, need -> need.symbol().display().matches("main|MAIN__?"))
                .ifPresent(
                        claim -> claim.draft()
                                .rootedIn("main")
                                .saying("the link makes a program, and none of its files defines main")
                                .advise(
                                        "add the file that has main; or pass -c to compile only, or -shared to make a library"));
    }

    private void oneSlice() {
        String arch = unmet.first.arch();
        boolean alone =
                unmet.left().stream().allMatch(need -> need.complaint().arch().equals(arch));
        unmet.claim(
                        Cause.MISSING_IN_SLICE,
                        need -> line.isUniversal()
                                && alone
                                && (need.home().isEmpty()
                                        || libraries.providerOf(need).isPresent()))
                .ifPresent(claim -> SymbolEvidenceRules.oneSlice(
                        claim, "The link is for several architectures, and fails for " + arch + " alone."));
    }

    private void leftOvers() {
        Set<Cause> wanting = EnumSet.of(
                Cause.MISSING_DEPENDENCY,
                Cause.STATIC_DEPENDENCY,
                Cause.LINK_ORDER,
                Cause.AS_NEEDED,
                Cause.LANGUAGE_LINKAGE);
        unmet.join(
                (claim, need) -> wanting.contains(claim.draft().cause()),
                (claim, needs) -> claim.draft()
                        .detail("The log does not tell where "
                                + Words.list(needs.stream()
                                        .map(need -> need.symbol().display())
                                        .toList()) + " should come from; that may take a further change."));
        unmet.claim(
                        Cause.STATIC_DEPENDENCY,
                        need -> Named.isArchive(need.object())
                                && need.object().startsWith("/")
                                && line.isKnown()
                                && !LinkLineRules.isNamedFor(need.object(), need)
                                && libraries.providerOf(need).isEmpty())
                .ifPresent(claim -> Inquiry.confirm(
                        claim.draft()
                                .saying(
                                        claim.user()
                                                + " needs a library that the link line lacks, and an archive does not bring its dependencies along")
                                .advise("add what pkg-config --static --libs lists for it, or link its shared form"),
                        "to find that library, run this where the build ran",
                        List.of("whylink", "find", Inquiry.symbol(claim.first()))));
        unmet.claim(Cause.NEVER_DEFINED, this::isOwnCode)
                .ifPresent(
                        claim -> claim.draft()
                                .saying(done -> "the program declares " + done.listed()
                                        + ", and none of its files defines " + Words.them(done.count()))
                                .advise(
                                        "add the source file that has the definition to the link, or write it: a static member needs one, and a template's belongs in its header"));
        unmet.claim(Cause.UNKNOWN, _ -> true).ifPresent(this::unknown);
    }

    /** Nothing but the program's own files is linked, or the missing member's class is the one that the file is named for. */
    private boolean isOwnCode(Unmet.Need need) {
        String file = Named.nameOf(need.object()).toLowerCase(Locale.ROOT);
        boolean member = need.symbol().entity().contains("::");
        return need.home().isEmpty()
                && !Named.isArchive(need.object())
                && !Named.isShared(need.object())
                && !hasOwnFile(need)
                && ((member && file.startsWith(need.symbol().mark() + "."))
                        || (line.isKnown()
                                && !line.isPartial()
                                && line.ownLibraries().isEmpty()
                                && (member
                                        || need.symbol().isGlobalFunction()
                                        || line.code().size() > 1)));
    }

    /** The file that is named for a function's class is in the link, so it may have the function with other parameters. */
    private boolean hasOwnFile(Unmet.Need need) {
        String display = need.symbol().display();
        return display.contains("(")
                && !display.contains(">::")
                && line.code().stream()
                        .map(Named::nameOf)
                        .anyMatch(file -> !file.equals(Named.nameOf(need.object()))
                                && file.toLowerCase(Locale.ROOT)
                                        .startsWith(need.symbol().mark() + "."));
    }

    private void unknown(Unmet.Claim claim) {
        Unmet.Need need = claim.needs().getFirst();
        List<String> likely = new ArrayList<>();
        if (hasOwnFile(need)) {
            likely.add("its definition has other parameters or qualifiers than its declaration (signature-mismatch)");
        }
        libraries
                .providerOf(need)
                .ifPresent(library ->
                        likely.add(library + " is older than its headers, or was built without this part (too-old)"));
        likely.add(
                Named.isArchive(need.object())
                        ? claim.user() + " needs a library that is not on the link line (static-dependency)"
                        : "the library that has the definition is not on the link line (missing-dependency)");
        likely.add(
                Named.isArchive(need.object())
                        ? "that library comes before " + claim.user() + " (link-order)"
                        : "the source file that has it is not in the build (never-defined)");
        if (need.symbol().isGlobalFunction()) {
            likely.add("it is C code, declared without extern \"C\" (language-linkage)");
        } else if (need.symbol().display().endsWith("_")) {
            likely.add("it is Fortran code, spelled with other underscores (fortran-mangling)");
        }
        claim.draft()
                .saying(done ->
                        claim.user() + " needs " + done.listed() + ", for which the linker found no definition");
        Inquiry.doubt(claim.draft(), likely, "where the build ran", line.question());
    }
}
