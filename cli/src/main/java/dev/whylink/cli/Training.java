package dev.whylink.cli;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A rehearsal of every command and format, on files that any machine has. The launcher records the JDK's AOT cache from
 * it, so what it does not reach starts slowly. Its answers are discarded.
 *
 * <p>The JVM loads every class of a cache at each start. So there are three, which the argument chooses: {@code files}
 * rehearses the everyday questions about single files, {@code scan} the check of directories, and {@code full} all.
 */
public final class Training {
    private static final String SHELL = "/bin/sh";

    static final List<Command> EVERYDAY_COMMANDS = List.of(Command.CHECK, Command.TREE, Command.WHY, Command.FIND);
    static final List<Format> EVERYDAY_FORMATS = List.of(Format.TEXT, Format.JSON);

    private Training() {}

    public static void main(String[] arguments) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Caller caller = new Caller(Caller.ofThisProcess().environment(), nowhere, nowhere, true, true);
        List<List<String>> lines = switch (arguments[0]) {
            case "files" -> lines(EVERYDAY_COMMANDS, EVERYDAY_FORMATS);
            case "scan" -> scanLines(lines(List.of(Command.CHECK), List.of(Format.TEXT)));
            default -> commandLines();
        };
        for (List<String> line : lines) {
            Main.run(line, caller);
        }
    }

    static List<List<String>> commandLines() {
        List<List<String>> lines = scanLines(lines(List.of(Command.values()), List.of(Format.values())));
        String plugin = System.getProperty("java.home") + "/lib/libjava.so";
        lines.add(List.of("--host", SHELL, "--ignore", "lib*.a", "--write-baseline", "/dev/null", plugin));
        lines.add(List.of("--host", SHELL, "--fail-on", "warning", "--baseline", "/dev/null", plugin));
        Path library = Path.of(System.getProperty("java.home"), "lib", System.mapLibraryName("jli"));
        Samples.packagesHolding(library).forEach(sample -> lines.add(List.of(sample)));

        lines.add(List.of("--help"));
        lines.add(List.of("help", "check"));
        lines.add(List.of("--version"));
        lines.add(List.of("--fromat"));
        return lines;
    }

    private static List<List<String>> scanLines(List<List<String>> before) {
        List<List<String>> lines = new ArrayList<>(before);
        lines.add(List.of(System.getProperty("java.home") + "/lib"));

        lines.add(List.of("/usr/lib"));
        return lines;
    }

    private static List<List<String>> lines(List<Command> commands, List<Format> formats) {
        String jdk = System.getProperty("java.home");
        List<List<String>> lines = new ArrayList<>();
        for (Command command : commands) {
            for (List<String> question : questions(command, jdk)) {
                for (Format format : formats) {
                    List<String> line = new ArrayList<>(List.of(command.label(), "--format", format.label()));
                    line.addAll(question);
                    lines.add(line);
                }
            }
        }
        lines.add(
                List.of("-v", "--color", "never", "--search", jdk + "/lib", "--host", SHELL, jdk + "/lib/libjava.so"));
        // Many files take paths that one does not, and the cache keeps the calls that they resolve.
        lines.add(List.of("/usr/bin"));
        lines.add(List.of("--root", "/", "--output", "/dev/null", SHELL));
        lines.add(List.of(jdk + "/release", jdk + "/no-such-file"));
        return lines;
    }

    private static List<List<String>> questions(Command command, String jdk) {
        String java = jdk + "/bin/java";
        List<String> failingPlugin = List.of("--host", SHELL, "--dlopen", "now", jdk + "/lib/libjava.so");
        return switch (command) {
            case CHECK ->
                List.of(
                        List.of(java, jdk + "/lib/server/libjvm.so"),
                        List.of(SHELL),
                        List.of(
                                "--env",
                                "LD_LIBRARY_PATH=" + jdk + "/lib",
                                Samples.programWithUndefinedSymbols(Path.of(java))),
                        List.of("--env", "LD_PRELOAD=" + jdk + "/lib/no-such-library.so", SHELL),
                        failingPlugin);
            case TREE -> List.of(List.of(java), failingPlugin);
            case LDD -> List.of(List.of("-r", "-v", SHELL));
            case WHY -> List.of(List.of("malloc", SHELL), List.of("libjli.so", java));
            case RUN -> List.of(List.of("--", SHELL, "-c", ":"));
            case LINK ->
                List.of(
                        List.of("--", "cc", "-shared", "-o", "none", "-lm"),
                        List.of("--", "cc", "-static", "-o", "none", "-Wl,--gc-sections,--require-defined=cbrt"),
                        List.of("--", "ld.lld", "-o", "none", jdk + "/lib/libjava.so", "-ljvm"));
            case EXPLAIN -> List.of(List.of(Samples.log()));
            case DIFF -> List.of(List.of(jdk + "/lib/libjli.so", jdk + "/lib/libjli.so", "--users", java));
            case STACK -> List.of(List.of("jni", "--prefix", jdk));
            case FIND -> List.of(List.of("JNI_CreateJavaVM", jdk + "/lib/server"));
        };
    }
}
