package dev.whylink.log.tool;

import dev.whylink.log.Clue;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.log.text.Form;
import dev.whylink.log.text.Hit;
import dev.whylink.log.text.Parser;
import dev.whylink.model.Code;
import java.util.List;

/** What {@code ldd} and {@code ldconfig -p} list. */
final class LddParser implements Parser {
    private final Notes notes;
    private String heading = "";
    private int headingStep = -1;
    private int listings;

    LddParser(Notes notes) {
        this.notes = notes;
    }

    @Override
    public List<Form> forms() {
        return List.of(
                Form.failure(" => not found", "", this::missing),
                Form.failure(" => (file not found)", "", this::missing),
                Form.context(" => /", "([^ ]+)(?: \\(0x\\p{XDigit}+\\))?", this::resolved),
                Form.context("linux-vdso.so", "", _ -> listings++));
    }

    /** Given several files, ldd heads each list with the file's name. */
    @Override
    public void line(Hit start) {
        String line = start.rest();
        if (line.endsWith(":") && line.indexOf(' ') < 0 && Notes.isFile(line)) {
            heading = line.substring(0, line.length() - 1);
            headingStep = notes.commands.step();
            listings++;
        }
    }

    private String listed() {
        CommandLine typed = notes.commands.typed();
        if (headingStep == notes.commands.step()) {
            return heading;
        }
        return typed == null || !typed.text().contains("ldd ") ? "" : notes.operand();
    }

    private void missing(Hit hit) {
        if (hit.file().contains(".so")) {
            notes.add(new Complaint(Tool.GLIBC, Code.LIBRARY_NOT_FOUND, hit.file(), hit.number()).object(listed()));
        }
    }

    private void resolved(Hit hit) {
        String path = "/" + hit.group(1);
        if (hit.file().equals("libc.so.6") && Notes.nameOf(path).startsWith("ld-")) {
            // Only musl's loader stands in for the C library.
            notes.clue(Clue.Kind.SYSTEM, "musl", "", hit);
            notes.clue(Clue.Kind.FILE_TYPE, listed(), "ELF, interpreter " + path, hit);
        } else if (hit.lead().endsWith(")")) {
            notes.clue(Clue.Kind.FILE, path, hit.lead().substring(hit.lead().lastIndexOf('(') + 1), hit);
        } else if (hit.file().contains(".so")) {
            // Each listing is one process.
            notes.clue(new Clue(Clue.Kind.LOADED, hit.file(), path, notes.commands.step() + listings, hit.number()));
        }
    }
}
