package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.RootCauses;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.log.Complaint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The drafts of one log with the complaints behind them, to be merged into findings. */
final class Accounts {
    private record Entry(Draft draft, List<Complaint> complaints) {}

    private final List<Entry> entries = new ArrayList<>();

    void add(Draft draft, List<Complaint> complaints) {
        entries.add(new Entry(draft, complaints));
    }

    List<LogDiagnoser.Account> merged(RootCauses rootCauses) {
        Map<String, List<Entry>> byRoot = new LinkedHashMap<>();
        Map<String, String> rootOfSubject = new HashMap<>();
        for (Entry entry : entries) {
            // Drafts of one cause that share a subject are one fault, met by several targets.
            Draft draft = entry.draft();
            String kind = draft.code() + " " + draft.cause() + " " + draft.severity() + " ";
            String root = draft.subjectNames().stream()
                    .map(name -> rootOfSubject.get(kind + name))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(draft.key());
            draft.subjectNames().forEach(name -> rootOfSubject.putIfAbsent(kind + name, root));
            byRoot.computeIfAbsent(root, _ -> new ArrayList<>()).add(entry);
        }
        return byRoot.values().stream()
                .map(group -> account(group, rootCauses))
                .sorted(Comparator.comparing((LogDiagnoser.Account account) ->
                                account.finding().severity())
                        .thenComparing(account -> account.finding().lines().getFirst()))
                .toList();
    }

    private static LogDiagnoser.Account account(List<Entry> group, RootCauses rootCauses) {
        List<Complaint> complaints =
                group.stream().flatMap(entry -> entry.complaints().stream()).toList();
        return new LogDiagnoser.Account(
                rootCauses.unite(group.stream().map(Entry::draft).toList()).at(LogDiagnoser.linesOf(complaints)),
                complaints);
    }
}
