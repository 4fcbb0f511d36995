package dev.whylink.diagnosis.fix;

import dev.whylink.loader.Machine;
import dev.whylink.model.Fix;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One edit, and the ways to tell it: as lasting advice, as a command, or both.
 *
 * @param edit null for advice that cannot be replayed
 */
public record Remedy(List<Fix> fixes, @Nullable Edit edit) {
    private static final int MOST_JOINED = 3;

    public static Remedy advice(String summary) {
        return new Remedy(List.of(words(summary)), null);
    }

    public static Remedy advice(String summary, Edit edit) {
        return new Remedy(List.of(words(summary)), edit);
    }

    public static Remedy command(boolean lasting, String summary, List<String> argv, Edit edit) {
        return new Remedy(List.of(new Fix(Fix.Kind.COMMAND, false, lasting, summary, argv, Map.of())), edit);
    }

    /** An empty value unsets the variable. */
    public static Remedy variable(boolean lasting, String summary, String name, String value) {
        Map<String, @Nullable String> change = Collections.singletonMap(name, value.isEmpty() ? null : value);
        return new Remedy(
                List.of(new Fix(Fix.Kind.ENV, false, lasting, summary, List.of(), change)),
                Edit.ofMachine(machine -> machine.withVariables(change)));
    }

    private static Fix words(String summary) {
        return new Fix(Fix.Kind.ADVICE, false, true, summary, List.of(), Map.of());
    }

    /** Two changes of variables as one. */
    Remedy and(Remedy other) {
        Fix first = fixes.getLast();
        Fix second = other.fixes.getLast();
        Map<String, @Nullable String> change = new LinkedHashMap<>(first.env());
        change.putAll(second.env());
        return new Remedy(
                List.of(new Fix(
                        Fix.Kind.ENV, false, false, first.summary() + ", and " + second.summary(), List.of(), change)),
                Edit.ofMachine(machine -> machine.withVariables(change)));
    }

    /** Adds the advice that has the same effect at the source. */
    Remedy lastingAs(String summary) {
        List<Fix> both = new ArrayList<>(fixes);
        both.addFirst(words(summary));
        return new Remedy(both, edit);
    }

    /**
     * This remedy together with the same one for other files. Commands that differ only in their last argument become one
     * command; any other command would mend a part alone, and is dropped.
     */
    public Remedy alongWith(List<Remedy> others) {
        List<Edit> edits = new ArrayList<>();
        Set<List<Fix>> seen = new HashSet<>();
        Stream.concat(Stream.of(this), others.stream())
                .filter(remedy -> remedy.edit != null && seen.add(remedy.fixes))
                .forEach(remedy -> edits.add(remedy.edit));
        List<Fix> joined = new ArrayList<>();
        for (Fix fix : fixes) {
            if (fix.kind() == Fix.Kind.ADVICE) {
                joined.add(joinAdvice(fix, others));
            } else if (fix.kind() == Fix.Kind.COMMAND) {
                joinCommands(fix, others).ifPresent(joined::add);
            }
        }
        return new Remedy(joined, Edit.ofMachine(machine -> applyAll(edits, machine)));
    }

    private static Machine applyAll(List<Edit> edits, Machine machine) {
        Machine edited = machine;
        for (Edit edit : edits) {
            edited = edit.machine().apply(edited);
        }
        return edited;
    }

    /** The replay makes every edit, so the advice must name them all. */
    private static Fix joinAdvice(Fix first, List<Remedy> others) {
        List<String> all = Stream.concat(Stream.of(first), others.stream().flatMap(other -> other.fixes.stream()))
                .filter(fix -> fix.kind() == Fix.Kind.ADVICE)
                .map(Fix::summary)
                .distinct()
                .toList();
        int more = all.size() - MOST_JOINED;
        return words(String.join(", and ", all.subList(0, Math.min(all.size(), MOST_JOINED)))
                + (more > 0 ? ", and likewise for " + Words.count(more, "more affected file") : ""));
    }

    private static Optional<Fix> joinCommands(Fix first, List<Remedy> others) {
        List<String> start = first.argv().subList(0, first.argv().size() - 1);
        Set<String> files = new LinkedHashSet<>(List.of(first.argv().getLast()));
        for (Remedy other : others) {
            List<String> argv =
                    other.fixes.isEmpty() ? List.of() : other.fixes.getLast().argv();
            if (argv.isEmpty() || !argv.subList(0, argv.size() - 1).equals(start) || !Patchelf.takesManyFiles(argv)) {
                return Optional.empty();
            }
            files.add(argv.getLast());
        }
        return Optional.of(new Fix(
                first.kind(),
                false,
                first.lasting(),
                first.summary(),
                Stream.concat(start.stream(), files.stream()).toList(),
                Map.of()));
    }
}
