package dev.whylink.model;

import java.util.List;

/**
 * One root cause.
 *
 * @param id stays the same from run to run, and when the directory moves
 * @param object the file that has the unmet need, or the damaged file
 * @param message a headline that stands alone
 * @param chain from the program down to {@code object}
 * @param symptom what goes wrong at the chain's end: "needs libink.so.1; the search finds none"
 * @param details further sentences
 * @param searched where the loader looked for the library in question
 * @param affected the checked files that suffer from it, other than {@code object}
 * @param fixes best first
 * @param lines the lines of a log that show it, counted from 1; empty if it does not come from a log
 */
public record Finding(
        String id,
        Severity severity,
        Code code,
        Cause cause,
        When when,
        String object,
        String arch,
        List<Subject> subjects,
        String message,
        List<Step> chain,
        String symptom,
        List<Evidence> evidence,
        List<String> details,
        List<Probe> searched,
        List<String> affected,
        List<Fix> fixes,
        List<Long> lines) {

    /** A finding that does not come from a log. */
    public Finding(
            String id,
            Severity severity,
            Code code,
            Cause cause,
            When when,
            String object,
            String arch,
            List<Subject> subjects,
            String message,
            List<Step> chain,
            String symptom,
            List<Evidence> evidence,
            List<String> details,
            List<Probe> searched,
            List<String> affected,
            List<Fix> fixes) {
        this(
                id, severity, code, cause, when, object, arch, subjects, message, chain, symptom, evidence, details,
                searched, affected, fixes, List.of());
    }

    /** The code and the cause: "undefined-symbol/link-order". */
    public String rule() {
        return code.label() + "/" + cause.label();
    }

    /** This finding, as shown by these lines of a log. */
    public Finding at(List<Long> logLines) {
        return new Finding(
                id,
                severity,
                code,
                cause,
                when,
                object,
                arch,
                subjects,
                message,
                chain,
                symptom,
                evidence,
                details,
                searched,
                affected,
                fixes,
                List.copyOf(logLines));
    }

    public Finding withId(String other) {
        return new Finding(
                other, severity, code, cause, when, object, arch, subjects, message, chain, symptom, evidence, details,
                searched, affected, fixes, lines);
    }

    public Finding withAdvice(List<String> sentences, List<Fix> ways) {
        return new Finding(
                id, severity, code, cause, when, object, arch, subjects, message, chain, symptom, evidence, sentences,
                searched, affected, ways, lines);
    }
}
