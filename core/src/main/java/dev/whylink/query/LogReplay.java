package dev.whylink.query;

import dev.whylink.WhylinkException;
import dev.whylink.binary.LibraryNames;
import dev.whylink.diagnosis.log.LogDiagnoser;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Report;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.util.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Simulates again what a log says failed, if its files are here. Nothing is run. The files count as the log's own only
 * if they fail in the same way: with the same code, for the same subject, in a file of the same name.
 */
final class LogReplay {
    private record Result(List<Finding> findings, List<String> assumptions) {
        static final Result NONE = new Result(List.of(), List.of());

        Result without(Set<Cause> causes) {
            return new Result(
                    findings.stream()
                            .filter(finding -> !causes.contains(finding.cause()))
                            .toList(),
                    assumptions);
        }
    }

    private static final int MOST_REPLAYS = 8;

    /** A file that is judged without its host lacks all that the host would give it, so these prove nothing. */
    private static final Set<Cause> UNSURE_ALONE =
            EnumSet.of(Cause.UNKNOWN, Cause.UNDERLINKED, Cause.NEVER_DEFINED, Cause.NOT_EXPORTED_BY_HOST);

    private final Settings settings;
    private final FileTree files;
    private final LoggedLinks links;

    private final Map<String, Result> done = new HashMap<>();
    private final Set<String> assumptions = new LinkedHashSet<>();

    LogReplay(Settings settings, Session session, LoggedLinks links) {
        this.settings = settings;
        this.links = links;

        files = session.machine.files();
    }

    Set<String> assumptions() {
        return assumptions;
    }

    /** The findings from the files that stand in for one from the log; empty if there are none. */
    List<Finding> of(LogDiagnoser.Account account) {
        Complaint first = account.complaints().getFirst();
        for (Supplier<Result> attempt : first.tool().isLinker() ? links(first) : loads(first)) {
            Result result = attempt.get();
            List<Finding> all = result.findings();
            List<Finding> same = all.stream()
                    .filter(finding -> account.complaints().stream().anyMatch(complaint -> shows(finding, complaint)))
                    .toList();
            if (!same.isEmpty()) {
                assumptions.add("the files here are those of the log, as they fail in the same way");
                assumptions.addAll(result.assumptions());
                // A tool stops at its first error. What else the files show has no line in the log.
                return Stream.concat(
                                same.stream()
                                        .map(finding -> finding.at(
                                                same.size() == 1
                                                        ? account.finding().lines()
                                                        : linesOf(finding, account))),
                                all.stream()
                                        .filter(finding ->
                                                !same.contains(finding) && finding.severity() != Severity.NOTE))
                        .toList();
            }
        }
        return List.of();
    }

    /** Its own share of the lines, where the files show several faults and the log seemed to show one. */
    private static List<Long> linesOf(Finding finding, LogDiagnoser.Account account) {
        return LogDiagnoser.linesOf(account.complaints().stream()
                .filter(complaint -> shows(finding, complaint))
                .toList());
    }

    /** The command as it stands. Its driver is not started. */
    private List<Supplier<Result>> links(Complaint complaint) {
        return links.of(complaint)
                .filter(link -> settings.root() == null || link.directory().equals("."))
                .<Supplier<Result>>map(link -> () -> replay(link))
                .toList();
    }

    private Result replay(LoggedLinks.Link link) {
        Path directory = settings.workingDirectory().resolve(link.directory()).normalize();
        Result result = once(
                directory + " " + link.words(), () -> LinkQuery.ask(settings.in(directory), link.words(), false, null));
        List<String> assumed = new ArrayList<>(result.assumptions());
        if (!link.script().isEmpty()) {
            assumed.addFirst("the link command is the one in " + link.script() + ", and runs in " + directory);
        } else if (!link.directory().equals(".")) {
            assumed.addFirst("the link command runs in " + directory);
        }
        return new Result(result.findings(), assumed);
    }

    /** The program alone, the program with the plugins that the log names, and the failing file alone. */
    private List<Supplier<Result>> loads(Complaint complaint) {
        CommandLine command = complaint.setting().typed();
        List<String> typed = command == null ? List.of() : command.words();
        Map<String, String> environment = environmentOf(typed);
        List<String> words = typed.stream()
                .filter(word -> !word.contains("=") && !word.startsWith("-") && !word.matches("env|ldd|sudo|time"))
                .toList();
        List<String> programs = Stream.concat(
                        Stream.of(complaint.program()), words.stream().limit(1))
                .filter(word -> !word.isEmpty())
                .flatMap(word -> program(word, environment).stream())
                .distinct()
                .toList();
        Optional<String> object = file(complaint.object());
        List<String> plugins = Stream.concat(
                        words.stream()
                                .skip(1)
                                .filter(LibraryNames::looksLikeLibrary)
                                .flatMap(word -> file(word).stream()),
                        object.filter(path -> !programs.contains(path)).stream())
                .distinct()
                .toList();
        List<String> hosts =
                settings.hosts().isEmpty() ? programs.stream().limit(1).toList() : settings.hosts();
        List<Supplier<Result>> attempts = new ArrayList<>();
        programs.forEach(path -> attempts.add(() -> check(environment, List.of(), List.of(path))));
        if (!plugins.isEmpty() && !hosts.isEmpty()) {
            attempts.add(() -> check(environment, hosts, plugins));
        }
        object.ifPresent(path ->
                attempts.add(() -> check(environment, List.of(), List.of(path)).without(UNSURE_ALONE)));
        return attempts;
    }

    /** The caller's, with the variables that are set at the start of a typed command and need no shell. */
    private Map<String, String> environmentOf(List<String> typed) {
        Map<String, String> environment = new HashMap<>(settings.environment());
        typed.stream()
                .dropWhile("env"::equals)
                .takeWhile(word -> word.indexOf('=') > 0)
                .filter(word -> !word.matches(".*\\$(?!ORIGIN|LIB|PLATFORM).*"))
                .forEach(word ->
                        environment.put(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1)));
        return environment;
    }

    private Optional<String> program(String name, Map<String, String> environment) {
        return name.contains("/")
                ? file(name)
                : Texts.words(environment.getOrDefault("PATH", ""), ":").stream()
                        .flatMap(directory -> file(PathNames.join(directory, name)).stream())
                        .findFirst();
    }

    /** A log that was written outside the root names its files with the root in front. */
    private Optional<String> file(String path) {
        Path root = settings.root();
        String name = root == null ? "" : root.getFileName() + "/";
        Stream<String> spellings = root != null && path.contains(name)
                ? Stream.of(path, path.substring(path.indexOf(name) + name.length() - 1))
                : Stream.of(path);
        return spellings
                .filter(spelling -> !spelling.isEmpty() && files.find(spelling).isFile())
                .findFirst();
    }

    private Result check(Map<String, String> environment, List<String> hosts, List<String> paths) {
        return once(environment + " " + hosts + paths, () -> Queries.check(settings.with(environment, hosts), paths));
    }

    private Result once(String key, Supplier<Report> question) {
        if (!done.containsKey(key) && done.size() < MOST_REPLAYS) {
            try {
                Report report = question.get();
                done.put(key, new Result(report.findings(), report.assumptions()));
            } catch (WhylinkException _) {
                // What the log names is not what it seemed to be. Its words still stand.
                done.put(key, Result.NONE);
            }
        }
        return done.getOrDefault(key, Result.NONE);
    }

    private static boolean shows(Finding finding, Complaint complaint) {
        String subject = PathNames.name(complaint.subject());
        boolean named = finding.subjects().stream()
                .anyMatch(own -> PathNames.name(own.name()).equals(subject)
                        || own.display().equals(complaint.subject()));
        String object = PathNames.name(complaint.object());
        boolean sameFile = Stream.concat(
                        Stream.of(finding.object()),
                        Stream.concat(
                                finding.affected().stream(),
                                finding.chain().stream().map(Step::path)))
                .anyMatch(path -> PathNames.name(path).equals(object));
        boolean aboutFile = complaint.object().equals(complaint.subject()) || subject.isEmpty();
        if (complaint.tool().isLinker()) {
            // The command's files are here, and each linker has its own way to name a library.
            boolean symbol = complaint.code() == Code.UNDEFINED_SYMBOL || complaint.code() == Code.DUPLICATE_SYMBOL;
            String library = subject.replaceFirst("^-l:?|^lib", "").replaceFirst("[.(].*", "");
            return finding.code() == complaint.code()
                    && (named
                            || subject.isEmpty()
                            || (!symbol && finding.message().contains(library)));
        }
        // A library that finds a second copy of itself speaks of its own entries, and not of symbols.
        if (complaint.cause() == Cause.STATIC_COPY) {
            return finding.cause() == Cause.STATIC_COPY;
        }
        return finding.code() == complaint.code()
                && (aboutFile ? named || sameFile : named && (sameFile || object.isEmpty()));
    }
}
