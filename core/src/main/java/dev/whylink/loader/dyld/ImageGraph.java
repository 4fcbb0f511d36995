package dev.whylink.loader.dyld;

import dev.whylink.binary.Binary;
import dev.whylink.binary.macho.Dylib;
import dev.whylink.binary.macho.Image;
import dev.whylink.binary.macho.Import;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.binary.macho.Versions;
import dev.whylink.loader.Attempt;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Request;
import dev.whylink.model.Step;
import dev.whylink.model.When;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The images in one process, and the requests that brought them in. */
final class ImageGraph {
    final List<LoadedObject> objects = new ArrayList<>();
    final List<Request> requests = new ArrayList<>();
    final List<Failure> failures = new ArrayList<>();
    final Environment environment;
    final SearchOrder order;

    /** Whether the process holds a library whose exports are unknown. */
    boolean trustsLibraries;

    private final Machine machine;
    private final LoadedObject root;
    private final Admission admission;
    private final boolean oldDyld;
    private final Map<String, LoadedObject> byName = new HashMap<>();
    private final Map<Object, LoadedObject> byFile = new HashMap<>();
    private final Set<LoadedObject> expanded = new HashSet<>();

    ImageGraph(Machine machine, LoadedObject root, MachOFile program) {
        this.machine = machine;
        this.root = root;
        oldDyld = MacOs.of(machine).hasOldDyld(program.architecture());
        environment = new Environment(machine, root, program);
        order = new SearchOrder(machine, environment, root, oldDyld);
        admission = new Admission(machine, program);
        enter(root);
    }

    static Image image(LoadedObject object) {
        return (Image) object.binary();
    }

    private void enter(LoadedObject object) {
        objects.add(object);
        byFile.put(object.file().identity(), object);
        byName.putIfAbsent(object.path(), object);
        Dylib id = image(object).links().id();
        if (id != null && (id.name().startsWith("/") || id.name().startsWith(SearchOrder.RPATH))) {
            byName.putIfAbsent(id.name(), object);
        }
        if (object.binary() instanceof MachOFile file) {
            for (Admission.Objection objection : admission.objectionsTo(file)) {
                failures.add(new Failure.Refused(object, objection.refusal(), objection.detail(), objection.isFatal()));
            }
        }
    }

    /** Loads all that an image names, and then does the same for each of those in turn. */
    void expand(LoadedObject start, @Nullable Opening opening) {
        Deque<LoadedObject> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            LoadedObject object = pending.pop();
            if (expanded.add(object)) {
                List<Dylib> dylibs = image(object).links().dylibs();
                BitSet neededAnyway = oldDyld ? new BitSet() : weakButImportedFrom(image(object));
                for (int i = 0; i < dylibs.size(); i++) {
                    Dylib dylib = dylibs.get(i);
                    boolean required = !dylib.weak() || neededAnyway.get(i);
                    Request request = request(object, Step.Relation.NEEDS, dylib.name(), opening, required);
                    object.requests().add(request);
                    compareVersions(request, dylib);
                }
                object.dependencies().reversed().forEach(pending::push);
            }
        }
    }

    /** The indexes of the weak libraries from which something is imported that is not weak. */
    private static BitSet weakButImportedFrom(Image image) {
        BitSet indexes = new BitSet();
        List<Dylib> dylibs = image.links().dylibs();
        for (Import symbol : image.imports()) {
            if (symbol.ordinal() > 0
                    && !symbol.weak()
                    && dylibs.get(symbol.ordinal() - 1).weak()) {
                indexes.set(symbol.ordinal() - 1);
            }
        }
        return indexes;
    }

    /** Only old dyld compares compatibility versions, and not for a library built for 10.14 or later. */
    private void compareVersions(Request request, Dylib wanted) {
        LoadedObject provider = request.result();
        if (oldDyld && provider != null && provider.binary() instanceof MachOFile file) {
            Dylib id = file.links().id();
            if (id != null
                    && id.compatibility() < wanted.compatibility()
                    && wanted.compatibility() != 0xFFFFFFFFL
                    && file.deployment().minimum() < Versions.of(10, 14)) {
                failures.add(new Failure.MissingVersions(
                        request.requester(), provider, List.of(Versions.full(wanted.compatibility())), true));
            }
        }
    }

    Request request(
            LoadedObject requester, Step.Relation relation, String name, @Nullable Opening opening, boolean required) {
        LoadedObject result = byName.get(name);
        List<Attempt> attempts = result != null ? List.of() : search(name, requester, relation == Step.Relation.OPENS);
        Candidate last = attempts.isEmpty() ? null : attempts.getLast().candidate();
        boolean first = false;
        if (last != null && last.verdict() == Candidate.Verdict.CHOSEN && last.inspection() instanceof Binary binary) {
            result = byFile.get(last.file().identity());
            if (result == null) {
                first = true;
                result = new LoadedObject(last.path(), last.file(), binary, opening);
            }
        }
        Request request = new Request(requester, relation, name, result, attempts, first);
        requests.add(request);
        if (result != null && first) {
            result.setOrigin(request);
            enter(result);
        } else if (request.isTrusted()) {
            trustsLibraries = true;
            machine.assume("the libraries of macOS that are not on disk have what is asked of them;"
                    + " --sdk DIR checks that against an SDK's stubs");
        } else if (result == null && required) {
            miss(request, opening);
        }
        return request;
    }

    /** dyld passes over whatever it cannot load. A file that it only refuses is taken last, as if that were mended. */
    private List<Attempt> search(String name, LoadedObject requester, boolean opened) {
        List<Attempt> attempts = new ArrayList<>();
        Attempt refused = null;
        for (SearchOrder.Stop stop : order.stopsFor(name, requester, opened)) {
            Candidate candidate = admission.examine(stop, opened);
            Attempt attempt = new Attempt(stop.place(), candidate);
            if (candidate.verdict() == Candidate.Verdict.CHOSEN && admission.refuses(candidate)) {
                refused = refused == null ? attempt : refused;
                continue;
            }
            attempts.add(attempt);
            if (candidate.verdict() == Candidate.Verdict.CHOSEN || candidate.verdict() == Candidate.Verdict.IN_OS) {
                return attempts;
            }
        }
        if (refused != null) {
            attempts.add(refused);
        }
        return attempts;
    }

    private void miss(Request request, @Nullable Opening opening) {
        if (!root.isProgram() && request.name().startsWith(SearchOrder.EXECUTABLE_PATH)) {
            trustsLibraries = true;
            machine.assume("the program that loads " + root.name() + " comes with " + request.name());
        } else {
            failures.add(new Failure.MissingLibrary(
                    request, order.ignoredFor(request.name()), opening == null ? When.START : When.DLOPEN));
        }
    }
}
