package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.fs.PathNames;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import dev.whylink.model.Severity;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kernel did not find the loader that a program names. */
final class InterpreterRules {
    private static final Pattern INTERPRETER = Pattern.compile("interpreter (/[^ ,]+)");

    private InterpreterRules() {}

    static void explain(Inquiry inquiry, Complaint complaint) {
        Optional<String> described = inquiry.clues
                .about(Clue.Kind.FILE_TYPE, complaint.object())
                .map(Clue::detail)
                .filter(type -> type.contains("ELF"))
                .findFirst();

        String loader = !complaint.subject().isEmpty()
                ? complaint.subject()
                : described
                        .map(INTERPRETER::matcher)
                        .filter(Matcher::find)
                        .map(found -> found.group(1))
                        .orElse("");
        String user = Inquiry.nameOfUser(complaint);
        boolean onMusl = complaint.tool() == Tool.MUSL
                || inquiry.clues
                        .of(Clue.Kind.SYSTEM)
                        .anyMatch(clue -> clue.subject().equals("musl"));
        boolean forMusl = loader.contains("ld-musl");
        boolean thirtyTwo = loader.endsWith("ld-linux.so.2")
                || described.filter(type -> type.contains("32-bit")).isPresent();
        boolean otherLibc = forMusl ? !onMusl : onMusl;
        Draft draft = inquiry.draft(
                        complaint,
                        otherLibc
                                ? Cause.OTHER_LIBC
                                : loader.isEmpty() && !thirtyTwo ? Cause.UNKNOWN : Cause.NOT_INSTALLED)
                .severity(described.isPresent() ? Severity.ERROR : complaint.severity())
                .rootedIn(PathNames.name(loader))
                .symptom("needs " + (loader.isEmpty() ? "its loader" : loader) + " to start");
        if (!loader.isEmpty()) {
            draft.subject(loader);
        }
        if (otherLibc) {
            Wording.otherLibcSystem(draft, user, forMusl ? "musl" : "glibc", forMusl ? "glibc" : "musl");
        } else if (draft.cause() == Cause.NOT_INSTALLED) {
            draft.saying("the loader of " + user + (loader.isEmpty() ? "" : ", " + loader + ",") + " is not installed")
                    .advise(
                            thirtyTwo
                                    ? "install the 32-bit C library (Debian: libc6:i386, Fedora: glibc.i686), or use a 64-bit build"
                                    : "install the C library that has this loader, or use a build for this system and architecture");
        } else {
            Inquiry.doubt(
                    draft.saying("the loader or interpreter that " + user + " names does not exist"),
                    List.of(
                            "it is built for glibc and runs on musl, or in an image with no C library (other-libc)",
                            "it is built for another architecture (not-installed)",
                            "it is a script with Windows line endings (line-endings)",
                            "the file itself is absent"),
                    "where it failed",
                    List.of("whylink", "check", Inquiry.operand(complaint.object(), "PROGRAM")));
        }
    }
}
