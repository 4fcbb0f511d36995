package dev.whylink.diagnosis.log;

import dev.whylink.diagnosis.fix.ElfRemedies;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.Wording;
import dev.whylink.loader.Failure;
import dev.whylink.log.Clue;
import dev.whylink.log.Complaint;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import java.util.List;

/** A file is there and is refused. The message says why, so what is left is to say what to do. */
final class UnusableFileRules {
    private UnusableFileRules() {}

    static void explain(Inquiry inquiry, Complaint complaint) {
        Cause cause = causeOf(inquiry, complaint);
        String name = Inquiry.nameOfUser(complaint);
        Draft draft = inquiry.draft(complaint, cause)
                .rootedIn(complaint.tool().isLinker() ? "" : name)
                .symptom(
                        cause == Cause.NOT_PIC
                                ? "has a relocation that the output cannot hold"
                                : "is refused: " + complaint.words());
        Draft _ = switch (cause) {
            case TRUNCATED ->
                draft.saying(name + " is empty or cut short")
                        .advise("copy, install or build it again, and check that the disk is not full");
            case NOT_A_LIBRARY ->
                draft.saying(name + " is not a library for this system")
                        .detail(
                                "It may be built for macOS or Windows (other-os), or be text: a linker script, a Git LFS pointer or an error page.")
                        .advise("install or build it on the system that uses it, and do not copy it from another");
            case OTHER_OS ->
                draft.saying(name + " is built for another operating system")
                        .advise("install or build it on the system that uses it");
            case MISALIGNED ->
                draft.saying(name + " has segments that do not fit this system's pages")
                        .advise(
                                "link it with -Wl,-z,max-page-size=65536; if it was stripped after patchelf changed it, strip first");
            case WRONG_ARCHITECTURE ->
                draft.saying(name + " is built for another architecture")
                        .advise(
                                "use builds for one architecture throughout: the program, its libraries and the machine must agree");
            case WRONG_PLATFORM ->
                draft.saying(name + " is built for another of Apple's platforms")
                        .advise("use a build for this platform; an XCFramework can hold one for each");
            case CODE_SIGNATURE ->
                draft.saying("the code signature of " + name + " is missing, broken or not trusted by the program")
                        .advise(
                                "sign it with the program's identity (codesign --force --sign), after every change to the file");
            case DUPLICATE_RPATH ->
                draft.saying(name + " lists one rpath twice, which dyld refuses since macOS 15.4")
                        .advise(
                                "link it with each -rpath once, or remove one with install_name_tool -delete_rpath and sign it again");
            case STATIC_TLS ->
                draft.saying(name + " needs static thread-local storage, and is opened too late to get any")
                        .advise(ElfRemedies.rebuildAgainst(Failure.Refusal.STATIC_TLS, name))
                        .advise("or load it early: link the program against it, or name it in LD_PRELOAD");
            case EXECUTABLE_STACK ->
                draft.saying(name + " asks for an executable stack, which the loader will not give it")
                        .advise(ElfRemedies.rebuildAgainst(Failure.Refusal.EXECUTABLE_STACK, name))
                        .advise("or clear the flag with patchelf --clear-execstack");
            case ISA_LEVEL ->
                draft.saying(name + " is built for a newer processor than this one")
                        .advise(ElfRemedies.rebuildAgainst(Failure.Refusal.ISA_LEVEL, name))
                        .advise("in a virtual machine, pass the host's processor through");
            case NO_DLOPEN ->
                draft.saying(name + " was linked with -z nodlopen")
                        .advise(ElfRemedies.rebuildAgainst(Failure.Refusal.NO_DLOPEN, name))
                        .advise("or link the program against it");
            case TOO_OLD ->
                draft.saying(name + " is built for a newer system than this one")
                        .advise("build it with a lower deployment target");
            case NOT_PIC ->
                draft.saying(name + " was not compiled as position-independent code, which the output needs")
                        .advise(Wording.compileAsPic(
                                (Named.isArchive(complaint.object()) ? "all of " : "") + name,
                                complaint.hint() == Complaint.Hint.FOR_PROGRAM))
                        .advise(
                                complaint.hint() == Complaint.Hint.FOR_PROGRAM
                                        ? "or link the program with -no-pie"
                                        : "or link a shared build of that library");
            case UNDERLINKED ->
                draft.symptom(done -> "needs " + done.listed())
                        .saying(name + " uses symbols that none of its own dependencies defines")
                        .advise(
                                "link it against the libraries that it uses; -Wl,-z,defs makes the link report such gaps");
            case MISSING_ENTRY_POINT ->
                draft.saying("the module " + complaint.words())
                        .advise("if it is written in C++, declare " + complaint.subject()
                                + " with PyMODINIT_FUNC, which adds extern \"C\"")
                        .advise(
                                "or give the file the name of the module that it defines, and build it for this interpreter");
            case PLUGIN_ABI ->
                draft.saying((complaint.object().isEmpty() ? "the plugin" : name) + " " + complaint.words())
                        .advise("rebuild or reinstall it for the version in use");
            default ->
                Inquiry.doubt(
                        draft.saying("the loader cannot use " + name),
                        complaint.code() == Code.INVALID_LIBRARY
                                ? List.of(
                                        "it is built for another operating system or architecture (other-os)",
                                        "it is cut short (truncated)")
                                : List.of(
                                        "its file system is mounted noexec, as /tmp often is (no-permission)",
                                        "the process is out of address space"),
                        "where it failed",
                        complaint.code() == Code.INVALID_LIBRARY
                                ? List.of("whylink", "check", Inquiry.operand(complaint.object(), "FILE"))
                                : List.of("findmnt", "-T", Inquiry.operand(complaint.object(), "FILE")));
        };
    }

    /** What {@code file} says of it is more than the loader does. */
    private static Cause causeOf(Inquiry inquiry, Complaint complaint) {
        String type = inquiry.clues
                .about(Clue.Kind.FILE_TYPE, complaint.object())
                .map(Clue::detail)
                .findFirst()
                .orElse("");
        if (complaint.code() != Code.INVALID_LIBRARY || type.isEmpty()) {
            return complaint.cause();
        }
        if (type.startsWith("PE32") || type.startsWith(complaint.tool().isApple() ? "ELF" : "Mach-O")) {
            return Cause.OTHER_OS;
        }
        return type.contains("text") ? Cause.NOT_A_LIBRARY : type.equals("empty") ? Cause.TRUNCATED : complaint.cause();
    }
}
