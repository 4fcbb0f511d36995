package dev.whylink.diagnosis.log;

import dev.whylink.log.Clue;
import dev.whylink.log.Tool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The definitions that a log lists, by name. */
final class Sightings {
    /** A definition that {@code nm} listed or a linker suggested. */
    record Sighting(Clue clue, PrintedSymbol symbol) {
        String file() {
            return clue.detail().isEmpty() ? "the library" : clue.detail();
        }

        String fileName() {
            return Named.nameOf(file());
        }
    }

    private final Map<String, List<Sighting>> byName = new HashMap<>();
    private final List<Sighting> exported = new ArrayList<>();

    Sightings(Clues clues, Tool tool) {
        Stream.of(Clue.Kind.DEFINED, Clue.Kind.LOCAL, Clue.Kind.DEFINED_IN_SLICE)
                .flatMap(clues::of)
                .forEach(clue -> {
                    Sighting seen = new Sighting(clue, PrintedSymbol.of(clue.subject(), tool));
                    byName.computeIfAbsent(seen.symbol().display(), _ -> new ArrayList<>())
                            .add(seen);
                    if (clue.kind() == Clue.Kind.DEFINED) {
                        exported.add(seen);
                    }
                });
    }

    Stream<Sighting> of(Clue.Kind kind, PrintedSymbol symbol) {
        return byName.getOrDefault(symbol.display(), List.of()).stream()
                .filter(seen -> seen.clue().kind() == kind);
    }

    /** The exported name that misses this one by least. */
    Optional<Sighting> nearest(PrintedSymbol wanted) {
        return exported.stream()
                .filter(seen -> wanted.missedBy(seen.symbol()).isPresent())
                .min(Comparator.comparing(seen -> wanted.missedBy(seen.symbol()).orElseThrow()));
    }
}
