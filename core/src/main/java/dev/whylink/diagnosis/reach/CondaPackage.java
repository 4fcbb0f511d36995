package dev.whylink.diagnosis.reach;

import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.util.Json;
import dev.whylink.util.Stanza;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A package that is installed in a conda environment, as its record in {@code conda-meta} describes it. */
public record CondaPackage(FileTree files, String prefix, String name, Json record) {
    static Optional<CondaPackage> in(FileTree files, String prefix, String name) {
        FileNode records = files.find(PathNames.join(prefix, "conda-meta"));
        for (String file : records.names()) {
            if (file.endsWith(".json") && FileLists.withoutVersion(file).equals(name)) {
                return Optional.of(new CondaPackage(files, prefix, name, read(records.child(file))));
            }
        }
        return Optional.empty();
    }

    private static Json read(FileNode file) {
        try {
            return Json.parse(file.readAll());
        } catch (IOException e) {
            // A damaged record still shows that the package is installed.
            return Json.word("");
        }
    }

    /** Another package of the same environment. */
    public Optional<CondaPackage> neighbour(String other) {
        return in(files, prefix, other);
    }

    public String version() {
        return record.get("version").text();
    }

    /** What it requires, as "libzlib >=1.3". Names such as __glibc stand for the system, and are left out. */
    public List<String> depends() {
        return record.get("depends").texts().stream()
                .filter(spec -> spec.matches("(?!__)\\w.*"))
                .toList();
    }

    /** Those of {@link #depends} that are not installed. */
    public List<String> absentDependencies() {
        return depends().stream()
                .filter(spec -> neighbour(Stanza.nameIn(spec)).isEmpty())
                .toList();
    }

    /** Of its files as packed, and as installed: conda writes the prefix into some. */
    List<String> checksums() {
        return record.get("paths_data").get("paths").items().stream()
                .flatMap(path -> Stream.of(
                        path.get("sha256").text(), path.get("sha256_in_prefix").text()))
                .toList();
    }

    /** Whether it installed a file of this name that is no longer there. */
    public boolean hasLost(String fileName) {
        return record.get("files").texts().stream()
                .anyMatch(path -> PathNames.name(path).equals(fileName)
                        && !files.find(PathNames.join(prefix, path)).isFile());
    }
}
