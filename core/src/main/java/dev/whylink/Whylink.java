package dev.whylink;

import dev.whylink.model.DlopenMode;
import dev.whylink.model.Graph;
import dev.whylink.model.LddOption;
import dev.whylink.model.Listing;
import dev.whylink.model.Progress;
import dev.whylink.model.Report;
import dev.whylink.policy.Places;
import dev.whylink.query.DiffQuery;
import dev.whylink.query.LddQuery;
import dev.whylink.query.LinkQuery;
import dev.whylink.query.LogQuery;
import dev.whylink.query.MacTarget;
import dev.whylink.query.Packaged;
import dev.whylink.query.Queries;
import dev.whylink.query.Settings;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about native binaries without running them. An instance holds only its settings: each call reads the
 * files afresh, and any number of threads may share it.
 *
 * <p>Paths are strings, because under {@link Builder#root} they name files of another system. A path that cannot be
 * judged gives a {@link Remark}; settings that make no sense throw {@link WhylinkException}.
 */
public final class Whylink {
    private final Settings settings;

    private final @Nullable String prefix;
    private final List<String> users;

    private Whylink(Settings settings, @Nullable String prefix, List<String> users) {
        this.users = users;
        this.settings = settings;
        this.prefix = prefix;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Will these files, and the files below these directories, load? */
    public Report check(List<String> paths) {
        return Packaged.ask(settings, List.copyOf(paths), Queries::check);
    }

    /** As {@link #check(List)}, and hands over the graph of each process, on the caller's thread. */
    public Report check(List<String> paths, Consumer<Graph> graphs) {
        return Packaged.ask(settings, List.copyOf(paths), (view, files) -> Queries.check(view, files, graphs));
    }

    /** As {@link #check(List)}, with the file that each dependency resolves to. */
    public Report tree(List<String> paths) {
        return Packaged.ask(settings, List.copyOf(paths), Queries::tree);
    }

    /** What {@code ldd} would print for each of these files, in their order. */
    public List<Listing> ldd(List<String> paths, Set<LddOption> options) {
        return LddQuery.of(settings, List.copyOf(paths), Set.copyOf(options));
    }

    /** Who needs this symbol or library when the file is loaded, and who provides it? */
    public Report why(String name, String path) {
        return Packaged.ask(settings, List.of(path), (view, paths) -> Queries.why(view, name, paths.getFirst()));
    }

    /**
     * Will this link command succeed, and which command would? It asks the compiler driver that the command names for a
     * dry run, and has it compile any sources into a temporary directory. Nothing is linked.
     */
    public Report link(List<String> argv) {
        return LinkQuery.ask(settings, List.copyOf(argv), true, null);
    }

    /**
     * As {@link #link(List)}, for a command that runs in {@code directory}.
     *
     * @param mayStartPrograms false for a command that cannot be trusted: then nothing is started, the driver is
     *     imitated, and a command with sources or a wrapper is refused
     */
    public Report link(List<String> argv, Path directory, boolean mayStartPrograms) {
        return LinkQuery.ask(settings.in(directory), List.copyOf(argv), mayStartPrograms, null);
    }

    /** Who needs this symbol or archive member in a link, and which file supplies it? */
    public Report whyLinked(String name, List<String> argv) {
        return LinkQuery.ask(settings, List.copyOf(argv), true, name);
    }

    /** Which files define this symbol or carry this soname, on the system or at the given paths? */
    public Report find(String name, List<String> paths) {
        return Packaged.ask(settings, List.copyOf(paths), (view, places) -> Queries.find(view, name, places));
    }

    /**
     * What breaks when a library, directory, package or image is replaced by another? Without {@link Builder#users}, the
     * new version's own files are its users.
     */
    public Report diff(String older, String newer) {
        return DiffQuery.of(settings, older, newer, users);
    }

    /** What caused the link and load errors in this log? No program or command that it names is run. */
    public Report explain(Path log) {
        return LogQuery.explain(settings, log);
    }

    /** As {@link #explain(Path)}, for a stream of UTF-8, which is read to its end and left open. */
    public Report explain(String name, InputStream log) {
        return LogQuery.explain(settings, name, log);
    }

    /** Which plugins of these runtimes load? With none named, every runtime that is installed is examined. */
    public Report stack(List<String> runtimes) {
        return Packaged.ask(settings, List.of(), (view, _) -> Queries.stack(view, List.copyOf(runtimes), prefix));
    }

    /** Names the files of a report in a way that survives a move of its inputs, as a baseline needs. */
    public Places places(Report report) {
        return settings.places(report.inputs());
    }

    /**
     * Runs a program, with this process's input and output, and explains the loads and lookups that failed in it and in
     * its children. No other question executes what it inspects.
     *
     * @param started hears of the process as soon as it exists
     */
    public Report run(List<String> argv, Consumer<ProcessHandle> started) {
        if (argv.isEmpty()) {
            throw new WhylinkException("run needs a program");
        }
        return Queries.run(settings, List.copyOf(argv), started);
    }

    /** The settings. Each method stands for the command's option of the same name. */
    public static final class Builder {
        private final Map<String, String> variables = new HashMap<>();
        private final List<String> hosts = new ArrayList<>();
        private final List<String> searchDirectories = new ArrayList<>();
        private @Nullable Map<String, String> callerEnvironment;
        private final List<String> provided = new ArrayList<>();
        private final List<String> users = new ArrayList<>();
        private Set<DlopenMode> modes = Set.of();
        private @Nullable Path root;
        private Path workingDirectory = Path.of("");
        private @Nullable String prefix;
        private @Nullable String architecture;
        private @Nullable String processorLevel;
        private @Nullable String macOs;
        private @Nullable Path sdk;
        private Progress progress = (done, inAll) -> {};

        private Builder() {}

        /** Takes a directory as {@code /}. Paths, given and reported, are then inside it. */
        public Builder root(Path directory) {
            root = directory;
            return this;
        }

        /** Stands for this JVM's environment: it gives {@code TMPDIR} and, except under a root, the loader's. */
        public Builder callerEnvironment(Map<String, String> environment) {
            callerEnvironment = new HashMap<>(environment);
            return this;
        }

        /** Sets one variable of the loader's environment. */
        public Builder env(String name, String value) {
            variables.put(name, value);
            return this;
        }

        /** Takes the checked files as plugins that this program or library opens, in order, in one process. */
        public Builder host(String path) {
            hosts.add(path);
            return this;
        }

        /** The flags with which plugins are opened. */
        public Builder dlopen(Set<DlopenMode> flags) {
            modes = Set.copyOf(flags);
            return this;
        }

        /** Also looks here, at any depth, for a cause or a fix. It never changes what the loader finds. */
        public Builder search(String directory) {
            searchDirectories.add(directory);
            return this;
        }

        /** Where the runtime that {@link Whylink#stack} examines is installed, in place of the one that the environment leads to. */
        public Builder prefix(String directory) {
            prefix = directory;
            return this;
        }

        /** Takes a library as supplied elsewhere, with all its symbols. {@code *} matches any part of its name. */
        public Builder provided(String name) {
            provided.add(name);
            return this;
        }

        /** For {@link Whylink#diff}: a file, directory or package that must keep loading. */
        public Builder users(String path) {
            users.add(path);
            return this;
        }

        /** Takes only files for this architecture, such as {@code x86_64}. */
        public Builder arch(String name) {
            architecture = name;
            return this;
        }

        /** The target's processor, such as {@code x86-64-v2}, in place of this machine's. */
        public Builder cpu(String level) {
            processorLevel = level;
            return this;
        }

        /** The macOS that Mach-O files are judged for, such as {@code 10.15}, in place of the newest. */
        public Builder macOs(String version) {
            macOs = version;
            return this;
        }

        /** A macOS SDK on this machine, whose stubs say what the libraries of the OS export. */
        public Builder sdk(Path directory) {
            sdk = directory;
            return this;
        }

        /** Where relative paths start, for whylink and for the loader. Under a root, the loader's is {@code /}. */
        public Builder workingDirectory(Path directory) {
            workingDirectory = directory;
            return this;
        }

        public Builder progress(Progress listener) {
            progress = listener;
            return this;
        }

        public Whylink build() {
            Map<String, String> callers = callerEnvironment != null ? callerEnvironment : System.getenv();
            Map<String, String> environment = new HashMap<>();
            if (root == null) {
                environment.putAll(callers);
            }
            environment.putAll(variables);
            return new Whylink(
                    new Settings(
                            root,
                            workingDirectory,
                            environment,
                            List.copyOf(hosts),
                            modes,
                            List.copyOf(searchDirectories),
                            architecture,
                            processorLevel,
                            macOs == null && sdk == null ? null : new MacTarget(macOs, sdk),
                            progress,
                            new HashMap<>(variables),
                            List.copyOf(provided),
                            callers,
                            null),
                    prefix,
                    List.copyOf(users));
        }
    }
}
