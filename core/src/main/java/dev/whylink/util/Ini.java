package dev.whylink.util;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One section of a data file that ships with whylink: {@code [name]}, then {@code key = value} lines. */
public final class Ini {
    private final String name;
    private final Map<String, List<String>> values = new HashMap<>();
    private final Map<String, List<String>> words = new ConcurrentHashMap<>();

    private Ini(String name) {
        this.name = name;
    }

    /** Reads a resource that lies beside a class. */
    public static List<Ini> read(Class<?> owner, String resource) {
        List<Ini> sections = new ArrayList<>();
        for (String line : Texts.settings(Texts.resource(owner, resource))) {
            if (line.startsWith("[")) {
                sections.add(new Ini(line.substring(1, line.length() - 1)));
            } else {
                int equals = line.indexOf('=');
                sections.getLast()
                        .values
                        .computeIfAbsent(line.substring(0, equals).strip(), key -> new ArrayList<>())
                        .add(line.substring(equals + 1).strip());
            }
        }
        return sections;
    }

    public String name() {
        return name;
    }

    /** The value of a key; empty if it is absent. */
    public String text(String key) {
        return String.join(" ", lines(key));
    }

    /** One value for each time that the key is given. */
    public List<String> lines(String key) {
        return values.getOrDefault(key, List.of());
    }

    public List<String> words(String key) {
        List<String> known = words.get(key);
        if (known == null) {
            known = List.copyOf(Texts.words(text(key), " "));
            words.put(key, known);
        }
        return known;
    }

    /** Whether one of a key's words, as a pattern, fits the text. */
    public boolean matches(String key, String text) {
        return Texts.matchesAny(words(key), text);
    }

    public boolean flag(String key) {
        return text(key).equals("true");
    }
}
