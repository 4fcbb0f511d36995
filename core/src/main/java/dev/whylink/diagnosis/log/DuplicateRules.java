package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.log.Complaint;
import dev.whylink.model.Cause;
import java.util.List;

/** Two definitions in one link, or two copies of a library in one process. */
final class DuplicateRules {
    private DuplicateRules() {}

    static void explain(Inquiry inquiry, Complaint complaint) {
        Draft draft =
                complaint.cause() == Cause.STATIC_COPY ? twoCopies(inquiry, complaint) : twice(inquiry, complaint);
        for (String file : List.of(complaint.provider(), complaint.object())) {
            if (!file.isEmpty()) {
                draft.evidence(file, "has a definition");
            }
        }
    }

    private static Draft twoCopies(Inquiry inquiry, Complaint complaint) {
        return inquiry.draft(complaint, Cause.STATIC_COPY)
                .rootedIn(complaint.provider())
                .symptom(done -> "registers " + done.listed() + " twice")
                .saying("the process holds two copies of " + complaint.words())
                .detail(
                        "Two of its libraries or plugins each carry their own, or are linked against different versions.")
                .advise("link all of them against one shared copy");
    }

    private static Draft twice(Inquiry inquiry, Complaint complaint) {
        Draft draft = inquiry.draft(complaint, Cause.DEFINED_TWICE)
                .rootedIn("link " + complaint.setting().step())
                .symptom(done -> "defines " + done.listed() + " a second time")
                .saying(done -> done.listed() + (done.count() == 1 ? " is" : " are")
                        + " defined in more than one file of the link");
        if (!complaint.object().isEmpty() && complaint.object().equals(complaint.provider())) {
            return draft.advise("name " + complaint.object() + " only once on the link line");
        }
        if (complaint.hint() == Complaint.Hint.UNINITIALIZED) {
            return Wording.commonSymbol(draft);
        }
        return draft.advise(
                "keep one definition: in a header, make a function inline and a variable extern; and link each file or library once");
    }
}
