package dev.whylink.diagnosis.link;

import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.object.ObjectFile;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.LinkOutcome;
import dev.whylink.linker.Operand;
import dev.whylink.linker.Source;
import dev.whylink.linker.driver.LinkCommand;
import dev.whylink.linker.driver.Programs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The edits that can be made to the user's own command. */
final class Changes {
    private static final Map<String, String> CXX_DRIVERS =
            Map.of("gcc", "g++", "cc", "c++", "clang", "clang++", "icx", "icpx", "mpicc", "mpicxx");
    private static final Map<String, String> FORTRAN_DRIVERS = Map.of("gcc", "gfortran", "mpicc", "mpifort");
    private static final Set<String> DRIVERS_OWN = Set.of("c", "gcc", "gcc_s", "gcc_eh");

    private final LinkCommand command;
    private final LinkOutcome outcome;
    private final List<List<String>> items;

    Changes(LinkCommand command, LinkOutcome outcome) {
        this.command = command;
        this.outcome = outcome;
        items = command.items();
    }

    /** Where the command names an operand; -1 if only a wrapper or the driver does. */
    int positionOf(Operand operand) {
        for (int at = items.size() - 1; at >= 0; at--) {
            if (String.join("", items.get(at)).equals(operand.spelling())) {
                return at;
            }
        }
        return -1;
    }

    private LinkCommand edited(Consumer<List<List<String>>> edit) {
        List<List<String>> copy = new ArrayList<>(items);
        edit.accept(copy);
        return command.withItems(copy);
    }

    /** Adds words at the end. After {@code -x}, a path would be taken for a source. */
    private LinkCommand with(List<String> words) {
        boolean hasLanguage = !command.callsLinker()
                && items.stream().anyMatch(item -> item.getFirst().startsWith("-x"));
        boolean hasPath = words.stream().anyMatch(word -> !word.startsWith("-"));
        return edited(
                all -> all.addAll(hasLanguage && hasPath ? List.of(List.of("-x", "none"), words) : List.of(words)));
    }

    Change append(String summary, List<String> words) {
        return new Change(summary, with(words));
    }

    Change append(List<String> words) {
        return new Change("add " + String.join(" ", words), with(words), null, false, words);
    }

    /** The ways to put a library after all its users. */
    List<Change> add(List<String> words) {
        List<Change> changes = new ArrayList<>(List.of(append(words)));
        List<String> late = addedByWrapper();
        if (!late.isEmpty()) {
            changes.add(append(
                    "add " + String.join(" ", words) + " after " + String.join(" ", late) + ", which "
                            + PathNames.name(command.program()) + " would put last",
                    Stream.concat(late.stream(), words.stream()).toList()));
        }
        return changes;
    }

    /** The libraries that come after all of the user's own arguments. */
    List<String> addedByWrapper() {
        List<String> late = new ArrayList<>();
        if (Programs.isWrapper(command.program())) {
            for (Operand operand : outcome.line().operands()) {
                if (operand.kind() == Operand.Kind.LIBRARY
                        && !DRIVERS_OWN.contains(operand.name())
                        && positionOf(operand) < 0) {
                    late.add(operand.spelling());
                }
            }
        }
        return late;
    }

    List<Change> switchDriver(String runtime) {
        String base = Programs.baseName(command.program());
        String other = (runtime.equals("libstdc++")
                        ? CXX_DRIVERS
                        : runtime.equals("libgfortran") ? FORTRAN_DRIVERS : Map.<String, String>of())
                .get(base);
        if (other == null || command.hasSources()) {
            return List.of();
        }
        String program = command.program();
        int at = program.lastIndexOf(base);
        String switched = program.substring(0, at) + other + program.substring(at + base.length());
        return List.of(new Change(
                "link with " + PathNames.name(switched) + ", which brings " + runtime, command.withProgram(switched)));
    }

    /** The ways to have the linker look at a library again once its user is in. */
    List<Change> putAfter(Source provider, Source user) {
        String name = provider.written().spelling();
        int from = positionOf(provider.written());
        int last = positionOf(user.written());
        List<Change> changes = new ArrayList<>();
        if (from >= 0 && from < last) {
            changes.add(new Change(
                    "move " + name + " after " + user.written().spelling(),
                    edited(all -> all.add(last, all.remove(from)))));
            changes.add(new Change(
                    "move " + user.written().spelling() + " before " + name,
                    edited(all -> all.add(from, all.remove(last)))));
        }
        List<Integer> libraries = outcome.sources().stream()
                .filter(source -> !(source.binary() instanceof ObjectFile))
                .map(source -> positionOf(source.written()))
                .filter(at -> at >= 0)
                .toList();
        if (from >= 0 && last < 0) {
            changes.add(new Change("move " + name + " to the end", edited(all -> all.add(all.remove(from)))));
        }
        if (from >= 0
                && outcome.line().operands().stream()
                        .noneMatch(operand -> operand.group() != 0 && positionOf(operand) >= 0)) {
            changes.add(grouped(from, Math.max(from, last)));
            changes.add(grouped(Collections.min(libraries), Math.max(last, Collections.max(libraries))));
        }
        add(List.of(name)).forEach(change -> changes.add(from < 0 ? change : change.asBlunt()));
        if (provider.binary() instanceof ElfFile) {
            changes.add(append(List.of(
                            command.forLinker("--push-state"),
                            command.forLinker("--no-as-needed"),
                            provider.path(),
                            command.forLinker("--pop-state")))
                    .asBlunt());
        }
        return changes;
    }

    private Change grouped(int first, int last) {
        return new Change("group the libraries that need each other", edited(all -> {
                    all.add(last + 1, List.of(command.forLinker("--end-group")));
                    all.add(first, List.of(command.forLinker("--start-group")));
                }))
                .asBlunt();
    }

    /** Puts a directory ahead of all others. */
    Change searchFirst(String directory) {
        String option = "-L" + directory;
        return new Change("search " + directory + " first", edited(all -> {
            all.removeIf(item -> String.join("", item).equals(option));
            int at = 0;
            while (at < all.size()
                    && !all.get(at).getFirst().startsWith("-L")
                    && !all.get(at).getFirst().startsWith("-l")) {
                at++;
            }
            all.add(at, List.of(option));
        }));
    }

    /** Nothing if the command does not name the operand itself. No words remove it. */
    List<Change> replace(Operand operand, List<String> words) {
        int at = positionOf(operand);
        String summary = words.isEmpty()
                ? "remove " + operand.spelling()
                : "use " + String.join(" ", words) + " in place of " + operand.spelling();
        return at < 0 ? List.of() : List.of(new Change(summary, edited(all -> all.set(at, words))));
    }

    /** The same library in its shared form, within a stretch of static ones. */
    List<Change> dynamically(Operand operand) {
        return replace(
                operand, List.of(command.forLinker("-Bdynamic"), operand.spelling(), command.forLinker("-Bstatic")));
    }

    List<Change> without(String... options) {
        List<String> present =
                Stream.of(options).filter(command.arguments()::contains).toList();
        return present.isEmpty()
                ? List.of()
                : List.of(new Change(
                        "link without " + String.join(" ", present),
                        edited(all -> all.removeIf(item -> present.contains(item.getFirst())))));
    }

    Change reindex(Source archive) {
        return new Change("write the index of " + archive.name(), command, archive.file(), false, List.of());
    }
}
