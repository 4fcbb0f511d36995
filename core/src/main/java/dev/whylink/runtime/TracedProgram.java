package dev.whylink.runtime;

import static dev.whylink.util.Texts.between;

import dev.whylink.fs.PathNames;
import dev.whylink.loader.Opening;
import dev.whylink.model.DlopenMode;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one program asked of the loader, from {@code exec} to its end, as its trace tells. */
public final class TracedProgram {
    /** A program may probe in a loop. Calls beyond this many different ones are not looked at. */
    private static final int MOST_CALLS = 10_000;

    private static final String UNDEFINED = ": error: symbol lookup error: undefined symbol: ";
    private static final String REQUEST = "file=";

    /** One call of {@code dlopen}. */
    public static final class Call {
        private final String name;
        private final String caller;
        private final Set<DlopenMode> modes = EnumSet.of(DlopenMode.NOW);
        private @Nullable String opened;
        private String message = "";
        private String unmetNeed = "";
        private boolean mapped;
        private boolean counted;

        private Call(String name, String caller) {
            this.name = name;
            this.caller = caller;
        }

        public boolean succeeded() {
            return opened != null;
        }

        /** Whether it brought in no file. The trace then looks the same if it found none, or one that was already loaded. */
        public boolean mappedNothing() {
            return !mapped;
        }

        /** The library that the loader last sought for it and did not map; empty if there is none. */
        public String unmetNeed() {
            return unmetNeed;
        }

        /** What the loader said, if it said anything. */
        public String message() {
            return message;
        }

        public Opening toOpening() {
            return new Opening(opened != null ? opened : name, caller.isEmpty() ? null : caller, modes);
        }
    }

    /** A symbol that a lazy call or {@code dlsym} sought in vain. The trace does not say which. */
    public record Miss(String object, String symbol) {}

    private final List<Call> calls = new ArrayList<>();
    private final Set<String> distinctCalls = new HashSet<>();
    private final Set<String> mapped = new HashSet<>();
    private String program = "";
    private @Nullable String libraryPath;
    private @Nullable Call current;
    private @Nullable Miss lastMiss;
    private boolean started;
    private boolean endedInOrder;
    private boolean replaced;

    TracedProgram() {}

    /** After {@code exec} the same file goes on, with a request from something that was never loaded. */
    boolean isReplacedBy(String event) {
        if (!started
                || !event.startsWith(REQUEST)
                || !event.contains("needed by ")
                || event.endsWith("(relocation dependency)")) {
            return false;
        }
        return current == null || !mapped.contains(PathNames.name(between(event, "needed by ", " [")));
    }

    void markReplaced() {
        replaced = true;
    }

    void accept(String event) {
        // A call that finds nothing has no last line, and the next one, for a file that is loaded, has no first.
        Call call = current != null && current.mapped ? current : null;
        if (event.startsWith(REQUEST)) {
            request(event);
        } else if (event.startsWith("search path=") && event.endsWith("(LD_LIBRARY_PATH)") && libraryPath == null) {
            libraryPath = withoutSubdirectories(Texts.words(between(event, "=", "\t"), ":"));
        } else if (event.startsWith("transferring control:")) {
            started = true;
            program = program.isEmpty() ? between(event, ":", "\n") : program;
        } else if (event.startsWith("relocation processing:") && event.endsWith("(lazy)") && call != null) {
            call.modes.remove(DlopenMode.NOW);
        } else if (event.endsWith("to global scope")) {
            if (call != null) {
                call.modes.add(DlopenMode.GLOBAL);
            } else {
                Call promotion = begin(between(event, "add ", " ["), "");
                promotion.modes.add(DlopenMode.GLOBAL);
                end(promotion, promotion.name);
            }
        } else if (event.startsWith("opening file=")) {
            end(call, between(event, "=", " ["));
        } else if (event.contains(": error: ") && event.endsWith("(fatal)")) {
            error(event);
        } else if (event.startsWith("calling fini:") && between(event, ":", "[").isEmpty()) {
            endedInOrder = true;
        }
    }

    private void request(String event) {
        String name = between(event, "=", " [");
        if (event.contains("dynamically loaded by ")) {
            begin(name, between(event, "loaded by ", " ["));
        } else if (event.endsWith("generating link map")) {
            mapped.add(PathNames.name(name));
            if (current != null) {
                current.mapped = true;
                current.unmetNeed = "";
            }
        } else if (event.endsWith("destroying link map")) {
            current = null;
        } else if (program.isEmpty() && event.contains("needed by ")) {
            program = between(event, "needed by ", " [");
        } else if (current != null && event.contains("needed by ") && !event.endsWith("(relocation dependency)")) {
            current.unmetNeed = name;
        }
    }

    private Call begin(String name, String caller) {
        if (!calls.isEmpty() && !calls.getLast().counted) {
            forgetIfRepeated(calls.getLast());
        }
        Call call = new Call(name, caller);
        calls.add(call);
        current = call;
        lastMiss = null;
        return call;
    }

    private void end(@Nullable Call call, String opened) {
        current = null;
        if (call != null) {
            call.opened = opened;
            forgetIfRepeated(call);
        }
    }

    private void forgetIfRepeated(Call call) {
        call.counted = true;
        if (distinctCalls.size() >= MOST_CALLS
                || !distinctCalls.add(call.name + " " + call.caller + " " + call.opened + call.modes)) {
            calls.removeLast();
        }
    }

    private void error(String event) {
        if (current != null && current.message.isEmpty()) {
            current.message = event.substring(0, event.length() - "(fatal)".length())
                    .replace(": error: ", ": ")
                    .strip();
        }
        if (event.contains(UNDEFINED)) {
            lastMiss = new Miss(
                    event.substring(0, event.indexOf(UNDEFINED)),
                    Texts.split(between(event, UNDEFINED, " ("), ",").getFirst());
        }
    }

    /** The loader lists the hardware subdirectories of each element ahead of the element. */
    private static String withoutSubdirectories(List<String> directories) {
        List<String> own = new ArrayList<>();
        for (String directory : directories.reversed()) {
            String below = own.isEmpty() || !PathNames.isUnder(directory, own.getFirst())
                    ? ""
                    : PathNames.relative(own.getFirst(), directory);
            if (!Texts.matchesAny(
                    List.of(
                            "glibc-hwcaps/*",
                            "tls",
                            "tls/*",
                            "x86_64",
                            "x86_64/*",
                            "haswell*",
                            "avx512_1*",
                            "aarch64",
                            "aarch64/*",
                            "atomics"),
                    below)) {
                own.addFirst(directory);
            }
        }
        return String.join(":", own);
    }

    /** Its {@code argv[0]}; empty if the trace has nothing. */
    public String program() {
        return program;
    }

    /** The {@code LD_LIBRARY_PATH} that it had, which a wrapper script may have set; empty if none. */
    public String libraryPath() {
        return Objects.requireNonNullElse(libraryPath, "");
    }

    /** Whether the loader handed control to it. */
    public boolean isStarted() {
        return started;
    }

    /** Whether it reached {@code exit} or {@code exec}. The loader ends a process without either. */
    public boolean wasLetLive() {
        return endedInOrder || replaced;
    }

    public List<Call> calls() {
        return calls;
    }

    /** The last failed lookup, if no {@code dlopen} came after it. */
    public @Nullable Miss lastMiss() {
        return lastMiss;
    }
}
