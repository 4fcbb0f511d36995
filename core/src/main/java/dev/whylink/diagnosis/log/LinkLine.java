package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.reach.KnownLibrary;
import dev.whylink.fs.PathNames;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a link command in a log says by its words alone. */
final class LinkLine {
    private static final Pattern CODE = Pattern.compile("[^-].*\\.(?:o|obj|lo|c|cc|cpp|cxx|C|cu|m|mm|[fF]\\d*)");

    private final List<String> words;

    /** Without a command, it knows nothing. */
    LinkLine(Complaint complaint) {
        CommandLine command = complaint.setting().link();
        List<String> all = new ArrayList<>(command == null ? List.of() : command.words());
        for (int i = 0; i + 1 < all.size(); i++) {
            if (all.get(i).equals("-o")) {
                all.remove(i + 1);
            } else if (all.get(i).equals("-framework")) {
                all.set(i, all.remove(i + 1) + ".framework");
            } else if (all.get(i).equals("-l")) {
                all.set(i, "-l" + all.remove(i + 1));
            }
        }
        words = all;
    }

    boolean isKnown() {
        return !words.isEmpty();
    }

    /** Whether libraries may come from somewhere that the line does not show. */
    boolean isPartial() {
        return words.stream()
                .anyMatch(word -> word.startsWith("@")
                        || word.contains("$")
                        || word.contains("pkg-config")
                        || word.endsWith(".la"));
    }

    boolean mentions(String text) {
        return words.stream().anyMatch(word -> word.contains(text));
    }

    boolean isStatic() {
        return words.stream().anyMatch(word -> word.matches("--?static(?:-pie)?|-all-static"));
    }

    boolean isStaticAt(String option) {
        boolean statically = isStatic();
        for (String word : words.subList(0, words.indexOf(option) + 1)) {
            statically = word.contains("-Bstatic") || (statically && !word.contains("-Bdynamic"));
        }
        return statically;
    }

    boolean isUniversal() {
        return Collections.frequency(words, "-arch") > 1;
    }

    boolean hasCDriver() {
        return isKnown()
                && PathNames.name(words.getFirst()).matches("(?:.*-)?(?:gcc|cc|clang|mpicc|gfortran|icc)(?:-[\\d.]+)?");
    }

    /** Each as {@code -link} or as a path. */
    List<String> libraries() {
        return words.stream().filter(LinkLine::isLibrary).toList();
    }

    /** The libraries that are no part of the C or compiler runtime. */
    List<String> ownLibraries() {
        return libraries().stream()
                .filter(word -> Named.known(word).filter(KnownLibrary::isSystem).isEmpty())
                .toList();
    }

    List<String> code() {
        return words.stream().filter(word -> CODE.matcher(word).matches()).toList();
    }

    private static boolean isLibrary(String word) {
        return word.startsWith("-")
                ? word.startsWith("-l") && word.length() > 2
                : Named.isArchive(word) || Named.isShared(word) || word.endsWith(".framework");
    }

    /** The last word that names a library that passes a test of its file name. */
    Optional<String> last(Predicate<String> isWanted) {
        return libraries().reversed().stream()
                .filter(word -> isWanted.test(word.startsWith("-l") ? Named.baseOf(word) : word))
                .findFirst();
    }

    /** Whether the linker has finished with a library before it reads the file that needs it. */
    boolean comesBefore(String library, String user) {
        int at = words.lastIndexOf(library);
        if (isOn(at, "-whole-archive", "-no-whole-archive")) {
            return false;
        }
        int needed = positionOf(user);
        // A group is searched again and again until it ends.
        boolean together = isOn(at, "-start-group", "-end-group")
                && words.subList(at, Math.max(at, needed)).stream().noneMatch(word -> word.contains("-end-group"));
        return !together && at < needed;
    }

    /** Whether a mode is in force at a word. One {@code -Wl,} may turn it on and off again. */
    private boolean isOn(int at, String on, String off) {
        String before = String.join(" ", words.subList(0, at));
        int ended = before.lastIndexOf(off);
        return before.indexOf(on, ended < 0 ? 0 : ended + off.length()) >= 0;
    }

    private int positionOf(String user) {
        if (Named.isArchive(user) || Named.isShared(user)) {
            return last(name -> Named.baseOf(name).equals(Named.baseOf(user)))
                    .map(words::lastIndexOf)
                    .orElse(-1);
        }
        List<String> code = code();
        return code.isEmpty()
                ? -1
                : words.lastIndexOf(code.stream()
                        .filter(word -> PathNames.name(word).equals(PathNames.name(user)))
                        .findFirst()
                        .orElse(code.getLast()));
    }

    /** The command that asks whylink about this link where the files are. */
    List<String> question() {
        return List.of("whylink", "link", "--", "LINK-COMMAND");
    }
}
