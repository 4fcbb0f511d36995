package dev.whylink.loader.elf;

import dev.whylink.binary.Reference;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.elf.Relocations;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.loader.Scenario;
import dev.whylink.model.DlopenMode;
import dev.whylink.model.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The life of one process: start-up, then each {@code dlopen}.
 *
 * <p>A real loader stops at the first failure and unloads what a failed {@code dlopen} brought. This one goes on as if
 * the failure had been mended, so that one run finds every fault, and none that only follows from another.
 */
final class ElfProcess {
    /** Calls that had no definition when their file was loaded, and may have one by the time they are made. */
    private record Pending(LoadedObject object, List<Lookup> atLoad, List<Lookup> calls) {}

    private final Scenario scenario;
    private final LoaderRules rules;
    private final LoadedObject root;
    private final List<Failure> failures;
    private final LoadGraph graph;
    private final Binder binder;
    private final LoaderRules.Admission admission;
    private final List<Pending> pending = new ArrayList<>();
    private final List<List<LoadedObject>> localScopes = new ArrayList<>();
    private List<LoadedObject> globalScope = List.of();

    ElfProcess(Scenario scenario, LoaderRules rules, LoadedObject root, List<Failure> earlierFailures) {
        this.scenario = scenario;
        this.rules = rules;
        this.root = root;
        failures = new ArrayList<>(earlierFailures);
        graph = new LoadGraph(scenario.machine(), rules, root, failures);
        binder = new Binder(scenario.machine(), rules, graph.byName);
        admission = rules.newAdmission(binder);
    }

    static ElfFile elf(LoadedObject object) {
        return (ElfFile) object.binary();
    }

    Outcome run() {
        start();
        for (Opening opening : scenario.openings()) {
            open(opening);
        }
        for (Pending unbound : pending) {
            reportUndefined(unbound);
        }
        return new Outcome(scenario, graph.objects, graph.requests, failures, binder, rules, null);
    }

    private void start() {
        List<LoadedObject> first = new ArrayList<>();
        first.add(root);
        for (String name : rules.preloads(graph.privilege)) {
            addResult(graph.request(root, Step.Relation.PRELOADS, name, null, true), first);
        }
        globalScope = graph.closure(first, null);
        String libc = rules.libc() == Libc.MUSL ? "libc.so" : "libc.so.6";
        if (!root.isProgram()
                && !graph.byName.containsKey(libc)
                && !elf(root).needed().contains(libc)) {
            // Every program that could load this library brings the C library along.
            addResult(graph.request(root, Step.Relation.NEEDS, libc, null, false), globalScope);
            globalScope = graph.closure(globalScope, null);
        }
        enter(new ArrayList<>(graph.objects), globalScope, null);
    }

    private static void addResult(Request request, List<LoadedObject> objects) {
        if (request.result() != null) {
            objects.add(request.result());
        }
    }

    private void open(Opening opening) {
        int before = graph.objects.size();
        LoadedObject plugin = graph.request(
                        opening.callerAmong(scenario.machine().files(), graph.objects),
                        Step.Relation.OPENS,
                        opening.name(),
                        opening,
                        true)
                .result();
        if (plugin == null) {
            return;
        }
        List<LoadedObject> local = graph.closure(List.of(plugin), opening);
        localScopes.add(local);
        boolean deep = opening.has(DlopenMode.DEEPBIND) && rules.libc() == Libc.GLIBC;
        List<LoadedObject> scope = deep ? union(local, globalScope) : union(globalScope, local);
        enter(List.copyOf(graph.objects.subList(before, graph.objects.size())), scope, opening);
        if (opening.has(DlopenMode.GLOBAL)) {
            globalScope = union(globalScope, local);
        }
    }

    private static List<LoadedObject> union(List<LoadedObject> first, List<LoadedObject> second) {
        Set<LoadedObject> all = new LinkedHashSet<>(first);
        all.addAll(second);
        return new ArrayList<>(all);
    }

    private void enter(List<LoadedObject> entering, List<LoadedObject> scope, @Nullable Opening opening) {
        for (LoadedObject object : entering) {
            object.setScope(scope);
        }
        binder.enter(entering);
        admission.admit(entering, failures);
        for (LoadedObject object : entering) {
            List<Lookup> unresolved = binder.unresolved(object);
            List<Lookup> stranded = binder.versionedForAbsentLibrary(object);
            if (!unresolved.isEmpty() || !stranded.isEmpty()) {
                Pending unbound = new Pending(object, new ArrayList<>(stranded), new ArrayList<>());
                boolean defers = rules.defersCalls(opening) && !elf(object).bindsNow();
                for (Lookup lookup : unresolved) {
                    (defers && mayWait(object, lookup) ? unbound.calls() : unbound.atLoad()).add(lookup);
                }
                pending.add(unbound);
            }
        }
    }

    /** glibc defers calls through the PLT; musl, under a lazy {@code dlopen}, the entries of the GOT as well. */
    private boolean mayWait(LoadedObject object, Lookup lookup) {
        int uses = elf(object).symbols().relocations().usesOf(lookup.symbol());
        return uses == Relocations.CALL || (rules.libc() == Libc.MUSL && (uses & Relocations.STORED) == 0);
    }

    private void reportUndefined(Pending unbound) {
        LoadedObject object = unbound.object();
        // A call sees the global scope as it is by then, and the closure of every plugin that shares the caller.
        List<Lookup> calls = binder.unresolved(object, unbound.calls(), globalScope);
        for (List<LoadedObject> local : localScopes) {
            if (object.opening() != null && rules.libc() == Libc.GLIBC && !calls.isEmpty() && local.contains(object)) {
                calls = binder.unresolved(object, calls, local);
            }
        }
        Map<Integer, Reference> references = new LinkedHashMap<>();
        for (Lookup lookup : unbound.atLoad()) {
            references.putIfAbsent(
                    lookup.symbol(), elf(object).reference(lookup.symbol()).withLazy(false));
        }
        for (Lookup lookup : calls) {
            references.putIfAbsent(
                    lookup.symbol(), elf(object).reference(lookup.symbol()).withLazy(true));
        }
        if (!references.isEmpty()) {
            failures.add(new Failure.UndefinedSymbols(object, List.copyOf(references.values())));
        }
    }
}
