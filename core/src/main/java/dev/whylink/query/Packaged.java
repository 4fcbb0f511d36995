package dev.whylink.query;

import dev.whylink.archive.Signature;
import dev.whylink.binary.LibraryNames;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.model.Report;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Notices packages and images among a question's paths. A question without any pays for nothing else. */
public final class Packaged {
    private Packaged() {}

    /** Asks a question once for each system that the paths make up. */
    public static Report ask(
            Settings settings, List<String> paths, BiFunction<Settings, List<String>, Report> question) {
        Map<String, Path> archives = archivesAmong(settings, paths);
        return archives.isEmpty() && settings.provided().isEmpty() && packedRoot(settings) == null
                ? question.apply(settings, paths)
                : PackageQuery.ask(settings, paths, archives, question);
    }

    /** The image or package that stands for the root, if it is one. */
    static @Nullable Path packedRoot(Settings settings) {
        Path root = settings.root();
        Path file = root == null ? null : settings.workingDirectory().resolve(root);
        return file != null && isArchive(file) ? file : null;
    }

    /** Under a root, a package is sought inside it, and then on this machine. */
    static Map<String, Path> archivesAmong(Settings settings, List<String> paths) {
        FileTree root = settings.root() != null && packedRoot(settings) == null ? Machines.treeFor(settings) : null;
        Map<String, Path> archives = new HashMap<>();
        for (String path : paths) {
            FileNode inside = root == null ? null : root.find(path);
            Path file = inside != null && inside.kind().exists()
                    ? Path.of(inside.hostPath())
                    : settings.workingDirectory().resolve(path);
            // A compressed file under a library's name is a fault, not a package.
            if (!path.isEmpty()
                    && !LibraryNames.looksLikeLibrary(withoutTar(PathNames.name(path)))
                    && isArchive(file)) {
                archives.put(path, file);
            }
        }
        return archives;
    }

    private static String withoutTar(String name) {
        return name.contains(".tar") || name.endsWith(".zip") || name.endsWith(".tgz") ? "" : name;
    }

    private static boolean isArchive(Path file) {
        if (!Files.isRegularFile(file)) {
            return file.resolve("oci-layout").toFile().isFile();
        }
        try (InputStream content = new FileInputStream(file.toFile())) {
            return Signature.of(content.readNBytes(Signature.HEAD_BYTES)) != null;
        } catch (IOException e) {
            // The question itself will say why the file cannot be read.
            return false;
        }
    }
}
