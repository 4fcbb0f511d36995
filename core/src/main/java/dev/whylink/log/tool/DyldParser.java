package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.log.text.Form;
import dev.whylink.log.text.Hit;
import dev.whylink.log.text.Parser;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.util.Lazy;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** dyld, before and since macOS 12. */
final class DyldParser implements Parser {
    private record Refusal(Pattern words, Code code, Cause cause) {
        Refusal(String words, Code code, Cause cause) {
            this(Pattern.compile(words), code, cause);
        }
    }

    private static final String UUID = "(?:<[^>\\n]{1,40}> )?";
    private static final String PATH = "'?([^'\\n]+?)'?";
    private static final String USER =
            "(?: Referenced from: " + UUID + PATH + "(?: \\(([^()]*built for[^()]*)\\))?(?= Reason:| Expected |\\n))?";
    private static final String REASON = "((?s:.{0,12000}))";
    private static final Pattern CANDIDATE = Pattern.compile("'([^']+)' \\(|(?<![^ ])([/@][^:']+): ");
    private static final Pattern NEXT_MESSAGE =
            Pattern.compile("Library not loaded|dlopen\\([^)]+\\): |dyld(?:\\[\\d+\\])?: |Traceback");
    private static final Pattern ABSENT = Pattern.compile("'([^']+)' \\(no such file");
    private static final Pattern TOO_OLD =
            Pattern.compile("requires version ([\\d.]+) or later, but (\\S+) provides version ([\\d.]*\\d)");

    /** The first that any candidate met with is the reason: a file that is there says more than those that are not. */
    private final Lazy<List<Refusal>> refusals = new Lazy<>(() -> List.of(
            new Refusal("duplicate LC_RPATH(?: '[^']*')?", Code.LOAD_REFUSED, Cause.DUPLICATE_RPATH),
            new Refusal(
                    "not valid for use in process[\\w ]*(?:: [^)']{1,120})?|code signature invalid|(?:missing|invalid) code signature|required code signature missing|code signing blocked mmap|library load disallowed by system policy",
                    Code.LOAD_REFUSED,
                    Cause.CODE_SIGNATURE),
            new Refusal(
                    "incompatible platform(?: \\([^)]*\\))?|(?:but )?not built for (?:platform )?\\w+(?:[ -][Ss]im\\w*)?|but built for simulator[^)]*\\)|wrong platform to load into process",
                    Code.LOAD_REFUSED,
                    Cause.WRONG_PLATFORM),
            new Refusal(
                    "(?:an incompatible|missing compatible) architecture(?: \\([^)]*\\))?|but wrong architecture|no matching architecture in universal wrapper",
                    Code.MISSING_SLICE,
                    Cause.WRONG_ARCHITECTURE),
            new Refusal("unknown file type, first eight bytes: 0x7F 0x45", Code.INVALID_LIBRARY, Cause.OTHER_OS),
            new Refusal(
                    "file too short|truncated mach-o|extends (?:beyond|past) end of file",
                    Code.INVALID_LIBRARY,
                    Cause.TRUNCATED),
            new Refusal(
                    "not a mach-o file|not valid mach-o file|unknown file type|unloadable mach-o file type|but wrong filetype",
                    Code.INVALID_LIBRARY,
                    Cause.NOT_A_LIBRARY),
            new Refusal(
                    "load command 0x\\p{XDigit}+ is unknown|unknown required load command \\w+",
                    Code.LOAD_REFUSED,
                    Cause.TOO_OLD)));

    private final Notes notes;

    DyldParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        return List.of(
                Form.failure(
                        "Library not loaded: ",
                        PATH + "(?= Referenced from:| Reason:|\\n)" + USER + "(?= Reason: " + REASON + ")?",
                        this::notLoaded),
                Form.failure(
                        "Symbol not found: ",
                        "\\(?'?([^ ')]+)'?\\)?" + USER
                                + "(?: Expected (?:as weak-def export from some loaded dylib|in: " + UUID + PATH
                                + "(?=\\n| in /|[')]))?)?",
                        this::symbol),
                Form.failure(
                        "symbol not found in flat namespace",
                        " \\(?'?([^ ')]+)",
                        hit -> notes.add(
                                Notes.undefined(Tool.DYLD, hit.group(1), hit).object(openedIn(hit.paragraph())))),
                Form.failure(
                        "weak-def symbol not found ",
                        "\\(?'?([^ ')]+)",
                        hit -> notes.add(
                                Notes.undefined(Tool.DYLD, hit.group(1), hit).object(openedIn(hit.paragraph())))),
                Form.failure(
                        "dyld: symbol ",
                        "'([^']+)' not found, expected in '([^']+)', needed by '([^']+)'",
                        hit -> notes.add(Notes.undefined(Tool.DYLD, hit.group(1), hit)
                                .provider(hit.group(2))
                                .object(hit.group(3)))),
                Form.failure("code signature in (", "([^)]+)\\) (not valid for use in process)", this::untrusted),
                Form.failure("missing symbol called", "", hit -> notes.add(Notes.undefined(Tool.DYLD, "", hit))),
                Form.failure(
                        "dlopen(",
                        "([^,\\n]+), \\w+\\): (?=((?:tried:|no suitable image|image not found)(?s:.{0,12000})))",
                        hit -> failed(hit, hit.group(1), "", hit.group(2))),
                Form.failure(
                        "dyld: cannot load ", "'([^']+)' (?=(.+))", hit -> failed(hit, hit.group(1), "", hit.group(2))),
                Form.failure(
                        "]: duplicate LC_RPATH ",
                        "('[^']*')(?: in ([^ ]+))?",
                        hit -> failed(hit, hit.group(2), "", "duplicate LC_RPATH " + hit.group(1))),
                Form.failure(
                        " is implemented in both ",
                        "([^\\n]+?)(?: \\(0x\\w+\\))? and ([^\\n]+?)(?: \\(0x\\w+\\))?\\. ",
                        this::twoClasses));
    }

    private static String openedIn(String words) {
        int start = words.lastIndexOf("dlopen(");
        int end = words.indexOf(',', start + 1);
        return start < 0 || end < 0 ? "" : words.substring(start + "dlopen(".length(), end);
    }

    private void notLoaded(Hit hit) {
        if (Notes.isFile(hit.group(1)) || !hit.group(2).isEmpty()) {
            failed(hit, hit.group(1), hit.group(2), hit.group(4));
        }
    }

    private void failed(Hit hit, String name, String user, String following) {
        Matcher next = NEXT_MESSAGE.matcher(following);
        String reason = next.find() ? following.substring(0, next.start()) : following;
        Matcher old = TOO_OLD.matcher(reason);
        if (old.find()) {
            notes.add(new Complaint(Tool.DYLD, Code.VERSION_NOT_FOUND, name, hit.number())
                    .object(user)
                    .provider(old.group(2))
                    .version(old.group(1))
                    .words("provides version " + old.group(3)));
            return;
        }
        for (Refusal refusal : refusals.get()) {
            Matcher words = refusal.words().matcher(reason);
            if (words.find()) {
                String file = CANDIDATE
                        .matcher(reason.substring(0, words.start()))
                        .results()
                        .reduce((_, later) -> later)
                        .map(candidate -> candidate.group(candidate.group(1) == null ? 2 : 1))
                        .orElse(name);
                notes.add(new Complaint(Tool.DYLD, refusal.code(), name, hit.number())
                        .cause(refusal.cause())
                        .object(file)
                        .program(user)
                        .words(words.group()));
                return;
            }
        }
        ABSENT.matcher(reason).results().forEach(tried -> notes.clue(Clue.Kind.TRIED, tried.group(1), name, hit));
        boolean restricted = reason.startsWith("unsafe use of") || reason.contains("not allowed in hardened program");
        notes.add(new Complaint(Tool.DYLD, Code.LIBRARY_NOT_FOUND, name, hit.number())
                .object(user)
                .hint(restricted, Complaint.Hint.RESTRICTED)
                .hint(reason.contains("no LC_RPATH"), Complaint.Hint.NO_RPATH));
    }

    private void untrusted(Hit hit) {
        notes.add(Notes.unusable(Tool.DYLD, Code.LOAD_REFUSED, Cause.CODE_SIGNATURE, hit.group(1), hit.group(2), hit));
    }

    private void symbol(Hit hit) {
        String provider = hit.group(4);
        boolean flat = provider.startsWith("flat namespace")
                || provider.startsWith("dynamic lookup")
                || provider.equals("unknown");
        if (hit.group(1).matches("[_.].*|\\$.*") || !hit.group(2).isEmpty()) {
            notes.add(Notes.undefined(Tool.DYLD, hit.group(1), hit)
                    .object(hit.group(2).isEmpty() ? openedIn(hit.lead()) : hit.group(2))
                    .provider(flat ? "" : provider)
                    .words(hit.group(3)));
        }
    }

    private void twoClasses(Hit hit) {
        notes.add(new Complaint(Tool.DYLD, Code.DUPLICATE_SYMBOL, hit.file(), hit.number())
                .cause(Cause.STATIC_COPY)
                .provider(hit.group(1))
                .object(hit.group(2))
                .words("the class " + hit.file())
                .severity(Severity.WARNING));
    }
}
