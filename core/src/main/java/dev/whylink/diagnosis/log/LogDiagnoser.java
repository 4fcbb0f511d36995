package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.RootCauses;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.log.Transcript;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hands the complaints of a log to the rules for their kinds. */
public final class LogDiagnoser {
    /** A finding, and the complaints that it accounts for. */
    public record Account(Finding finding, List<Complaint> complaints) {}

    private static final int MOST_LINES = 50;

    private LogDiagnoser() {}

    /** Errors first, and else in the order of the log. */
    public static List<Account> explain(Transcript transcript, RootCauses rootCauses) {
        Inquiry inquiry = new Inquiry(transcript);
        List<Complaint> complaints = Echoes.fold(transcript.complaints());
        Map<String, List<Complaint>> symbols = new LinkedHashMap<>();
        List<Complaint> files = new ArrayList<>();
        for (Complaint complaint : Cascades.roots(complaints)) {
            if (complaint.code() == Code.UNDEFINED_SYMBOL) {
                String event = complaint.tool().isLinker()
                        ? "link " + linkOf(complaint)
                        : complaint.tool() + complaint.object() + complaint.provider();
                symbols.computeIfAbsent(event, _ -> new ArrayList<>()).add(complaint);
            } else {
                files.add(complaint);
            }
        }
        files.forEach(complaint -> explain(inquiry, complaint));
        for (List<Complaint> event : symbols.values()) {
            Unmet unmet = new Unmet(inquiry, event);
            if (event.getFirst().tool().isLinker()) {
                LinkSymbolRules.explain(unmet);
            } else {
                LoadSymbolRules.explain(unmet);
            }
        }
        MixedVersionRules.inProcesses(inquiry);
        return inquiry.accounts.merged(rootCauses);
    }

    /** The first lines that tell of any of them. */
    public static List<Long> linesOf(List<Complaint> complaints) {
        return complaints.stream()
                .flatMap(complaint -> complaint.lines().stream())
                .distinct()
                .sorted()
                .limit(MOST_LINES)
                .toList();
    }

    private static String linkOf(Complaint complaint) {
        CommandLine link = complaint.setting().link();
        return link == null ? String.valueOf(complaint.setting().step()) : link.fingerprint();
    }

    private static void explain(Inquiry inquiry, Complaint complaint) {
        switch (complaint.code()) {
            case INTERPRETER_NOT_FOUND -> InterpreterRules.explain(inquiry, complaint);
            case VERSION_NOT_FOUND -> VersionRules.explain(inquiry, complaint);
            case MIXED_VERSIONS -> MixedVersionRules.stated(inquiry, complaint);
            case DUPLICATE_SYMBOL -> DuplicateRules.explain(inquiry, complaint);
            case PROBE_FAILED -> ProbeRule.explain(inquiry, complaint);
            default -> {
                if (complaint.code() != Code.LIBRARY_NOT_FOUND || complaint.cause() == Cause.WRONG_ARCHITECTURE) {
                    UnusableFileRules.explain(inquiry, complaint);
                } else if (complaint.tool().isLinker() && complaint.object().isEmpty()) {
                    LinkLibraryRules.explain(inquiry, complaint);
                } else {
                    LoadLibraryRules.explain(inquiry, complaint);
                }
            }
        }
    }
}
