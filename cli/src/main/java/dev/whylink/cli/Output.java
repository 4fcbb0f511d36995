package dev.whylink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whylink.WhylinkException;
import dev.whylink.fs.DiskStorage;
import dev.whylink.fs.FileTree;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Delivers a finished report. */
final class Output {
    private Output() {}

    static void toStandardOutput(Caller caller, String text) {
        try {
            write(caller.out(), text);
        } catch (IOException e) {
            // A reader that has seen enough, such as head, is no fault. Java tells EPIPE only by its message.
            if (!"Broken pipe".equals(e.getMessage())) {
                throw new WhylinkException("cannot write to standard output: " + e.getMessage());
            }
        }
    }

    /** To the file, or to standard output if there is none. */
    static void deliver(Caller caller, @Nullable String file, String text) {
        if (file == null) {
            toStandardOutput(caller, text);
        } else {
            toFile(file, text);
        }
    }

    static void toFile(String file, String text) {
        // Unlike those of java.nio, this stream's errors carry the system's reason.
        try (OutputStream out = new FileOutputStream(file)) {
            write(out, text);
        } catch (IOException e) {
            throw new WhylinkException("cannot write " + withReason(file, e));
        }
    }

    static String withReason(String file, IOException fault) {
        String reason = String.valueOf(fault.getMessage());
        return reason.startsWith(file) ? reason : file + " (" + reason + ")";
    }

    /** Keeps a slip on the command line from replacing a file under inspection with the report on it. */
    static void refuseToOverwrite(String file, List<String> operands, Arguments arguments) {
        List<String> inputs = new ArrayList<>(operands);
        for (Flag flag : List.of(Flag.HOST, Flag.USERS, Flag.ROOT)) {
            inputs.addAll(arguments.all(flag));
        }
        String root = arguments.last(Flag.ROOT);
        for (String input : inputs) {
            // Even under a root, a log or a package may be a file of this machine.
            if (isSameFile(Path.of(file), Path.of(input))
                    || (root != null && isSameFile(Path.of(file), inside(root, input)))) {
                throw new WhylinkException("--output would overwrite the input " + input);
            }
        }
    }

    /** A symbolic link with an absolute target stays below the root. */
    private static Path inside(String root, String input) {
        return Path.of(
                new FileTree(new DiskStorage(Path.of(root).toAbsolutePath().toString()), "/")
                        .find(input)
                        .hostPath());
    }

    static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException _) {
            return false;
        }
    }

    private static void write(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }
}
