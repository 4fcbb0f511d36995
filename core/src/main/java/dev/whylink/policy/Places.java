package dev.whylink.policy;

import dev.whylink.fs.PathNames;
import dev.whylink.util.Texts;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Names files by where they stand among a question's inputs, so that a name survives when the inputs move together.
 *
 * <p>A file inside an input is named by the way from there. A file of a package goes by the path at which it is
 * installed, and any other by its last name. Inputs themselves are told apart by as few trailing names as it takes.
 */
public final class Places {
    private static final List<String> PACKAGE_ENDINGS = List.of(
            "whl", "conda", "jar", "war", "ear", "aar", "zip", "deb", "rpm", "tar", "tgz", "gz", "xz", "bz2", "zst");

    private final List<String> packages = new ArrayList<>();
    private final Map<String, String> labels = new HashMap<>();
    private final String base;
    private final boolean single;

    /**
     * Takes the inputs as the user gave them.
     *
     * @param workingDirectory where relative inputs start; null if they are inside another root
     */
    public Places(List<String> inputs, @Nullable Path workingDirectory) {
        base = workingDirectory == null
                ? "/"
                : workingDirectory.toAbsolutePath().toString();
        Set<String> paths = new LinkedHashSet<>();
        inputs.forEach(input -> paths.add(absolute(input)));
        single = paths.size() == 1;
        Map<String, Integer> uses = new HashMap<>();
        paths.forEach(path -> endings(path).forEach(ending -> uses.merge(ending, 1, Integer::sum)));
        for (String path : paths) {
            String label = endings(path).stream()
                    .filter(ending -> uses.getOrDefault(ending, 0) == 1)
                    .findFirst()
                    .orElse(path);
            labels.put(path, label);
            if (isPackage(path)) {
                packages.add(PathNames.name(path));
            }
            if (workingDirectory != null) {
                // The loader reaches a program's libraries through its real path.
                labels.putIfAbsent(real(path), label);
            }
        }
    }

    /** The name of a file. */
    public String of(String file) {
        String path = absolute(file);
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            String label = labels.get(path.substring(0, Math.max(slash, 1)));
            if (label != null) {
                String way = path.substring(slash + 1);
                return single ? way : PathNames.join(label, way);
            }
        }
        return labels.getOrDefault(path, packages.isEmpty() ? PathNames.name(path) : installed(path));
    }

    /** Directories named after a package are left out, since they hold its version. */
    private String installed(String path) {
        List<String> names = Texts.words(path, "/");
        while (names.size() > 1 && packages.stream().anyMatch(name -> isNamedAfter(names.getFirst(), name))) {
            names.removeFirst();
        }
        return String.join("/", names);
    }

    private static boolean isNamedAfter(String directory, String packageName) {
        return directory.equals(packageName)
                || (packageName.startsWith(directory) && directory.chars().anyMatch(Character::isDigit));
    }

    private static boolean isPackage(String path) {
        return PACKAGE_ENDINGS.contains(path.substring(path.lastIndexOf('.') + 1))
                || new File(path, "oci-layout").isFile();
    }

    /** The name of a symbol, version or library; only an absolute path changes. */
    public String ofSubject(String subject) {
        return subject.startsWith("/") ? of(subject) : subject;
    }

    private String absolute(String path) {
        return PathNames.fold(PathNames.join(base, path));
    }

    /** "c", "b/c" and "a/b/c" for "/a/b/c". */
    private static List<String> endings(String path) {
        List<String> endings = new ArrayList<>();
        for (int slash = path.lastIndexOf('/'); slash >= 0; slash = path.lastIndexOf('/', slash - 1)) {
            endings.add(path.substring(slash + 1));
        }
        return endings;
    }

    private static String real(String path) {
        try {
            return Path.of(path).toRealPath().toString();
        } catch (IOException | InvalidPathException _) {
            return path;
        }
    }
}
