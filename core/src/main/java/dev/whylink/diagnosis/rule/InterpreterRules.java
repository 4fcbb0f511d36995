package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.elf.ElfArchitecture;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.ElfMachine;
import dev.whylink.binary.elf.Libc;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.elf.ElfLoader;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Step;
import java.util.List;

/** The kernel cannot start the program that should run a file: a binary's loader, or a script's interpreter. */
public final class InterpreterRules {
    private InterpreterRules() {}

    public static Draft explain(Context context, Failure.MissingInterpreter failure) {
        LoadedObject object = failure.object();
        ElfFile elf = (ElfFile) object.binary();
        Machine machine = context.machine();
        List<ElfFile> installed = installedLoaders(machine);
        boolean runsHere = installed.isEmpty()
                || installed.stream().anyMatch(loader -> canRunBeside(elf.architecture(), loader.architecture()));
        if (!runsHere) {
            String arch = elf.architecture().name();
            return Draft.about(object, Code.LOAD_REFUSED, Cause.WRONG_ARCHITECTURE)
                    .subject(failure.path())
                    .rootedIn(arch)
                    .saying(object.name() + " is built for " + arch + ", and this system is "
                            + installed.getFirst().architecture().name())
                    .symptom("needs the loader " + failure.path())
                    .advise(
                            "use a build for this system; to check it for another, name that system's files with --root");
        }
        FileNode file = machine.files().find(failure.path());
        if (machine.inspect(file) instanceof ElfFile && !file.permissions().isExecutable()) {
            return Draft.about(object, Code.INTERPRETER_NOT_FOUND, Cause.NO_PERMISSION)
                    .subject(failure.path())
                    .blaming(file)
                    .saying("the loader of " + object.name() + ", " + failure.path() + ", is not executable")
                    .symptom("needs " + failure.path() + " to start")
                    .advise("give it back its execute bits, with chmod a+x");
        }
        ElfLoader loaders = ElfLoader.on(machine);
        Libc wanted = elf.libc();
        String same = wanted == null ? null : loaders.usualInterpreter(elf, wanted);
        Libc other = wanted == Libc.GLIBC ? Libc.MUSL : Libc.GLIBC;
        String different = wanted == null || same != null ? null : loaders.usualInterpreter(elf, other);
        Draft draft = missing(
                Draft.about(
                        object, Code.INTERPRETER_NOT_FOUND, different == null ? Cause.NOT_INSTALLED : Cause.OTHER_LIBC),
                machine,
                failure.path());
        if (wanted != null && different != null) {
            return Wording.otherLibcSystem(draft, object.name(), wanted.title(), other.title())
                    .evidence(different, "is the loader of " + other.title() + ", which cannot stand in");
        }
        draft.saying("the loader of " + object.name() + ", " + failure.path() + ", is not installed");
        if (same != null) {
            return draft.evidence(same, "is this system's loader")
                    .offer(context.remedies().useInterpreter(object, same));
        }
        return draft.advise("install "
                + (wanted == null
                        ? "the C library that has this loader"
                        : wanted.title() + " for " + elf.architecture().name()));
    }

    private static List<ElfFile> installedLoaders(Machine machine) {
        return ElfLoader.on(machine).installed().stream()
                .map(path -> (ElfFile) machine.inspect(path))
                .toList();
    }

    /** A 64-bit kernel runs its 32-bit predecessor's programs. */
    private static boolean canRunBeside(ElfArchitecture wanted, ElfArchitecture installed) {
        return wanted.isBigEndian() == installed.isBigEndian()
                && (wanted.machine() == installed.machine()
                        || (wanted.machine() == ElfMachine.I386 && installed.machine() == ElfMachine.X86_64)
                        || (wanted.machine() == ElfMachine.ARM && installed.machine() == ElfMachine.AARCH64));
    }

    public static Draft explainScript(Machine machine, String script, String interpreter) {
        boolean windows = interpreter.endsWith("\r");
        String name = PathNames.name(script);
        Draft draft = new Draft(
                Code.INTERPRETER_NOT_FOUND,
                windows ? Cause.LINE_ENDINGS : Cause.NOT_INSTALLED,
                script,
                "any",
                List.of(new Step(Step.Relation.STARTS, script)));
        missing(draft, machine, interpreter.strip());
        if (windows) {
            return draft.rootedIn(script)
                    .saying(name + " has Windows line endings, so its first line names a program that does not exist")
                    .symptom("names " + interpreter.strip() + " with a carriage return at its end")
                    .advise("save it with Unix line endings, as dos2unix does");
        }
        return draft.saying(name + " is a script for " + interpreter + ", which is not installed")
                .advise("install " + PathNames.name(interpreter) + ", or correct the script's first line");
    }

    /** An image lacks the program that its configuration starts. */
    public static Draft explainEntrypoint(String image, String program) {
        return new Draft(
                        Code.INTERPRETER_NOT_FOUND,
                        Cause.NOT_INSTALLED,
                        image,
                        "any",
                        List.of(new Step(Step.Relation.STARTS, image)))
                .subject(program)
                .saying(image + " starts " + program + ", which is not in the image")
                .symptom("names " + program + " as its Entrypoint")
                .advise("copy " + PathNames.name(program) + " into the image, or correct ENTRYPOINT or CMD");
    }

    private static Draft missing(Draft draft, Machine machine, String path) {
        draft.subject(path).rootedIn(path).symptom("needs " + path + " to start");
        FileNode entry = machine.files().entry(path);
        Inspection found = machine.inspect(path);
        if (!entry.kind().exists()) {
            return draft.detail(
                    "The shell then says \"No such file or directory\" or \"not found\" of the program itself.");
        }
        if (!machine.files().find(path).kind().exists()) {
            return draft.evidence(path, "is a dangling link to " + entry.linkTarget());
        }
        if (found instanceof Unusable unusable) {
            return draft.evidence(path, unusable.description());
        }
        return found instanceof Binary binary && draft.cause() != Cause.LINE_ENDINGS
                ? draft.evidence(
                        path,
                        "is " + binary.kind().description() + " for "
                                + binary.architecture().name())
                : draft;
    }
}
