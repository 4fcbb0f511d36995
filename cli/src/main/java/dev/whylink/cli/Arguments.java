package dev.whylink.cli;

import dev.whylink.WhylinkException;
import dev.whylink.model.Labelled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** A command line, split into options and words. What follows {@code --} is never an option or a command. */
final class Arguments {
    private final List<String> words;
    /** The values of each option that was given, by its long name. */
    private final Map<String, List<String>> given = new HashMap<>();

    private final List<String> literal;

    private Arguments(List<String> words, Option[] options, List<String> literal) {
        this.words = words;
        this.literal = literal;
        for (Option option : options) {
            given.computeIfAbsent(option.getLongOpt(), _ -> new ArrayList<>()).addAll(option.getValuesList());
        }
    }

    static Arguments parse(List<String> arguments) {
        int dashes = arguments.indexOf("--");
        List<String> parsed = dashes < 0 ? arguments : arguments.subList(0, dashes);
        List<String> literal = dashes < 0 ? List.of() : arguments.subList(dashes + 1, arguments.size());
        if (!hasOptions(parsed)) {
            // Setting up the parser takes a twentieth of a short run.
            return new Arguments(parsed, new Option[0], literal);
        }
        Options options = new Options();
        for (Flag flag : Flag.values()) {
            options.addOption(flag.option());
        }
        DefaultParser parser = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get();
        try {
            CommandLine line = parser.parse(options, parsed.toArray(new String[0]));
            return new Arguments(line.getArgList(), line.getOptions(), literal);
        } catch (ParseException e) {
            throw new WhylinkException(describe(e));
        }
    }

    private static boolean hasOptions(List<String> arguments) {
        for (String argument : arguments) {
            if (argument.startsWith("-")) {
                return true;
            }
        }
        return false;
    }

    private static String describe(ParseException fault) {
        if (fault instanceof MissingArgumentException missing) {
            return needsValue(Choices.require(Flag.values(), missing.getOption().getLongOpt(), "option"));
        }
        if (fault instanceof UnrecognizedOptionException unknown) {
            String typed = unknown.getOption().split("=", 2)[0];
            String name = typed.substring(typed.startsWith("--") ? 2 : 1);
            if (Choices.find(Flag.values(), name) != null) {
                return typed + " takes no value";
            }
            String nearest = Spelling.nearest(name, Choices.labels(Flag.values()));
            return "unknown option '" + typed + "'; "
                    + (nearest == null ? "see 'whylink --help'" : Spelling.suggest("--" + nearest));
        }
        return String.valueOf(fault.getMessage());
    }

    private static String needsValue(Flag flag) {
        return flag.spelling() + " needs a value: " + flag.synopsis();
    }

    /** The arguments before {@code --} that are not options. The first may be a command. */
    List<String> words() {
        return words;
    }

    /** The words after the first {@code skipped}, then everything after {@code --}. */
    List<String> operands(int skipped) {
        List<String> operands = new ArrayList<>(words().subList(skipped, words().size()));
        operands.addAll(literal);
        return operands;
    }

    boolean has(Flag flag) {
        return given.containsKey(flag.label());
    }

    List<String> all(Flag flag) {
        List<String> all = given.getOrDefault(flag.label(), List.of());
        if (all.contains("")) {
            throw new WhylinkException(needsValue(flag));
        }
        return all;
    }

    /** The last value wins, so that an alias can be overridden. */
    @Nullable
    String last(Flag flag) {
        List<String> values = all(flag);
        return values.isEmpty() ? null : values.getLast();
    }

    <T extends Labelled> T choice(Flag flag, T[] choices, T usual) {
        String label = last(flag);
        return label == null ? usual : Choices.require(choices, label, flag.spelling() + " value");
    }
}
