package dev.whylink.diagnosis.rule;

import dev.whylink.diagnosis.fix.Offer;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.fs.FileNode;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Evidence;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Probe;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A finding as a rule writes it: before drafts with one root cause are merged, and before any fix is replayed. */
public final class Draft {
    private final Code code;
    private final Cause cause;
    private final String object;
    private String arch;
    private final List<Step> chain;
    private final Set<Subject> subjects = new LinkedHashSet<>();
    private final List<Evidence> evidence = new ArrayList<>();
    private final List<String> details = new ArrayList<>();
    private final List<Offer> offers = new ArrayList<>();
    private Function<Draft, String> message = draft -> "";
    private Function<Draft, String> symptom = draft -> "";
    private Severity severity = Severity.ERROR;
    private When when = When.START;
    private List<Probe> searched = List.of();
    private String root;
    private @Nullable String culprit;

    public Draft(Code code, Cause cause, String object, String arch, List<Step> chain) {
        this.code = code;
        this.cause = cause;
        this.object = object;
        this.arch = arch;
        this.chain = new ArrayList<>(chain);
        root = object;
    }

    public static Draft about(LoadedObject object, Code code, Cause cause) {
        Draft draft = new Draft(
                code, cause, object.path(), object.binary().architecture().name(), object.chain());
        return draft.when(object.loadedAt()).rootedIn(object.file().path());
    }

    public Draft saying(String headline) {
        return saying(draft -> headline);
    }

    /** A headline that names the subjects, and so is written once they are all merged. */
    public Draft saying(Function<Draft, String> headline) {
        message = headline;
        return this;
    }

    public Draft symptom(String text) {
        return symptom(draft -> text);
    }

    public Draft symptom(Function<Draft, String> text) {
        symptom = text;
        return this;
    }

    public Draft onArchitectures(String names) {
        arch = names;
        return this;
    }

    public Draft severity(Severity level) {
        severity = level;
        return this;
    }

    public Draft when(When moment) {
        when = moment;
        return this;
    }

    public Draft subjects(Collection<Subject> more) {
        subjects.addAll(more);
        return this;
    }

    public Draft subject(String name) {
        return subjects(List.of(Subject.plain(name)));
    }

    public Draft evidence(String path, String note) {
        Evidence item = new Evidence(path, note, null);
        if (!evidence.contains(item)) {
            evidence.add(item);
        }
        return this;
    }

    public Draft detail(String sentence) {
        details.add(sentence);
        return this;
    }

    public Draft searched(List<Probe> probes) {
        searched = probes;
        return this;
    }

    public Draft offer(List<Offer> more) {
        offers.addAll(more);
        return this;
    }

    void offerFirst(Offer best) {
        offers.addFirst(best);
    }

    /** For a rule that knows better. */
    Draft withoutAdvice() {
        offers.clear();
        return this;
    }

    /** For what needs no mending. */
    Draft withoutFixes() {
        offers.clear();
        searched = List.of();
        return this;
    }

    public Draft advise(String summary) {
        return offer(List.of(Offer.advice(summary)));
    }

    /** Drafts of one code and cause that have the same root become one finding. At first, the root is the object. */
    public Draft rootedIn(String key) {
        root = key;
        return this;
    }

    /** Names the file at fault, where that is not the object. All its users share one finding. */
    Draft blaming(FileNode file) {
        culprit = file.path();
        return rootedIn(file.path());
    }

    public String key() {
        return code.label() + "/" + cause.label() + " " + severity.label() + " " + root;
    }

    public Code code() {
        return code;
    }

    public Cause cause() {
        return cause;
    }

    public Severity severity() {
        return severity;
    }

    public String arch() {
        return arch;
    }

    public String object() {
        return object;
    }

    public When when() {
        return when;
    }

    public @Nullable String culprit() {
        return culprit;
    }

    public List<Step> chain() {
        return chain;
    }

    /** Puts a manifest into the chain, ahead of the file that it names; with no such file, at the end. */
    public void throughManifest(String manifest, @Nullable String named) {
        List<String> paths = chain.stream().map(Step::path).toList();
        int at = named == null ? chain.size() : paths.indexOf(named);
        if (at > 0 && !paths.contains(manifest)) {
            if (named != null) {
                chain.set(at, new Step(Step.Relation.NAMES, named));
            }
            chain.add(at, new Step(Step.Relation.READS, manifest));
        }
    }

    public String headline() {
        return message.apply(this);
    }

    List<String> evidencePaths() {
        return evidence.stream().map(Evidence::path).toList();
    }

    public List<Offer> offers() {
        return offers;
    }

    public List<String> subjectNames() {
        return subjects.stream().map(Subject::name).toList();
    }

    /** The subjects as a phrase: "a, b and 12 more". */
    public String listed() {
        return Words.list(subjects.stream().map(Subject::display).toList());
    }

    public int count() {
        return subjects.size();
    }

    /** Takes in another draft of the same root cause. */
    public void absorb(Draft other) {
        if (!other.object.equals(object)) {
            // The symptom ends this file's chain, so it lists only what this file needs.
            symptom(symptom.apply(this));
        }
        if (subjects.addAll(other.subjects) && culprit == null) {
            other.evidence.forEach(item -> evidence(item.path(), item.note()));
        }
        when = other.when.compareTo(when) < 0 ? other.when : when;
    }

    public Finding toFinding(String id, Packages packages, List<String> affected, List<Fix> fixes) {
        List<Evidence> withPackages = evidence.stream()
                .map(item -> new Evidence(
                        item.path(), item.note(), packages.ownerOf(item.path()).orElse(null)))
                .toList();
        return new Finding(
                id,
                severity,
                code,
                cause,
                when,
                object,
                arch,
                List.copyOf(subjects),
                message.apply(this),
                chain,
                symptom.apply(this),
                withPackages,
                List.copyOf(details),
                searched,
                affected,
                fixes);
    }
}
