package dev.whylink.diagnosis;

import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Severity;
import dev.whylink.policy.Places;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;

/** Makes one finding of all the occurrences of each root cause. */
public final class RootCauses {
    private final Packages packages;
    private final Places places;
    private final Set<String> ids = new HashSet<>();

    public RootCauses(Packages packages, Places places) {
        this.places = places;
        this.packages = packages;
    }

    List<Finding> merge(List<Occurrence> occurrences) {
        Set<String> lackVersions = culpritsOf(Code.VERSION_NOT_FOUND, occurrences);
        Set<String> lackSymbols = culpritsOf(Code.UNDEFINED_SYMBOL, occurrences);
        Map<String, List<Occurrence>> byRoot = new LinkedHashMap<>();
        for (Occurrence occurrence : occurrences) {
            if (!isEcho(occurrence.draft(), lackVersions, lackSymbols)) {
                byRoot.computeIfAbsent(occurrence.draft().key(), _ -> new ArrayList<>())
                        .add(occurrence);
            }
        }
        List<Merged> merged =
                byRoot.values().stream().map(RootCauses::mergeGroup).toList();
        SharedVariables.reconcile(merged.stream().map(Merged::fixes).toList());
        List<Finding> findings = new ArrayList<>();
        merged.forEach(cause -> findings.add(finish(cause)));
        findings.sort(Comparator.comparing(Finding::severity));
        return List.copyOf(findings);
    }

    /** One finding from drafts of one root cause that no simulation lies behind. */
    public Finding unite(List<Draft> drafts) {
        return finish(mergeGroup(drafts.stream()
                .map(draft -> new Occurrence(draft, null, List.of(), draft.object()))
                .toList()));
    }

    /** The libraries that errors of one code call the wrong ones. */
    private static Set<String> culpritsOf(Code code, List<Occurrence> occurrences) {
        return occurrences.stream()
                .map(Occurrence::draft)
                .filter(draft ->
                        draft.code() == code && draft.severity() == Severity.ERROR && blamesWrongLibrary(draft))
                .map(Draft::culprit)
                .collect(Collectors.toSet());
    }

    private static boolean blamesWrongLibrary(Draft draft) {
        return draft.culprit() != null && (draft.cause() == Cause.TOO_OLD || draft.cause() == Cause.SHADOWED);
    }

    /** A wrong library is reported once, by what stops the loader first: a version, or else a symbol. */
    private static boolean isEcho(Draft draft, Set<String> lackVersions, Set<String> lackSymbols) {
        if (!blamesWrongLibrary(draft)) {
            return false;
        }
        return draft.code() == Code.VERSION_NOT_FOUND
                ? draft.severity() != Severity.ERROR && lackSymbols.contains(draft.culprit())
                : draft.code() == Code.UNDEFINED_SYMBOL && lackVersions.contains(draft.culprit());
    }

    private record Merged(Draft lead, List<String> affected, SharedVariables.Fixes fixes) {}

    private static Merged mergeGroup(List<Occurrence> group) {
        Draft lead = Collections.min(group, (left, right) -> Long.compare(obscurity(left), obscurity(right)))
                .draft();
        List<Draft> others = group.stream()
                .map(Occurrence::draft)
                .filter(draft -> draft != lead)
                .distinct()
                .toList();
        others.forEach(lead::absorb);
        Slices.note(lead, group);
        Set<String> affected = new TreeSet<>();
        group.forEach(occurrence -> affected.add(occurrence.input()));
        others.forEach(draft -> affected.add(draft.object()));
        affected.remove(lead.object());
        Verifier verifier = new Verifier(group);
        return new Merged(
                lead,
                List.copyOf(affected),
                new SharedVariables.Fixes(new ArrayList<>(verifier.fixesFor(lead, others)), verifier));
    }

    /** The telling that starts from a program, and by the shortest way, is the clearest. */
    private static long obscurity(Occurrence telling) {
        boolean fromProgram =
                telling.outcome() != null && telling.outcome().root().isProgram();
        return (fromProgram ? 0L : Integer.MAX_VALUE) + telling.draft().chain().size();
    }

    private Finding finish(Merged cause) {
        return cause.lead()
                .toFinding(
                        idOf(cause.lead()),
                        packages,
                        cause.affected(),
                        List.copyOf(cause.fixes().list()));
    }

    /** Made of places among the inputs, so that it survives a moved directory and differs between twins. */
    private String idOf(Draft draft) {
        String culprit = places.of(Objects.requireNonNullElse(draft.culprit(), draft.object()));
        List<String> subjects =
                draft.subjectNames().stream().map(places::ofSubject).sorted().toList();
        CRC32C checksum = new CRC32C();
        checksum.update((draft.cause().label() + " " + draft.arch() + " " + culprit + " " + subjects)
                .getBytes(StandardCharsets.UTF_8));
        String id = draft.code().label() + "-" + HexFormat.of().toHexDigits((int) checksum.getValue());
        String unique = id;
        for (int repeat = 2; !ids.add(unique); repeat++) {
            unique = id + "-" + repeat;
        }
        return unique;
    }
}
