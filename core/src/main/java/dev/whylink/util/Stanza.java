package dev.whylink.util;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Metadata in the style of mail headers: a Debian control file, one entry of dpkg's status, a wheel's METADATA. */
public record Stanza(String text) {
    /** The entries in dpkg's status file of the installed packages whose name starts with {@code prefix}. */
    public static List<Stanza> installedDebs(String status, String prefix) {
        List<Stanza> installed = new ArrayList<>();
        for (int start = 0, end; start < status.length(); start = end + 2) {
            end = status.indexOf("\n\n", start);
            end = end < 0 ? status.length() : end;
            if (status.startsWith("Package: " + prefix, start)) {
                installed.add(new Stanza(status.substring(start, end)));
            }
        }
        installed.removeIf(entry -> !entry.first("Status").endsWith(" installed"));
        return installed;
    }

    /** The names of the installed packages, and those that they provide. */
    public static Set<String> presentDebs(String status) {
        Set<String> names = new HashSet<>();
        for (Stanza entry : installedDebs(status, "")) {
            names.add(entry.first("Package"));
            entry.relations("Provides").forEach(names::addAll);
        }
        return names;
    }

    /** The value of each field of this name, with continuation lines joined. */
    public List<String> all(String field) {
        List<String> values = new ArrayList<>();
        boolean inField = false;
        for (String line : Texts.split(text, "\n")) {
            if (line.isBlank()) {
                break;
            }
            if (line.startsWith(" ") || line.startsWith("\t")) {
                if (inField) {
                    values.add(values.removeLast() + line);
                }
            } else {
                inField = line.regionMatches(true, 0, field + ":", 0, field.length() + 1);
                if (inField) {
                    values.add(line.substring(field.length() + 1).strip());
                }
            }
        }
        return values;
    }

    public String first(String field) {
        List<String> values = all(field);
        return values.isEmpty() ? "" : values.getFirst();
    }

    /** The names in a field such as {@code a (>= 1) | b:any, c}, as lists of alternatives. */
    public List<List<String>> relations(String field) {
        List<List<String>> relations = new ArrayList<>();
        for (String relation : Texts.words(first(field), ",")) {
            List<String> names = new ArrayList<>();
            Texts.words(relation, "|").forEach(choice -> names.add(nameIn(choice)));
            if (!names.isEmpty()) {
                relations.add(names);
            }
        }
        return relations;
    }

    /** The package that a requirement such as {@code numpy>=2} names. */
    public static String nameIn(String requirement) {
        return Texts.split(requirement.strip(), " (:[<>=!~;").getFirst();
    }
}
