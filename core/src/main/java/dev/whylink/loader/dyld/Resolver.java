package dev.whylink.loader.dyld;

import dev.whylink.binary.Reference;
import dev.whylink.binary.macho.Export;
import dev.whylink.binary.macho.Image;
import dev.whylink.binary.macho.Import;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.loader.Binding;
import dev.whylink.loader.Bindings;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Request;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the definition of each import.
 *
 * <p>Most imports are two-level: they name one library, and dyld looks only there and in what that re-exports. So one
 * name in two libraries is no conflict, and a symbol that moves to another library is lost. A flat import is sought in
 * every image, in load order, as on ELF.
 */
final class Resolver implements Bindings {
    /** {@code unknown} says that the lookup came to a library whose exports cannot be seen. */
    record Answer(@Nullable LoadedObject provider, boolean unknown) {
        static final Answer NONE = new Answer(null, false);
        static final Answer UNKNOWN = new Answer(null, true);
    }

    private record Query(LoadedObject library, String name) {}

    private final ImageGraph graph;
    private final Map<LoadedObject, List<Request>> reexported = new ConcurrentHashMap<>();

    Resolver(ImageGraph graph) {
        this.graph = graph;
    }

    Answer resolve(LoadedObject user, Import symbol, List<LoadedObject> scope) {
        LoadedObject root = graph.objects.getFirst();
        if (symbol.ordinal() > 0) {
            LoadedObject library = user.requests().get(symbol.ordinal() - 1).result();
            return library == null ? Answer.UNKNOWN : within(library, symbol.name());
        }
        if (symbol.ordinal() == Import.SELF) {
            return within(user, symbol.name());
        }
        if (symbol.ordinal() == Import.PROGRAM) {
            return root.isProgram() ? within(root, symbol.name()) : Answer.UNKNOWN;
        }
        for (LoadedObject object : scope) {
            Export export = ImageGraph.image(object).export(symbol.name());
            Answer answer = export == null ? Answer.NONE : within(object, symbol.name());
            if (answer.provider() != null) {
                return answer;
            }
        }
        return graph.trustsLibraries ? Answer.UNKNOWN : Answer.NONE;
    }

    /** Looks in one image and, at any depth, in what it re-exports. */
    private Answer within(LoadedObject library, String name) {
        Export own = ImageGraph.image(library).export(name);
        if (own != null && own.ordinal() == 0) {
            return new Answer(library, false);
        }
        List<Query> queries = new ArrayList<>(List.of(new Query(library, name)));
        Set<String> asked = new HashSet<>();
        boolean unknown = false;
        for (int next = 0; next < queries.size(); next++) {
            Query query = queries.get(next);
            LoadedObject object = query.library();
            Export export = ImageGraph.image(object).export(query.name());
            if (export != null && export.ordinal() == 0) {
                return new Answer(object, false);
            }
            String wanted = export == null ? query.name() : export.target();
            for (Request request : export == null ? reexportedBy(object) : sourceOf(export, object)) {
                LoadedObject target = request.result();
                unknown |= target == null;
                if (target != null && asked.add(target.path() + " " + wanted)) {
                    queries.add(new Query(target, wanted));
                }
            }
        }
        return unknown ? Answer.UNKNOWN : Answer.NONE;
    }

    /** The library that a single re-exported symbol names, if there is such a one. */
    private static List<Request> sourceOf(Export export, LoadedObject object) {
        int index = export.ordinal() - 1;
        return index >= 0 && index < object.requests().size()
                ? List.of(object.requests().get(index))
                : List.of();
    }

    private List<Request> reexportedBy(LoadedObject object) {
        return reexported.computeIfAbsent(object, _ -> {
            List<Request> requests = new ArrayList<>();
            for (int i = 0; i < object.requests().size(); i++) {
                Request request = object.requests().get(i);
                if (reexports(object, i, request.result())) {
                    requests.add(request);
                }
            }
            return requests;
        });
    }

    private static boolean reexports(LoadedObject object, int index, @Nullable LoadedObject target) {
        return ImageGraph.image(object).links().dylibs().get(index).reexported()
                || (target != null
                        && target.binary() instanceof MachOFile file
                        && file.architecture().isRetired()
                        && file.umbrella().equals(object.linkName()));
    }

    @Override
    public List<Binding> of(LoadedObject object) {
        Image image = ImageGraph.image(object);
        List<Binding> bindings = new ArrayList<>();
        for (Import symbol : image.imports()) {
            Answer answer = resolve(object, symbol, object.scope());
            Request named = symbol.ordinal() > 0 ? object.requests().get(symbol.ordinal() - 1) : null;
            boolean trusted = named == null ? MacOs.isKnownSymbol(Image.plain(symbol.name())) : named.isTrusted();
            bindings.add(new Binding(image.reference(symbol), answer.provider(), answer.unknown() && trusted));
        }
        return bindings;
    }

    /** Two linked libraries may each keep a variable of one name. A plugin that repeats its host's rarely means to. */
    @Override
    public Map<LoadedObject, List<Binding>> interposedVariables(List<LoadedObject> objects) {
        Map<LoadedObject, List<Binding>> repeated = new LinkedHashMap<>();
        for (LoadedObject object : objects) {
            if (object.origin() != null
                    && object.binary() instanceof MachOFile file
                    && (object.isOpenedDirectly() || !file.isTwoLevel())) {
                for (String name : file.exportedVariables()) {
                    LoadedObject earlier = earlierOwner(object, file.spelling(name));
                    if (earlier != null) {
                        repeated.computeIfAbsent(object, _ -> new ArrayList<>())
                                .add(new Binding(Reference.to(name), earlier));
                    }
                }
            }
        }
        return repeated;
    }

    private static @Nullable LoadedObject earlierOwner(LoadedObject object, String name) {
        for (LoadedObject other : object.scope().subList(0, object.scope().indexOf(object))) {
            if (other.opening() == null && other.binary() instanceof MachOFile file && file.export(name) != null) {
                return other;
            }
        }
        return null;
    }

    @Override
    public boolean mergesVariables(LoadedObject object) {
        return object.binary() instanceof MachOFile file && !file.isTwoLevel();
    }
}
