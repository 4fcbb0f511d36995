package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.CommandLine;
import dev.whylink.log.text.Form;
import dev.whylink.log.text.Hit;
import dev.whylink.log.text.Parser;
import dev.whylink.util.Texts;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What nm, readelf, ls, find, strings and echo print, which only the command before it gives a meaning. */
final class CommandOutputParser implements Parser {

    private static final int LONGEST_LISTED = 2000;
    private static final Pattern NM =
            Pattern.compile("(?:([^ :]++):(?:[^ :]++:)? ?)?\\p{XDigit}{8,16} ([TtDdBbRrWVSsi]) (.+)");
    private static final Pattern READELF = Pattern.compile(
            "\\d+: \\p{XDigit}{8,16} \\w+ (?:FUNC|OBJECT|IFUNC|TLS) (\\w+ \\w+) \\d+ (.+)|\\p{XDigit}{8,16} ([lgw]) .{1,5} \\.\\w+ \\p{XDigit}{8,16} (?:[\\w.()]+ )?(\\S+)");
    private static final Pattern LISTED =
            Pattern.compile("(?:([l-][rwxsStT-]{9})\\S? .*? |[\\w.+:-]+: )??([^ :]+)[*@]?(?: -> (\\S+))?");
    private static final Pattern LIBRARY_NAME = Pattern.compile(EvidenceParser.LIBRARY + "[*@]?");
    private static final Pattern LIBRARIES = Pattern.compile("(?:^| )(?:ls|dir)(?: |$)");
    private static final Pattern SEARCH = Pattern.compile(
            "(?:sudo )?(?:find /(?:usr)? .*-i?name|locate|\\S*ldconfig -[pv] ?\\| ?grep(?: -\\w+)?) '?([^ ']+).*");
    private static final Pattern VERSION = Pattern.compile("[A-Z][A-Z_]+_\\d[\\d.]*");
    private static final Pattern ECHO = Pattern.compile("echo '?\\$\\{?((?:DY)?LD_\\w+).*");

    private final Notes notes;
    private String slice = "";
    private @Nullable CommandLine unanswered;

    CommandOutputParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        return List.of(Form.context("(for architecture ", "(\\w+)\\):(?=\\n)", hit -> slice = hit.group(1)));
    }

    @Override
    public void line(Hit start) {
        String line = start.rest();
        CommandLine typed = notes.commands.typed();
        if (typed != null && typed.line() == start.number()) {
            closeSearch();
            unanswered = typed;
            int arch = typed.words().indexOf("-arch");
            slice = arch >= 0 && arch + 1 < typed.words().size() ? typed.words().get(arch + 1) : "";
        } else {
            // No listing has compiler options in it, and most lines of a build do.
            if (line.length() < LONGEST_LISTED && !line.contains(" -o ")) {
                output(line, typed == null ? "" : typed.text(), start);
            }
            unanswered = null;
        }
    }

    @Override
    public void end() {
        closeSearch();
    }

    /** A search of the whole machine that is followed at once by the next prompt found nothing. */
    private void closeSearch() {
        Matcher search = SEARCH.matcher(unanswered == null ? "" : unanswered.text());
        if (unanswered != null && search.matches()) {
            notes.clue(new Clue(Clue.Kind.NOT_THERE, search.group(1), unanswered.text(), 0, unanswered.line()));
        }
    }

    private void output(String line, String command, Hit start) {
        Matcher nm = NM.matcher(line);
        Matcher readelf = READELF.matcher(line);
        Matcher echo = ECHO.matcher(command);
        if (nm.matches()) {
            symbol(
                    nm.group(3),
                    Objects.requireNonNullElse(nm.group(1), notes.operand()),
                    "tdbrs".contains(nm.group(2)),
                    start);
        } else if (readelf.matches()) {
            boolean elf = readelf.group(1) != null;
            symbol(
                    readelf.group(elf ? 2 : 4),
                    notes.operand(),
                    elf
                            ? readelf.group(1).matches("LOCAL.*|.*HIDDEN")
                            : readelf.group(3).equals("l"),
                    start);
        } else if (unanswered != null && echo.matches()) {
            notes.clue(Clue.Kind.VARIABLE, echo.group(1), line, start);
        } else if (command.contains("strings ") && VERSION.matcher(line).matches()) {
            notes.clue(Clue.Kind.HAS_VERSION, line, notes.operand(), start);
        } else if (line.contains(".so") || line.contains(".dylib") || line.contains(".a") || line.startsWith("-rw")) {
            listing(line, command, start);
        }
    }

    private void symbol(String name, String file, boolean local, Hit start) {
        notes.clue(local ? Clue.Kind.LOCAL : Clue.Kind.DEFINED, name, file, start);
        if (!slice.isEmpty() && !local) {
            notes.clue(Clue.Kind.DEFINED_IN_SLICE, name, slice, start);
        }
    }

    private void listing(String line, String command, Hit start) {
        Matcher listed = LISTED.matcher(line);
        boolean ls = LIBRARIES.matcher(command).find();
        String operand = !ls
                ? ""
                : notes.operand().isEmpty() || notes.operand().matches("[^/]*[*.][^/]*")
                        ? notes.commands.promptDirectory()
                        : notes.operand();
        String directory = operand.isEmpty()
                        || operand.contains("*")
                        || LIBRARY_NAME.matcher(operand).matches()
                ? ""
                : operand.replaceFirst("/?$", "/");
        if (listed.matches() && listed.group(1) != null) {
            if (listed.group(1).contains("s")) {
                notes.clue(Clue.Kind.PRIVILEGED, listed.group(2), "has a set-ID bit", start);
            }
            file(listed.group(2), directory, Objects.requireNonNullElse(listed.group(3), ""), start);
        } else if (ls && !line.contains(": ")) {
            Texts.words(line, " ").forEach(name -> file(name, directory, "", start));
        } else if (listed.matches()
                && !command.isEmpty()
                && listed.group(2).contains("/")
                && !line.matches("(?i)\\w*(?:error|from|in): .*")) {
            file(listed.group(2), "", "", start);
        } else if (line.startsWith("ls: ") && line.contains("No such file")) {
            notes.clue(
                    Clue.Kind.NOT_THERE, Hit.fileAtEndOf(line.substring(0, line.indexOf("No such file"))), "ls", start);
        }
    }

    private void file(String name, String directory, String target, Hit start) {
        if (LIBRARY_NAME.matcher(name).matches()) {
            notes.clue(
                    Clue.Kind.FILE,
                    (name.contains("/") ? "" : directory) + name.replaceFirst("[*@]$", ""),
                    target.isEmpty() ? "" : "-> " + target,
                    start);
        }
    }
}
