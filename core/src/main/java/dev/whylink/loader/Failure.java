package dev.whylink.loader;

import dev.whylink.binary.Reference;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.model.Step;
import dev.whylink.model.When;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a loader would stop at, or complain of. A simulation goes on after it, to find the rest. */
public sealed interface Failure {
    /** The file whose need is not met. */
    LoadedObject object();

    /** Whether the load, or a later call, fails. If not, the loader only prints a message. */
    default boolean isFatal() {
        return true;
    }

    /** The kernel cannot start the program's loader or, for a library, the usual one for its architecture. */
    record MissingInterpreter(LoadedObject object, String path) implements Failure {}

    /** A search ended with nothing, or at a file that cannot be loaded. */
    record MissingLibrary(Request request, List<IgnoredPlace> ignored, When when) implements Failure {
        @Override
        public LoadedObject object() {
            return request.requester();
        }

        public String name() {
            return request.name();
        }

        /** The name less dyld's order to search for it, which makes it comparable with a library's own. */
        public String soughtName() {
            return name().startsWith("@rpath/") ? name().substring("@rpath/".length()) : name();
        }

        /** The first file that the search found and could not load. */
        public @Nullable Candidate invalid() {
            for (Attempt attempt : request.attempts()) {
                if (attempt.candidate().verdict() == Candidate.Verdict.INVALID) {
                    return attempt.candidate();
                }
            }
            return null;
        }

        @Override
        public boolean isFatal() {
            // Only dyld stops at a library that it was asked to insert.
            return request.relation() != Step.Relation.PRELOADS || object().binary() instanceof MachOFile;
        }
    }

    /**
     * A library lacks versions that a file needs of it.
     *
     * @param isFatal false if the library has no versions at all, and the loader only warns
     */
    record MissingVersions(LoadedObject object, LoadedObject provider, List<String> versions, boolean isFatal)
            implements Failure {}

    /** Nothing in a file's scope defines these. A reference is lazy here only if this load really defers it. */
    record UndefinedSymbols(LoadedObject object, List<Reference> references) implements Failure {}

    /** Nothing that can be seen defines these, but the process holds libraries whose exports are unknown. */
    record UnconfirmedSymbols(LoadedObject object, List<Reference> references) implements Failure {
        @Override
        public boolean isFatal() {
            return false;
        }
    }

    /**
     * Every library and symbol is there, and the loader still refuses the file.
     *
     * @param detail continues a sentence that starts with the file's name
     * @param isFatal false if it loads on the target, and may not on a system close to it
     */
    record Refused(LoadedObject object, Refusal refusal, String detail, boolean isFatal) implements Failure {
        public Refused(LoadedObject object, Refusal refusal, String detail) {
            this(object, refusal, detail, true);
        }
    }

    /** The loader's grounds for a {@link Refused}. */
    enum Refusal {
        STATIC_TLS,
        EXECUTABLE_STACK,
        ISA_LEVEL,
        NO_DLOPEN,
        WRONG_PLATFORM,
        UNSIGNED,
        DUPLICATE_RPATH,
        DUPLICATE_DEPENDENCY,
        NEWER_OS,
        RELR
    }
}
