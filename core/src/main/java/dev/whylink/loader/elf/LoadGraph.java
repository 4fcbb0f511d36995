package dev.whylink.loader.elf;

import dev.whylink.binary.Binary;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.elf.Linkage;
import dev.whylink.loader.Attempt;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Failure;
import dev.whylink.loader.IgnoredPlace;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Request;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.SearchRule;
import dev.whylink.model.Step;
import dev.whylink.model.When;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files in one process, and the requests that brought them in. */
final class LoadGraph {
    private static final int USUAL_NAMES = 64;

    final List<LoadedObject> objects = new ArrayList<>();
    final List<Request> requests = new ArrayList<>();
    final Map<String, LoadedObject> byName = new HashMap<>(USUAL_NAMES);
    final Privilege privilege;

    private final LoaderRules rules;
    private final LoadedObject root;
    private final LoadedObject loader;
    private final List<Failure> failures;
    private final Map<Object, LoadedObject> byFile = new HashMap<>(USUAL_NAMES / 2);

    LoadGraph(Machine machine, LoaderRules rules, LoadedObject root, List<Failure> failures) {
        this.rules = rules;
        this.root = root;
        this.failures = failures;
        privilege = new Privilege(machine, root);
        objects.add(root);
        register(root);
        Candidate interpreter = rules.interpreter();
        loader = interpreter.file().isSameAs(root.file()) ? root : newObject(interpreter, null);
        register(loader);
        if (!root.isProgram()) {
            // Whoever links the library knows it by this name.
            byName.putIfAbsent(root.linkName(), root);
        }
    }

    private static LoadedObject newObject(Candidate candidate, @Nullable Opening opening) {
        return new LoadedObject(
                candidate.path(), candidate.file(), (Binary) Objects.requireNonNull(candidate.inspection()), opening);
    }

    private void register(LoadedObject object) {
        byFile.putIfAbsent(object.file().identity(), object);
        for (String alias : rules.aliases(object)) {
            byName.putIfAbsent(alias, object);
        }
    }

    /** Finds a library among the loaded files, or else on disk. A request that is not required fails in silence. */
    Request request(
            LoadedObject requester, Step.Relation relation, String name, @Nullable Opening opening, boolean required) {
        LoadedObject result = rules.namesLoader(name) ? loader : byName.get(name);
        List<Attempt> attempts = List.of();
        List<IgnoredPlace> ignored = List.of();
        if (result == null) {
            Search search = new Search(name, requester, root, relation, privilege);
            rules.search(search);
            attempts = search.attempts;
            ignored = search.ignored;
            result = objectFor(search.chosen(), opening);
            // With a token in it, the same name means another file to each requester.
            if (result != null && name.indexOf('$') < 0) {
                byName.put(name, result);
            }
        }
        boolean first = result != null && result != root && result.origin() == null;
        if (first && result == loader) {
            attempts = List.of(new Attempt(SearchPlace.of(SearchRule.INTERPRETER), rules.interpreter()));
        }
        Request request = new Request(requester, relation, name, result, attempts, first);
        if (result != null && first) {
            result.setOrigin(request);
            objects.add(result);
            register(result);
        }
        if (result != null || required) {
            requests.add(request);
        }
        if (result == null && required) {
            failures.add(new Failure.MissingLibrary(request, ignored, opening == null ? When.START : When.DLOPEN));
        }
        return request;
    }

    private @Nullable LoadedObject objectFor(@Nullable Candidate chosen, @Nullable Opening opening) {
        if (chosen == null) {
            return null;
        }
        LoadedObject known = byFile.get(chosen.file().identity());
        if (known != null) {
            return known;
        }
        LoadedObject object = newObject(chosen, opening);
        return rules.libc() == Libc.MUSL && MuslRules.isCLibrary(ElfProcess.elf(object)) ? loader : object;
    }

    /** Loads what the given files need, breadth first, and returns them all in the order in which symbols are sought. */
    List<LoadedObject> closure(List<LoadedObject> start, @Nullable Opening opening) {
        List<LoadedObject> order = new ArrayList<>();
        Set<LoadedObject> listed = new HashSet<>();
        for (LoadedObject object : start) {
            if (listed.add(object)) {
                order.add(object);
            }
        }
        List<LoadedObject> filters = new ArrayList<>();
        int next = 0;
        while (next < order.size()) {
            LoadedObject object = order.get(next);
            List<Linkage.Need> needs = filters.contains(object) ? List.of() : needsOf(object);

            int position = next;
            for (int i = 0; i < needs.size(); i++) {
                Linkage.Need need = needs.get(i);
                if (i == object.requests().size()) {
                    object.requests()
                            .add(request(
                                    object,
                                    Step.Relation.NEEDS,
                                    need.name(),
                                    opening,
                                    need.role() != Linkage.Role.AUXILIARY));
                }
                LoadedObject dependency = object.requests().get(i).result();
                if (dependency == null) {
                    continue;
                }
                if (listed.add(dependency)) {
                    order.add(dependency);
                }
                if (need.role() != Linkage.Role.NEEDED && order.indexOf(dependency) > position) {
                    // A filter's target goes ahead of it, and so is the next to be expanded.
                    order.remove(dependency);
                    order.add(position++, dependency);
                }
            }
            if (position == next) {
                next++;
            } else {
                filters.add(object);
            }
        }
        return order;
    }

    private List<Linkage.Need> needsOf(LoadedObject object) {
        List<Linkage.Need> needs = ElfProcess.elf(object).linkage().needs();
        return rules.libc() == Libc.GLIBC
                ? needs
                : needs.stream()
                        .filter(need -> need.role() == Linkage.Role.NEEDED)
                        .toList();
    }
}
