package dev.whylink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whylink.WhylinkException;
import dev.whylink.model.Remark;
import dev.whylink.model.Report;
import dev.whylink.policy.Baseline;
import dev.whylink.policy.Ignored;
import dev.whylink.policy.Places;
import dev.whylink.report.TextRenderer;
import dev.whylink.util.Words;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Applies {@code --ignore}, {@code --baseline} and {@code --write-baseline} to a report. */
final class Suppression {
    private static final int MOST_MEBIBYTES = 64;

    private final Ignored ignored;
    private final @Nullable String source;
    private final @Nullable Baseline known;
    private final @Nullable String target;

    /** Reads the baseline at once, so that a mistake shows before a long scan. */
    private Suppression(Arguments arguments) {
        ignored = new Ignored(arguments.all(Flag.IGNORE));
        target = arguments.last(Flag.WRITE_BASELINE);
        source = arguments.last(Flag.BASELINE);
        known = source == null || target != null ? null : Baseline.parse(source, read(source));
        String output = arguments.last(Flag.OUTPUT);
        for (String baseline : new String[] {source, target}) {
            if (output != null && baseline != null && Output.isSameFile(Path.of(output), Path.of(baseline))) {
                throw new WhylinkException("--output would overwrite the baseline " + baseline);
            }
        }
    }

    /** Null if the command line asks for none. */
    static @Nullable Suppression of(Arguments arguments) {
        return arguments.has(Flag.IGNORE) || arguments.has(Flag.BASELINE) || arguments.has(Flag.WRITE_BASELINE)
                ? new Suppression(arguments)
                : null;
    }

    Report applyTo(Report report, Places places) {
        Report rest = report.suppressing(finding -> ignored.covers(finding, places));
        if (target != null) {
            Baseline written = write(target, rest, places);
            return rest.suppressing(finding -> written.knows(finding, places))
                    .remarking(new Remark(Remark.Kind.ANSWER, target, "is written; pass it to --baseline"));
        }
        if (source == null || known == null) {
            return rest;
        }
        Report fresh = rest.suppressing(finding -> known.knows(finding, places));
        int unused = known.unusedBy(report.findings(), places);
        String text = "has " + Words.count(unused, "line") + " that this check no longer needs";
        return unused == 0 || report.summary().checked() == 0
                ? fresh
                : fresh.remarking(new Remark(Remark.Kind.ANSWER, source, text));
    }

    private static Baseline write(String file, Report report, Places places) {
        if (!report.isAnswered()) {
            throw new WhylinkException(file + " is not written, because "
                    + TextRenderer.unanswered(report).getFirst());
        }
        Baseline baseline = Baseline.of(report.findings(), places);
        Output.toFile(file, baseline.format(file, Files.isRegularFile(Path.of(file)) ? read(file) : ""));
        return baseline;
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_MEBIBYTES << 20);
            if (in.read() >= 0) {
                throw new WhylinkException(file + " is over " + MOST_MEBIBYTES + " MiB, the limit for a baseline");
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException _) {
            throw new WhylinkException(file + " is not UTF-8 text, as a baseline must be");
        } catch (IOException e) {
            throw new WhylinkException("cannot read the baseline " + Output.withReason(file, e));
        }
    }
}
