package dev.whylink.diagnosis.link;

import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.Input;
import dev.whylink.linker.LinkOutcome;
import dev.whylink.linker.Source;
import dev.whylink.loader.Machine;
import dev.whylink.loader.SystemSearch;
import dev.whylink.loader.elf.ElfLoader;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;

/** The link succeeds, but the loader will not look where the linker found a library. */
public final class RunPathRule {
    private RunPathRule() {}

    /** The needed libraries that neither a run path, the environment nor the system leads to. */
    public static List<Source> outOfSight(Machine machine, LinkOutcome outcome) {
        FileTree files = machine.files();
        List<Source> lost = new ArrayList<>();
        if (!outcome.line().isProgram()) {
            return lost;
        }
        String origin = PathNames.parent(files.absolute(outcome.line().output()));
        List<String> directories = new ArrayList<>(outcome.line().runPath());
        directories.addAll(Texts.words(machine.variable(directories.isEmpty() ? "LD_RUN_PATH" : ""), ":"));
        directories.addAll(Texts.words(machine.variable("LD_LIBRARY_PATH"), ":"));
        directories.replaceAll(
                directory -> directory.replace("${ORIGIN}", origin).replace("$ORIGIN", origin));
        for (Input input : outcome.inputs()) {
            Source source = input.source();
            if (input.isNeeded()
                    && !source.neededName().contains("/")
                    && !isIn(files, directories, source)
                    && !isUsual(PathNames.parent(source.file().path()))
                    && !outcome.line().hasSysroot()) {
                lost.add(source);
            }
        }
        if (!lost.isEmpty()) {
            for (SystemSearch system : ElfLoader.on(machine).installedSearches()) {
                lost.removeIf(source -> isIn(files, system.defaultDirectories(), source)
                        || isIn(files, system.configuredDirectories(), source));
            }
        }
        return lost;
    }

    /** Whether it is /lib, /usr/lib or their like for some target, which may be a cross compiler's. */
    private static boolean isUsual(String directory) {
        List<String> parts = Texts.words(directory, "/");
        parts.removeIf(part -> part.equals("usr") || part.contains("-linux"));
        return parts.size() == 1 && List.of("lib", "lib32", "lib64", "libx32").contains(parts.getFirst());
    }

    private static boolean isIn(FileTree files, List<String> directories, Source library) {
        for (String directory : directories) {
            if (files.find(PathNames.join(directory, library.neededName())).isFile()) {
                return true;
            }
        }
        return false;
    }

    static Lead explain(Scene scene, List<Source> lost) {
        List<String> options = lost.stream()
                .map(source -> scene.command.forLinker("-rpath=" + scene.files.tidy(PathNames.parent(source.path()))))
                .distinct()
                .toList();
        String output = scene.outcome.line().output();
        Draft draft = scene.draft(output, Code.LIBRARY_NOT_FOUND, Cause.NOT_ON_SEARCH_PATH)
                .severity(Severity.NOTE)
                .when(When.START)
                .subjects(lost.stream()
                        .map(source -> Subject.plain(source.neededName()))
                        .toList())
                .saying(done -> PathNames.name(output) + " will link, but not start here: no run path leads to "
                        + done.listed())
                .symptom(done -> "will need " + done.listed() + "; -L serves only the linker");
        lost.forEach(source -> draft.evidence(source.path(), "is outside the loader's search"));
        return new Lead(draft, List.of(), List.of(scene.changes.append(options)));
    }
}
