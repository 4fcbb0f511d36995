package dev.whylink.linker.driver;

import dev.whylink.WhylinkException;
import dev.whylink.fs.FileKind;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import java.util.ArrayList;
import java.util.List;

/** Arguments written as text: in {@code @file}, and in what a driver prints. One instance reads one command. */
public final class ResponseFiles {
    private static final int DEEPEST = 32;

    /** As in GCC and GNU ld. */
    private static final int MOST_FILES = 2000;

    private static final int MOST_WORDS = 1_000_000;

    private final FileTree files;
    private int filesRead;
    private int wordsRead;

    ResponseFiles(FileTree files) {
        this.files = files;
    }

    /** Splits at white space. Quotes group, and a backslash makes the next character plain. Stops just past the limit. */
    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        char quote = 0;
        for (int at = 0; at < text.length() && words.size() <= MOST_WORDS; at++) {
            char next = text.charAt(at);
            if (quote == 0 && Character.isWhitespace(next)) {
                if (word != null) {
                    words.add(word.toString());
                }
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            if (next == '\\' && at + 1 < text.length()) {
                word.append(text.charAt(++at));
            } else if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else {
                word.append(next);
            }
        }
        if (word != null) {
            words.add(word.toString());
        }
        return words;
    }

    /** Puts each readable {@code @file} in place. Any other stays a word, as it does for the tools. */
    List<String> expand(List<String> words) {
        List<String> all = new ArrayList<>();
        expand(words, all, 0);
        return all;
    }

    /** A driver that is given a pipe or a device may wait, or read, for ever. */
    static void refuseStream(String name, FileNode file) {
        if (file.kind() == FileKind.SPECIAL && !file.path().equals("/dev/null")) {
            throw new WhylinkException(name + " is " + file.kind().description() + "; put its text in a file");
        }
    }

    private void expand(List<String> words, List<String> all, int depth) {
        for (String word : words) {
            FileNode file = word.startsWith("@") ? files.find(word.substring(1)) : null;
            if (file != null) {
                refuseStream(word.substring(1), file);
            }
            if (file == null || !file.isFile()) {
                all.add(word);
                continue;
            }
            List<String> inner = split(file.textOrEmpty());
            wordsRead += inner.size();
            // Empty files add no words, and can still be named without end.
            if (depth > DEEPEST || wordsRead > MOST_WORDS || ++filesRead > MOST_FILES) {
                throw new WhylinkException("the response file " + word.substring(1) + " names itself, nests more than "
                        + DEEPEST + " deep, or leads to over " + MOST_FILES + " files or a million words");
            }
            expand(inner, all, depth + 1);
        }
    }
}
