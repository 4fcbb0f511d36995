package dev.whylink.query;

import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.driver.ResponseFiles;
import dev.whylink.log.CommandLine;
import dev.whylink.log.Complaint;
import dev.whylink.log.Transcript;
import java.util.List;
import java.util.stream.Stream;

/** Finds the command that a linker's complaint may come from, and the directory here that has its objects. */
final class LoggedLinks {
    /** The script is the file that the words are from, or empty if the log shows them. */
    record Link(String directory, List<String> words, String script) {}

    /** A parallel make may give up on other targets first. */
    private static final int MOST_TARGETS = 4;

    private final FileTree files;
    private final Transcript transcript;
    private final String logDirectory;

    LoggedLinks(FileTree files, Transcript transcript, String logDirectory) {
        this.files = files;
        this.transcript = transcript;
        this.logDirectory = logDirectory;
    }

    /** Likeliest first. */
    Stream<Link> of(Complaint complaint) {
        CommandLine command = complaint.setting().link();
        String entered = complaint.setting().directory();
        if (command == null) {
            return transcript
                    .targetsAfter(complaint)
                    .limit(MOST_TARGETS)
                    .flatMap(target -> builds(entered, "CMakeCache.txt").map(build -> PathNames.join(build, target)))
                    .map(this::scripted)
                    .filter(this::hasItsObjects);
        }
        Stream<String> named = builds(entered, "build.ninja")
                .map(build -> command.directory().isEmpty() ? build : PathNames.join(build, command.directory()));
        return Stream.concat(named, Stream.of("."))
                .distinct()
                .map(directory -> new Link(directory, command.words(), ""))
                .filter(this::hasItsObjects);
    }

    /** {@code cmake --build DIR} does not say that it enters DIR, which is known by a file in it. */
    private Stream<String> builds(String entered, String mark) {
        return Stream.concat(
                        Stream.of(entered, ".", logDirectory),
                        files.find(".").names().stream()
                                .filter(name -> files.find(name + "/" + mark).isFile()))
                .filter(directory -> !directory.isEmpty());
    }

    /** CMake's makefiles keep the command in the target's directory, and run it two levels up. */
    private Link scripted(String target) {
        FileNode script = files.find(target + "/link.txt");
        return new Link(
                PathNames.parent(PathNames.parent(target)),
                ResponseFiles.split(script.textOrEmpty().lines().findFirst().orElse("")),
                script.path());
    }

    private boolean hasItsObjects(Link link) {
        int option = link.words().lastIndexOf("-o");
        String output = option < 0 || option + 1 == link.words().size()
                ? ""
                : link.words().get(option + 1);
        List<String> objects = link.words().stream()
                .filter(word -> word.startsWith("@") || (word.endsWith(".o") && !word.equals(output)))
                .map(word -> PathNames.join(link.directory(), word.replaceFirst("^@", "")))
                .toList();
        return !objects.isEmpty()
                && objects.stream().allMatch(object -> files.find(object).isFile());
    }
}
