package dev.whylink.query;

import dev.whylink.WhylinkException;
import dev.whylink.diagnosis.RootCauses;
import dev.whylink.diagnosis.log.LogDiagnoser;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.fs.FileNode;
import dev.whylink.log.Complaint;
import dev.whylink.log.ConfigureProbe;
import dev.whylink.log.Transcript;
import dev.whylink.log.tool.Parsers;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What caused the errors in a log: by its words, and by replay where the files are here and fail the same way. */
public final class LogQuery {
    private static final Map<String, String> NOT_TEXT = Map.of(
            "\u00ff\u00fe", "is UTF-16; convert it with iconv -f UTF-16 -t UTF-8",
            "\u00fe\u00ff", "is UTF-16; convert it with iconv -f UTF-16 -t UTF-8",
            "\u001f\u008b", "is compressed; pipe it through zcat",
            "\u00fd7zXZ", "is compressed; pipe it through xzcat",
            "(\u00b5/\u00fd", "is compressed; pipe it through zstdcat",
            "PK\u0003\u0004", "is a zip file; pipe it through funzip",
            "\u007fELF", "is a binary, not a log; whylink check judges those");
    private static final int LONGEST_MAGIC = 5;

    private final Settings settings;
    private final Session session;
    private final RootCauses rootCauses;
    private final List<String> assumptions = new ArrayList<>();

    private LogQuery(Settings settings) {
        this.settings = settings;
        session = new Session(settings);
        rootCauses = new RootCauses(Packages.none(session.machine.files()), settings.places(List.of()));
    }

    /** The log is a file of this machine, whatever the root. */
    public static Report explain(Settings settings, Path log) {
        Path file = settings.workingDirectory().resolve(log);
        if (Files.isDirectory(file)) {
            throw new WhylinkException(log + " is a directory, not a log");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new LogQuery(settings)
                    .report(log.toString(), in, file.toAbsolutePath().getParent());
        } catch (IOException e) {
            throw unreadable(log.toString(), e);
        }
    }

    public static Report explain(Settings settings, String name, InputStream log) {
        try {
            return new LogQuery(settings).report(name, log, null);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static WhylinkException unreadable(String name, IOException fault) {
        return new WhylinkException(name
                + (fault instanceof NoSuchFileException
                        ? " does not exist"
                        : " cannot be read: "
                                + (fault instanceof AccessDeniedException ? "permission denied" : fault.getMessage())));
    }

    private Report report(String name, InputStream log, @Nullable Path beside) throws IOException {
        byte[] start = log.readNBytes(LONGEST_MAGIC);
        NOT_TEXT.forEach((magic, complaint) -> {
            if (new String(start, StandardCharsets.ISO_8859_1).startsWith(magic)) {
                throw new WhylinkException(name + " " + complaint);
            }
        });
        PushbackInputStream whole = new PushbackInputStream(log, LONGEST_MAGIC);
        whole.unread(start);
        Transcript transcript = Parsers.read(whole);
        if (transcript.leftOut() > 0) {
            assumptions.add("the log has too many different errors to keep; " + transcript.leftOut()
                    + " later messages were left out");
        }
        Map<String, Finding> findings = new LinkedHashMap<>();
        LogReplay replay = new LogReplay(
                settings,
                session,
                new LoggedLinks(session.machine.files(), transcript, beside == null ? "" : beside.toString()));
        for (LogDiagnoser.Account account : LogDiagnoser.explain(transcript, rootCauses)) {
            List<Finding> deeper =
                    account.finding().code() == Code.PROBE_FAILED ? inConfigLog(account, beside) : replay.of(account);
            // A shell's "not found" is about a loader only if the files or the log show that the program exists.
            boolean unfounded = account.finding().code() == Code.INTERPRETER_NOT_FOUND
                    && account.finding().severity() == Severity.NOTE;
            for (Finding finding : deeper.isEmpty() && !unfounded ? List.of(account.finding()) : deeper) {
                findings.merge(
                        finding.id(),
                        finding,
                        (known, again) -> known.at(Stream.concat(known.lines().stream(), again.lines().stream())
                                .distinct()
                                .sorted()
                                .toList()));
            }
        }

        assumptions.addAll(replay.assumptions());
        return new Report(
                List.of(name),
                findings.values().stream()
                        .sorted(Comparator.comparing(Finding::severity))
                        .toList(),
                List.of(),
                List.copyOf(assumptions),
                new Summary(1, 0, 0),
                new Report.Log(transcript.lines()));
    }

    /** A {@code config.log} is from this run only if it stops with the same words. */
    private List<Finding> inConfigLog(LogDiagnoser.Account account, @Nullable Path beside) throws IOException {
        Complaint complaint = account.complaints().getFirst();
        ConfigureProbe probe = complaint.probe();
        if (complaint.code() != Code.PROBE_FAILED
                || probe == null
                || probe.pointer().isEmpty()) {
            return List.of();
        }
        List<Path> places = new ArrayList<>(List.of(settings.workingDirectory().resolve("config.log")));
        if (beside != null) {
            places.addFirst(beside.resolve("config.log"));
        }
        FileNode named = session.machine.files().find(probe.pointer());
        if (named.isFile()) {
            places.addFirst(Path.of(named.hostPath()));
        }
        for (Path file : places) {
            if (Files.isRegularFile(file) && Files.isReadable(file)) {
                try (InputStream in = Files.newInputStream(file)) {
                    List<Finding> found = LogDiagnoser.explain(Parsers.read(in), rootCauses).stream()
                            .filter(other ->
                                    isRealErrorOf(probe, other.complaints().getFirst()))
                            .map(LogDiagnoser.Account::finding)
                            .toList();
                    if (!found.isEmpty()) {
                        assumptions.add(file
                                + " is from the same run, as it stops with the same error; the test's messages start at its line "
                                + found.getFirst().lines().getFirst());
                        return found.stream()
                                .map(finding -> finding.at(account.finding().lines()))
                                .toList();
                    }
                }
            }
        }
        return List.of();
    }

    private static boolean isRealErrorOf(ConfigureProbe probe, Complaint complaint) {
        ConfigureProbe other = complaint.probe();
        return complaint.code() != Code.PROBE_FAILED
                && other != null
                && other.error().equals(probe.error());
    }
}
