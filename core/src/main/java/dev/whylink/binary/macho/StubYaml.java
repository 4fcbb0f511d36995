package dev.whylink.binary.macho;

import dev.whylink.util.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Parses a stub of version 1 to 4. These use a fixed corner of YAML: each document is a mapping, whose values are words,
 * bracketed lists of words, or indented lists of such mappings.
 */
final class StubYaml {
    private final String text;
    private int at;

    private StubYaml(String text) {
        this.text = text;
    }

    static List<Json> parse(String text) {
        return new StubYaml(text).documents();
    }

    private List<Json> documents() {
        List<Json> documents = new ArrayList<>();
        Map<String, Json> document = new HashMap<>();
        Map<String, Json> item = new HashMap<>();
        List<Json> items = new ArrayList<>();
        while (skipBlanks()) {
            boolean indented = at > 0 && text.charAt(at - 1) != '\n';
            if (!indented && text.startsWith("---", at)) {
                document = new HashMap<>();
                documents.add(Json.mapping(document));
                until("\n");
            } else if (!indented && text.startsWith("...", at)) {
                until("\n");
            } else if (text.startsWith("- ", at)) {
                at++;
                item = new HashMap<>();
                items.add(Json.mapping(item));
            } else {
                String key = until(":\n");
                if (!take(':')) {
                    continue;
                }
                Json value = value();
                if (!indented && value.text().isEmpty() && value.items().isEmpty()) {
                    items = new ArrayList<>();
                    value = Json.list(items);
                }
                (indented ? item : document).put(key, value);
            }
        }
        return documents;
    }

    private Json value() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        int endOfKey = at;
        if (!skipBlanks() || !take('[')) {
            at = endOfKey;
            return Json.word(word("\n"));
        }
        List<Json> words = new ArrayList<>();
        while (skipBlanks()) {
            if (take(']')) {
                return Json.list(words);
            }
            if (!take(',')) {
                words.add(Json.word(word(",]\n")));
            }
        }
        throw StubDocument.malformed("a list has no end");
    }

    private String word(String ends) {
        for (char quote : new char[] {'\'', '"'}) {
            if (take(quote)) {
                String word = until(String.valueOf(quote));
                take(quote);
                return word;
            }
        }
        String word = until(ends);
        int comment = word.indexOf(" #");
        return comment < 0 ? word : word.substring(0, comment).strip();
    }

    private String until(String ends) {
        int start = at;
        while (at < text.length() && ends.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at).strip();
    }

    private boolean take(char wanted) {
        boolean there = at < text.length() && text.charAt(at) == wanted;
        at += there ? 1 : 0;
        return there;
    }

    /** Steps over white space and comments, and says whether anything is left. */
    private boolean skipBlanks() {
        while (at < text.length()) {
            if (take('#')) {
                until("\n");
            } else if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                return true;
            }
        }
        return false;
    }
}
