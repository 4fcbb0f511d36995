package dev.whylink.loader.elf;

import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.ElfMachine;
import dev.whylink.binary.elf.Linkage;
import dev.whylink.binary.elf.SymbolVersions;
import dev.whylink.loader.Binding;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Processor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The grounds on which glibc refuses a file that it has found: versions, ISA level, executable stack, static TLS. */
final class GlibcAdmission implements LoaderRules.Admission {

    private final Machine machine;
    private final GlibcBuild build;
    private final Hwcaps hwcaps;
    private final Binder binder;
    private final List<LoadedObject> startup = new ArrayList<>();
    private @Nullable StaticTls staticTls;

    GlibcAdmission(Machine machine, GlibcBuild build, Hwcaps hwcaps, Binder binder) {
        this.machine = machine;
        this.build = build;
        this.hwcaps = hwcaps;
        this.binder = binder;
    }

    @Override
    public void admit(List<LoadedObject> entering, List<Failure> failures) {
        for (LoadedObject object : entering) {
            ElfFile elf = ElfProcess.elf(object);
            if (!binder.doubtfulVersions(object).isEmpty()) {
                checkVersions(object, failures);
            }
            checkIsaLevel(object, elf, failures);
            checkRelr(object, elf, failures);
            if (object.opening() == null) {
                startup.add(object);
            } else {
                checkOpenable(object, elf, failures);
            }
        }
        // Dependencies are relocated first, so they get their room first.
        for (int i = entering.size() - 1; i >= 0; i--) {
            LoadedObject object = entering.get(i);
            List<Binder.TlsUse> uses = object.opening() == null ? List.of() : binder.tlsUses(object);
            if (!uses.isEmpty()) {
                if (staticTls == null) {
                    staticTls = new StaticTls(startup, new Tunables(machine));
                }
                staticTls.reserveFor(uses, failures);
            }
        }
    }

    private void checkVersions(LoadedObject object, List<Failure> failures) {
        Map<LoadedObject, List<String>> missing = new LinkedHashMap<>();
        for (SymbolVersions.Version version : binder.doubtfulVersions(object)) {
            LoadedObject provider = binder.loadedAs(ElfProcess.elf(object).libraryOf(version));
            if (provider != null
                    && !ElfProcess.elf(provider).symbols().versions().defined().contains(version.name())) {
                missing.computeIfAbsent(provider, _ -> new ArrayList<>()).add(version.name());
            }
        }
        for (Map.Entry<LoadedObject, List<String>> entry : missing.entrySet()) {
            LoadedObject provider = entry.getKey();
            SymbolVersions offered = ElfProcess.elf(provider).symbols().versions();
            boolean fatal = offered.hasDefinitions()
                    || (!offered.isPresent() && !build.isAtLeast(41) && bindsVersionedTo(object, provider));
            failures.add(new Failure.MissingVersions(object, provider, entry.getValue(), fatal));
        }
    }

    /** Before 2.41 an assertion fails when a versioned reference ends in the named file and that has no version table. */
    private boolean bindsVersionedTo(LoadedObject object, LoadedObject provider) {
        for (Binding binding : binder.of(object)) {
            if (binding.provider() == provider
                    && binder.loadedAs(binding.reference().library()) == provider) {
                return true;
            }
        }
        return false;
    }

    private void checkIsaLevel(LoadedObject object, ElfFile elf, List<Failure> failures) {
        int level = elf.notes().isaLevel();
        if (level > 1
                && build.isAtLeast(33)
                && elf.architecture().machine() == ElfMachine.X86_64
                && level > hwcaps.x86Level()) {
            String has = Processor.LEVELS.getFirst().get(hwcaps.x86Level() - 1);
            refuse(
                    object,
                    Failure.Refusal.ISA_LEVEL,
                    "needs an x86-64-v" + level + " processor, and this one is " + has,
                    failures);
        }
    }

    private void checkRelr(LoadedObject object, ElfFile elf, List<Failure> failures) {
        if (!elf.hasRelr() || elf.symbols().versions().needsRelr()) {
            return;
        }
        if (!build.isAtLeast(36)) {
            refuse(
                    object,
                    Failure.Refusal.RELR,
                    "has packed relocations (DT_RELR), which glibc applies only from 2.36",
                    failures);
        } else if (!elf.symbols().versions().needed().isEmpty() && needsLibc(elf)) {
            refuse(
                    object,
                    Failure.Refusal.RELR,
                    "has packed relocations (DT_RELR) without the version need " + SymbolVersions.RELR_MARKER,
                    failures);
        }
    }

    private static boolean needsLibc(ElfFile elf) {
        for (Linkage.Need need : elf.linkage().needs()) {
            if (need.name().startsWith("libc.so.")) {
                return true;
            }
        }
        return false;
    }

    private void checkOpenable(LoadedObject object, ElfFile elf, List<Failure> failures) {
        if (elf.forbidsDlopen()) {
            refuse(object, Failure.Refusal.NO_DLOPEN, "was linked with -z nodlopen", failures);
        }
        if (elf.linkage().executableStack() && build.isAtLeast(41) && !isStackExecutable()) {
            refuse(
                    object,
                    Failure.Refusal.EXECUTABLE_STACK,
                    "asks for an executable stack, which dlopen refuses from glibc 2.41",
                    failures);
        }
    }

    private boolean isStackExecutable() {
        // The value 2 dates from 2.42. Debian's 2.41 takes it too, and a loader's file does not show whether it does.
        return new Tunables(machine).number("glibc.rtld.execstack", 1) == 2
                || startup.stream()
                        .anyMatch(object -> ElfProcess.elf(object).linkage().executableStack());
    }

    private static void refuse(LoadedObject object, Failure.Refusal refusal, String detail, List<Failure> failures) {
        failures.add(new Failure.Refused(object, refusal, detail));
    }
}
