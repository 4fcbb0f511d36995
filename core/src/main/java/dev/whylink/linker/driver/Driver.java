package dev.whylink.linker.driver;

import dev.whylink.WhylinkException;
import dev.whylink.fs.FileTree;
import dev.whylink.linker.Flavor;
import dev.whylink.linker.LineParser;
import dev.whylink.linker.LinkLine;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds out what a command would ask of the linker, by asking the real compiler driver for a dry run. */
public final class Driver implements AutoCloseable {
    private final FileTree files;
    private final Map<String, String> environment;
    private final boolean mayStart;
    private final Tools tools;
    private final Sources sources;

    /** Unless {@code mayStart}, no program is started, and the driver is imitated. */
    public Driver(FileTree files, Map<String, String> environment, LinkCommand command, boolean mayStart) {
        this.files = files;
        this.environment = new HashMap<>(environment);
        this.mayStart = mayStart;
        for (String word : command.prefix()) {
            if (Programs.isAssignment(word)) {
                this.environment.put(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1));
            }
        }
        tools = new Tools(files, this.environment);
        sources = new Sources(tools);
    }

    /** The source file that each temporary object was made from. */
    public Map<String, String> sourceOf() {
        return sources.sourceOf();
    }

    public LinkLine expand(LinkCommand command) {
        if (command.callsLinker()) {
            return lineFor(command.program(), command.arguments(), tools.searchPath());
        }
        for (List<String> item : command.items()) {
            if (List.of("-c", "-S", "-E", "-M", "-MM", "-fsyntax-only").contains(item.getFirst())) {
                throw new WhylinkException("the command links nothing, because of " + item.getFirst());
            }
        }
        if (!mayStart) {
            return lineFor(
                    "ld",
                    new Imitation(files, command).linkerArguments(environment.getOrDefault("LIBRARY_PATH", "")),
                    tools.searchPath());
        }
        return ask(command.usesLibtool() ? throughLibtool(command) : command);
    }

    private LinkCommand throughLibtool(LinkCommand command) {
        List<String> argv = new ArrayList<>();
        for (String word : command.prefix()) {
            if (Programs.isLibtool(word)) {
                argv.addAll(List.of(word, "--dry-run"));
            } else if (!argv.isEmpty() && !word.equals("--silent") && !word.equals("--quiet")) {
                argv.add(word);
            }
        }
        argv.add(command.program());
        argv.addAll(command.arguments());
        Tools.Result result = tools.run(argv);
        for (String line : Texts.words(result.text(), "\n").reversed()) {
            List<String> words = ResponseFiles.split(line.substring(line.indexOf("link: ") + 1));
            while (words.size() > 1 && (words.getFirst().endsWith(":") || Programs.isPrefix(words.getFirst()))) {
                words.removeFirst();
            }
            if (result.status() == 0
                    && words.contains("-o")
                    && !Programs.baseName(words.getFirst()).isEmpty()) {
                // libtool writes its list of exports only in a real run.
                int script = words.indexOf("-Wl,-version-script");
                if (script >= 0
                        && script + 1 < words.size()
                        && words.get(script + 1).endsWith(".ver")) {
                    words.subList(script, script + 2).clear();
                }
                return LinkCommand.of(files, words);
            }
        }
        throw new WhylinkException("libtool would not run the linker: " + result.complaint());
    }

    private LinkLine ask(LinkCommand command) {
        List<String> argv = new ArrayList<>(List.of(command.program(), "-###"));
        argv.addAll(sources.compiled(command, files));
        Tools.Result result = tools.run(argv);
        List<String> directories = new ArrayList<>();
        List<String> link = List.of();
        for (String line : Texts.words(result.text(), "\n")) {
            if (line.startsWith("COMPILER_PATH=") && directories.isEmpty()) {
                directories.addAll(Texts.words(line.substring(line.indexOf('=') + 1), ":"));
            } else if (line.contains(": error: ") && !line.startsWith(" ")) {
                throw new WhylinkException(command.program() + " refuses the command: " + line);
            } else if (line.startsWith(" ")) {
                List<String> words = ResponseFiles.split(line);
                if (!words.isEmpty()
                        && (words.getFirst().endsWith("collect2") || Flavor.named(words.getFirst()) != null)) {
                    link = words;
                }
            }
        }
        if (result.status() != 0 || link.isEmpty()) {
            throw new WhylinkException(
                    command.program() + " would not run a linker that whylink knows: " + result.complaint());
        }
        directories.addAll(tools.searchPath());
        return lineFor(
                link.getFirst().endsWith("collect2") ? "ld" : link.getFirst(),
                link.subList(1, link.size()),
                directories);
    }

    private LinkLine lineFor(String linker, List<String> arguments, List<String> directories) {
        String path = Programs.locate(files, linker, directories);
        // Plain ld is often a link to one of the others.
        Flavor flavor = path == null ? null : Flavor.named(files.find(path).path());
        flavor = flavor != null ? flavor : Flavor.named(linker);
        for (String argument : arguments) {
            if (argument.startsWith("-fuse-ld=")) {
                flavor = Flavor.named(argument.substring(argument.indexOf('=') + 1));
            }
        }
        if (flavor == null || arguments.contains("-platform_version") || arguments.contains("-macosx_version_min")) {
            throw new WhylinkException(
                    "the linker is none of GNU ld, gold, lld and mold for ELF, which are the ones modelled");
        }
        return LineParser.parse(flavor, new ResponseFiles(files).expand(arguments));
    }

    @Override
    public void close() {
        tools.close();
    }
}
