package dev.whylink.diagnosis.link;

import dev.whylink.binary.LibraryNames;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.linker.Source;
import dev.whylink.util.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an archive is known to need, from the files around it. They only rank candidates: symbols are the proof. */
final class Hints {
    /** The file that says so, by the stem of each needed library. */
    private final Map<String, String> witnesses = new HashMap<>();

    private final FileTree files;
    private final String directory;
    private @Nullable String description;

    Hints(Scene scene, Source archive) {
        files = scene.files;
        directory = files.tidy(PathNames.parent(archive.path()));
        String stem = LibraryNames.stem(archive.path());
        for (String name : List.of(stem, LibraryNames.withoutLib(stem))) {
            if (description == null && files.find(pcFile(name)).isFile()) {
                description = pcFile(name);
                readPkgConfig(description, new HashSet<>());
            }
        }
        String libtoolFile = directory + "/" + stem + ".la";
        for (String line : Texts.settings(files.find(libtoolFile).textOrEmpty())) {
            if (line.startsWith("dependency_libs=")) {
                note(Texts.words(line, "=' "), libtoolFile);
            }
        }
        for (LinkReach.Linkable twin : scene.reach.named(stem)) {
            twin.parts()
                    .forEach(part -> part.binary()
                            .needed()
                            .forEach(name -> witnesses.putIfAbsent(LibraryNames.stem(name), twin.path())));
        }
    }

    private String pcFile(String name) {
        return directory + "/pkgconfig/" + name + ".pc";
    }

    private void readPkgConfig(String path, Set<String> seen) {
        for (String line : seen.add(path) ? Texts.settings(files.find(path).textOrEmpty()) : List.<String>of()) {
            List<String> words = Texts.words(line.substring(line.indexOf(':') + 1), " ,\t");
            if (line.startsWith("Libs")) {
                note(words, Objects.requireNonNull(description));
            } else if (line.startsWith("Requires")) {
                words.forEach(name -> readPkgConfig(pcFile(name), seen));
            }
        }
    }

    private void note(List<String> words, String witness) {
        for (String word : words) {
            if (word.startsWith("-l") || word.endsWith(".la")) {
                witnesses.putIfAbsent(
                        word.startsWith("-l")
                                ? "lib" + word.substring(2)
                                : PathNames.name(word.substring(0, word.length() - 3)),
                        witness);
            }
        }
    }

    Optional<String> witnessOf(String stem) {
        return Optional.ofNullable(witnesses.get(stem));
    }

    /** Where the dependency belongs, so that other users of the archive get it. */
    Optional<String> advice(String stem, String option) {
        return Optional.ofNullable(description)
                .map(path -> path.equals(witnesses.get(stem))
                        ? "take the flags from pkg-config --static --libs "
                                + PathNames.name(path.substring(0, path.length() - 3)) + ", which has " + option
                        : "add " + option + " to Libs.private in " + path);
    }
}
