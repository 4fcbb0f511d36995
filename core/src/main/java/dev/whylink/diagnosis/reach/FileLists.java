package dev.whylink.diagnosis.reach;

import dev.whylink.binary.LibraryNames;
import dev.whylink.fs.FileTree;
import dev.whylink.fs.PathNames;
import dev.whylink.util.Lazy;
import dev.whylink.util.Needle;
import dev.whylink.util.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A package database that keeps one list of files for each package: dpkg's, pacman's and conda's. */
final class FileLists implements Packages.Database {
    private record Listing(String packageName, String path) {}

    private final FileTree files;
    private final Lazy<List<Listing>> listings;
    private final UnaryOperator<String> asListed;
    private final Map<String, byte[]> texts = new HashMap<>();

    /** {@code asListed} gives the text by which a list names a path, with its delimiters. */
    private FileLists(
            FileTree files,
            String directory,
            Function<String, @Nullable Listing> listingFor,
            UnaryOperator<String> asListed) {
        this.files = files;
        this.asListed = asListed;
        listings = new Lazy<>(() -> {
            List<Listing> found = new ArrayList<>();
            for (String name : files.find(directory).names()) {
                Listing listing = listingFor.apply(name);
                if (listing != null) {
                    found.add(new Listing(listing.packageName(), PathNames.join(directory, listing.path())));
                }
            }
            return found;
        });
    }

    static FileLists dpkg(FileTree files) {
        return new FileLists(
                files,
                "/var/lib/dpkg/info",
                name -> name.endsWith(".list")
                        ? new Listing(
                                Texts.split(name.substring(0, name.lastIndexOf('.')), ":")
                                        .getFirst(),
                                name)
                        : null,
                path -> "\n" + path + "\n");
    }

    static FileLists pacman(FileTree files) {
        return new FileLists(
                files,
                "/var/lib/pacman/local",
                name -> new Listing(withoutVersion(name), name + "/files"),
                path -> "\n" + path.substring(1) + "\n");
    }

    static FileLists conda(FileTree files, String prefix) {
        return new FileLists(
                files,
                PathNames.join(prefix, "conda-meta"),
                name -> name.endsWith(".json") ? new Listing(withoutVersion(name), name) : null,
                path -> '"' + PathNames.relative(prefix, path) + '"');
    }

    /** Both pacman and conda write NAME-VERSION-BUILD. */
    static String withoutVersion(String name) {
        int end = name.lastIndexOf('-', name.lastIndexOf('-') - 1);
        return end > 0 ? name.substring(0, end) : name;
    }

    @Override
    public Optional<String> ownerOf(List<String> spellings) {
        List<Needle> needles = spellings.stream().map(asListed).map(Needle::new).toList();
        List<String> names = Texts.words(spellings.getFirst().toLowerCase(Locale.ROOT), "/");
        // As libmpi.so is in libopenmpi3.
        String core = LibraryNames.withoutLib(LibraryNames.stem(spellings.getFirst()));
        // A package is mostly named after its library or its directory, so the owner is among the first few lists read.
        Map<Integer, List<Listing>> likeliestFirst = new TreeMap<>();
        for (Listing listing : listings.get()) {
            int likeness = listing.packageName().contains(core) ? 4 * core.length() - 2 : Integer.MIN_VALUE;
            for (String name : names) {
                likeness = Math.max(likeness, likeness(listing.packageName(), name));
            }
            likeliestFirst.computeIfAbsent(-likeness, _ -> new ArrayList<>()).add(listing);
        }
        for (List<Listing> alike : likeliestFirst.values()) {
            for (Listing listing : alike) {
                byte[] text = texts.computeIfAbsent(listing.path(), this::read);
                for (Needle needle : needles) {
                    if (needle.isIn(text)) {
                        return Optional.of(listing.packageName());
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether any list has a file of this name, in whatever directory. */
    boolean hasName(String fileName) {
        String listed = asListed.apply("/" + fileName);
        Needle needle = new Needle("/" + fileName + listed.charAt(listed.length() - 1));
        return listings.get().stream()
                .anyMatch(listing -> needle.isIn(texts.computeIfAbsent(listing.path(), this::read)));
    }

    private byte[] read(String path) {
        try {
            return files.find(path).readAll();
        } catch (IOException e) {
            return new byte[0];
        }
    }

    /** The length of the common start, not counting "lib". Packages of headers and documents come last. */
    private static int likeness(String packageName, String fileName) {
        int i = packageName.startsWith("lib") ? 3 : 0;
        int j = fileName.startsWith("lib") ? 3 : 0;
        int common = 0;
        while (i + common < packageName.length()
                && j + common < fileName.length()
                && packageName.charAt(i + common) == fileName.charAt(j + common)) {
            common++;
        }
        return 4 * common
                + (i > 0 && j > 0 ? 1 : 0)
                - 2 * (packageName.endsWith("-dev") || packageName.endsWith("-doc") ? 1 : 0);
    }
}
