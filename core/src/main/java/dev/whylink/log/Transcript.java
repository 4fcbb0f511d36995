package dev.whylink.log;

import dev.whylink.model.Code;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a log says about links and loads. Repeats are folded as they come, and each kind has a limit. */
public final class Transcript {
    private static final int MOST_COMPLAINTS_A_CODE = 2000;
    private static final int MOST_CLUES_A_KIND = 2000;
    private static final int LONGEST_CLUE = 1000;
    private static final int MOST_CHARACTERS = 2 * 1024 * 1024;

    private final Map<String, Complaint> complaints = new LinkedHashMap<>();
    private final Map<Code, Integer> counts = new EnumMap<>(Code.class);
    private final Map<Clue.Kind, LinkedHashMap<String, Clue>> clues = new EnumMap<>(Clue.Kind.class);
    private final Set<CommandLine> commands = new HashSet<>();
    private long characters;
    private long leftOut;
    private long lines;

    public void add(Complaint complaint) {
        String key = complaint.key();
        Complaint known = complaints.get(key);
        if (known != null) {
            known.repeatedBy(complaint);
        } else if (counts.merge(complaint.code(), 1, Integer::sum) > MOST_COMPLAINTS_A_CODE
                || characters > MOST_CHARACTERS) {
            leftOut++;
        } else {
            complaints.put(key, complaint);
            characters += complaint.size()
                    + weigh(complaint.setting().link())
                    + weigh(complaint.setting().typed());
        }
    }

    private int weigh(@Nullable CommandLine command) {
        return command != null && commands.add(command) ? command.text().length() : 0;
    }

    /** When a kind is full, its oldest clue goes. */
    public void add(Clue clue) {
        if (clue.subject().length() + clue.detail().length() <= LONGEST_CLUE) {
            LinkedHashMap<String, Clue> known = clues.computeIfAbsent(clue.kind(), _ -> new LinkedHashMap<>());
            known.putIfAbsent(clue.subject() + "\n" + clue.detail() + "\n" + clue.step(), clue);
            if (known.size() > MOST_CLUES_A_KIND) {
                known.pollFirstEntry();
            }
        }
    }

    public List<Complaint> complaints() {
        return List.copyOf(complaints.values());
    }

    public Stream<Clue> clues(Clue.Kind kind) {
        return clues.containsKey(kind) ? clues.get(kind).values().stream() : Stream.empty();
    }

    /** The directories of the CMake targets that failed after a complaint, nearest first. */
    public Stream<String> targetsAfter(Complaint complaint) {
        return clues(Clue.Kind.CMAKE_TARGET)
                .filter(clue -> clue.line() >= complaint.lines().first())
                .map(Clue::subject)
                .distinct();
    }

    /** How many messages came after a limit was reached. */
    public long leftOut() {
        return leftOut;
    }

    public long lines() {
        return lines;
    }

    public Transcript ofLines(long count) {
        lines = count;
        return this;
    }
}
