package dev.whylink.diagnosis.log;

import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.diagnosis.rule.CMakeAdvice;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.log.Clue;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Whether the library that should meet a need is on the link line, and in a place where it can. */
final class LinkLineRules {
    private final Unmet unmet;
    private final LinkLine line;
    private final SymbolEvidenceRules evidence;

    LinkLineRules(Unmet unmet, LinkLine line, SymbolEvidenceRules evidence) {
        this.unmet = unmet;
        this.line = line;
        this.evidence = evidence;
    }

    static boolean isNamedFor(String library, Unmet.Need need) {
        String mark = need.symbol().mark();
        return need.home()
                .map(home -> home.isFile(library))
                .orElse(mark.length() > 2 && LibraryNames.isNamedFor(Named.baseOf(library), mark));
    }

    /** The word of the link line that ought to meet a need. */
    Optional<String> providerOf(Unmet.Need need) {
        Optional<String> shown = evidence.definitionOf(need).map(seen -> Named.baseOf(seen.file()));
        return line.last(
                library -> shown.map(Named.baseOf(library)::equals).orElse(false) || isNamedFor(library, need));
    }

    /** A library that is named before every object, and that the names say nothing about, is the suspect all the same. */
    private Optional<String> tooEarly(Unmet.Need need) {
        Optional<String> provider = providerOf(need);
        if (provider.isEmpty()
                && need.home().isEmpty()
                && !Named.isArchive(need.object())
                && !Named.isShared(need.object())) {
            provider = line.ownLibraries().stream()
                    .filter(library -> Named.known(library).isEmpty())
                    .findFirst();
        }
        return provider.filter(
                library -> unmet.first.tool() != Tool.APPLE_LINKER && line.comesBefore(library, need.object()));
    }

    void order() {
        Map<Unmet.Need, String> early = new LinkedHashMap<>();
        unmet.left().forEach(need -> tooEarly(need).ifPresent(library -> early.put(need, library)));
        // The log does not say which kind of file a -l option found. Archives need one another, and systems ship shared
        // files.
        boolean archive = early.entrySet().stream()
                .anyMatch(entry -> Named.isArchive(entry.getValue())
                        || line.isStaticAt(entry.getValue())
                        || (!Named.isShared(entry.getValue())
                                && !line.mentions("--as-needed")
                                && (entry.getKey().home().isEmpty()
                                        || Named.isArchive(entry.getKey().object()))));
        unmet.claim(archive ? Cause.LINK_ORDER : Cause.AS_NEEDED, early::containsKey)
                .ifPresent(claim -> {
                    String libraries = String.join(" ", new LinkedHashSet<>(early.values()));
                    claim.draft()
                            .rootedIn(libraries)
                            .saying(libraries + " comes before " + claim.user()
                                    + " on the link line, so the linker is done with it before it is needed")
                            .detail(
                                    "An archive gives only what earlier files lack (link-order). Under --as-needed, the default of many compilers, so does a shared library (as-needed).")
                            .advise("move " + libraries
                                    + " after the files that use it; in a makefile, from LDFLAGS to LDLIBS");
                    cmakeTarget("").ifPresent(target -> claim.draft().advise(CMakeAdvice.reorder(target)));
                });
    }

    private boolean isAbsent(Unmet.Need need) {
        boolean itself = need.isAt(home -> home.isFile(Named.containerOf(need.object())));
        boolean implied = need.isAt(home -> home.stem().matches("lib(?:std)?c\\+\\+")
                && line.isKnown()
                && line.mentions("++")
                && !line.hasCDriver()
                && !need.symbol().hasLibcxx()
                && !line.mentions("-nostdlib")
                && !line.mentions("-nodefaultlibs")
                && !line.mentions("-stdlib="));
        return (need.home().isPresent() || evidence.definitionOf(need).isPresent())
                && providerOf(need).isEmpty()
                && !itself
                && !implied;
    }

    void absentLibraries() {
        unmet.claim(
                        Cause.STATIC_DEPENDENCY,
                        need -> isAbsent(need)
                                && Named.isArchive(need.object())
                                && !(line.hasCDriver()
                                        && need.symbol().isCxx()
                                        && need.isOfRuntime()
                                        && !need.object().startsWith("/")))
                .ifPresent(claim -> {
                    String archives = Words.list(claim.needs().stream()
                            .map(need -> Named.nameOf(need.object()))
                            .toList());
                    addLibraries(
                                    claim,
                                    archives + " needs " + librariesOf(claim)
                                            + ", and an archive does not bring its dependencies along",
                                    " after " + archives)
                            .advise("or link the shared form of " + archives
                                    + "; pkg-config --static --libs lists what an archive needs");
                });
        unmet.claim(Cause.MISSING_DEPENDENCY, this::isAbsent).ifPresent(claim -> {
            addLibraries(
                    claim,
                    claim.user() + " uses " + librariesOf(claim)
                            + (line.isKnown()
                                    ? ", which the link line does not name"
                                    : ", which seems to be missing from the link line"),
                    " at the end of the link line");
        });
    }

    private String librariesOf(Unmet.Claim claim) {
        return Words.list(claim.needs().stream()
                .map(need -> evidence.definitionOf(need)
                        .map(Sightings.Sighting::fileName)
                        .orElseGet(() -> need.home().orElseThrow().stem()))
                .toList());
    }

    private Draft addLibraries(Unmet.Claim claim, String headline, String where) {
        List<KnownLibrary> homes = Unmet.homesOf(claim.needs());
        // A library that is built on another has the longer name, as libnl-route-3 has, and must come first.
        String options = homes.stream()
                .sorted(Comparator.comparingInt((KnownLibrary home) ->
                        home.isSystem() ? 0 : -home.stem().length()))
                .map(KnownLibrary::linkOption)
                .collect(Collectors.joining(" "));
        Draft draft = claim.draft().rootedIn(librariesOf(claim)).saying(headline);
        if (homes.stream().anyMatch(home -> home.stem().endsWith("c++"))) {
            draft.advise("link with the C++ driver (g++ or clang++), which adds the C++ library");
        }
        if (homes.stream().anyMatch(home -> home.stem().startsWith("libmpi"))) {
            draft.advise("link with MPI's wrapper (mpicc, mpicxx or mpifort), which adds its libraries");
        }
        draft.advise("add " + (options.isEmpty() ? librariesOf(claim) : options) + where);
        Optional<String> cmake = cmakeTarget(claim.first().object());
        if (!options.isEmpty()) {
            cmake.ifPresent(target -> draft.advise(CMakeAdvice.add(target, Texts.words(options, " "))));
        }
        if (!line.isKnown() || line.isPartial()) {
            draft.detail(
                    "The log does not show the whole link line. If the library is on it, it comes too early (link-order): move it instead.");
        }
        if (!line.isKnown()) {
            draft.detail("To get the line into the log, build with "
                    + (cmake.isPresent() ? "cmake --build DIR -v." : "make V=1, or the like."));
        }
        homes.stream()
                .filter(home -> !home.isSystem() && !isShown(home))
                .limit(3)
                .forEach(home -> home.developmentPackages()
                        .ifPresent(packages ->
                                draft.detail("If " + home.stem() + " is not installed: " + packages + ".")));
        return draft;
    }

    private boolean isShown(KnownLibrary home) {
        return unmet.inquiry
                .clues
                .aboutFamily(Clue.Kind.FILE, home.stem() + ".so")
                .anyMatch(clue -> clue.subject().matches(".*\\.(?:so|a)"));
    }

    private Optional<String> cmakeTarget(String user) {
        CommandLine command = unmet.first.setting().link();
        return command == null
                ? CMakeAdvice.target(user, unmet.inquiry.clues.targetsAfter(unmet.first), "")
                : CMakeAdvice.target(user, command.words().stream(), command.output());
    }

    /** The library is on the line, in a good place, and lacks the symbol. */
    void presentLibraries() {
        unmet.claim(
                        Cause.TOO_OLD,
                        need -> need.home().isPresent()
                                && line.isKnown()
                                && !need.isAt(home -> home.isFile(Named.containerOf(need.object()))))
                .ifPresent(claim -> Inquiry.confirm(
                        SymbolEvidenceRules.tooOld(claim, Unmet.namesOf(Unmet.homesOf(claim.needs())))
                                .detail(
                                        "It is on the link line, so the linker took another version or configuration than the headers are from."),
                        "to see whether a better copy is hidden behind it, run this where the build ran",
                        List.of("whylink", "find", Inquiry.symbol(claim.first()))));
    }
}
