package dev.whylink.diagnosis.link;

import dev.whylink.diagnosis.RootCauses;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.reach.Shelves;
import dev.whylink.diagnosis.rule.CMakeAdvice;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.fs.FileNode;
import dev.whylink.linker.LinkFailure;
import dev.whylink.linker.Source;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a replayed link into findings. They all carry the one corrected command, since a link needs every fix at once. */
public final class LinkDiagnoser {
    private final Replay replay;
    private final Shelves shelves;
    private final Packages packages;
    private final RootCauses causes;
    private final IdentityHashMap<Replay.State, List<Lead>> known = new IdentityHashMap<>();

    public LinkDiagnoser(Replay replay, Shelves shelves, Packages packages, RootCauses causes) {
        this.replay = replay;
        this.shelves = shelves;
        this.packages = packages;
        this.causes = causes;
    }

    public List<Finding> explainFailure(Replay.State start) {
        Repair.Result repair = new Repair(replay, this::leads).from(start);
        Set<String> left = repair.state().outcome().facts();
        List<Finding> findings = new ArrayList<>();
        for (Lead lead : leads(start)) {
            boolean mended = !repair.changes().isEmpty()
                    && Collections.disjoint(lead.facts(), left)
                    && (left.isEmpty() || !lead.changes().isEmpty());
            String remark =
                    left.isEmpty() ? "" : Wording.notEnough(left.iterator().next());
            findings.add(
                    finish(lead, start, mended ? repair : new Repair.Result(start, List.of()), left.isEmpty(), remark));
        }
        return findings;
    }

    public Finding explainRunPath(Replay.State start, List<Source> lost) {
        Lead lead = RunPathRule.explain(new Scene(start, replay.catalog(), shelves, packages), lost);
        Replay.State after = replay.after(start, lead.changes().getFirst()).orElse(start);
        boolean verified = after.links()
                && RunPathRule.outOfSight(shelves.machine(), after.outcome()).isEmpty();
        return finish(lead, start, new Repair.Result(after, lead.changes()), verified, "");
    }

    private Finding finish(Lead lead, Replay.State start, Repair.Result repair, boolean verified, String remark) {
        List<Fix> fixes = new ArrayList<>();
        List<Change> edits = repair.changes().stream()
                .filter(change -> change.reindexed() == null)
                .toList();
        List<String> link =
                edits.isEmpty() ? List.of() : repair.state().command().argv();
        List<String> archives = repair.changes().stream()
                .map(Change::reindexed)
                .filter(Objects::nonNull)
                .map(FileNode::hostPath)
                .toList();
        String summary = Change.summaryOf(repair.changes()) + remark;
        if (!archives.isEmpty()) {
            // The changes were replayed together, so they are one fix.
            List<String> ranlib =
                    Stream.concat(Stream.of("ranlib"), archives.stream()).toList();
            fixes.add(new Fix(Fix.Kind.COMMAND, verified, true, summary, ranlib, Map.of(), link));
        } else if (!link.isEmpty()) {
            fixes.add(new Fix(Fix.Kind.LINK, verified, true, summary, link, Map.of()));
        }
        if (!link.isEmpty()) {
            lead.draft().detail("Change: " + CommandDiff.between(start.command().argv(), link));
        }
        Finding plain = causes.unite(List.of(lead.draft()));
        if (!link.isEmpty()) {
            inCMake(plain, start, edits)
                    .ifPresent(advice -> fixes.add(new Fix(Fix.Kind.ADVICE, false, true, advice, List.of(), Map.of())));
        }
        fixes.addAll(plain.fixes());
        return lead.draft().toFinding(plain.id(), packages, plain.affected(), List.copyOf(fixes));
    }

    private static Optional<String> inCMake(Finding finding, Replay.State start, List<Change> edits) {
        Stream<String> words = start.command().arguments().stream();
        String output = start.outcome().line().output();
        if (finding.cause() == Cause.LINK_ORDER || finding.cause() == Cause.AS_NEEDED) {
            return CMakeAdvice.target("", words, output).map(CMakeAdvice::reorder);
        }
        List<String> added =
                edits.stream().flatMap(change -> change.added().stream()).toList();
        return CMakeAdvice.target(finding.object(), words, output)
                .filter(_ -> finding.code() == Code.UNDEFINED_SYMBOL && !added.isEmpty())
                .map(target -> CMakeAdvice.add(target, added));
    }

    private List<Lead> leads(Replay.State state) {
        return known.computeIfAbsent(state, _ -> explain(new Scene(state, replay.catalog(), shelves, packages)));
    }

    private static List<Lead> explain(Scene scene) {
        List<Lead> leads = new ArrayList<>();
        grouped(scene, LinkFailure.NotFound.class, LinkFailure::facts)
                .forEach(same -> leads.add(NotFoundRules.explain(scene, same.getFirst())));
        grouped(scene, LinkFailure.Unreadable.class, failure -> failure.file().identity())
                .forEach(same -> leads.add(InputRules.unreadable(scene, same.getFirst())));
        grouped(
                        scene,
                        LinkFailure.Refused.class,
                        failure -> failure.source().file().identity())
                .forEach(same -> leads.add(InputRules.refused(scene, same)));
        grouped(
                        scene,
                        LinkFailure.Duplicate.class,
                        failure -> List.of(
                                failure.first().source().path(),
                                failure.second().source().path()))
                .forEach(same -> leads.add(InputRules.duplicates(scene, same)));
        grouped(scene, LinkFailure.ThreadLocalMismatch.class, LinkFailure::facts)
                .forEach(same -> leads.add(InputRules.threadLocal(scene, same.getFirst())));
        grouped(scene, LinkFailure.Undefined.class, _ -> "")
                .forEach(all -> leads.addAll(UndefinedRules.explain(scene, all)));
        grouped(
                        scene,
                        LinkFailure.NotPic.class,
                        failure -> failure.input().isMember()
                                ? failure.input().source().path()
                                : "")
                .forEach(same -> leads.add(InputRules.notPic(scene, same)));
        return leads;
    }

    private static <T extends LinkFailure> Collection<List<T>> grouped(
            Scene scene, Class<T> kind, Function<T, Object> root) {
        return scene.outcome.failures().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .collect(Collectors.groupingBy(root, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
