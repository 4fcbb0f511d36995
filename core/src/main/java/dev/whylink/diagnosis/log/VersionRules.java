package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.fs.PathNames;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import dev.whylink.model.Severity;
import dev.whylink.util.Texts;
import java.util.List;
import java.util.Optional;

/** A library lacks a symbol version, or has too low a compatibility version. Whose copy it is tells why. */
final class VersionRules {
    private VersionRules() {}

    /** It came through LD_LIBRARY_PATH, or is another installation's copy of a library that every system has. */
    private static boolean isStranger(Inquiry inquiry, String provider, String user) {
        String environment = Named.environmentOf(provider);
        boolean apart = environment.isEmpty()
                ? PathNames.sharedDepth(provider, Named.tidy(user)) < (provider.startsWith("/home/") ? 3 : 2)
                : !environment.equals(Named.environmentOf(user));
        return (apart && KnownLibraries.isSystem(PathNames.name(provider)))
                || inquiry.clues
                        .of(Clue.Kind.VARIABLE)
                        .flatMap(clue -> Texts.words(clue.detail(), ":").stream())
                        .anyMatch(directory -> Named.tidy(directory).equals(PathNames.parent(provider)));
    }

    private static boolean spansLibraries(Draft draft) {
        return draft.subjectNames().stream()
                        .map(version -> version.split("_", 2)[0])
                        .distinct()
                        .count()
                > 1;
    }

    static void explain(Inquiry inquiry, Complaint complaint) {
        String provider = Named.tidy(complaint.provider());
        String name = PathNames.name(provider);
        String user = Inquiry.nameOfUser(complaint);
        Optional<String> better = inquiry.clues
                .of(Clue.Kind.HAS_VERSION)
                .filter(clue -> clue.subject().equals(complaint.subject())
                        && clue.detail().contains("/")
                        && !Named.tidy(clue.detail()).equals(provider))
                .map(Clue::detail)
                .findFirst();
        boolean intruder = Named.isPrivate(provider)
                && (Named.isSystem(complaint.object()) || isStranger(inquiry, provider, complaint.object()));
        // An environment has a C++ library of its own, new enough for its packages.
        boolean bypassed = Named.isSystem(provider)
                && !name.matches("lib[cm]\\.so.*|libpthread.*")
                && !Named.environmentOf(complaint.object()).isEmpty()
                && !complaint.object().contains("site-packages/");
        boolean shadowed = better.isPresent() || intruder || bypassed;
        Draft draft = inquiry.draft(complaint, shadowed ? Cause.SHADOWED : Cause.TOO_OLD)
                .rootedIn(Named.isSystem(provider) ? "" : PathNames.parent(provider));
        if (complaint.severity() == Severity.WARNING) {
            draft.symptom("needs versions of " + name)
                    .saying(name + " has no symbol versions, and " + user + " was built against a copy that has")
                    .detail(Wording.NO_VERSION_INFORMATION);
        } else if (complaint.tool() == Tool.DYLD) {
            draft.symptom("needs compatibility version " + complaint.version() + " of " + name)
                    .saying(name + " is too old for " + user + ": it " + complaint.words() + ", not "
                            + complaint.version());
        } else {
            draft.symptom(done -> "needs " + done.listed() + " of " + name)
                    .saying(done -> shadowed
                            ? Wording.shadowed(name, user, done.listed())
                            : Wording.tooOld(spansLibraries(done) ? "this system" : name, user, done.listed()));
        }
        draft.evidence(provider, "is the copy in use");
        better.ifPresent(path -> draft.evidence(path, "has the version"));
        if (shadowed) {
            draft.advise(
                    Named.isSystem(provider)
                            ? "have the newer copy found first, with an rpath or LD_LIBRARY_PATH"
                            : "update or remove " + provider
                                    + ", or take its directory off the search path for this program");
        } else if (complaint.subject().startsWith("GLIBC_")) {
            draft.advise(
                    "build " + user
                            + " on this system or one with an older glibc, or run it on a newer one, as in a container; never replace the system's glibc");
        } else {
            draft.advise("install a newer " + name + ", or build " + user + " against this one");
            Inquiry.confirm(
                    draft,
                    "to see whether a newer copy is hidden behind it (shadowed), run this where it failed",
                    List.of("whylink", "find", Inquiry.operand(name, "LIBRARY")));
        }
    }
}
