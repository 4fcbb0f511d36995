package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Binding;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.util.Lazy;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Two versions of one library meet in one dependency closure, or bind to each other. */
final class TwoSonamesRule {
    /** How many exports are tried to tell two versions from two libraries with like names. */
    private static final int SAMPLE = 64;

    /** More files of one family than this are numbered parts, and not versions. */
    private static final int MOST_RIVALS = 6;

    private final Map<String, String> families = new ConcurrentHashMap<>();
    private final Map<String, Boolean> sameLibrary = new ConcurrentHashMap<>();

    void find(Outcome outcome, List<Hazards.Hazard> hazards) {
        Map<String, LoadedObject> latest = new HashMap<>();
        Map<LoadedObject, LoadedObject> previous = new HashMap<>();
        Lazy<List<Set<LoadedObject>>> wholes = new Lazy<>(() -> wholesOf(outcome));
        for (LoadedObject object : outcome.objects()) {
            LoadedObject other = object.isProgram()
                    ? null
                    : latest.put(families.computeIfAbsent(object.linkName(), LibraryNames::family), object);
            if (other != null) {
                previous.put(object, other);
            }
            for (int tried = 0; other != null && tried < MOST_RIVALS; tried++, other = previous.get(other)) {
                if (areVersions(other, object)) {
                    judge(outcome, wholes.get(), other, object, hazards);
                }
            }
        }
    }

    private boolean areVersions(LoadedObject first, LoadedObject second) {
        return !first.linkName().equals(second.linkName())
                && sameLibrary.computeIfAbsent(keyOf(first, second), _ -> overlap(first.binary(), second.binary()));
    }

    private static String keyOf(LoadedObject first, LoadedObject second) {
        String left = first.file().path();
        String right = second.file().path();
        return left.compareTo(right) < 0 ? left + " " + right : right + " " + left;
    }

    private static boolean overlap(Binary first, Binary second) {
        return sharesSample(first, second) || sharesSample(second, first);
    }

    private static boolean sharesSample(Binary from, Binary other) {
        List<String> sample = from.someExports(SAMPLE);
        int shared = 0;
        for (String name : sample) {
            shared += other.defines(name) ? 1 : 0;
        }
        return shared > 0 && shared * 3 >= sample.size();
    }

    private static void judge(
            Outcome outcome,
            List<Set<LoadedObject>> wholes,
            LoadedObject first,
            LoadedObject second,
            List<Hazards.Hazard> hazards) {
        // A library that needs its other version is a shim for it, by design.
        if (first.links(second) || second.links(first)) {
            return;
        }
        int crossings = crossings(outcome, first, second) + crossings(outcome, second, first);
        if (crossings > 0 || wholes.stream().anyMatch(whole -> whole.contains(first) && whole.contains(second))) {
            hazards.add(new Meeting(outcome, first, second, crossings));
        }
    }

    /** For the root and each opened file: its closure, and those of the libraries that it opens for its own work. */
    private static List<Set<LoadedObject>> wholesOf(Outcome outcome) {
        List<Set<LoadedObject>> wholes = new ArrayList<>();
        for (LoadedObject top : outcome.objects()) {
            if (top.parent() == null || top.isOpenedDirectly()) {
                List<LoadedObject> closure = top.closure();
                Opening opening = top.opening();
                if (opening != null && opening.isPartOfCaller()) {
                    wholes.stream()
                            .filter(whole -> whole.contains(top.parent()))
                            .forEach(whole -> whole.addAll(closure));
                }
                wholes.add(new HashSet<>(closure));
            }
        }
        return wholes;
    }

    /** The references of one version, and of the files linked with it, that end in the other version. */
    private static int crossings(Outcome outcome, LoadedObject meant, LoadedObject other) {
        int count = 0;
        for (LoadedObject user : outcome.objects()) {
            if ((user == meant || user.links(meant))
                    && !user.links(other)
                    && user.scope().contains(other)) {
                for (Binding binding : outcome.bindings().of(user)) {
                    count += binding.provider() == other && meant.binary().provides(binding.reference()) ? 1 : 0;
                }
            }
        }
        return count;
    }

    private record Meeting(Outcome outcome, LoadedObject first, LoadedObject second, int crossings)
            implements Hazards.Hazard {
        @Override
        public String key() {
            return keyOf(first, second);
        }

        @Override
        public Draft explain(Context context) {
            boolean firstIsOlder = Texts.compareVersions(first.linkName(), second.linkName()) < 0;
            LoadedObject older = firstIsOlder ? first : second;
            LoadedObject newer = firstIsOlder ? second : first;
            Draft draft = Draft.about(
                            Objects.requireNonNullElse(older.parent(), older), Code.MIXED_VERSIONS, Cause.TWO_SONAMES)
                    .severity(Severity.WARNING)
                    .when(second.loadedAt())
                    .rootedIn(key())
                    .subject(older.linkName())
                    .subject(newer.linkName())
                    .saying("two versions of " + LibraryNames.family(older.linkName()) + " meet in one process: "
                            + older.linkName() + " and " + newer.linkName())
                    .symptom("needs " + older.linkName() + ", while "
                            + Words.list(usersOf(newer).stream()
                                    .map(LoadedObject::name)
                                    .toList()) + " needs " + newer.linkName());
            for (LoadedObject version : List.of(older, newer)) {
                draft.evidence(
                        version.path(),
                        "comes by "
                                + version.chain().stream()
                                        .map(step -> PathNames.name(step.path()))
                                        .collect(Collectors.joining(" → ")));
            }
            return draft.detail(
                            crossings > 0
                                    ? Words.count(crossings, "reference") + " meant for one version "
                                            + (crossings == 1 ? "binds" : "bind") + " to the other."
                                    : "No reference binds across, but each version has its own state, and objects made by one must never reach the other.")
                    .advise("rebuild " + owners(context, older) + " against " + newer.linkName())
                    .advise("or go back to a release of " + owners(context, newer) + " that uses " + older.linkName());
        }

        private List<LoadedObject> usersOf(LoadedObject version) {
            List<LoadedObject> users = outcome.requests().stream()
                    .filter(request -> request.result() == version)
                    .map(Request::requester)
                    .distinct()
                    .toList();
            return users.isEmpty() ? List.of(version) : users;
        }

        private String owners(Context context, LoadedObject version) {
            return Words.list(usersOf(version).stream()
                    .map(user -> context.packageOrName(user.path()))
                    .toList());
        }
    }
}
