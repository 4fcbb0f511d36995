package dev.whylink.log;

/** Something that a log shows, which is no failure but may explain one. */
public record Clue(Kind kind, String subject, String detail, int step, long line) {
    /** Each says what the subject and the detail are. */
    public enum Kind {
        /** A file that a linker passed over as built for another machine; the name sought, or the reason. */
        SKIPPED,
        /** An archive or object whose LTO code the tools cannot read. */
        UNREADABLE_LTO,
        /** A directory that a linker was given and did not find. */
        NO_DIRECTORY,
        /** A symbol; the file that exports it, if shown. */
        DEFINED,
        /** A symbol; the file in which it is local. */
        LOCAL,
        /** A symbol; the slice that defines it. */
        DEFINED_IN_SLICE,
        /** A symbol version; the file that has it. */
        HAS_VERSION,
        /** A library that a listing or an installation shows. */
        FILE,
        /** A directory that libtool, or a person, says the library is in. */
        INSTALLED_IN,
        /** A library on a link line that has no rpath; the directory that the line finds it in, or may. */
        LINKED,
        /** A pattern for which a search of the machine printed nothing. */
        NOT_THERE,
        /** A link; the target that it lacks. */
        DANGLING,
        /** A file; what {@code file} or {@code lipo} says of it. */
        FILE_TYPE,
        /** A library's name; the path that a loader chose. Those of one process have one step. */
        LOADED,
        /** A library's name; the directory whose copy CMake warns may hide the system's. */
        HIDDEN_BY,
        /** A library's name; a RUNPATH that served its requester and was not searched for it. */
        RUNPATH_SKIPPED,
        /** A directory list; {@code RPATH} or {@code RUNPATH}. */
        SEARCH_PATH,
        /** A dependency that {@code readelf} lists; the file that has it. */
        NEEDED,
        /** A path that dyld tried in vain; the name sought. */
        TRIED,
        /** A program with capabilities or a set-ID bit; which. */
        PRIVILEGED,
        /** A variable of the loader; its value. */
        VARIABLE,
        /** The directory of a target that make gave up on, as {@code src/CMakeFiles/app.dir}. */
        CMAKE_TARGET,
        /** A command typed at a prompt. */
        TYPED,
        /** The name of an interpreter that opens its modules privately. */
        INTERPRETER,
        /** {@code musl}, where the log shows a system that has it. */
        SYSTEM
    }
}
