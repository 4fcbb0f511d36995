package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.log.Transcript;
import dev.whylink.log.text.Hit;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.util.Texts;
import java.util.List;

/** Where the parsers write. It puts each complaint in its setting, and holds back those of a configure test. */
final class Notes {
    /** A path or other word in a message, as a group. */
    static final String WORD = "'?([^ ':,;()]++)'?";

    /** A linker's input, which may be an archive's member, as a group. */
    static final String INPUT = "'?([^ ':,;(]++(?:\\([^ ()]++\\))?)'?";

    /** A quoted symbol, as a group. Markdown may have eaten the opening quote. */
    static final String QUOTED = "'{0,2}+((?=[^ ])[^'\\n]{1,4000}+(?:\\n[^'\\n]{1,4000}+){0,8}+)'";

    final CommandParser commands = new CommandParser(this);
    final ConfigureParser configure;
    private final Transcript transcript;

    Notes(Transcript transcript) {
        this.transcript = transcript;
        configure = new ConfigureParser(transcript);
    }

    void add(Complaint complaint) {
        complaint.setting(commands.settingOf(complaint));
        if (!configure.holds(complaint)) {
            transcript.add(complaint);
        }
    }

    void clue(Clue.Kind kind, String subject, String detail, Hit hit) {
        clue(new Clue(kind, subject, detail, commands.step(), hit.number()));
    }

    void clue(Clue clue) {
        transcript.add(clue);
    }

    /** A complaint about a symbol that may be written {@code name@VERSION}. */
    static Complaint undefined(Tool tool, String symbol, Hit hit) {
        // Only a demangled name has spaces of its own. Any other was cut by a narrow terminal.
        boolean printed =
                symbol.contains("(") || symbol.contains("::") || symbol.contains(" for ") || symbol.contains("<");
        String name = printed ? symbol : symbol.replace(" ", "");
        int at = name.indexOf('@', 1);
        return new Complaint(tool, Code.UNDEFINED_SYMBOL, at < 0 ? name : name.substring(0, at), hit.number())
                .version(at < 0 ? "" : name.substring(name.lastIndexOf('@') + 1));
    }

    /** A complaint about a file that is there and cannot be used. */
    static Complaint unusable(Tool tool, Code code, Cause cause, String file, String reason, Hit hit) {
        return new Complaint(tool, code, file, hit.number())
                .cause(cause)
                .object(file)
                .words(reason);
    }

    /** Whether a word can be a file's name, and is not prose. */
    static boolean isFile(String word) {
        return (word.indexOf('/') >= 0 || word.indexOf('.') > 0) && !word.endsWith(".");
    }

    static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The file that the last typed command is about: its last operand before any pipe. */
    String operand() {
        CommandLine typed = commands.typed();
        List<String> words = typed == null
                ? List.of()
                : Texts.words(typed.text().split("[|>;]| 2>", 2)[0].replace("'", ""), " ");
        return words.size() < 2 || words.getLast().startsWith("-")
                ? ""
                : words.getLast().replace(")", "");
    }
}
