package dev.whylink.diagnosis.log;

import dev.whylink.fs.PathNames;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.log.Transcript;
import dev.whylink.util.Texts;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a log shows besides its failures. What many complaints ask about is indexed once. */
final class Clues {
    private final Transcript transcript;
    private final Map<Clue.Kind, Map<String, List<Clue>>> families = new EnumMap<>(Clue.Kind.class);
    private final Map<Tool, Sightings> sightings = new EnumMap<>(Tool.class);

    Clues(Transcript transcript) {
        this.transcript = transcript;
    }

    Stream<Clue> of(Clue.Kind kind) {
        return transcript.clues(kind);
    }

    /** The clues of one kind whose subject is a file of this name, in any directory. */
    Stream<Clue> about(Clue.Kind kind, String path) {
        String name = PathNames.name(path);
        return of(kind).filter(clue -> PathNames.name(clue.subject()).equals(name));
    }

    /** The clues that the same link or command printed. */
    Stream<Clue> beside(Clue.Kind kind, Complaint complaint) {
        return of(kind).filter(clue -> clue.step() == complaint.setting().step());
    }

    Stream<String> targetsAfter(Complaint complaint) {
        return transcript.targetsAfter(complaint);
    }

    /** Whether a linker missed the objects that every program starts with. */
    boolean lacksStartFiles() {
        return transcript.complaints().stream()
                .anyMatch(complaint -> complaint.subject().endsWith(".o") && Named.isStartFile(complaint.subject()));
    }

    /** The clues of one kind whose subject is any version or form of this library. */
    Stream<Clue> aboutFamily(Clue.Kind kind, String name) {
        return families
                .computeIfAbsent(
                        kind, _ -> of(kind).collect(Collectors.groupingBy(clue -> Named.familyOf(clue.subject()))))
                .getOrDefault(Named.familyOf(name), List.of())
                .stream();
    }

    /** The listed symbols, read as this tool spells them. */
    Sightings sightings(Tool tool) {
        return sightings.computeIfAbsent(tool, _ -> new Sightings(this, tool));
    }

    /** A link that {@code file} calls broken, or whose target {@code ls} cannot find. */
    Optional<Clue> dangling(String name) {
        return about(Clue.Kind.DANGLING, name)
                .findFirst()
                .or(() -> about(Clue.Kind.FILE, name)
                        .filter(link -> link.detail().startsWith("-> ") && isGone(link))
                        .findFirst());
    }

    /** ls complained of the link's target, or listed a pattern that covers the target and did not show it. */
    private boolean isGone(Clue link) {
        String target = link.detail().substring("-> ".length());
        boolean covered = !target.contains("/")
                && of(Clue.Kind.TYPED)
                        .filter(typed -> typed.step() == link.step())
                        .map(typed -> PathNames.name(typed.subject()))
                        .anyMatch(pattern -> pattern.endsWith("*") && Texts.matches(pattern, target));
        return about(Clue.Kind.NOT_THERE, target).findAny().isPresent()
                || (covered && about(Clue.Kind.FILE, target).findAny().isEmpty());
    }

    /** A search of the whole machine that would have shown a file of this name, and printed nothing. */
    Optional<Clue> searchInVain(String name) {
        return of(Clue.Kind.NOT_THERE)
                .filter(clue -> !clue.detail().equals("ls")
                        && !clue.detail().contains("ldconfig")
                        && clue.subject().length() > 2
                        && Texts.matches("*" + clue.subject() + "*", name))
                .findFirst();
    }
}
