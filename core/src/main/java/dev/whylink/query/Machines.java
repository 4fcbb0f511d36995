package dev.whylink.query;

import dev.whylink.WhylinkException;
import dev.whylink.fs.DiskStorage;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Processor;
import dev.whylink.loader.dyld.MacOs;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the machine that the settings describe, and refuses settings that describe none. */
final class Machines {
    private Machines() {}

    static Machine of(Settings settings) {
        View view = settings.view();
        FileTree files = view == null ? treeFor(settings) : view.installation.files();
        Machine plain = new Machine(
                files, settings.environment(), processorFor(settings.processorLevel()), settings.root() == null);
        Machine machine = view == null ? plain : view.prepare(plain);
        MacTarget mac = settings.mac();
        if (mac != null) {
            MacOs.state(machine, mac.version(), mac.sdk() == null ? null : treeAt(settings, "--sdk", mac.sdk()));
        }
        return machine;
    }

    static FileTree treeFor(Settings settings) {
        return treeAt(settings, "--root", settings.root());
    }

    private static FileTree treeAt(Settings settings, String option, @Nullable Path top) {
        FileTree own = new FileTree(
                new DiskStorage("/"),
                settings.workingDirectory().toAbsolutePath().toString());
        if (top == null) {
            return own;
        }
        FileNode directory = own.find(top.toString());
        if (!directory.isDirectory()) {
            throw new WhylinkException(
                    option + " " + top + (option.equals("--root") ? faultOfRoot(settings) : " is not a directory"));
        }
        return new FileTree(new DiskStorage(directory.path()), "/");
    }

    private static String faultOfRoot(Settings settings) {
        return Packaged.packedRoot(settings) == null
                ? " is not a directory or an image"
                : " is an archive, and this command needs a directory";
    }

    private static Processor processorFor(@Nullable String level) {
        if (level != null && Processor.LEVELS.stream().noneMatch(family -> family.contains(level))) {
            throw new WhylinkException("--cpu " + level + " is none of "
                    + Processor.LEVELS.stream().flatMap(List::stream).collect(Collectors.joining(", ")));
        }
        return new Processor(level);
    }
}
