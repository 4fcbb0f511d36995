package dev.whylink.diagnosis.log;

import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import java.util.HashMap;
import java.util.Map;

/** Two versions of one library in one process. */
final class MixedVersionRules {
    private MixedVersionRules() {}

    static void stated(Inquiry inquiry, Complaint complaint) {
        Draft draft = tell(inquiry.draft(complaint, Cause.TWO_SONAMES), complaint.subject(), complaint.provider());
        if (!complaint.object().isEmpty()) {
            draft.evidence(complaint.object(), "needs " + complaint.subject());
        }
    }

    /** Among the libraries that one trace or one {@code ldd} listing shows. */
    static void inProcesses(Inquiry inquiry) {
        Map<String, Clue> seen = new HashMap<>();
        inquiry.clues.of(Clue.Kind.LOADED).forEach(clue -> {
            Clue first = seen.putIfAbsent(clue.step() + " " + LibraryNames.family(clue.subject()), clue);
            if (first != null && areVersions(first, clue)) {
                Complaint complaint = new Complaint(Tool.GLIBC, Code.MIXED_VERSIONS, first.subject(), first.line())
                        .severity(Severity.WARNING);
                complaint.lines().add(clue.line());
                tell(inquiry.draft(complaint, Cause.TWO_SONAMES), first.subject(), clue.subject())
                        .evidence(first.detail(), "is loaded")
                        .evidence(clue.detail(), "is loaded too");
            }
        });
    }

    /** Not a link and its target, not flavours such as libpcre2-8 and libpcre2-16, and not a wheel's renamed copy. */
    private static boolean areVersions(Clue one, Clue other) {
        String numbered = ".*[A-Za-z]-\\d{1,2}(?:\\.\\d+)*\\.so.*";
        return !one.subject().startsWith(other.subject())
                && !other.subject().startsWith(one.subject())
                && (LibraryNames.stem(one.subject()).equals(LibraryNames.stem(other.subject()))
                        || (one.subject().matches(numbered) && other.subject().matches(numbered)));
    }

    private static Draft tell(Draft draft, String one, String other) {
        return draft.subject(other)
                .rootedIn(Named.familyOf(one))
                .symptom("brings in " + one + " and " + other)
                .saying("two versions of one library meet in one process: " + one + " and " + other)
                .detail("Calls meant for one may bind to the other.")
                .advise("rebuild whatever needs one of them against the other, or install versions that agree");
    }
}
