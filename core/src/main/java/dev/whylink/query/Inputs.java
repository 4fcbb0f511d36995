package dev.whylink.query;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.Script;
import dev.whylink.binary.Unusable;
import dev.whylink.diagnosis.rule.InterpreterRules;
import dev.whylink.diagnosis.rule.InvalidLibraryRule;
import dev.whylink.fs.FileKind;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.fs.Walk;
import dev.whylink.loader.Machine;
import dev.whylink.model.Remark;
import dev.whylink.pack.Parcels;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the paths that a user gives into binaries to simulate, and answers for everything else. */
final class Inputs {
    /** The kernel follows a script's interpreter through this many other scripts. */
    private static final int MOST_SCRIPT_HOPS = 4;

    private final Session session;
    private final Machine machine;

    Inputs(Session session) {
        this.session = session;
        machine = session.machine;
    }

    /** The named files, and the files below the named directories. A file with several names in one directory comes once. */
    List<Input> expand(List<String> paths) {
        List<Input> inputs = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        View view = session.settings.view();
        for (String given : paths) {
            FileNode packaged = view == null ? null : view.contentsOf(given);
            if (packaged != null) {
                walk("/", packaged, inputs, seen);
                continue;
            }
            String path = machine.files().tidy(given);
            FileNode file = machine.files().find(given);
            if (given.isEmpty() || !file.kind().exists()) {
                session.remark(Remark.Kind.UNANSWERED, given, whyAbsent(given, file));
            } else if (file.isDirectory()) {
                if (session.settings.root() == null && isAnotherRoot(file)) {
                    machine.assume(given + " belongs to this system, though it looks like a root of its own;"
                            + " to judge it as one, check / with --root " + given);
                }
                walk(path, file, inputs, seen);
            } else if (seen.add(path)) {
                inputs.add(new Input(path, file, true));
            }
        }
        return view == null ? inputs : view.admit(session, inputs);
    }

    /** Any prefix may have etc, bin and lib. Only a system has a loader or names its release. */
    private boolean isAnotherRoot(FileNode directory) {
        String path = directory.path();
        return !path.equals("/")
                && !path.equals("/usr")
                && !directory.child("conda-meta").isDirectory()
                && !directory.child(".spack").isDirectory()
                && (Parcels.isWholeSystem(machine.files(), path)
                        || machine.files()
                                .entry(PathNames.join(path, "etc/os-release"))
                                .kind()
                                .exists());
    }

    private String whyAbsent(String given, FileNode file) {
        if (PathNames.isUndecodable(file.path())) {
            return "leads to a name that is not UTF-8, which whylink cannot open";
        }
        FileNode entry = machine.files().entry(given);
        if (entry.kind() == FileKind.SYMLINK && file.kind() == FileKind.ABSENT) {
            return "is a symbolic link to " + entry.linkTarget() + ", which does not exist";
        }
        if (given.contains(" ") && given.contains(":")) {
            return "is no file; if it is an error message, give it to whylink explain";
        }
        if (file.kind() != FileKind.ABSENT && !given.isEmpty()) {
            return "is " + file.kind().description();
        }
        String onPath = given.isEmpty() || given.contains("/") ? null : programOnPath(given);
        return "does not exist" + session.whereSought() + (onPath == null ? "" : "; did you mean " + onPath + "?");
    }

    private void walk(String path, FileNode directory, List<Input> inputs, Set<String> seen) {
        Walk walk = Walk.below(path, directory);
        session.shelves.add(walk);
        session.countSkipped(walk.passedOver());
        for (Walk.Obstacle obstacle : walk.obstacles()) {
            session.remark(
                    obstacle.path().equals(path) ? Remark.Kind.UNANSWERED : Remark.Kind.UNCHECKED,
                    obstacle.path(),
                    obstacle.reason());
        }
        for (Walk.Entry entry : walk.files()) {
            if (seen.add(entry.file().path())) {
                inputs.add(new Input(entry.path(), entry.file(), false));
            }
        }
    }

    /** The program or library that an input stands for. Anything else is counted, and answered for if it was named. */
    @Nullable
    Input loadable(Input input) {
        return loadable(input, 0);
    }

    private @Nullable Input loadable(Input input, int scriptHops) {
        Inspection inspection = machine.inspectToLoad(input.file());
        if (inspection instanceof Script script && input.named() && scriptHops <= MOST_SCRIPT_HOPS) {
            Input interpreter = interpreterOf(input, script);
            return interpreter == null ? null : loadable(interpreter, scriptHops + 1);
        }
        if (inspection instanceof Unusable unusable) {
            reject(input, unusable);
        } else if (!(inspection instanceof Binary binary)) {
            skip(input, Remark.Kind.UNANSWERED, "is a script whose interpreter is a script, and so on without end");
        } else if (session.wantedSlices(binary).isEmpty()) {
            skip(
                    input,
                    Remark.Kind.UNANSWERED,
                    "is built for " + binary.architectureNames() + ", not for " + session.settings.architecture());
        } else if (binary.kind() == Binary.Kind.PROGRAM || binary.kind() == Binary.Kind.LIBRARY) {
            return input;
        } else if (binary.kind() == Binary.Kind.STATIC_PROGRAM) {
            skip(
                    input,
                    Remark.Kind.ANSWER,
                    "is statically linked, for " + binary.architecture().name() + ": it loads no libraries");
        } else {
            skip(input, Remark.Kind.UNANSWERED, "is " + binary.kind().description() + ": no loader takes it");
        }
        return null;
    }

    /** A damaged binary will not load, which is an answer. Any other file is not whylink's to judge. */
    void reject(Input input, Unusable unusable) {
        if (unusable.defect() == Defect.UNREADABLE) {
            session.countSkipped(1);
            session.remark(
                    input.named() ? Remark.Kind.UNANSWERED : Remark.Kind.UNCHECKED,
                    input.path(),
                    unusable.description());
        } else if (isDamagedBinary(input, unusable)) {
            session.countChecked();
            session.diagnoser
                    .get()
                    .add(
                            input.path(),
                            InvalidLibraryRule.explain(session.packages.get(), input.path(), input.file(), unusable));
        } else {
            skip(input, Remark.Kind.UNANSWERED, unusable.description() + ", not an ELF or Mach-O program or library");
        }
    }

    private static boolean isDamagedBinary(Input input, Unusable unusable) {
        boolean startedAsBinary = unusable.defect() != Defect.NOT_A_LIBRARY
                && unusable.defect() != Defect.OTHER_OS
                && input.file().size() > 0;
        boolean namedAsLibrary = LibraryNames.looksLikeLibrary(PathNames.name(input.path()));
        // Firmware is ELF too, and need not keep to pages.
        boolean isFirmware = unusable.defect() == Defect.MISALIGNED
                && !input.named()
                && !namedAsLibrary
                && !input.file().permissions().isExecutable();
        return (startedAsBinary && !isFirmware)
                || (input.named() && input.file().isFile() && namedAsLibrary);
    }

    void skip(Input input, Remark.Kind kind, String text) {
        session.countSkipped(1);
        if (input.named()) {
            session.remark(kind, input.path(), text);
        }
    }

    private @Nullable Input interpreterOf(Input input, Script script) {
        String name = script.interpreter();
        String path = name;
        if (PathNames.name(name).equals("env") && machine.files().find(name).isFile()) {
            for (String word : Texts.words(script.argument(), " ")) {
                if (!word.startsWith("-") && !word.contains("=")) {
                    name = word;
                    path = word.contains("/") ? word : programOnPath(word);
                    break;
                }
            }
        }
        if (path == null || !machine.files().find(path).isFile()) {

            session.countChecked();
            session.diagnoser.get().add(input.path(), InterpreterRules.explainScript(machine, input.path(), name));
            return null;
        }
        session.remark(
                Remark.Kind.ANSWER,
                input.path(),
                "is a script: its interpreter " + path
                        + " is checked in its place, and nothing that the script starts");
        return new Input(machine.files().tidy(path), machine.files().find(path), true);
    }

    @Nullable
    String programOnPath(String name) {
        String directories = machine.variable("PATH");
        for (String directory :
                Texts.words(directories.isEmpty() ? "/usr/local/bin:/usr/bin:/bin" : directories, ":")) {
            String path = PathNames.join(directory, name);
            if (machine.files().find(path).isFile()) {
                return path;
            }
        }
        return null;
    }
}
