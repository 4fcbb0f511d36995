package dev.whylink.diagnosis.rule;

import dev.whylink.diagnosis.fix.Remedies;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Request;
import dev.whylink.loader.SearchPlace;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every rule may consult. */
public record Context(Machine machine, Reach reach, Remedies remedies, Packages packages) {
    /** "package libz1" if a package owns the file, else its name. */
    String packageOrName(String path) {
        return packages.ownerOf(path).map(name -> "package " + name).orElse(PathNames.name(path));
    }

    /** The other files in reach that could stand in for a loaded library. */
    List<Library> otherCopiesOf(LoadedObject loaded) {
        Request origin = loaded.origin();
        Set<Object> seen = new HashSet<>(Set.of(loaded.file().identity()));
        return Stream.of(origin == null ? loaded.name() : PathNames.name(origin.name()), loaded.linkName())
                .distinct()
                .flatMap(name -> reach.named(name).stream())
                .filter(copy ->
                        copy.canServe(loaded.binary()) && seen.add(copy.file().identity()))
                .toList();
    }

    /** How the search came to a file: "through LD_LIBRARY_PATH", "through the RPATH of app". */
    static String routeTo(@Nullable SearchPlace place) {
        if (place == null) {
            return "first";
        }
        LoadedObject owner = place.owner();
        return switch (place.rule()) {
            case RPATH_OF_USER -> "beside the library that needs it";
            case RPATH, RUNPATH, LC_RPATH ->
                "through the " + place.rule().name() + (owner == null ? "" : " of " + owner.name());
            case LIBRARY_PATH,
                    DYLD_LIBRARY_PATH,
                    DYLD_FRAMEWORK_PATH,
                    DYLD_FALLBACK_LIBRARY_PATH,
                    DYLD_FALLBACK_FRAMEWORK_PATH -> "through " + place.rule().label();
            case CACHE -> "through the loader's cache";
            case DEFAULT -> "in a default directory";
            case PATH -> "by its path";
            case INTERPRETER -> "as the program's loader";
        };
    }
}
