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
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** GNU ld and gold. */
final class GnuLdParser implements Parser {
    private static final Pattern BINARY = Pattern.compile(
            "(?<![^ :])[^ :()]++(?:\\([^ ()]+\\.(?:o|obj|oS|lo|os|ao)\\)|(?<=\\.o|\\.obj|\\.lo|\\.so|\\.a)|(?<=\\.so\\.[.\\d]{1,12}))");
    private static final Pattern SOURCE = Pattern.compile("(?<![^ :])[^ :()]++(?=:[\\d(f])");
    private static final Pattern LINKER =
            Pattern.compile("(?:^|[ /-])(?:ld(?:\\.\\w+)?|mold|gold)(?:\\.exe)?(?:: (?:fatal )?error)?:?$");

    private final Notes notes;
    private String function = "";
    private int functionStep = -1;

    GnuLdParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        List<Form> forms = new ArrayList<>(List.of(
                Form.context("n function ", "'?[^\\n]{1,4000}?'(?::|$)", this::inFunction),
                Form.failure(
                        "undefined reference to ", "symbol " + Notes.QUOTED + "(?=((?s:.{0,1000})))", this::indirect),
                Form.failure("undefined reference to ", "'{0,2}+([\\w.$@]++)'?(?=\\n)(?!\\n[\\w@]*+')", this::bare),
                Form.failure("undefined reference to ", Notes.QUOTED + "(?:, version '([^']+)')?", this::quoted),
                Form.failure("undefined reference to'", "([^'\\n]{1,4000})'", hit -> undefined(hit, hit.group(1), "")),
                Form.failure(
                        "hidden symbol ", Notes.QUOTED + " in " + Notes.INPUT + " is referenced by DSO", this::hidden),
                Form.failure(
                        "local symbol ", Notes.QUOTED + " in " + Notes.INPUT + " is referenced by DSO", this::hidden),
                Form.failure(
                        "hidden symbol ",
                        Notes.QUOTED + " (?:isn't defined|is not defined locally)",
                        hit -> undefined(hit, hit.group(1), "")),
                Form.failure(
                        "multiple definition of ",
                        Notes.QUOTED + "(?:[;\\n]((?s:.{0,600}?))(?:first defined here|previous definition here))?",
                        this::duplicate),
                Form.failure("cannot find ", "(-l[^ :;'),]++|-l:[^ :;'),]++)", this::missing),
                Form.failure("cannot find ", "([^ :;']++)(?=: No such| inside |\\n)", this::missingFile),
                Form.failure("cannot open ", "([^ :;']+\\.(?:o|a|so[.\\d]*))(?=: No such)", this::missingFile),
                Form.failure(", needed by ", "([^,]{1,500}), not found", this::missingDependency),
                Form.failure(", needed by ", "([^,]{1,500}), may conflict with " + Notes.WORD, this::conflict),
                Form.context(
                        "skipping incompatible ",
                        "([^ ]+)(?: (?:when|while) searching for ([^ ]+))?",
                        hit -> notes.clue(Clue.Kind.SKIPPED, hit.group(1), hit.group(2), hit)),
                Form.context(
                        "plugin needed to handle lto object",
                        "",
                        hit -> notes.clue(Clue.Kind.UNREADABLE_LTO, fileIn(hit.lead()), "", hit)),
                Form.failure("attempted static link of dynamic object ", Notes.WORD, this::dynamicInStatic),
                Form.failure("rchive has no index", "", this::noIndex),
                Form.failure("no archive symbol table", "", this::noIndex),
                Form.failure("recompile with -fPI", "[CE]", this::notPic),
                Form.failure("recompile object files with -fPI", "[CE]", this::notPic),
                Form.failure("can not be used when making a ", "(?:shared|PIE) object(?!;)", this::notPic),
                Form.failure(
                        "architecture of input file ",
                        "'?([^']{1,500})' is incompatible with ([^ ]+) output",
                        hit -> foreign(
                                hit,
                                hit.group(1),
                                "is built for " + Hit.fileAtEndOf(hit.lead()) + ", and the output for "
                                        + hit.group(2)))));
        for (String words : List.of(
                "unsupported ELF machine number",
                "ile in wrong format",
                "incompatible target",
                "elocations in generic ELF")) {
            forms.add(Form.failure(
                    words,
                    "",
                    hit -> foreign(hit, fileIn(hit.lead()), "is built for another machine than the output")));
        }
        forms.add(Form.failure(
                "file not recognized: ",
                "([Ff]ile truncated|[Ff]ile format not recognized)",
                hit -> damaged(hit, hit.group(1))));
        forms.add(Form.failure(
                "error adding symbols: ",
                "([Ff]ile truncated|[Ff]ile format not recognized|[Mm]alformed archive)",
                hit -> damaged(hit, hit.group(1))));
        forms.add(Form.failure(
                "file format not recognized; treating as linker script",
                "",
                hit -> damaged(hit, "file format not recognized")));
        forms.add(Form.failure("not an object or archive", "", hit -> damaged(hit, "not an object or archive")));
        return forms;
    }

    /** The last object, archive member or library that some words name. */
    static String fileIn(String words) {
        return lastMatch(BINARY, words);
    }

    private static String lastMatch(Pattern pattern, String words) {
        return pattern.matcher(words)
                .results()
                .reduce((_, later) -> later)
                .map(MatchResult::group)
                .orElse("");
    }

    static boolean isFromLinker(Hit hit) {
        return LINKER.matcher(hit.lead()).find();
    }

    private void inFunction(Hit hit) {
        function = fileIn(hit.lead());
        functionStep = notes.commands.step();
    }

    /** ld names the object once for each function, and then only the source. */
    private String referrer(Hit hit) {
        String named = fileIn(hit.lead());
        if (!named.isEmpty()) {
            return named;
        }
        return functionStep == notes.commands.step() && !function.isEmpty() ? function : lastMatch(SOURCE, hit.lead());
    }

    /** Without its quotes, only its place after a file's name tells the message from prose. */
    private void bare(Hit hit) {
        if (!hit.group(1).endsWith("...")
                && (hit.group(0).contains("'") || hit.lead().endsWith(":"))) {
            undefined(hit, hit.group(1), "");
        }
    }

    private void quoted(Hit hit) {
        boolean prose = !hit.group(0).startsWith("'") && !hit.lead().endsWith(":");
        if (!prose && !hit.group(1).endsWith("*") && !hit.group(1).endsWith("...")) {
            undefined(hit, hit.group(1), hit.group(2));
        }
    }

    private void undefined(Hit hit, String symbol, String version) {
        Complaint complaint = Notes.undefined(Tool.ELF_LINKER, symbol, hit).object(referrer(hit));
        notes.add(version.isEmpty() ? complaint : complaint.version(version));
    }

    private void indirect(Hit hit) {
        String after = hit.group(2);
        int end = IntStream.of(
                        after.indexOf("DSO missing"), after.indexOf(" so try adding"), after.indexOf("error adding"))
                .filter(at -> at >= 0)
                .min()
                .orElse(0);
        notes.add(Notes.undefined(Tool.ELF_LINKER, hit.group(1), hit)
                .cause(Cause.INDIRECT_DEPENDENCY)
                .object(referrer(hit))
                .provider(fileIn(after.substring(0, end))));
    }

    private void hidden(Hit hit) {
        notes.add(Notes.undefined(Tool.ELF_LINKER, hit.group(1), hit)
                .cause(Cause.HIDDEN_IN_PROVIDER)
                .provider(hit.group(2)));
    }

    private void duplicate(Hit hit) {
        notes.add(new Complaint(Tool.ELF_LINKER, Code.DUPLICATE_SYMBOL, hit.group(1), hit.number())
                .object(referrer(hit))
                .provider(fileIn(hit.group(2)))
                .hint(hit.lead().contains(".bss"), Complaint.Hint.UNINITIALIZED));
    }

    private void missing(Hit hit) {
        notes.add(new Complaint(
                Tool.ELF_LINKER, Code.LIBRARY_NOT_FOUND, hit.group(1).replaceFirst("\\.$", ""), hit.number()));
    }

    private void missingFile(Hit hit) {
        if (isFromLinker(hit) && Notes.isFile(hit.group(1))) {
            missing(hit);
        }
    }

    /** The link goes on, and fails only if a symbol of that library is needed. */
    private void missingDependency(Hit hit) {
        notes.add(new Complaint(Tool.ELF_LINKER, Code.LIBRARY_NOT_FOUND, hit.file(), hit.number())
                .object(hit.group(1))
                .severity(Severity.WARNING));
    }

    private void conflict(Hit hit) {
        notes.add(new Complaint(Tool.ELF_LINKER, Code.MIXED_VERSIONS, hit.file(), hit.number())
                .cause(Cause.TWO_SONAMES)
                .object(hit.group(1))
                .provider(hit.group(2))
                .severity(Severity.WARNING));
    }

    private void dynamicInStatic(Hit hit) {
        notes.add(new Complaint(Tool.ELF_LINKER, Code.LIBRARY_NOT_FOUND, hit.group(1), hit.number())
                .cause(Cause.NO_STATIC_ARCHIVE));
    }

    private void noIndex(Hit hit) {
        notes.add(Notes.undefined(Tool.ELF_LINKER, "", hit)
                .cause(Cause.NO_ARCHIVE_INDEX)
                .provider(fileIn(hit.lead())));
    }

    /** All four linkers end this message alike. Some put the file before it, and lld after. */
    private void notPic(Hit hit) {
        String before = hit.paragraph();
        int reason = Math.max(before.lastIndexOf("reloc"), before.lastIndexOf("réadressage"));
        if (reason >= 0 || before.contains("R_")) {
            String file = LldParser.referrerIn(hit.following(1000));
            notes.add(Notes.unusable(
                            Tool.ELF_LINKER,
                            Code.BAD_RELOCATION,
                            Cause.NOT_PIC,
                            file.isEmpty()
                                    ? fileIn(before.substring(0, reason < 0 ? before.indexOf("R_") : reason))
                                    : file,
                            "",
                            hit)
                    .hint(hit.group(0).contains("E"), Complaint.Hint.FOR_PROGRAM));
        }
    }

    private void foreign(Hit hit, String file, String reason) {
        if (!file.isEmpty()) {
            notes.add(Notes.unusable(
                    Tool.ELF_LINKER, Code.LIBRARY_NOT_FOUND, Cause.WRONG_ARCHITECTURE, file, reason, hit));
        }
    }

    private void damaged(Hit hit, String reason) {
        String file = fileIn(hit.lead());
        if (!file.isEmpty()) {
            Cause cause =
                    reason.endsWith("recognized") || reason.startsWith("not") ? Cause.NOT_A_LIBRARY : Cause.TRUNCATED;
            notes.add(Notes.unusable(Tool.ELF_LINKER, Code.INVALID_LIBRARY, cause, file, reason, hit));
        }
    }
}
