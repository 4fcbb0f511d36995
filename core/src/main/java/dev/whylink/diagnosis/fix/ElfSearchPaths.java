package dev.whylink.diagnosis.fix;

import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.elf.Linkage;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.elf.ElfLoader;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Fixes that change where an ELF loader looks: run paths and {@code LD_LIBRARY_PATH}. Existing elements always stay. */
final class ElfSearchPaths {
    private static final String VARIABLE = "LD_LIBRARY_PATH";

    /** How many rounds of "and that library needs another" an {@code LD_LIBRARY_PATH} fix follows. */
    private static final int MOST_ROUNDS = 8;

    private final Outcome outcome;
    private final Reach reach;

    ElfSearchPaths(Outcome outcome, Reach reach) {
        this.outcome = outcome;
        this.reach = reach;
    }

    /** As {@link #append}, and then the same for the libraries in that directory that need others there. */
    List<Remedy> appendThroughout(LoadedObject owner, String directory) {
        List<Remedy> variants = append(owner, directory);
        Map<String, LoadedObject> owners =
                new LinkedHashMap<>(Map.of(owner.file().path(), owner));
        for (int round = 0; round < MOST_ROUNDS && !directory.contains(":"); round++) {
            Remedy joint = appendToAll(List.copyOf(owners.values()), directory);
            int before = owners.size();
            Machine edited = Objects.requireNonNull(joint.edit()).machine().apply(outcome.machine());
            for (Failure failure :
                    ElfLoader.simulate(outcome.scenario().on(edited)).failures()) {
                if (failure instanceof Failure.MissingLibrary missing
                        && outcome.objectFor(missing.object().file()) == null
                        && edited.files()
                                .find(PathNames.join(directory, missing.name()))
                                .isFile()) {
                    owners.putIfAbsent(missing.object().file().path(), missing.object());
                }
            }
            if (owners.size() == before) {
                if (before > 1) {
                    variants.add(joint);
                }
                break;
            }
        }
        return variants;
    }

    private static Remedy appendToAll(List<LoadedObject> owners, String directory) {
        String names = Words.list(owners.stream().map(LoadedObject::name).toList());
        List<Remedy> each = owners.stream()
                .map(owner -> Patchelf.appendSearchPath(owner, directory, hasOnlyRpath(owner))
                        .toRemedy("add " + directory + " to the run path of " + names))
                .toList();
        return each.getFirst()
                .alongWith(each.subList(1, each.size()))
                .lastingAs("link " + names + " with " + Spellings.flag("-Wl,-rpath,", directory));
    }

    private static boolean hasOnlyRpath(LoadedObject owner) {
        Linkage linkage = ((ElfFile) owner.binary()).linkage();
        return linkage.runpath() == null && linkage.rpath() != null;
    }

    /** Variants that add a directory to the end of a file's run path. */
    private List<Remedy> append(LoadedObject owner, String directory) {
        List<String> existing = elementsOf(owner);
        // musl would ignore the new element along with all the others.
        List<String> understood = existing.stream()
                .filter(element ->
                        !element.replace("$ORIGIN", "").replace("${ORIGIN}", "").contains("$"))
                .toList();
        List<Remedy> variants = variants(
                owner, directory, "add", "", (element, asRpath) -> Patchelf.appendSearchPath(owner, element, asRpath));
        if (understood.size() < existing.size() && ((ElfFile) outcome.root().binary()).libc() == Libc.MUSL) {
            variants.addAll(variants(
                    owner,
                    directory,
                    "keep only what musl understands, and add",
                    ", and with no other token than $ORIGIN in its run paths",
                    (element, asRpath) ->
                            Patchelf.setSearchPath(owner, distinct(understood, List.of(element)), asRpath)));
        }
        return variants;
    }

    /** Variants that put a directory at the front of a file's run path. */
    List<Remedy> prepend(LoadedObject owner, String directory) {
        return variants(
                owner,
                directory,
                "prepend",
                ", ahead of its other run paths",
                (element, asRpath) ->
                        Patchelf.setSearchPath(owner, distinct(List.of(element), elementsOf(owner)), asRpath));
    }

    private List<Remedy> variants(
            LoadedObject owner,
            String directory,
            String verb,
            String proviso,
            BiFunction<String, Boolean, Patchelf> command) {
        Linkage linkage = ((ElfFile) owner.binary()).linkage();
        // A file keeps its tag. One with none may need an RPATH, which its libraries inherit and which leaves inherited
        // ones in force.
        List<Boolean> tags = linkage.searchPath() == null ? List.of(false, true) : List.of(linkage.runpath() == null);
        List<Remedy> variants = new ArrayList<>();
        for (String element : Spellings.of(owner, directory, "$ORIGIN")) {
            for (boolean asRpath : tags) {
                String flag = Spellings.flag(asRpath ? "-Wl,--disable-new-dtags,-rpath," : "-Wl,-rpath,", element);
                variants.add(command.apply(element, asRpath)
                        .toRemedy(verb + " " + element + " to the installed file's " + (asRpath ? "RPATH" : "RUNPATH"))
                        .lastingAs("link " + owner.name() + " with " + flag + proviso));
            }
        }
        return variants;
    }

    private static List<String> elementsOf(LoadedObject owner) {
        String list = ((ElfFile) owner.binary()).linkage().searchPath();
        return list == null || list.isEmpty() ? List.of() : Texts.split(list, ":");
    }

    private static List<String> distinct(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    private List<String> libraryPath() {
        String list = outcome.machine().variable(VARIABLE);
        return list.isEmpty() ? List.of() : Texts.split(list, ":;");
    }

    /** Adds a directory, and then those of whatever else the process misses, so that one setting serves all its findings. */
    Remedy extendLibraryPath(String directory) {
        List<String> elements = distinct(libraryPath(), List.of(directory));
        for (int round = 0; round < MOST_ROUNDS; round++) {
            List<String> longer = distinct(elements, directoriesStillMissed(elements));
            if (longer.size() == elements.size()) {
                break;
            }
            elements = longer;
        }
        List<String> added = distinct(
                List.of(directory),
                elements.subList(distinct(libraryPath(), List.of()).size(), elements.size()));
        return Remedy.variable(
                false, "have the loader search " + Words.list(added), VARIABLE, String.join(":", elements));
    }

    private List<String> directoriesStillMissed(List<String> elements) {
        Machine edited = outcome.machine().withVariables(Map.of(VARIABLE, String.join(":", elements)));
        List<String> directories = new ArrayList<>();
        for (Failure failure : ElfLoader.simulate(outcome.scenario().on(edited)).failures()) {
            if (failure instanceof Failure.MissingLibrary missing
                    && missing.isFatal()
                    && !missing.name().contains("/")) {
                reach.named(missing.name()).stream()
                        .filter(copy -> copy.canServe(missing.object().binary()))
                        .findFirst()
                        .ifPresent(copy -> directories.add(copy.directory()));
            }
        }
        return directories;
    }

    Remedy putFirstInLibraryPath(String directory) {
        return Remedy.variable(
                false,
                "have the loader search " + directory + " first",
                VARIABLE,
                String.join(":", distinct(List.of(directory), libraryPath())));
    }

    Remedy dropFromLibraryPath(SearchPlace place) {
        List<String> kept = libraryPath().stream()
                .filter(element -> !element.equals(place.written()))
                .toList();
        return Remedy.variable(
                true, "take " + place.directory() + " out of " + VARIABLE, VARIABLE, String.join(":", kept));
    }
}
