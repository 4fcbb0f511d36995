package dev.whylink.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A way to remove a finding.
 *
 * @param verified the analysis was replayed with the fix applied: the finding went away and no new error came
 * @param lasting it mends the cause; a workaround only gets this installation going
 * @param argv for {@link Kind#COMMAND}, to run as it is; for {@link Kind#LINK}, the whole corrected link command
 *     (for advice, a command that tells likely causes apart)
 * @param env for {@link Kind#ENV}; a null value unsets the variable
 * @param then a second command that must follow {@code argv}, or empty
 */
public record Fix(
        Kind kind,
        boolean verified,
        boolean lasting,
        String summary,
        List<String> argv,
        Map<String, @Nullable String> env,
        List<String> then) {
    public Fix(
            Kind kind,
            boolean verified,
            boolean lasting,
            String summary,
            List<String> argv,
            Map<String, @Nullable String> env) {
        this(kind, verified, lasting, summary, argv, env, List.of());
    }

    /** A fix in words alone. */
    public static Fix advice(boolean verified, boolean lasting, String summary) {
        return new Fix(Kind.ADVICE, verified, lasting, summary, List.of(), Map.of());
    }

    // Written out, because the JVM takes several milliseconds to generate them.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fix fix
                && kind == fix.kind
                && verified == fix.verified
                && lasting == fix.lasting
                && summary.equals(fix.summary)
                && argv.equals(fix.argv)
                && env.equals(fix.env)
                && then.equals(fix.then);
    }

    @Override
    public int hashCode() {
        return summary.hashCode();
    }

    public enum Kind implements Labelled {
        ADVICE,
        COMMAND,
        ENV,
        LINK
    }
}
