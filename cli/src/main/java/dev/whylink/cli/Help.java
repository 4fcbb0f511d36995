package dev.whylink.cli;

import dev.whylink.model.Cause;
import dev.whylink.model.Labelled;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The help and version texts. */
final class Help {
    static final String COMMAND = "help";
    static final String MEANING = "Show help, with more examples for a command.";

    private static final String CAUSES = "causes";
    private static final int COLUMN = 21;
    private static final String EXIT_STATUS = """

            Exit status: 0 no error found, 1 an error found, 2 the question could not be answered.
            """;

    private Help() {}

    static boolean isAskedBy(Arguments arguments) {
        return arguments.has(Flag.HELP) || startsWithHelp(arguments.words());
    }

    /** Help on the command that the line names, or on all. */
    static String answer(Arguments arguments) {
        List<String> words = arguments.words();
        if (startsWithHelp(words) && words.size() > 1 && !words.get(1).equals(COMMAND)) {
            return onTopic(words.get(1));
        }
        Command named = words.isEmpty() ? null : Choices.find(Command.values(), words.getFirst());
        return named == null ? general() : on(named);
    }

    /** A cause may be given with its code, as a report prints it. */
    private static String onTopic(String word) {
        if (word.equals(CAUSES)) {
            return new CausePages().index();
        }
        Labelled[] topics = Stream.concat(Arrays.stream(Command.values()), Arrays.stream(Cause.values()))
                .toArray(Labelled[]::new);
        Labelled topic = Choices.require(topics, word.substring(word.indexOf('/') + 1), "command or cause");
        return topic instanceof Command command ? on(command) : new CausePages().page((Cause) topic);
    }

    static String general() {
        StringBuilder text = new StringBuilder("""
                whylink tells whether a program will load and, if not, why and what to do. Only 'run' runs the program.

                Usage: whylink [OPTION...] COMMAND ARGUMENT...
                       whylink [OPTION...] PATH...     (short for check)

                Commands:
                """);
        for (Command command : Command.values()) {
            row(text, command.synopsis(), command.question());
        }
        row(text, COMMAND + " [COMMAND]", MEANING);
        row(text, COMMAND + " CAUSE", "Explain a cause, such as link-order. 'help " + CAUSES + "' lists them.");
        List<String> examples = Arrays.stream(Command.values())
                .map(command -> command.examples().getFirst())
                .toList();
        return finish(text, examples);
    }

    static String version() {
        return "whylink " + versionNumber() + "\n";
    }

    /** A jar has it in its manifest, and the release's runtime image in the module. */
    static String versionNumber() {
        Module module = Help.class.getModule();
        String version = module.isNamed()
                ? module.getDescriptor().rawVersion().orElse(null)
                : Help.class.getPackage().getImplementationVersion();
        return version == null ? "(unpackaged build)" : version;
    }

    private static String on(Command command) {
        StringBuilder text = new StringBuilder();
        text.append("Usage: whylink [OPTION...] ").append(command.synopsis()).append("\n\n");
        text.append(command.question()).append('\n');
        return finish(text, command.examples());
    }

    private static boolean startsWithHelp(List<String> words) {
        return !words.isEmpty() && words.getFirst().equals(COMMAND);
    }

    private static String finish(StringBuilder text, List<String> examples) {
        text.append("\nOptions, anywhere before --:\n");
        for (Flag flag : Flag.values()) {
            row(text, flag.synopsis(), flag.meaning());
        }
        text.append("\nExamples:\n");
        examples.forEach(example -> text.append("  ").append(example).append('\n'));
        return text + EXIT_STATUS;
    }

    private static void row(StringBuilder text, String term, String meaning) {
        text.append("  ").append(term).repeat(' ', Math.max(2, COLUMN - term.length()));
        text.append(meaning).append('\n');
    }
}
