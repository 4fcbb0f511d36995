package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.log.Setting;
import dev.whylink.log.text.Form;
import dev.whylink.log.text.Hit;
import dev.whylink.log.text.Parser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Link commands, prompts and directories: what was going on when a tool complained. */
final class CommandParser implements Parser {
    private static final int MOST_RECENT = 16;
    private static final int LONGEST_COMMAND = 200_000;
    private static final int LONGEST_LEAD = 8000;

    /** A command is taken for a link's own only if the message follows this soon, or names one of its files. */
    private static final int NEAR = 40;

    private static final Pattern DRIVER = Pattern.compile(
            "(?:[\\w.]+-){0,4}(?:gcc|g\\+\\+|cc|c\\+\\+|CC|clang|clang\\+\\+|gfortran|f77|f95|g77|flang|icc|icpc|icx|icpx|ifort|ifx"
                    + "|nvcc|nvc|nvc\\+\\+|hipcc|ftn|mpi(?:cc|CC|cxx|c\\+\\+|fort|f77|f90|icc|ifort)|h5p?[cf]c|ld|ld\\.\\w+|mold)(?:-[\\w.]+)?");
    private static final Pattern PROMPT = Pattern.compile(
            "(?:\\([\\w./-]+\\) ?)?(?:\\[[^\\]]{1,100}\\] ?[$#%]|[\\w.-]+@[\\w.-]+(?:[: ][^$#%]{0,120})?[$#%]"
                    + "|[\\w.:-]{0,40} ?[~/][^ ]{0,120} ?[$#%]|[\\w.-]{0,40}\\$|[\\x{276F}\\x{279C}]|RUN) ?(?=[\\w./~])");
    private static final Pattern BARE_COMMAND = Pattern.compile(
            "(?:sudo )?(?:ldd|nm|readelf|objdump|otool|lipo|strings|locate|setcap|getcap|ldconfig|export|ls|find(?= /)|file(?= [^ ]+$))(?: |$)|\\./[^ :]+(?: [^:]*)?$");
    private static final Pattern CONTINUATION =
            Pattern.compile("'?(?:-[A-Za-z-]|[^ :]+\\.(?:o|a|so|lo|la|dylib)[.\\d]*'?(?: |$))");
    private static final Pattern INPUT =
            Pattern.compile("\\.(?:o|obj|lo|a|c|cc|cpp|cxx|C|cu|m|mm|[fF]\\d*)'?(?: |$)| @| -filelist ");
    private static final Pattern END = Pattern.compile(" (?:&&|\\|\\|?|;|1?>&?\\d?|2>&1)(?: |$)| [^ ]+:(?: |$)");
    private static final Pattern DIRECTORY = Pattern.compile("[~/][^ $#%\\]]*");
    private static final Pattern CD = Pattern.compile("(?:: && )?cd ('[^']+'|[^ ']+) && ");
    private static final String LIBTOOL = "libtool: link: ";

    private final Notes notes;
    private final Deque<CommandLine> recent = new ArrayDeque<>();
    private @Nullable CommandLine typed;
    private @Nullable CommandLine current;
    private String directory = "";
    private String changedTo = "";
    private String promptDirectory = "";
    private long lastSeen;
    private long continuedUntil;
    private int step;

    CommandParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        return List.of(
                Form.context("Entering directory ", "'([^'\\n]+)'", hit -> directory = hit.group(1)),
                Form.context(
                        "*** [",
                        "([^\\]:\\n]{0,900}?CMakeFiles/[^/ ]+\\.dir)/",
                        hit -> notes.clue(Clue.Kind.CMAKE_TARGET, hit.group(1), "", hit)),
                Form.context("ld returned ", "\\d", _ -> endLink()),
                Form.context("linker command failed", "", _ -> endLink()),
                Form.context("Linking C", "[XU ]", _ -> endLink()));
    }

    private void endLink() {
        current = null;
        step++;
    }

    /** The directory that the last prompt shows, or empty. */
    String promptDirectory() {
        return promptDirectory;
    }

    int step() {
        return step;
    }

    @Nullable
    CommandLine typed() {
        return typed;
    }

    @Override
    public void line(Hit start) {
        String line = start.rest();
        Matcher prompt = PROMPT.matcher(line);
        boolean prompted = prompt.lookingAt();
        if (line.length() < LONGEST_LEAD
                && (prompted || BARE_COMMAND.matcher(line).lookingAt())) {
            typed = new CommandLine(line.substring(prompted ? prompt.end() : 0), start.number(), "");
            endLink();
            Matcher shown = DIRECTORY.matcher(line.substring(0, prompted ? prompt.end() : 0));
            promptDirectory = shown.find() ? shown.group().strip() : "";
            notes.clue(Clue.Kind.TYPED, typed.text(), "", start);
        }
        Matcher cd = CD.matcher(line);
        changedTo = cd.lookingAt() ? cd.group(1).replace("'", "") : changedTo;
        int driver = start.number() > continuedUntil ? driverIn(line) : -1;
        if (driver >= 0) {
            link(start, line, driver);
        }
        // CMake's link script prints its command on a line of its own.
        changedTo = line.contains(" cmake_link_script ") ? changedTo : "";
    }

    /** Where the compiler or linker is named, after any wrappers and variables. */
    private static int driverIn(String line) {
        int start = line.contains(LIBTOOL) ? line.lastIndexOf(LIBTOOL) + LIBTOOL.length() : 0;
        // Automake's "CC part.o" names no driver.
        if ((line.startsWith("CC ") && !line.contains(" -")) || line.contains(" -c ") || line.contains(" '-c' ")) {
            return -1;
        }
        int limit = Math.min(line.length(), start + LONGEST_LEAD);
        for (int end = line.indexOf(' ', start); end >= 0 && start < limit; end = line.indexOf(' ', start)) {
            String word = line.substring(start, end).replace("'", "");
            if (word.startsWith("-") && !word.startsWith("--")) {
                return -1;
            }
            if (!word.contains("=") && DRIVER.matcher(Notes.nameOf(word)).matches()) {
                return start;
            }
            start = end + 1;
        }
        return -1;
    }

    private void link(Hit start, String line, int driver) {
        StringBuilder command = new StringBuilder(line.substring(driver));
        String ahead = start.following(line.length() + LONGEST_LEAD);
        Iterator<String> following =
                ahead.substring(line.length()).lines().skip(1).iterator();
        int joined = 0;
        while (following.hasNext()) {
            String next = following.next();
            if (!continues(command, next)) {
                break;
            }
            command.append(' ').append(next);
            joined++;
        }
        Matcher end = END.matcher(command);
        String text = (end.find() ? command.substring(0, end.start()) : command.toString()).replace(" \\ ", " ");
        if (text.length() < LONGEST_COMMAND
                && !text.contains(" -c ")
                && INPUT.matcher(text).find()) {
            continuedUntil = start.number() + joined - 1;
            current = new CommandLine(text, start.number(), changedTo);
            lastSeen = start.number() + joined;
            step++;
            recent.addFirst(current);
            libraries(current, start);
            if (recent.size() > MOST_RECENT) {
                recent.removeLast();
            }
        }
    }

    private void libraries(CommandLine link, Hit start) {
        if (link.text().length() < LONGEST_LEAD
                && link.text().contains(" -L")
                && !link.text().contains("rpath")) {
            List<String> directories = link.words().stream()
                    .filter(word -> word.startsWith("-L") && word.length() > 2)
                    .toList();
            for (String word : link.words()) {
                if (word.startsWith("-l") && word.length() > 2 && !directories.isEmpty()) {
                    String directory = directories.stream()
                            .filter(option -> option.contains(word.substring(2)))
                            .findFirst()
                            .orElse(directories.getFirst());
                    notes.clue(Clue.Kind.LINKED, word, directory.substring(2), start);
                }
            }
        }
    }

    private static boolean continues(StringBuilder command, String next) {
        String tail = command.substring(Math.max(0, command.length() - 3));
        return tail.endsWith("\\")
                || tail.equals(" -o")
                || (CONTINUATION.matcher(next).lookingAt() && !next.contains(": ") && !next.startsWith("-- "));
    }

    Setting settingOf(Complaint complaint) {
        return new Setting(step, complaint.tool().isLinker() ? linkOf(complaint) : null, typed, directory);
    }

    /** Under a parallel make, the last command printed may be another job's. The file that is complained of tells. */
    private @Nullable CommandLine linkOf(Complaint complaint) {
        String object = complaint.object();
        long line = complaint.lines().first();
        if (object.endsWith(".o")
                && !object.contains("/tmp/")
                && !object.contains("/crt")
                && !object.contains("crt1.")) {
            String name = Notes.nameOf(object);
            for (CommandLine command : recent) {
                if (command.text().contains(name)) {
                    return adopt(command, line);
                }
            }
            if (current != null && namesEveryObject(current)) {
                return null;
            }
        }
        return current != null && line - lastSeen <= NEAR ? adopt(current, line) : null;
    }

    private static boolean namesEveryObject(CommandLine command) {
        return command.words().stream().anyMatch(word -> word.endsWith(".o"))
                && command.words().stream()
                        .noneMatch(word -> word.startsWith("@") || word.startsWith("-flto") || word.contains("*"));
    }

    private CommandLine adopt(CommandLine command, long line) {
        current = command;
        lastSeen = line;
        return command;
    }
}
