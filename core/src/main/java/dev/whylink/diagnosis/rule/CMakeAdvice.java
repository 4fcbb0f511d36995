package dev.whylink.diagnosis.rule;

import dev.whylink.fs.PathNames;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An edit to a link line in CMake's terms, since the next build writes the line anew. */
public final class CMakeAdvice {
    private static final Pattern TARGET = Pattern.compile("CMakeFiles/([\\w.+-]+)\\.dir(?:/|$)");

    /** CMake names a project's own archive by a relative path, and keeps a source's suffix in its object's name. */
    private static final Pattern OWN_ARCHIVE = Pattern.compile("(?!/)(?:.*/)?lib([\\w.+-]+)\\.a\\(.+\\.\\w+\\.o\\)");

    private CMakeAdvice() {}

    /** The target that {@code user} belongs to, or else the one being linked. Empty if no path is CMake's. */
    public static Optional<String> target(String user, Stream<String> paths, String output) {
        List<String> targets = Stream.concat(paths, Stream.of(user))
                .map(TARGET::matcher)
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .filter(target -> !target.startsWith("cmTC_"))
                .toList();
        Matcher archive = OWN_ARCHIVE.matcher(user);
        if (!targets.isEmpty() && archive.matches()) {
            return Optional.of(archive.group(1));
        }
        // Object libraries bring the directories of other targets.
        return Stream.concat(targets.stream().filter(PathNames.name(output)::contains), targets.stream())
                .findFirst();
    }

    /** It gives no whole call, as CMake refuses calls with and without PRIVATE for one target. */
    public static String add(String target, List<String> options) {
        return options.stream()
                .map(option -> option.replaceFirst("^-l(?!:)", ""))
                .collect(Collectors.joining(" ", "in CMake, add ", " at the end of " + call(target)));
    }

    public static String reorder(String target) {
        return "in CMake, put each library after those that use it in " + call(target);
    }

    private static String call(String target) {
        return "target_link_libraries(" + target + " ...)";
    }
}
