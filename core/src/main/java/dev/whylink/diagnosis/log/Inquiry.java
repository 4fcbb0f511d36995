package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.fix.Offer;
import dev.whylink.diagnosis.fix.Remedy;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.fs.PathNames;
import dev.whylink.log.Clue;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.log.ConfigureProbe;
import dev.whylink.log.Tool;
import dev.whylink.log.Transcript;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Fix;
import dev.whylink.model.Step;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One log under diagnosis: its clues, and the drafts so far. */
final class Inquiry {

    final Clues clues;
    final Accounts accounts = new Accounts();

    Inquiry(Transcript transcript) {
        clues = new Clues(transcript);
    }

    /** Whoever has the need, as a sentence can name it. */
    static String userOf(Complaint complaint) {
        CommandLine link = complaint.setting().link();
        String output = link == null ? "" : link.output();
        boolean passing = complaint.tool().isLinker()
                && (complaint.object().startsWith("/tmp/") || complaint.object().startsWith("/var/folders/"));
        return Stream.of(passing ? "" : complaint.object(), complaint.program(), output, "the program")
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    static String nameOfUser(Complaint complaint) {
        return Named.nameOf(userOf(complaint));
    }

    Draft draft(Complaint complaint, Cause cause) {
        return draft(new ArrayList<>(List.of(complaint)), cause);
    }

    /** A draft that accounts for some complaints. More may be put in the list later. */
    Draft draft(List<Complaint> complaints, Cause cause) {
        Complaint first = complaints.getFirst();
        String object = userOf(first);
        List<Step> chain = new ArrayList<>(List.of(new Step(Step.Relation.STARTS, object)));
        if (!first.program().isEmpty() && !PathNames.name(first.program()).equals(PathNames.name(object))) {
            chain = List.of(new Step(Step.Relation.STARTS, first.program()), new Step(Step.Relation.NEEDS, object));
        }
        ConfigureProbe probe = first.probe();
        Draft draft = new Draft(probe == null ? first.code() : Code.PROBE_FAILED, cause, object, first.arch(), chain)
                .when(whenOf(first))
                .severity(first.severity());
        complaints.forEach(complaint -> name(draft, complaint));
        if (probe != null) {
            ProbeRule.describe(draft, probe, first.code() != Code.PROBE_FAILED);
        }
        accounts.add(draft, complaints);
        return draft;
    }

    static void name(Draft draft, Complaint complaint) {
        if (!complaint.subject().isEmpty()) {
            boolean symbol = complaint.code() == Code.UNDEFINED_SYMBOL || complaint.code() == Code.DUPLICATE_SYMBOL;
            draft.subjects(List.of(new Subject(
                    complaint.subject(), symbol ? PrintedSymbol.of(complaint).display() : complaint.subject())));
        }
    }

    private static When whenOf(Complaint complaint) {
        if (complaint.tool().isLinker() || complaint.code() == Code.PROBE_FAILED) {
            return When.LINK;
        }
        boolean opened = complaint.program().isEmpty()
                && (complaint.object().endsWith(".so")
                        || complaint.object().endsWith(".node")
                        || complaint.code() == Code.BAD_PLUGIN);
        return opened ? When.DLOPEN : When.START;
    }

    /** Where the log cannot settle the cause: the likely ones in order, and the command that tells them apart. */
    static Draft doubt(Draft draft, List<String> likely, String where, List<String> command) {
        for (int i = 0; i < likely.size(); i++) {
            draft.detail((i == 0 ? "Most likely, " : "Or ") + likely.get(i) + ".");
        }
        return confirm(draft, "to tell which, run this " + where, command);
    }

    static Draft confirm(Draft draft, String summary, List<String> command) {
        return draft.offer(List.of(Offer.of(
                new Remedy(List.of(new Fix(Fix.Kind.ADVICE, false, false, summary, command, Map.of())), null))));
    }

    /** What an interpreter opens, and from where, only its run shows. */
    List<String> watchOr(Complaint complaint, List<String> otherwise) {
        boolean opened = complaint.program().isEmpty()
                && (complaint.tool() == Tool.GLIBC || complaint.subject().startsWith("Java_"))
                && clues.of(Clue.Kind.INTERPRETER).findAny().isPresent();
        return opened ? List.of("whylink", "run", "--", "COMMAND") : otherwise;
    }

    /** A file that the log names, as an operand. What starts with a dash would be taken for an option. */
    static String operand(String path, String placeholder) {
        return path.isEmpty() || path.startsWith("the ") ? placeholder : path.startsWith("-") ? "./" + path : path;
    }

    /** A symbol that the log names, as an operand. Nothing put before a leading dash would leave it the same symbol. */
    static String symbol(Complaint complaint) {
        return complaint.subject().startsWith("-") ? "SYMBOL" : complaint.subject();
    }
}
