package dev.whylink.log;

import static dev.whylink.util.Texts.between;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the loader did for one program. */
public final class TracedProcess {
    private static final int MOST_ENTRIES = 2000;
    private static final List<String> EVENTS = List.of(
            "find library=",
            "file=",
            "search path=",
            "search cache=",
            "trying file=",
            "calling init:",
            "initialize program:",
            "transferring control:");
    private static final String LOOKUP_ERROR = ": error: ";

    private final String pid;
    private final List<TracedSearch> searches = new ArrayList<>();
    private final Set<String> initialized = new LinkedHashSet<>();

    private @Nullable TracedSearch current;
    private boolean announced;
    private String program = "";
    private boolean started;

    TracedProcess(String pid) {
        this.pid = pid;
    }

    static boolean isEvent(String event) {
        return EVENTS.stream().anyMatch(event::startsWith)
                || (event.contains(LOOKUP_ERROR) && (event.endsWith("(fatal)") || event.endsWith("(continued)")));
    }

    /** A process looks for its C library once, so a second search follows an {@code exec}. */
    boolean isRestartedBy(String event) {
        return started
                && (event.startsWith("initialize program:")
                        || event.startsWith("find library=libc.so.6 [0]")
                        || (event.startsWith("file=") && event.contains("needed by") && isFromNewProgram(event)));
    }

    /** A dependency of a file that this process never asked for. */
    private boolean isFromNewProgram(String event) {
        String requester = between(event, " by ", " [");
        return !searches.isEmpty()
                && searches.size() < MOST_ENTRIES
                && !requester.contains(".so")
                && searches.stream().noneMatch(search -> search.lastTried.equals(requester));
    }

    void accept(String event, long line) {
        TracedSearch search = current;
        if (event.startsWith("file=")) {
            file(event, line);
        } else if (event.startsWith("find library=")) {
            String name = between(event, "=", " [");
            if (!announced || search == null || !search.name().equals(name)) {
                // A load that goes on from a library found just now, and not yet initialized, is for its dependency.
                begin(name, line).needed = !started || (search != null && search.isFound() && !search.initialized);
            }
            announced = false;
        } else if (event.startsWith("calling init:")) {
            initialize(between(event, ":", "\n"));
        } else if (event.startsWith("initialize program:") || event.startsWith("transferring control:")) {
            program = between(event, ":", "\n");
            started = true;
            current = null;
        } else if (search != null && event.startsWith("trying file=")) {
            search.lastTried = between(event, "=", "\n");
        } else if (search != null && event.startsWith("search path=")) {
            search.searches(new TracedSearch.Place(between(event, "=", "("), between(event, "(", ")")));
        }
    }

    private void file(String event, long line) {
        String name = between(event, "=", " [");
        if (event.contains("needed by ") || event.contains("dynamically loaded by ")) {
            if (!event.contains("(relocation dependency)")) {
                TracedSearch search = begin(name, line);
                search.requester = between(event, " by ", " [");
                search.needed = event.contains("needed by ");
                search.lastTried = name.contains("/") ? name : "";
                announced = true;
                program = program.isEmpty() ? search.requester : program;
            }
        } else if (event.contains("generating link map")
                && current != null
                && current.name().equals(name)) {
            current.mapped = true;
        }
    }

    private TracedSearch begin(String name, long line) {
        TracedSearch search = new TracedSearch(name, line, !started);
        if (searches.size() < MOST_ENTRIES) {
            searches.add(search);
        }
        current = search;
        return search;
    }

    private void initialize(String path) {
        if (initialized.size() < MOST_ENTRIES && initialized.add(path)) {
            for (TracedSearch search : searches) {
                if (path.equals(search.lastTried)
                        || (search.lastTried.isEmpty() && path.endsWith("/" + search.name()))) {
                    search.initialized = true;
                    search.lastTried = path;
                }
            }
        }
        current = null;
    }

    public String pid() {
        return pid;
    }

    /** As it was started; empty if the trace does not say. */
    public String program() {
        return program;
    }

    /** Every request, in order. One that is neither found nor needed is a program's probe, and no failure. */
    public List<TracedSearch> searches() {
        return searches;
    }

    /** The searches that ended a load: for a dependency, to the last directory, in vain, and never made good. */
    public List<TracedSearch> missingDependencies() {
        List<TracedSearch> missing = new ArrayList<>();
        for (int i = 0; i < searches.size(); i++) {
            TracedSearch search = searches.get(i);
            if (search.needed
                    && search.inSystemDirectories
                    && !search.isFound()
                    && endsLoad(i)
                    && searches.stream()
                            .noneMatch(other -> other.isFound() && other.name().equals(search.name()))) {
                missing.add(search);
            }
        }
        return missing;
    }

    /** With no cache, a search also succeeds in the system's directories. At start, the loader then goes on. */
    private boolean endsLoad(int index) {
        TracedSearch search = searches.get(index);
        return !search.atStart() || (!started && (index == searches.size() - 1 || !search.requester.isEmpty()));
    }
}
