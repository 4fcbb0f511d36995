package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.fix.Spellings;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.fs.PathNames;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.model.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Why a linker did not find an input that its command names. The first rule that has evidence wins. */
final class LinkLibraryRules {
    /** Every system that can link at all has these as shared libraries. */
    private static final Set<String> ALWAYS_SHARED =
            Set.of("-lc", "-lm", "-ldl", "-lpthread", "-lrt", "-lutil", "-lresolv");

    private final Inquiry inquiry;
    private final Complaint complaint;
    private final LinkLine line;
    private final String option;
    private final String base;

    private LinkLibraryRules(Inquiry inquiry, Complaint complaint) {
        this.inquiry = inquiry;
        this.complaint = complaint;
        line = new LinkLine(complaint);
        option = complaint.subject();
        base = option.startsWith("-framework ") ? option.substring(option.indexOf(' ') + 1) : Named.baseOf(option);
    }

    static void explain(Inquiry inquiry, Complaint complaint) {
        LinkLibraryRules rules = new LinkLibraryRules(inquiry, complaint);
        Stream.<Supplier<Optional<Draft>>>of(
                        rules::skipped,
                        rules::dangling,
                        rules::onlyShared,
                        rules::listed,
                        rules::startFile,
                        rules::absent)
                .flatMap(rule -> rule.get().stream())
                .findFirst()
                .ifPresentOrElse(_ -> {}, rules::unknown);
    }

    private Draft draft(Cause cause) {
        return inquiry.draft(complaint, cause)
                .rootedIn("the link")
                .symptom(done -> "names " + done.listed() + "; the search finds none");
    }

    private String install() {
        return Wording.installForLinking(base, Named.known(option));
    }

    private Optional<Draft> skipped() {
        return inquiry.clues
                .beside(Clue.Kind.SKIPPED, complaint)
                .filter(clue -> Named.baseOf(clue.subject()).equals(base) || isStartFile())
                .findFirst()
                .map(
                        clue -> draft(Cause.WRONG_ARCHITECTURE)
                                .saying(done -> "the linker finds " + done.listed() + " only for another architecture")
                                .evidence(
                                        clue.subject(),
                                        "is not built for the output's architecture, so the linker passes over it")
                                .advise(
                                        "install or build the library for the output's architecture; for -m32, that is gcc-multilib on Debian, and the .i686 packages on Fedora"));
    }

    static Draft tellDangling(Draft draft, Clue link) {
        return Wording.mendLink(draft, link.subject(), link.detail().replace("-> ", ""));
    }

    private Optional<Draft> dangling() {
        return inquiry.clues.dangling(base + ".so").map(link -> tellDangling(draft(Cause.DANGLING_SYMLINK), link));
    }

    private List<String> copies() {
        return inquiry.clues
                .aboutFamily(Clue.Kind.FILE, base + ".so")
                .map(Clue::subject)
                .filter(path -> Named.baseOf(path).equals(base))
                .toList();
    }

    private Optional<Draft> onlyShared() {
        boolean wantsArchive = complaint.cause() == Cause.NO_STATIC_ARCHIVE
                || line.isStaticAt(option)
                || option.equals("-lcrt0.o")
                || (!line.isKnown() && ALWAYS_SHARED.contains(option) && !inquiry.clues.lacksStartFiles());
        if (!wantsArchive || copies().stream().anyMatch(Named::isArchive)) {
            return Optional.empty();
        }
        return Optional.of(
                draft(Cause.NO_STATIC_ARCHIVE)
                        .saying(done -> "the link is static, and there is no archive for " + done.listed())
                        .advise(
                                complaint.tool().isApple()
                                        ? "drop -static: macOS has no static C library"
                                        : "install the static form of " + base
                                                + " (Fedora: glibc-static, libstdc++-static or NAME-static; Debian: the -dev package), or link without -static"));
    }

    private Optional<Draft> listed() {
        List<String> copies = copies();
        Optional<String> linkable = copies.stream()
                .filter(path -> PathNames.name(path).matches(Pattern.quote(base) + "\\.(?:so|a|dylib|tbd)"))
                .findFirst();
        if (linkable.isPresent()) {
            String directory = linkable.get().contains("/") ? PathNames.parent(linkable.get()) : "DIR";
            return Optional.of(draft(Cause.NOT_ON_SEARCH_PATH)
                    .saying(base + " exists, in a directory where the linker does not look")
                    .evidence(linkable.get(), "exists")
                    .advise("add " + Spellings.flag("-L", directory)
                            + " to the link line; LD_LIBRARY_PATH and ld.so.conf serve only the loader"));
        }
        return copies.stream()
                .findFirst()
                .map(path -> draft(Cause.NO_DEV_SYMLINK)
                        .saying(base + " is installed for running programs, without the " + base
                                + ".so that a link needs")
                        .evidence(path, "is installed")
                        .advise(install())
                        .advise("or name the file: -l:" + PathNames.name(path)));
    }

    private boolean isStartFile() {
        return Named.isStartFile(option);
    }

    private Optional<Draft> startFile() {
        if (!isStartFile()
                && !(inquiry.clues.lacksStartFiles()
                        && (ALWAYS_SHARED.contains(option) || option.startsWith("-lgcc")))) {
            return Optional.empty();
        }
        return Optional.of(
                draft(Cause.NOT_INSTALLED)
                        .saying("the C library's development files are not installed for this target")
                        .advise(
                                line.mentions("-m32")
                                        ? "install the 32-bit ones (Debian: gcc-multilib, Fedora: glibc-devel.i686)"
                                        : "install them (Debian: libc6-dev, Fedora: glibc-devel, Alpine: musl-dev); for a cross compiler, check --sysroot"));
    }

    private Optional<Draft> absent() {
        return inquiry.clues
                .searchInVain(base + ".so")
                .map(search -> draft(Cause.NOT_INSTALLED)
                        .saying(base + " is not installed")
                        .detail("The search on line " + search.line() + " found no copy.")
                        .advise(install()));
    }

    private void unknown() {
        Optional<Clue> gone = inquiry.clues
                .beside(Clue.Kind.NO_DIRECTORY, complaint)
                .filter(clue -> clue.subject()
                        .toLowerCase(Locale.ROOT)
                        .contains(base.replaceFirst("^lib", "").toLowerCase(Locale.ROOT)))
                .findFirst();
        Draft draft = draft(Cause.UNKNOWN).saying(done -> "the linker finds no library for " + done.listed());
        List<String> likely = new ArrayList<>(List.of(
                "its development package is not installed (not-installed, no-dev-symlink)",
                "it lies in a directory that no -L names (not-on-search-path)"));
        gone.ifPresent(clue -> likely.addFirst("it has moved from " + clue.subject()
                + ", which the link names and which does not exist (stale-search-path)"));
        if (option.startsWith("-llib") || option.matches("-l[^:].*\\.(?:a|so)") || option.contains("::")) {
            likely.addFirst(
                    "the name is wrong: -lNAME stands for libNAME.so, and a CMake target must be defined before it is linked");
        }
        Inquiry.doubt(
                draft.advise(install() + ", or add -L with its directory"),
                likely,
                "where the build ran",
                line.question());
    }
}
