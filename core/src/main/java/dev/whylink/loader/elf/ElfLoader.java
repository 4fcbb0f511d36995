package dev.whylink.loader.elf;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.Defect;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.fs.FileNode;
import dev.whylink.loader.Binding;
import dev.whylink.loader.Bindings;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.SystemSearch;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Simulates ELF processes on one machine. It picks the loader that the kernel would start, and remembers its searches. */
public final class ElfLoader {
    private static final int MOST_RETRIES = 4;

    private final Machine machine;
    private final Map<String, Optional<LoaderRules>> rulesByInterpreter = new ConcurrentHashMap<>();

    private ElfLoader(Machine machine) {
        this.machine = machine;
    }

    public static ElfLoader on(Machine machine) {
        return machine.memo(ElfLoader.class, ElfLoader::new);
    }

    /**
     * Loads the scenario's program, which must be an ELF program or library.
     *
     * @throws BadBinaryException if the program's own tables are damaged
     */
    public static Outcome simulate(Scenario scenario) {
        ElfLoader loader = on(scenario.machine());
        for (int retry = 0; retry < MOST_RETRIES; retry++) {
            try {
                return loader.run(scenario);
            } catch (BadBinaryException e) {
                // The damage may be a library's, which now knows of it. A loader that remembers no search will reject
                // it.
                loader = new ElfLoader(scenario.machine());
            }
        }
        return loader.run(scenario);
    }

    private Outcome run(Scenario scenario) {
        FileNode file = machine.files().find(scenario.program());
        if (!(machine.inspect(file) instanceof ElfFile elf)) {
            throw new BadBinaryException(Defect.NOT_A_LIBRARY, "is not an ELF file");
        }
        elf.validate();
        LoadedObject root = new LoadedObject(scenario.program(), file, elf, null);
        String named = root.isProgram() ? elf.linkage().interpreter() : null;
        if (named != null && !(isInterpreterFor(elf, named) && mayExecute(named))) {
            Failure missing = new Failure.MissingInterpreter(root, named);
            // The usual loader of the same kind stands in, so that one run finds the other faults too.
            String standIn = elf.libc() == null ? null : usualInterpreter(elf, elf.libc());
            return start(scenario, root, standIn, List.of(missing));
        }
        String interpreter = named != null ? named : interpreterForLibrary(elf);
        if (interpreter == null) {
            String usual = Port.of(elf.architecture()).interpreter(Objects.requireNonNullElse(elf.libc(), Libc.GLIBC));
            return start(scenario, root, null, List.of(new Failure.MissingInterpreter(root, usual)));
        }
        return start(scenario, root, interpreter, List.of());
    }

    private Outcome start(Scenario scenario, LoadedObject root, @Nullable String interpreter, List<Failure> failures) {
        LoaderRules rules = interpreter == null ? null : rulesOf(interpreter);
        if (rules == null) {
            return new Outcome(
                    scenario,
                    List.of(root),
                    List.of(),
                    failures,
                    NoLoader.INSTANCE,
                    NoLoader.INSTANCE,
                    failures.isEmpty() ? interpreter : null);
        }
        return new ElfProcess(scenario, rules, root, failures).run();
    }

    /** The paths of the loaders that are installed in their usual places, the shell's first. */
    public List<String> installed() {
        Set<String> paths = new LinkedHashSet<>();
        if (machine.inspect("/bin/sh") instanceof ElfFile shell
                && shell.linkage().interpreter() != null) {
            paths.add(shell.linkage().interpreter());
        }
        for (Port port : Port.ALL) {
            paths.add(port.interpreter(Libc.GLIBC));
            paths.add(port.interpreter(Libc.MUSL));
        }
        return paths.stream()
                .filter(path -> machine.inspect(path) instanceof ElfFile)
                .toList();
    }

    public List<SystemSearch> installedSearches() {
        return installed().stream()
                .<SystemSearch>map(this::rulesOf)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The installed loader of one C library for a file's architecture, or null. */
    public @Nullable String usualInterpreter(ElfFile user, Libc libc) {
        String usual = Port.of(user.architecture()).interpreter(libc);
        if (isInterpreterFor(user, usual)) {
            return usual;
        }
        // Nix and Guix keep the loader elsewhere, and the shell knows where.
        String ofShell = machine.inspect("/bin/sh") instanceof ElfFile shell && shell.libc() == libc
                ? shell.linkage().interpreter()
                : null;
        return ofShell != null && isInterpreterFor(user, ofShell) ? ofShell : null;
    }

    /** A library built for a C library that is not installed meets the other one. */
    private @Nullable String interpreterForLibrary(ElfFile library) {
        Libc own = Objects.requireNonNullElse(library.libc(), Libc.GLIBC);
        String interpreter = usualInterpreter(library, own);
        return interpreter != null
                ? interpreter
                : usualInterpreter(library, own == Libc.GLIBC ? Libc.MUSL : Libc.GLIBC);
    }

    /** A copy of another system may have lost its modes on the way, so they count only here. */
    private boolean mayExecute(String path) {
        return !machine.isThisMachine()
                || machine.files().find(path).permissions().isExecutable();
    }

    private boolean isInterpreterFor(ElfFile user, String path) {
        return machine.inspect(path) instanceof ElfFile interpreter
                && user.architecture().accepts(interpreter.architecture())
                && (interpreter.kind() == Binary.Kind.LIBRARY || interpreter.kind() == Binary.Kind.STATIC_PROGRAM);
    }

    private @Nullable LoaderRules rulesOf(String interpreter) {
        return rulesByInterpreter.computeIfAbsent(interpreter, this::identify).orElse(null);
    }

    private Optional<LoaderRules> identify(String path) {
        FileNode file = machine.files().find(path);
        if (!(machine.inspect(file) instanceof ElfFile elf)) {
            return Optional.empty();
        }
        Candidate interpreter = new Candidate(machine.files().tidy(path), file, Candidate.Verdict.CHOSEN, elf);
        try {
            if (elf.symbols().versions().defined().contains("GLIBC_PRIVATE")) {
                return Optional.of(new GlibcRules(machine, interpreter, elf));
            }
            return MuslRules.isMusl(elf) ? Optional.of(new MuslRules(machine, interpreter, elf)) : Optional.empty();
        } catch (BadBinaryException e) {
            return Optional.empty();
        }
    }

    /** What can be said of a process whose loader is missing or unknown: nothing. */
    private enum NoLoader implements Bindings, SystemSearch {
        INSTANCE;

        @Override
        public List<Binding> of(LoadedObject object) {
            return List.of();
        }

        @Override
        public Map<LoadedObject, List<Binding>> interposedVariables(List<LoadedObject> objects) {
            return Map.of();
        }

        @Override
        public List<String> defaultDirectories() {
            return List.of();
        }

        @Override
        public List<String> configuredDirectories() {
            return List.of();
        }

        @Override
        public List<SearchPlace> placesNamedFor(LoadedObject object) {
            return List.of();
        }
    }
}
