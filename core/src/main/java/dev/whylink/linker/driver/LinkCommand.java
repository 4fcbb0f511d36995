package dev.whylink.linker.driver;

import dev.whylink.WhylinkException;
import dev.whylink.fs.FileTree;
import dev.whylink.linker.Flavor;
import dev.whylink.linker.LineParser;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A link command as the user wrote it, which is what a fix edits.
 *
 * @param prefix what leads up to the program: ccache, variables, libtool and its options
 * @param arguments with response files read
 * @param responseFiles the words that each {@code @file} stood for
 */
public record LinkCommand(
        List<String> prefix, String program, List<String> arguments, Map<String, List<String>> responseFiles) {
    private static final Set<String> DRIVER_OPTIONS_WITH_VALUE = new HashSet<>(Texts.words("""
            -o -x -l -L -I -D -U -B -T -u -e -z -J -R -MF -MT -MQ -MJ -include -imacros -isystem -iquote -idirafter
            -isysroot -iprefix -Xlinker -Xassembler -Xpreprocessor -Xclang -Xcompiler -mllvm -target --param -specs
            --sysroot -aux-info -dumpbase -dumpdir -rpath -version-info -release -export-symbols -export-symbols-regex
            --serialize-diagnostics -wrapper""", " \n"));

    public static LinkCommand of(FileTree files, List<String> argv) {
        int at = 0;
        boolean libtool = false;
        for (; at < argv.size(); at++) {
            String word = argv.get(at);
            libtool |= Programs.isLibtool(word);
            if (libtool && (word.equals("--tag") || word.equals("--mode"))) {
                at++;
            } else if (!Programs.isPrefix(word) && !Programs.isLibtool(word) && !(libtool && word.startsWith("-"))) {
                break;
            }
        }
        if (at >= argv.size()) {
            throw new WhylinkException("the command names no compiler or linker");
        }
        String program = argv.get(at);
        if (Flavor.named(program) == null && Programs.baseName(program).isEmpty()) {
            throw new WhylinkException(
                    program + " is no compiler driver or linker that whylink knows, so it is not started");
        }
        List<String> arguments = new ArrayList<>();
        Map<String, List<String>> responseFiles = new LinkedHashMap<>();
        ResponseFiles reader = new ResponseFiles(files);
        for (String word : argv.subList(at + 1, argv.size())) {
            List<String> words = reader.expand(List.of(word));
            arguments.addAll(words);
            if (word.startsWith("@") && !words.isEmpty()) {
                responseFiles.put(word, words);
            }
        }
        return new LinkCommand(List.copyOf(argv.subList(0, at)), program, arguments, responseFiles);
    }

    /** To run as it is. A response file that no edit has touched stays one. */
    public List<String> argv() {
        List<String> words = new ArrayList<>(arguments);
        responseFiles.forEach((file, content) -> {
            int at = Collections.indexOfSubList(words, content);
            if (at >= 0) {
                words.subList(at, at + content.size()).clear();
                words.add(at, file);
            }
        });
        words.addFirst(program);
        words.addAll(0, prefix);
        if (Programs.isAssignment(words.getFirst())) {
            // Only a shell takes a leading assignment.
            words.addFirst("env");
        }
        return words;
    }

    public boolean callsLinker() {
        return Flavor.named(program) != null;
    }

    boolean usesLibtool() {
        for (String word : prefix) {
            if (Programs.isLibtool(word)) {
                return true;
            }
        }
        return false;
    }

    /** The arguments, each option together with its value. */
    public List<List<String>> items() {
        List<List<String>> items = new ArrayList<>();
        boolean direct = callsLinker();
        for (int at = 0; at < arguments.size(); ) {
            String word = arguments.get(at);
            boolean paired = at + 1 < arguments.size()
                    && (direct ? LineParser.takesValue(word) : DRIVER_OPTIONS_WITH_VALUE.contains(word));
            items.add(arguments.subList(at, at + (paired ? 2 : 1)));
            at += paired ? 2 : 1;
        }
        return items;
    }

    public LinkCommand withItems(List<List<String>> items) {
        List<String> words = new ArrayList<>();
        items.forEach(words::addAll);
        return new LinkCommand(prefix, program, words, responseFiles);
    }

    public LinkCommand withProgram(String other) {
        return new LinkCommand(prefix, other, arguments, responseFiles);
    }

    /** An option for the linker itself, as this command must spell it. */
    public String forLinker(String option) {
        return callsLinker() ? option : "-Wl," + option;
    }

    public boolean hasSources() {
        return !callsLinker()
                && items().stream()
                        .anyMatch(item -> item.getFirst().startsWith("-x") || Sources.isSource(item.getFirst()));
    }
}
