package dev.whylink.util;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Reading, splitting and ordering of text, without regular expressions, which are slow to start. */
public final class Texts {
    private Texts() {}

    /** Splits at each of the separator characters, and keeps empty parts. */
    public static List<String> split(String text, String separators) {
        return split(text, separators, true);
    }

    /** Splits at each of the separator characters, and drops empty parts. */
    public static List<String> words(String text, String separators) {
        return split(text, separators, false);
    }

    private static List<String> split(String text, String separators, boolean keepsEmpty) {
        List<String> parts = new ArrayList<>();
        for (int start = 0; start <= text.length(); ) {
            int end = endOfPart(text, start, separators);
            if (end > start || keepsEmpty) {
                parts.add(text.substring(start, end));
            }
            start = end + 1;
        }
        return parts;
    }

    private static int endOfPart(String text, int start, String separators) {
        if (separators.length() == 1) {
            int at = text.indexOf(separators.charAt(0), start);
            return at < 0 ? text.length() : at;
        }
        int end = start;
        while (end < text.length() && separators.indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    /** What follows {@code opening}, up to {@code closing} or the end, stripped; empty if there is no opening. */
    public static String between(String text, String opening, String closing) {
        int start = text.indexOf(opening);
        if (start < 0) {
            return "";
        }
        int end = text.indexOf(closing, start + opening.length());
        return text.substring(start + opening.length(), end < 0 ? text.length() : end)
                .strip();
    }

    /** The lines of a configuration file, trimmed, without blank ones and {@code #} comments. */
    public static List<String> settings(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : words(text, "\n")) {
            int comment = line.indexOf('#');
            String setting = (comment < 0 ? line : line.substring(0, comment)).strip();
            if (!setting.isEmpty()) {
                lines.add(setting);
            }
        }
        return lines;
    }

    /** Whether {@code name} fits a pattern in which {@code *} stands for any run of characters. */
    public static boolean matches(String pattern, String name) {
        int star = pattern.indexOf('*');
        if (star < 0) {
            return pattern.equals(name);
        }
        if (!name.regionMatches(0, pattern, 0, star)) {
            return false;
        }
        int at = star;
        for (int next = pattern.indexOf('*', star + 1); next >= 0; next = pattern.indexOf('*', star + 1)) {
            at = name.indexOf(pattern.substring(star + 1, next), at);
            if (at < 0) {
                return false;
            }
            at += next - star - 1;
            star = next;
        }
        int tail = pattern.length() - star - 1;
        return name.length() - tail >= at && name.regionMatches(name.length() - tail, pattern, star + 1, tail);
    }

    public static boolean matchesAny(List<String> patterns, String name) {
        for (int i = 0; i < patterns.size(); i++) {
            if (matches(patterns.get(i), name)) {
                return true;
            }
        }
        return false;
    }

    /** Orders names with runs of digits taken as numbers: {@code GLIBC_2.9} before {@code GLIBC_2.34}. */
    public static int compareVersions(String left, String right) {
        int i = 0;
        int j = 0;
        while (i < left.length() && j < right.length()) {
            int leftDigits = digitsAt(left, i);
            int rightDigits = digitsAt(right, j);
            if (leftDigits > 0 && rightDigits > 0 && leftDigits != rightDigits) {
                return leftDigits - rightDigits;
            }
            int length = Math.max(1, Math.min(leftDigits, rightDigits));
            int order = left.substring(i, i + length).compareTo(right.substring(j, j + length));
            if (order != 0) {
                return order;
            }
            i += length;
            j += length;
        }
        return (left.length() - i) - (right.length() - j);
    }

    /** The length of the run of ASCII digits that starts at {@code from}. */
    public static int digitsAt(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end - from;
    }

    /** The text with each byte of its UTF-8 written as {@code %XX}, but for ASCII letters, digits and {@code kept}. */
    public static String percentEncoded(String text, String kept) {
        StringBuilder encoded = new StringBuilder();
        for (byte unit : text.getBytes(UTF_8)) {
            if (unit > 0 && (Character.isLetterOrDigit(unit) || kept.indexOf(unit) >= 0)) {
                encoded.append((char) unit);
            } else {
                encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(unit));
            }
        }
        return encoded.toString();
    }

    /** The text of a resource that lies beside a class. */
    public static String resource(Class<?> owner, String name) {
        // Asking the class would first search all of the JDK's modules.
        String path = owner.getPackageName().replace('.', '/') + "/" + name;
        try (InputStream in = Objects.requireNonNull(owner.getModule().getResourceAsStream(path), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
