package dev.whylink.loader;

import dev.whylink.binary.Binary;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.model.Step;
import dev.whylink.model.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A binary in one simulated process. Only the simulator that made it fills it in. */
public final class LoadedObject {
    private final String path;
    private final FileNode file;
    private final Binary binary;
    private final @Nullable Opening opening;
    private final List<Request> requests = new ArrayList<>();
    private @Nullable Request origin;
    private List<LoadedObject> scope = List.of();

    /** {@code opening} is the call that loads it, or null at start-up. */
    public LoadedObject(String path, FileNode file, Binary binary, @Nullable Opening opening) {
        this.path = path;
        this.file = file;
        this.binary = binary;
        this.opening = opening;
    }

    /** The path under which it was found, with symbolic links unresolved. */
    public String path() {
        return path;
    }

    public String name() {
        return PathNames.name(path);
    }

    /** The name under which others link it. */
    public String linkName() {
        String soname = binary.soname();
        return soname != null ? soname : name();
    }

    public FileNode file() {
        return file;
    }

    public Binary binary() {
        return binary;
    }

    public boolean isProgram() {
        return binary.kind() == Binary.Kind.PROGRAM;
    }

    public @Nullable Opening opening() {
        return opening;
    }

    public When loadedAt() {
        return opening == null ? When.START : When.DLOPEN;
    }

    /** The request that brought it in; null for the root of the process. */
    public @Nullable Request origin() {
        return origin;
    }

    public void setOrigin(Request request) {
        origin = request;
    }

    public @Nullable LoadedObject parent() {
        return origin == null ? null : origin.requester();
    }

    public boolean isOpenedDirectly() {
        return origin != null && origin.relation() == Step.Relation.OPENS;
    }

    /** Where the search found it; null if there was no search. */
    public @Nullable SearchPlace foundAt() {
        return origin == null || origin.attempts().isEmpty()
                ? null
                : origin.attempts().getLast().place();
    }

    /** Its requests for the libraries that it is linked with. */
    public List<Request> requests() {
        return requests;
    }

    /** The libraries that it is linked with, as far as they were found. */
    public List<LoadedObject> dependencies() {
        List<LoadedObject> found = new ArrayList<>();
        for (Request request : requests) {
            if (request.result() != null) {
                found.add(request.result());
            }
        }
        return found;
    }

    public boolean links(LoadedObject library) {
        for (int i = 0; i < requests.size(); i++) {
            if (requests.get(i).result() == library) {
                return true;
            }
        }
        return false;
    }

    public @Nullable LoadedObject dependency(@Nullable String name) {
        for (Request request : requests) {
            if (request.name().equals(name)) {
                return request.result();
            }
        }
        return null;
    }

    /** Itself and all that it is linked with, at any depth, breadth first. */
    public List<LoadedObject> closure() {
        List<LoadedObject> closure = new ArrayList<>(List.of(this));
        Set<LoadedObject> seen = new HashSet<>(closure);
        for (int i = 0; i < closure.size(); i++) {
            for (LoadedObject dependency : closure.get(i).dependencies()) {
                if (seen.add(dependency)) {
                    closure.add(dependency);
                }
            }
        }
        return closure;
    }

    /** The files in which its symbols are looked up, in order. */
    public List<LoadedObject> scope() {
        return scope;
    }

    public void setScope(List<LoadedObject> scope) {
        this.scope = scope;
    }

    /** From the root of the process down to this file. */
    public List<Step> chain() {
        List<Step> steps = new ArrayList<>();
        for (LoadedObject at = this; at != null; at = at.parent()) {
            steps.add(new Step(at.origin == null ? Step.Relation.STARTS : at.origin.relation(), at.path));
        }
        Collections.reverse(steps);
        return steps;
    }
}
