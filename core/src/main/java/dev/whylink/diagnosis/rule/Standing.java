package dev.whylink.diagnosis.rule;

import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Shipments;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.elf.ElfLoader;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.model.When;
import java.util.Optional;
import java.util.stream.Stream;

/** How much a failure in one process matters, which depends on why that process was simulated. */
public enum Standing {
    /** The user named the file, or chose the plugin: every failure is an error. */
    ASKED,
    /** A program met in a directory. */
    PROGRAM,
    /** A library met in a directory, or a plugin that its runtime can do without. */
    LIBRARY,
    /** As {@link #LIBRARY}, for one that nothing there links, and that no runtime opens unasked. */
    ON_DEMAND,
    /** As {@link #LIBRARY}, for what looks like the plugin of a host that was not found. */
    HOSTLESS_PLUGIN,
    /** A plugin that fails on its own, and loads in the process that it really runs in. */
    LUCKY,
    /** A child process of a program that ran, and that went on without it. */
    KILLED_A_CHILD,
    /** A {@code dlopen} that failed in a program that ran, and that went on without it. */
    SURVIVED,
    /** As {@link #SURVIVED}, for a name that is not there at all. */
    PROBE;

    /** C code that is linked twice is common in sound installations, and seldom does harm. */
    public Draft reviewHazard(Draft draft) {
        boolean plainC = draft.cause() == Cause.STATIC_COPY
                && draft.subjectNames().stream().noneMatch(name -> name.startsWith("_Z") || name.startsWith("__Z"));
        return this != ASKED && plainC ? draft.severity(Severity.NOTE) : draft;
    }

    /** Lowers the severity of a draft whose failure is normal on a healthy system. */
    public void review(Draft draft, Failure fault, Context context) {
        if (this == ASKED) {
            return;
        }
        if (this == LUCKY) {
            draft.severity(Severity.WARNING)
                    .detail(
                            "It loads for now, only because another plugin happens to bring that library into the process.");
        } else if (this == KILLED_A_CHILD) {
            draft.severity(Severity.WARNING).detail("This ended a child process. The program itself succeeded.");
        } else if (this == SURVIVED || this == PROBE) {
            draft.severity(Severity.NOTE).detail("The program went on without it.");
            if (this == PROBE && draft.cause() == Cause.NOT_INSTALLED) {
                draft.rootedIn("probes")
                        .saying(done -> "the program looked for " + done.listed() + ", and did without")
                        .withoutFixes();
            }
        } else if (fault instanceof Failure.MissingInterpreter missing && isForAnotherSystem(draft, missing, context)) {
            draft.severity(Severity.NOTE)
                    .detail(
                            "This system has no loader of that kind at all, so the file is taken to be meant for another.");
        } else if (fault instanceof Failure.MissingLibrary missing
                && (this != PROGRAM || missing.when() == When.DLOPEN)
                && isAbsentHardware(draft, missing)) {
            draft.severity(Severity.NOTE)
                    .rootedIn(missing.name())
                    .detail("It is an optional back end: the library comes with a device's driver or toolkit.");
        } else if (fault instanceof Failure.MissingLibrary missing && isInstalledOnItsMac(missing, context)) {
            draft.severity(Severity.NOTE)
                    .withoutFixes()
                    .detail("This is not a Mac, so what a Mac has installed there cannot be seen.");
        } else if (this == HOSTLESS_PLUGIN
                && (draft.cause() == Cause.UNKNOWN || draft.cause() == Cause.NEVER_DEFINED)) {
            draft.severity(Severity.WARNING);
        } else if (fault instanceof Failure.MissingLibrary missing) {
            reviewAsShipped(draft, missing, context);
        }
    }

    private void reviewAsShipped(Draft draft, Failure.MissingLibrary missing, Context context) {
        Shipments shipments = context.packages().shipments();
        Optional<String> optional = shipments.optionalPackage(missing.object().file(), missing.name());
        if (optional.isPresent()) {
            draft.severity(Severity.NOTE)
                    .detail("It is an optional part of its package, and needs the package " + optional.get() + ".");
        } else if ((this == ON_DEMAND || this == HOSTLESS_PLUGIN)
                && draft.cause() == Cause.NOT_INSTALLED
                && shipments.isShippedWithout(missing.object().file(), missing.name())) {
            String owner = context.packageOrName(missing.object().path());
            draft.severity(Severity.WARNING)
                    .rootedIn(owner)
                    .saying(done -> "parts of " + owner + " cannot load without " + done.listed())
                    .detail("The package does not ask for that, so these parts may be optional.");
        }
    }

    private static boolean isForAnotherSystem(Draft draft, Failure.MissingInterpreter missing, Context context) {
        if (draft.cause() == Cause.WRONG_ARCHITECTURE) {
            return true;
        }
        ElfLoader loaders = ElfLoader.on(context.machine());
        ElfFile file = (ElfFile) missing.object().binary();
        return !loaders.installed().isEmpty()
                && loaders.usualInterpreter(file, Libc.GLIBC) == null
                && loaders.usualInterpreter(file, Libc.MUSL) == null;
    }

    /** A copy that the file's own installation has, and does not find, is a fault like any other. */
    private static boolean isAbsentHardware(Draft draft, Failure.MissingLibrary missing) {
        if (!KnownLibraries.isHardware(PathNames.name(missing.name())) || draft.code() != Code.LIBRARY_NOT_FOUND) {
            return false;
        }
        return draft.cause() == Cause.NOT_INSTALLED
                || draft.cause() == Cause.OTHER_SONAME
                || draft.evidencePaths().stream()
                        .anyMatch(path -> path.contains("/compat/")
                                || PathNames.sharedDepth(path, missing.object().path()) < 2);
    }

    private static boolean isInstalledOnItsMac(Failure.MissingLibrary missing, Context context) {
        return missing.object().binary() instanceof MachOFile
                && context.machine().inspect("/bin/sh") instanceof ElfFile
                && Stream.of("/opt/homebrew/", "/opt/local/", "/opt/X11/", "/usr/local/", "/Library/")
                        .anyMatch(missing.name()::startsWith);
    }
}
