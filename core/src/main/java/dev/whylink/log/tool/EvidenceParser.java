package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.text.Form;
import dev.whylink.log.text.Hit;
import dev.whylink.log.text.Parser;
import java.util.ArrayList;
import java.util.List;

/** Evidence that has fixed words: from readelf, otool, file, setcap and installers, and from people. */
final class EvidenceParser implements Parser {
    static final String LIBRARY = "[^ :]*\\.(?:so(?:\\.[\\w.]+)?|dylib|a)";

    private final Notes notes;

    EvidenceParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        List<Form> forms = new ArrayList<>(List.of(
                Form.context(
                        ": broken symbolic link to ",
                        Notes.WORD,
                        hit -> notes.clue(Clue.Kind.DANGLING, hit.file(), hit.group(1), hit)),
                Form.context(
                        " is empty, not checked", "", hit -> notes.clue(Clue.Kind.FILE_TYPE, hit.file(), "empty", hit)),
                Form.context(
                        "Library runpath: [",
                        "([^\\]]*)",
                        hit -> notes.clue(Clue.Kind.SEARCH_PATH, hit.group(1), "RUNPATH", hit)),
                Form.context(
                        "Library rpath: [",
                        "([^\\]]*)",
                        hit -> notes.clue(Clue.Kind.SEARCH_PATH, hit.group(1), "RPATH", hit)),
                Form.context(
                        "cmd LC_RPATH",
                        " cmdsize \\d+ path ([^ ]+)",
                        hit -> notes.clue(Clue.Kind.SEARCH_PATH, hit.group(1), "LC_RPATH", hit)),
                Form.context(
                        "Shared library: [",
                        "([^\\]]*)",
                        hit -> notes.clue(Clue.Kind.NEEDED, hit.group(1), notes.operand(), hit)),
                Form.context(
                        "program interpreter: ",
                        "([^ \\]]+)",
                        hit -> notes.clue(
                                Clue.Kind.FILE_TYPE, notes.operand(), "ELF, interpreter " + hit.group(1), hit)),
                Form.context(
                        "runtime library [",
                        "([^\\]]+)\\] in [^ ]+ may be hidden by files in: ([^ ]+)",
                        hit -> notes.clue(Clue.Kind.HIDDEN_BY, hit.group(1), hit.group(2), hit)),
                Form.context(
                        "setcap ",
                        "'?cap_[^ ]+ ([^ ]+)",
                        hit -> notes.clue(Clue.Kind.PRIVILEGED, hit.group(1), "has capabilities", hit)),
                Form.context(
                        " cap_",
                        "[\\w,]+[=+][eip]+(?=\\n)",
                        hit -> notes.clue(
                                Clue.Kind.PRIVILEGED,
                                Hit.fileAtEndOf(hit.lead().replace(" =", "")),
                                "has capabilities",
                                hit)),
                Form.context(
                        "chmod ",
                        "(?:[ug]*\\+s|[246]\\d{3}) ([^ ]+)",
                        hit -> notes.clue(Clue.Kind.PRIVILEGED, hit.group(1), "has a set-ID bit", hit)),
                Form.context("-- Installing: ", "(" + LIBRARY + ")(?=\\n)", hit -> installed(hit, hit.group(1))),
                Form.context(" in /", "([\\w./+-]*/lib(?:64)?)/?(?![\\w/])", this::saidToBeThere),
                Form.context(" in '/", "([\\w./+-]*/lib(?:64)?)/?'", this::saidToBeThere),
                Form.context("-- Up-to-date: ", "(" + LIBRARY + ")(?=\\n)", hit -> installed(hit, hit.group(1))),
                Form.context(
                        "Libraries have been installed in:",
                        " (/[^ ]+)",
                        hit -> notes.clue(Clue.Kind.INSTALLED_IN, hit.group(1), "", hit)),
                Form.context(
                        "install -c ",
                        "(?:-m \\d+ )?[^ ]+ '?(/" + LIBRARY + ")'?(?=\\n)",
                        hit -> installed(hit, hit.group(1))),
                Form.context("ln -s -f ", "[^ ]+ (" + LIBRARY + ")", hit -> linked(hit, hit.group(1))),
                Form.context(
                        "Non-fat file: ",
                        "([^ ]+) is architecture: (\\w+)",
                        hit -> notes.clue(Clue.Kind.FILE_TYPE, hit.group(1), "Mach-O " + hit.group(2), hit))));
        for (String type :
                List.of("ELF ", "Mach-O ", "PE32", "ASCII text", "HTML document", "empty", "setuid ", "setgid ")) {
            forms.add(Form.context(
                    ": " + type, "(?!load |file )(?=(.*))", hit -> described(hit, (type + hit.group(1)).strip())));
        }
        for (String variable : List.of("LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_LIBRARY_PATH")) {
            forms.add(Form.context(
                    variable + "=", "'?([^ ']+)", hit -> notes.clue(Clue.Kind.VARIABLE, variable, hit.group(1), hit)));
        }
        return forms;
    }

    private void described(Hit hit, String description) {
        notes.clue(Clue.Kind.FILE_TYPE, hit.file(), description, hit);
        if (description.startsWith("set")) {
            notes.clue(Clue.Kind.PRIVILEGED, hit.file(), "has a set-ID bit", hit);
        }
    }

    /** People add in their own words that the file is there. */
    private void saidToBeThere(Hit hit) {
        if (hit.leadOnLine()
                .matches(
                        "(?!.*(?:\\bnot?\\b|n't|\\b[Ii]f\\b|\\bshould\\b)).*\\b(?:is|exists?|located|installed|present)")) {
            notes.clue(Clue.Kind.INSTALLED_IN, "/" + hit.group(1), "", hit);
        }
    }

    private void installed(Hit hit, String path) {
        notes.clue(Clue.Kind.FILE, path, "installed", hit);
    }

    private void linked(Hit hit, String name) {
        String[] words = hit.lead().split("\\(cd | &&", -1);
        if (words.length > 2 && words[1].startsWith("/")) {
            installed(hit, words[1] + "/" + name);
        }
    }
}
