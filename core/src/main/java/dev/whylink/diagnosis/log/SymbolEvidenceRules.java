package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.log.Sightings.Sighting;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.fs.PathNames;
import dev.whylink.log.Clue;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.model.Cause;
import dev.whylink.util.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the log itself shows about an undefined symbol, in a link or a load. */
final class SymbolEvidenceRules {

    private static final int MOST_COMPARED = 200;

    private final Unmet unmet;
    private final Sightings sightings;

    SymbolEvidenceRules(Unmet unmet) {
        this.unmet = unmet;
        sightings = unmet.inquiry.clues.sightings(unmet.first.tool());
    }

    private List<Sighting> sightings(Clue.Kind kind) {
        return unmet.left().stream()
                .flatMap(need -> sightings.of(kind, need.symbol()))
                .distinct()
                .toList();
    }

    /** Where the log shows the very symbol to be exported. */
    Optional<Sighting> definitionOf(Unmet.Need need) {
        return sightings.of(Clue.Kind.DEFINED, need.symbol()).findFirst();
    }

    private static boolean isSame(Sighting seen, Unmet.Need need) {
        return seen.symbol().display().equals(need.symbol().display());
    }

    void shown() {
        for (Sighting seen : sightings(Clue.Kind.DEFINED_IN_SLICE)) {
            if (!seen.file().equals(unmet.first.arch())) {
                unmet.claim(Cause.MISSING_IN_SLICE, need -> isSame(seen, need))
                        .ifPresent(claim -> oneSlice(claim, "the " + seen.file() + " slice defines it"));
            }
        }
        for (Sighting seen : sightings(Clue.Kind.LOCAL)) {
            unmet.claim(
                            Cause.HIDDEN_IN_PROVIDER,
                            need -> isSame(seen, need)
                                    && definitionOf(need)
                                            .filter(other -> other.file().equals(seen.file()))
                                            .isEmpty())
                    .ifPresent(claim -> hidden(claim, seen.file()));
        }
        for (Unmet.Need need : unmet.left().stream().limit(MOST_COMPARED).toList()) {
            if (definitionOf(need).isEmpty()) {
                nearMiss(need);
            }
        }
    }

    static void oneSlice(Unmet.Claim claim, String evidence) {
        String arch = claim.first().arch();
        claim.draft()
                .saying(done ->
                        (arch.isEmpty() ? "one" : "the " + arch) + " slice of a universal build lacks " + done.listed())
                .detail(evidence)
                .advise("configure and build each architecture by itself, and join the results with lipo -create");
    }

    static void hidden(Unmet.Claim claim, String provider) {
        claim.draft()
                .rootedIn(Named.nameOf(provider))
                .saying(done -> Named.nameOf(provider) + " defines " + done.listed() + " but does not export "
                        + Words.them(done.count()))
                .evidence(provider, "has a local or hidden definition")
                .advise(
                        "give it default visibility there, or link the library that needs it against one that exports it");
    }

    private void nearMiss(Unmet.Need need) {
        sightings
                .nearest(need.symbol())
                .ifPresent(seen -> new SymbolNameRules(unmet)
                        .mismatch(need.symbol().missedBy(seen.symbol()).orElseThrow(), seen.fileName(), need::equals)
                        .ifPresent(claim -> claim.draft()
                                .evidence(
                                        seen.file(), "defines " + seen.symbol().display() + " instead")));
    }

    static Draft tooOld(Unmet.Claim claim, String provider) {
        return claim.draft()
                .rootedIn(provider)
                .saying(done -> Wording.tooOld(provider, claim.user(), done.listed()))
                .advise("use the " + provider + " that " + claim.user()
                        + " was built against, or rebuild against this one");
    }

    static void shadowed(Unmet.Claim claim, String found) {
        claim.draft()
                .rootedIn(Named.familyOf(found))
                .saying(done -> Wording.shadowed(Named.nameOf(found), claim.user(), done.listed()))
                .evidence(found, "comes first")
                .advise("take " + PathNames.parent(found) + " off the search path for this "
                        + (claim.first().tool().isLinker() ? "build" : "program")
                        + ", or use its libraries throughout");
    }

    /** A copy of a need's library, outside the system's directories, that the log shows being preferred. */
    Optional<String> intruder(Unmet.Need need) {
        Complaint complaint = need.complaint();
        Predicate<String> provides = path -> need.isAt(home -> home.isFile(path))
                || (!complaint.provider().isEmpty()
                        && Named.familyOf(path).equals(Named.familyOf(complaint.provider())))
                || definitionOf(need)
                        .filter(seen -> Named.familyOf(seen.file()).equals(Named.familyOf(path)))
                        .isPresent()
                || Named.familyOf(path).equalsIgnoreCase("lib" + need.symbol().mark());
        Stream<String> hiding =
                unmet.inquiry.clues.of(Clue.Kind.HIDDEN_BY).map(clue -> clue.detail() + "/" + clue.subject());
        Stream<String> loaded = unmet.inquiry.clues.of(Clue.Kind.LOADED).map(Clue::detail);
        CommandLine link = complaint.setting().link();
        Stream<String> linked =
                link == null ? Stream.empty() : link.words().stream().filter(Named::isShared);
        // A system library was linked against the system's libraries, and conda's come first once its directory is
        // named.
        Stream<String> ofConda = link == null || !Named.isShared(complaint.object())
                ? Stream.empty()
                : link.words().stream()
                        .filter(word -> word.startsWith("-L") || word.contains("-rpath"))
                        .map(word -> Named.environmentOf(word.substring(Math.max(0, word.indexOf('/'))) + "/"))
                        .filter(environment -> !environment.isEmpty())
                        .flatMap(environment ->
                                need.home().stream().map(home -> environment + "/lib/" + home.stem() + ".so"));
        return Stream.of(hiding, loaded, linked, ofConda)
                .flatMap(paths -> paths)
                .filter(path -> provides.test(path) && !path.equals(complaint.object()))
                .filter(path -> definitionOf(need)
                        .map(seen -> seen.file().contains("/") && !seen.file().equals(path))
                        .orElse(Named.isPrivate(path) && Named.isSystem(complaint.object())))
                .findFirst();
    }

    void intruders() {
        for (Unmet.Need need : unmet.left().stream().limit(MOST_COMPARED).toList()) {
            intruder(need)
                    .ifPresent(found ->
                            unmet.claim(Cause.SHADOWED, need::equals).ifPresent(claim -> shadowed(claim, found)));
        }
    }
}
