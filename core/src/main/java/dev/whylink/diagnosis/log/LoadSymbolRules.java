package dev.whylink.diagnosis.log;

import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.log.Clue;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Why a loader found no definition of a symbol, surest rule first. */
final class LoadSymbolRules {

    private final Unmet unmet;
    private final SymbolEvidenceRules evidence;
    private final SymbolNameRules names;
    private final String object;
    private final String provider;

    private LoadSymbolRules(Unmet unmet) {
        this.unmet = unmet;
        evidence = new SymbolEvidenceRules(unmet);
        names = new SymbolNameRules(unmet);
        object = unmet.first.object();
        provider = unmet.first.provider();
    }

    static void explain(Unmet unmet) {
        new LoadSymbolRules(unmet).apply();
    }

    private void apply() {
        names.glibcOnMusl(unmet.first.tool() == Tool.MUSL);
        evidence.shown();
        evidence.intruders();
        systemFileMisled();
        names.versioned();
        entryPoint();
        definedElsewhere();
        names.cDeclaredAsCxx(_ -> false);
        names.fortranSpellings();
        names.stringAbi(need -> need.home().isPresent() && !unmet.first.tool().isApple());
        names.otherRelease(_ -> true);
        namedProvider();
        names.classData();
        fromHost();
        wellKnown();
        namesake();
        unmet.joinKin();
        unmet.claim(Cause.UNKNOWN, _ -> true).ifPresent(this::unknown);
    }

    /** The system's files agree with one another, so a copy from elsewhere got in between. */
    private void systemFileMisled() {
        Optional<String> searched = unmet.inquiry
                .clues
                .of(Clue.Kind.VARIABLE)
                .filter(clue -> clue.subject().endsWith("LIBRARY_PATH"))
                .flatMap(clue -> Texts.words(clue.detail(), ":").stream())
                .filter(directory -> Named.isPrivate(directory + "/"))
                .findFirst();
        if (Named.isSystem(object)
                && (Named.isPrivate(provider) || (searched.isPresent() && !provider.contains("/")))) {
            unmet.claim(Cause.SHADOWED, _ -> true)
                    .ifPresent(claim -> SymbolEvidenceRules.shadowed(
                            claim,
                            provider.contains("/")
                                    ? provider
                                    : searched.orElseThrow() + "/"
                                            + (provider.isEmpty()
                                                    ? claim.needs()
                                                            .getFirst()
                                                            .home()
                                                            .map(KnownLibrary::stem)
                                                            .orElse("the library")
                                                    : provider)));
        }
    }

    private void entryPoint() {
        unmet.claim(
                        Cause.MISSING_IN_SLICE,
                        need -> need.symbol().display().endsWith(Wording.LIBTOOL_TABLE)
                                && unmet.first.tool().isApple())
                .ifPresent(claim -> Inquiry.confirm(
                        Wording.libtoolTable(claim.draft(), "the build that fails")
                                .saying(
                                        claim.user()
                                                + " lacks the symbol table that libtool generates, most likely in one slice of a universal build"),
                        "to see which slice lacks it, run",
                        List.of("whylink", "check", Inquiry.operand(object, "LIBRARY"))));
    }

    private boolean isLoaded(Predicate<String> test) {
        return unmet.inquiry.clues.of(Clue.Kind.LOADED).anyMatch(clue -> test.test(clue.subject()));
    }

    private void definedElsewhere() {
        for (Unmet.Need need : unmet.left()) {
            evidence.definitionOf(need)
                    .filter(seen ->
                            !seen.clue().detail().isEmpty() && !seen.fileName().equals(Named.nameOf(object)))
                    .ifPresent(seen -> definedIn(need, seen));
        }
    }

    private void definedIn(Unmet.Need need, Sightings.Sighting seen) {
        String file = seen.file();
        if (comparedWithAnother(need, seen)) {
            return;
        }
        boolean sameLibrary = Named.familyOf(file).equals(Named.familyOf(provider));
        Cause cause = sameLibrary
                ? Cause.SHADOWED
                : !provider.isEmpty() && unmet.first.tool().isApple()
                        ? Cause.WRONG_PROVIDER
                        : Named.isShared(file)
                                ? Cause.MISSING_DEPENDENCY
                                : Named.isArchive(file) || file.endsWith(".o")
                                        ? Cause.UNKNOWN
                                        : Cause.NOT_EXPORTED_BY_HOST;
        if (cause == Cause.UNKNOWN) {
            return;
        }
        unmet.claim(cause, need::equals).ifPresent(claim -> {
            claim.draft().evidence(file, "defines it");
            switch (cause) {
                case SHADOWED -> SymbolEvidenceRules.shadowed(claim, provider);
                case WRONG_PROVIDER ->
                    claim.draft()
                            .saying(done -> claim.user() + " expects " + done.listed() + " in " + Named.nameOf(provider)
                                    + ", and " + seen.fileName() + " has it")
                            .advise("link " + claim.user() + " again, against these libraries");
                case MISSING_DEPENDENCY ->
                    notLinked(claim, Named.baseOf(file), LibraryNames.linkOption(Named.baseOf(file)));
                default -> notExported(claim, seen.fileName());
            }
        });
    }

    /** nm was also run on another version of the library, and listed no definition there. */
    private boolean comparedWithAnother(Unmet.Need need, Sightings.Sighting seen) {
        Optional<String> lacking = unmet.inquiry
                .clues
                .of(Clue.Kind.TYPED)
                .map(Clue::subject)
                .filter(command -> command.startsWith("nm "))
                .flatMap(command -> Texts.words(command, " ").stream())
                .filter(word -> Named.isShared(word)
                        && !word.equals(seen.file())
                        && Named.familyOf(word).equals(Named.familyOf(seen.file())))
                .findFirst();
        lacking.ifPresent(file -> {
            boolean later = Texts.compareVersions(Named.nameOf(file), seen.fileName()) > 0;
            unmet.claim(later ? Cause.REMOVED : Cause.SHADOWED, need::equals).ifPresent(claim -> {
                claim.draft().evidence(seen.file(), "defines it");
                if (later) {
                    claim.draft()
                            .saying(done -> Named.nameOf(file) + " no longer has " + done.listed())
                            .advise("rebuild " + claim.user() + " against it, or go back to " + seen.fileName());
                } else {
                    SymbolEvidenceRules.shadowed(claim, file);
                }
            });
        });
        return lacking.isPresent();
    }

    /** dyld says in which library the symbol should be. */
    private void namedProvider() {
        if (provider.isEmpty()) {
            return;
        }
        unmet.claim(Cause.TOO_OLD, _ -> true).ifPresent(claim -> {
            if (Named.isSystem(provider)) {
                claim.draft()
                        .rootedIn(provider)
                        .saying(done ->
                                Wording.tooOld("this system's " + Named.nameOf(provider), claim.user(), done.listed()))
                        .advise(
                                "build " + claim.user()
                                        + " with a deployment target no later than this system (MACOSX_DEPLOYMENT_TARGET), or upgrade the system");
            } else {
                SymbolEvidenceRules.tooOld(claim, Named.nameOf(provider));
            }
            claim.draft().evidence(provider, "lacks it");
            if (!claim.first().words().isEmpty()) {
                claim.draft().evidence(object, claim.first().words().replaceFirst("^(?:which )?(?:was )?", "was "));
            }
        });
    }

    private void fromHost() {
        Optional<String> interpreter =
                unmet.inquiry.clues.of(Clue.Kind.INTERPRETER).map(Clue::subject).findFirst();
        boolean component = Named.nameOf(object).startsWith("mca_");
        unmet.claim(
                        Cause.LOCAL_SCOPE,
                        need -> component
                                && interpreter.isPresent()
                                && (need.symbol().entity().isEmpty()
                                        || KnownLibraries.named("libopen-pal.so")
                                                .orElseThrow()
                                                .offers(need.symbol().entity())))
                .ifPresent(claim -> claim.draft()
                        .rootedIn("Open MPI")
                        .saying("Open MPI's components cannot see its libraries, because " + interpreter.orElseThrow()
                                + " opened those with RTLD_LOCAL")
                        .advise(
                                "use Open MPI 3.0 or later, whose components name their libraries, or build it with --disable-dlopen")
                        .advise("or open libmpi with RTLD_GLOBAL before MPI_Init, or name it in LD_PRELOAD"));
        unmet.claim(
                        Cause.NOT_EXPORTED_BY_HOST,
                        need -> need.isAt(home -> home.alwaysHad(need.symbol().entity())))
                .ifPresent(claim -> {
                    notExported(claim, "the program that embeds " + Unmet.namesOf(Unmet.homesOf(claim.needs())));
                    claim.draft()
                            .detail(
                                    "If that code is in a library that was opened with RTLD_LOCAL, open it with RTLD_GLOBAL (local-scope).");
                });
        unmet.claim(
                        Cause.TOO_OLD,
                        need -> need.isAt(home ->
                                home.isFramework() || home.offers(need.symbol().entity())))
                .ifPresent(claim -> {
                    String host = Unmet.namesOf(Unmet.homesOf(claim.needs()));
                    claim.draft()
                            .rootedIn(host)
                            .saying(done -> claim.user() + " was built for another release of " + host
                                    + ": this one lacks " + done.listed())
                            .advise("rebuild or reinstall " + claim.user() + " for the release in use");
                });
    }

    private static void notExported(Unmet.Claim claim, String host) {
        claim.draft()
                .rootedIn(host)
                .saying(done -> claim.user() + " expects " + done.listed() + " from " + host
                        + ", which does not export " + Words.them(done.count()))
                .advise(
                        "link the program with -rdynamic (CMake: ENABLE_EXPORTS), or against the shared form of that library");
    }

    private static void notLinked(Unmet.Claim claim, String libraries, String options) {
        claim.draft()
                .rootedIn(libraries)
                .saying(Wording.notLinked(claim.user(), libraries))
                .advise("link " + claim.user() + " with " + options
                        + ", after its objects; -Wl,-z,defs makes the link report such gaps");
    }

    /** A program, and a library with a released soname, got through a link that checked it. A module need not have. */
    private void wellKnown() {
        boolean wasChecked = !object.isEmpty()
                && (object.contains(".so.") || !object.matches(".*\\.(?:so|node|dylib|bundle|mex\\w*|oct)"));
        unmet.claim(
                        Cause.TOO_OLD,
                        need -> need.isAt(home -> isLoaded(home::isFile)
                                || home.isFile(object)
                                || (wasChecked && unmet.first.tool() != Tool.DYLD && !hasListing())))
                .ifPresent(claim -> Inquiry.confirm(
                        SymbolEvidenceRules.tooOld(claim, Unmet.namesOf(Unmet.homesOf(claim.needs())))
                                .detail("A better copy may be hidden behind it (shadowed), or " + claim.user()
                                        + " may not be linked against it at all (missing-dependency)."),
                        "to tell which, run this where it failed",
                        question(claim)));
        unmet.claim(
                        Cause.MISSING_DEPENDENCY,
                        need -> need.home().isPresent()
                                && !(need.symbol().isCxx() && !need.isOfRuntime() && !hasListing()))
                .ifPresent(claim -> {
                    List<KnownLibrary> homes = Unmet.homesOf(claim.needs());
                    notLinked(
                            claim,
                            Unmet.namesOf(homes),
                            homes.stream().map(KnownLibrary::linkOption).collect(Collectors.joining(" ")));
                    claim.draft()
                            .detail(
                                    unmet.first.tool().isApple()
                                            ? "That also happens when the library was for another architecture, and the linker ignored it (wrong-architecture)."
                                            : "If it is linked against it, the copy in use is too old (too-old).");
                    Inquiry.confirm(claim.draft(), "to confirm, run this where it failed", question(claim));
                });
    }

    /** A listing shows that the library whose name the symbol bears is loaded. */
    private void namesake() {
        unmet.claim(
                        Cause.TOO_OLD,
                        need -> isLoaded(name -> Named.familyOf(name)
                                .equalsIgnoreCase("lib" + need.symbol().mark())))
                .ifPresent(claim -> SymbolEvidenceRules.tooOld(
                                claim, "lib" + claim.needs().getFirst().symbol().mark())
                        .detail("A better copy may be hidden behind it (shadowed)."));
    }

    /** Whether the log shows which libraries are loaded. */
    private boolean hasListing() {
        return isLoaded(name -> name.startsWith("libc.so"));
    }

    private List<String> question(Unmet.Claim claim) {
        String program = claim.first().program();
        boolean plugin = object.endsWith(".so")
                && !program.isEmpty()
                && !Named.nameOf(object).startsWith("lib");
        return plugin
                ? List.of("whylink", "check", "--host", Inquiry.operand(program, ""), Inquiry.operand(object, ""))
                : unmet.inquiry.watchOr(
                        claim.first(),
                        List.of("whylink", "check", Inquiry.operand(program.isEmpty() ? object : program, "PROGRAM")));
    }

    private void unknown(Unmet.Claim claim) {
        String older = "the library that should have it is older than the one that " + claim.user()
                + " was built against (too-old), or hides a newer one (shadowed)";
        String unlinked =
                claim.user() + " is not linked against the library or object that defines it (missing-dependency)";
        boolean module = object.matches(".*\\.(?:so|node|bundle)")
                && !Named.nameOf(object).startsWith("lib");
        List<String> likely = new ArrayList<>(
                module || unmet.first.tool() == Tool.DYLD
                        ? List.of(
                                unlinked,
                                "the program that opens it has the symbol and does not export it (not-exported-by-host), or a library hides it (hidden-in-provider)",
                                older)
                        : List.of(older, unlinked));
        if (claim.needs().getFirst().symbol().hasNewStringAbi()) {
            likely.add("its library was built with _GLIBCXX_USE_CXX11_ABI=0 (cxx-abi)");
        }
        if (claim.first().subject().startsWith("Java_")) {
            likely.addFirst(
                    "no loaded library has this native method: System.loadLibrary was not called, or C++ defines it without extern \"C\" (language-linkage)");
        }
        claim.draft()
                .rootedIn(Named.nameOf(object).startsWith("mca_") ? "Open MPI" : object)
                .saying(done -> claim.user() + " needs " + (done.count() == 0 ? "a symbol" : done.listed())
                        + ", which nothing loaded exports");
        Inquiry.doubt(claim.draft(), likely, "where it failed", question(claim));
    }
}
