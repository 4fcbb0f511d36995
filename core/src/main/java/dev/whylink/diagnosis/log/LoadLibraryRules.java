package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.fix.Spellings;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.fs.PathNames;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Why a loader, or a linker that follows dependencies, did not find a library. The first rule that has evidence wins. */
final class LoadLibraryRules {
    private static final Pattern CELLAR = Pattern.compile(".*/Cellar/[^/]+/(\\d[^/]*)/.*");
    private static final Pattern DYLIB_VERSION = Pattern.compile(".*?[.-](\\d+)[.\\d]*\\.dylib");
    private static final Pattern BUILD_TREE = Pattern.compile("/(?:Users|home|tmp|private|var/folders|build)/.*");

    private final Inquiry inquiry;
    private final Complaint complaint;
    private final String name;
    private final String user;

    private LoadLibraryRules(Inquiry inquiry, Complaint complaint) {
        this.inquiry = inquiry;
        this.complaint = complaint;
        name = PathNames.name(complaint.subject());
        user = Inquiry.nameOfUser(complaint);
    }

    static void explain(Inquiry inquiry, Complaint complaint) {
        LoadLibraryRules rules = new LoadLibraryRules(inquiry, complaint);
        Draft draft = Stream.<Supplier<Optional<Draft>>>of(
                        rules::stated,
                        rules::dangling,
                        rules::otherMachine,
                        rules::privileged,
                        rules::notInherited,
                        rules::elsewhere,
                        rules::otherVersion,
                        rules::linkedFrom,
                        rules::byItsName,
                        rules::absent)
                .flatMap(rule -> rule.get().stream())
                .findFirst()
                .orElseGet(rules::unknown);
        if (complaint.tool().isLinker()) {
            draft.advise(
                    "give the linker its directory with -Wl,-rpath-link,DIR: -L does not apply to the dependencies of a library");
        }
    }

    private Draft draft(Cause cause) {
        return inquiry.draft(complaint, cause)
                .rootedIn(cause == Cause.UNKNOWN ? "" : complaint.object())
                .symptom(done -> "needs " + done.listed() + "; the search finds none");
    }

    private Optional<Draft> stated() {
        return switch (complaint.cause()) {
            case NO_PERMISSION ->
                Optional.of(draft(Cause.NO_PERMISSION)
                        .saying("the user may not read " + name + ", or a directory that the search goes through")
                        .advise("make the file readable, and the directories above it searchable"));
            case DANGLING_SYMLINK ->
                Optional.of(draft(Cause.DANGLING_SYMLINK)
                        .saying(name + " is a symbolic link that leads back to itself")
                        .advise("reinstall the library"));
            default -> Optional.empty();
        };
    }

    private Optional<Draft> dangling() {
        return inquiry.clues
                .dangling(name)
                .map(link -> LinkLibraryRules.tellDangling(draft(Cause.DANGLING_SYMLINK), link));
    }

    /** The loader passes over a library for another machine in silence. */
    private Optional<Draft> otherMachine() {
        Optional<String> wanted = inquiry.clues
                .about(Clue.Kind.FILE_TYPE, user)
                .map(clue -> machineOf(clue.detail()))
                .findFirst();
        Stream<Clue> typed = inquiry.clues
                .of(Clue.Kind.FILE_TYPE)
                .filter(clue -> PathNames.name(clue.subject()).startsWith(name)
                        && clue.detail().startsWith("ELF")
                        && wanted.isPresent()
                        && !machineOf(clue.detail()).equals(wanted.get()));
        Stream<Clue> placed = inquiry.clues
                .about(Clue.Kind.FILE, name)
                .filter(clue -> wanted.filter(machine ->
                                machine.startsWith("32") && clue.subject().matches(".*/(?:lib64|x86_64-linux-gnu)/.*"))
                        .isPresent());
        return Stream.concat(typed, placed)
                .findFirst()
                .map(clue -> draft(Cause.WRONG_ARCHITECTURE)
                        .saying(user + " needs " + name + " for its own architecture, and finds it only for another")
                        .evidence(clue.subject(), "is not " + wanted.orElseThrow() + ", so the loader passes over it")
                        .advise("install the " + wanted.orElseThrow() + " build of " + name));
    }

    private static String machineOf(String description) {
        String[] fields = description.split(", ", -1);
        return (description.contains("32-bit") ? "32-bit " : "64-bit ") + (fields.length > 1 ? fields[1] : "");
    }

    private Optional<Draft> privileged() {
        String program = complaint.program().isEmpty() ? complaint.object() : complaint.program();
        Optional<Draft> restricted = Optional.of(program)
                .filter(_ -> complaint.hint() == Complaint.Hint.RESTRICTED)
                .map(_ -> draft(Cause.SECURE_EXECUTION)
                        .saying(user + " names " + name
                                + " by a relative path, which dyld refuses in a protected program")
                        .advise("give the library an absolute or @rpath install name, and link again"));
        return restricted.or(
                () -> inquiry.clues
                        .about(Clue.Kind.PRIVILEGED, program)
                        .findFirst()
                        .map(
                                clue -> draft(Cause.SECURE_EXECUTION)
                                        .saying(PathNames.name(program)
                                                + " runs with privileges, so the loader ignores LD_LIBRARY_PATH and $ORIGIN, and misses "
                                                + name)
                                        .evidence(clue.subject(), clue.detail())
                                        .advise(
                                                "list the library's directory in /etc/ld.so.conf.d and run ldconfig, or give the program an absolute RUNPATH")));
    }

    private Optional<Draft> notInherited() {
        Optional<String> traced = inquiry.clues
                .about(Clue.Kind.RUNPATH_SKIPPED, name)
                .map(Clue::detail)
                .findFirst();
        boolean indirect = inquiry.clues.of(Clue.Kind.NEEDED).findAny().isPresent()
                && inquiry.clues.about(Clue.Kind.NEEDED, name).allMatch(clue -> Named.isShared(clue.detail()));
        Optional<String> listed = inquiry.clues
                .of(Clue.Kind.SEARCH_PATH)
                .filter(clue -> indirect && clue.detail().equals("RUNPATH"))
                .map(Clue::subject)
                .findFirst();
        return traced.or(() -> listed)
                .map(
                        runpath -> draft(Cause.RUNPATH_NOT_INHERITED)
                                .saying("a RUNPATH serves only the file that has it, so the search for " + name
                                        + " leaves out " + runpath)
                                .advise(
                                        "give the library that needs it a RUNPATH of its own (-Wl,-rpath,'$ORIGIN'), or link the program with -Wl,--disable-new-dtags"));
    }

    /** The log shows a file of that very name. */
    private Optional<Draft> elsewhere() {
        Optional<String> copy = Stream.concat(
                        inquiry.clues.about(Clue.Kind.FILE, name).map(Clue::subject),
                        inquiry.clues.about(Clue.Kind.LOADED, name).map(Clue::detail))
                // The loader does look in the system's own directory, so a copy there was passed over for another
                // reason.
                .filter(path ->
                        !path.equals(complaint.subject()) && !path.matches("(?:/usr)?/lib(?:/\\w+-linux-\\w+)?/[^/]+"))
                .findFirst();
        return copy.map(path -> {
            String directory = path.contains("/") ? PathNames.parent(path) : "its directory";
            Optional<String> recorded = inquiry.clues
                    .of(Clue.Kind.SEARCH_PATH)
                    .map(Clue::subject)
                    .filter(list -> !list.contains(directory))
                    .findFirst()
                    .or(() -> Optional.of(complaint.subject()).filter(subject -> subject.startsWith("/")));
            Draft draft;
            if (recorded.isPresent() && !isForJava()) {
                draft = stale(recorded.get());
            } else if (isConfigured(directory) && !ranLdconfig()) {
                draft = staleCache(directory);
            } else {
                draft = offPath(directory);
            }
            return draft.evidence(path, "exists");
        });
    }

    /** Most systems list /usr/local/lib in ld.so.conf, and the log may show another directory being listed. */
    private boolean isConfigured(String directory) {
        return complaint.tool() == Tool.GLIBC
                && (directory.matches("/usr/local/lib(?:/\\w+-linux-\\w+)?")
                        || inquiry.clues
                                .of(Clue.Kind.TYPED)
                                .anyMatch(clue -> clue.subject().contains("ld.so.conf")));
    }

    /** The log shows the program being linked against it, from a directory that only the linker was told of. */
    private Optional<Draft> linkedFrom() {
        return inquiry.clues
                .of(Clue.Kind.LINKED)
                .filter(clue ->
                        Named.baseOf(clue.subject()).equals(Named.baseOf(name)) && !Named.isSystem(clue.detail() + "/"))
                .findFirst()
                .map(clue -> (isConfigured(clue.detail()) && !ranLdconfig()
                                ? staleCache(clue.detail())
                                : offPath(clue.detail()))
                        .detail("The link on line " + clue.line() + " found it there. The loader knows nothing of -L."))
                .or(() -> inquiry.clues
                        .of(Clue.Kind.INSTALLED_IN)
                        .map(Clue::subject)
                        .filter(directory -> !Named.isSystem(directory + "/"))
                        .findFirst()
                        .map(directory -> isConfigured(directory) && !ranLdconfig()
                                ? staleCache(directory)
                                : offPath(directory)));
    }

    private Draft staleCache(String directory) {
        return draft(Cause.STALE_CACHE)
                .saying(name + " is installed, and the loader's cache does not list it yet")
                .advise("run ldconfig as root; if that is not enough, first list " + directory
                        + " in /etc/ld.so.conf.d");
    }

    /** Whether the cache was rebuilt before the last time that it failed. */
    private boolean ranLdconfig() {
        return inquiry.clues
                .of(Clue.Kind.TYPED)
                .anyMatch(clue -> clue.subject().matches("(?:.* )?\\S*ldconfig")
                        && clue.line() < complaint.lines().last());
    }

    private boolean isForJava() {
        return complaint.hint() == Complaint.Hint.JAVA_PATH;
    }

    private Draft offPath(String directory) {
        if (isForJava()) {
            return draft(Cause.NOT_ON_SEARCH_PATH)
                    .saying(name + " is in " + directory + ", which is not in java.library.path")
                    .advise("start Java with " + Spellings.flag("-Djava.library.path=", directory));
        }
        return draft(Cause.NOT_ON_SEARCH_PATH)
                .saying(done -> done.listed() + " is in " + directory + ", where the loader does not look")
                .advise("link " + user + " with " + Spellings.flag("-Wl,-rpath,", directory))
                .advise(
                        complaint.tool().isApple()
                                ? "or add that rpath with install_name_tool -add_rpath"
                                : "or list that directory in /etc/ld.so.conf.d and run ldconfig, or put it in LD_LIBRARY_PATH");
    }

    private Draft stale(String recorded) {
        return draft(Cause.STALE_SEARCH_PATH)
                .saying(user + " looks for " + name + " at " + recorded + ", where it is not")
                .advise("link it again with the library's present place, or correct the path with "
                        + (complaint.tool().isApple() ? "install_name_tool" : "patchelf"));
    }

    private Optional<Draft> otherVersion() {
        List<String> others = Stream.concat(
                        inquiry.clues.aboutFamily(Clue.Kind.FILE, name).map(Clue::subject),
                        inquiry.clues.aboutFamily(Clue.Kind.LOADED, name).map(Clue::detail))
                .filter(path -> Named.familyOf(path).equals(Named.familyOf(name))
                        && PathNames.name(path).matches(".*(?:\\.so\\.\\d.*|\\d\\.so|\\d\\.dylib)")
                        && !PathNames.name(path).equals(name))
                .toList();
        Optional<String> fuller = others.stream()
                .filter(path -> PathNames.name(path).startsWith(name + "."))
                .findFirst();
        if (fuller.isPresent() && name.endsWith(".so")) {
            return Optional.of(draft(Cause.NO_DEV_SYMLINK)
                    .saying(user + " asks for " + name + ", a name that only the development package has")
                    .evidence(fuller.get(), "is installed")
                    .advise("open it as " + PathNames.name(fuller.get()) + ", or install the development package"));
        }
        if (fuller.isPresent()) {
            return Optional.of(draft(Cause.STALE_CACHE)
                    .saying(PathNames.name(fuller.get()) + " is installed without the link " + name)
                    .evidence(fuller.get(), "exists")
                    .advise("run ldconfig as root, which makes that link"));
        }
        return others.stream()
                .findFirst()
                .map(path -> otherSoname(PathNames.name(path)).evidence(path, "is installed"))
                .or(this::upgradedFormula);
    }

    /** dyld lists the directory that Homebrew's link leads to, and so the version that is installed. */
    private Optional<Draft> upgradedFormula() {
        Matcher wanted = DYLIB_VERSION.matcher(name);
        return inquiry.clues
                .about(Clue.Kind.TRIED, name)
                .map(clue -> CELLAR.matcher(clue.subject()))
                .filter(cellar -> cellar.matches()
                        && wanted.matches()
                        && !CELLAR.matcher(complaint.subject()).matches())
                .findFirst()
                .map(cellar -> otherSoname("version " + cellar.group(1)));
    }

    private Draft otherSoname(String installed) {
        return Wording.otherSoname(
                        draft(Cause.OTHER_SONAME),
                        name,
                        "rebuild or reinstall " + user + " against the installed version")
                .saying(Wording.butInstalled(user + " needs " + name, installed));
    }

    private Optional<Draft> byItsName() {
        if (complaint.hint() == Complaint.Hint.NO_RPATH) {
            return Optional.of(draft(Cause.NOT_ON_SEARCH_PATH)
                    .saying(user + " names " + name + " through @rpath, and has no rpath")
                    .advise("link it with -Wl,-rpath,DIR, or add one with install_name_tool -add_rpath"));
        }
        // The install name is a place on the machine that built it: nothing that ships lies under another user's home.
        if (complaint.tool() == Tool.DYLD
                && BUILD_TREE.matcher(complaint.subject()).matches()
                && complaint.object().startsWith("/")
                && PathNames.sharedDepth(complaint.subject(), complaint.object()) < 2) {
            return Optional.of(stale(complaint.subject()));
        }
        if (name.startsWith("libc.musl-") || (complaint.tool() == Tool.MUSL && name.equals("libc.so.6"))) {
            return Optional.of(Wording.builtForOtherLibc(
                    draft(Cause.NOT_INSTALLED), user, name.contains("musl") ? "musl" : "glibc"));
        }
        return Optional.empty();
    }

    private Optional<Draft> absent() {
        return inquiry.clues
                .searchInVain(name)
                .map(search -> install(draft(Cause.NOT_INSTALLED)
                        .saying(done -> user + " needs " + done.listed() + ", which is not installed")
                        .detail("The search on line " + search.line() + " found no copy.")));
    }

    private Draft install(Draft draft) {
        return draft.advise(Wording.install(
                name,
                KnownLibraries.named(name)
                        .or(() -> KnownLibraries.named(Named.familyOf(name) + ".so"))
                        .flatMap(library -> library.packagesWith(name))));
    }

    private Draft unknown() {
        String absent = "it is not installed (not-installed)";
        String other = "another version of it is (other-soname)";
        String moved = "it has moved since " + user + " was linked (stale-search-path)";
        String offPath =
                "it lies where the loader does not look (not-on-search-path), or was installed without running ldconfig (stale-cache)";
        List<String> likely;
        if (isForJava()) {
            likely = List.of("its directory is not in java.library.path (not-on-search-path)", absent);
        } else if (complaint.subject().startsWith("@")) {
            likely = List.of(
                    "no rpath leads to it (not-on-search-path)",
                    "it was left out of the bundle or environment (not-installed)");
        } else if (complaint.subject().startsWith("/")) {
            likely = BUILD_TREE.matcher(complaint.subject()).matches()
                    ? List.of(moved, absent)
                    : List.of(absent, other, moved);
        } else {
            likely = Named.known(name).isPresent() || Named.isSystem(complaint.object())
                    ? List.of(absent, other, offPath)
                    : List.of(offPath, absent, other);
        }
        Draft draft = draft(Cause.UNKNOWN)
                .saying(done -> user + " needs " + done.listed() + ", which the "
                        + (complaint.tool().isLinker() ? "linker" : "loader") + " did not find");
        if (isForJava()) {
            // Java looks for the file itself, so the loader has nothing to tell.
            draft.advise("start Java with -Djava.library.path=DIR, where DIR holds " + name);
            return Inquiry.doubt(install(draft), likely, "where it failed", List.of("find", "/", "-name", name));
        }
        return Inquiry.doubt(
                install(draft),
                likely,
                "where it failed",
                inquiry.watchOr(complaint, List.of("whylink", "find", Inquiry.operand(name, "LIBRARY"))));
    }
}
