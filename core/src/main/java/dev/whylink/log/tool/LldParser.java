package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.log.text.Form;
import dev.whylink.log.text.Hit;
import dev.whylink.log.text.Parser;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.util.Texts;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** lld, for ELF and Mach-O, and mold. */
final class LldParser implements Parser {
    /** The lines that follow a message and belong to it. Cleaning has taken their {@code >>>}. */
    private static final String NOTES = "(?=((?s:.{0,4000})))";

    private static final Pattern NEXT_MESSAGE = Pattern.compile("error: |warning: ");
    private static final Pattern MEMBER = Pattern.compile("([^ :]+):\\(.*?\\) in archive ([^ ]+)");
    private static final Pattern SUGGESTION =
            Pattern.compile("did you mean(?::| to declare (.+?) as)\\s(extern 'C' ?)?(.*)(?:\\ndefined in:\\s(.+))?");
    private static final Pattern OLD_MOLD = Pattern.compile("(\\S+): (.+)");

    private final Notes notes;

    LldParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        return List.of(
                Form.failure(
                        "error: undefined symbol: ",
                        "(?![^ ]+ \\(fatal\\))" + "(.+?)(?= ?>>>|\\n)" + NOTES,
                        this::undefined),
                Form.failure("error: undefined hidden symbol: ", "(.+)" + NOTES, this::undefined),
                Form.failure("error: undefined protected symbol: ", "(.+)" + NOTES, this::undefined),
                Form.failure(
                        "error: undefined reference due to --no-allow-shlib-undefined: ",
                        "(.+)" + NOTES,
                        this::undefined),
                Form.failure("error: undefined reference: ", "(.+)" + NOTES, this::undefined),
                Form.failure(
                        "undefined reference to ",
                        "(.+?) \\[--no-allow-shlib-undefined\\]",
                        hit -> notes.add(Notes.undefined(Tool.ELF_LINKER, hit.group(1), hit)
                                .object(hit.file()))),
                Form.failure(
                        "non-exported symbol ",
                        Notes.QUOTED + " in '([^']+)' is referenced by DSO '([^']+)'",
                        this::hidden),
                Form.failure("error: duplicate symbol: ", "(.+?)(?= ?>>>|\\n)" + NOTES, this::duplicate),
                Form.failure("unable to find library ", "(-l[^ ]+)", hit -> missing(hit, hit.group(1))),
                Form.failure("fatal: library not found: ", "([^ ]+)", hit -> missing(hit, "-l" + hit.group(1))),
                Form.failure(
                        " is incompatible with ",
                        "(elf[\\w-]+|aarch64\\w+|armelf\\w*|[^ ]+\\.o\\b)",
                        hit -> foreign(hit, "is built for another machine than " + hit.group(1))),
                Form.failure(
                        ": incompatible file type: ",
                        "(.+)",
                        hit -> foreign(hit, "is built for another machine: " + hit.group(1))),
                Form.context(
                        ": skipping incompatible file ", "", hit -> notes.clue(Clue.Kind.SKIPPED, hit.file(), "", hit)),
                Form.failure(": unknown file type", "", this::unknownType));
    }

    private static String ownNotes(String following) {
        Matcher next = NEXT_MESSAGE.matcher(following);
        return next.find() ? following.substring(0, next.start()) : following;
    }

    /** The first file that the notes after a message say refers to the symbol. */
    static String referrerIn(String following) {
        String own = ownNotes(following);
        int start = own.indexOf("referenced by");
        return start < 0 ? "" : firstFileIn(own.substring(start));
    }

    private static String firstFileIn(String text) {
        for (String line : Texts.words(text, "\n")) {
            Matcher member = MEMBER.matcher(line);
            if (line.contains(" in archive ") && member.find()) {
                return member.group(2) + "(" + member.group(1) + ")";
            }
            String file = GnuLdParser.fileIn(line.contains(":(") ? line.substring(0, line.indexOf(":(")) : line);
            if (!file.isEmpty()) {
                return file;
            }
        }
        return "";
    }

    private void undefined(Hit hit) {
        String following = ownNotes(hit.lines(2));
        String symbol = hit.group(1);
        int referenced = following.indexOf("referenced by");
        if (referenced > 1 && symbol.contains("(") && !symbol.matches(".*\\)(?: const)?")) {
            symbol += following.substring(0, referenced).replace('\n', ' ').stripTrailing();
        }
        Matcher old = OLD_MOLD.matcher(symbol);
        Tool tool = hit.lead().contains("ld64") ? Tool.APPLE_LINKER : Tool.ELF_LINKER;
        if (old.matches()) {
            notes.add(Notes.undefined(tool, old.group(2), hit).object(old.group(1)));
        } else if (referenced < 0
                && !GnuLdParser.isFromLinker(hit)
                && !hit.lead().contains("ld")) {
            notes.add(Notes.undefined(Tool.GLIBC, symbol, hit));
        } else {
            notes.add(Notes.undefined(tool, symbol, hit).object(referrerIn(following)));
            suggestion(following, hit);
        }
    }

    private void suggestion(String following, Hit hit) {
        Matcher meant = SUGGESTION.matcher(following);
        if (meant.find()) {
            String name = meant.group(1) != null ? meant.group(1) : meant.group(3);
            notes.clue(Clue.Kind.DEFINED, name, Objects.requireNonNullElse(meant.group(4), ""), hit);
        }
    }

    private void hidden(Hit hit) {
        notes.add(Notes.undefined(Tool.ELF_LINKER, hit.group(1), hit)
                .cause(Cause.HIDDEN_IN_PROVIDER)
                .provider(hit.group(2))
                .object(hit.group(3)));
    }

    /** mold puts both files before the symbol, and lld each under a "defined at". */
    private void duplicate(Hit hit) {
        String[] fields = hit.group(1).split(": ", 3);
        String[] places = ownNotes(hit.lines(2)).split("defined (?:at|in)", -1);
        boolean mold = fields.length == 3;
        notes.add(new Complaint(Tool.ELF_LINKER, Code.DUPLICATE_SYMBOL, mold ? fields[2] : hit.group(1), hit.number())
                .object(mold ? fields[0] : places.length > 2 ? firstFileIn(places[2]) : "")
                .provider(mold ? fields[1] : places.length > 1 ? firstFileIn(places[1]) : "")
                .hint(places.length > 2 && places[2].contains("(.bss"), Complaint.Hint.UNINITIALIZED));
    }

    private void missing(Hit hit, String option) {
        notes.add(new Complaint(Tool.ELF_LINKER, Code.LIBRARY_NOT_FOUND, option, hit.number()));
    }

    private void foreign(Hit hit, String reason) {
        String file = GnuLdParser.fileIn(hit.lead());
        if (!file.isEmpty()) {
            notes.add(Notes.unusable(
                    Tool.ELF_LINKER, Code.LIBRARY_NOT_FOUND, Cause.WRONG_ARCHITECTURE, file, reason, hit));
        }
    }

    private void unknownType(Hit hit) {
        if (hit.lead().contains("ld") && Notes.isFile(hit.file())) {
            notes.add(Notes.unusable(
                    Tool.ELF_LINKER, Code.INVALID_LIBRARY, Cause.NOT_A_LIBRARY, hit.file(), "unknown file type", hit));
        }
    }
}
