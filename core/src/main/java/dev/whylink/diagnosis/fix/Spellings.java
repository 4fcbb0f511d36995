package dev.whylink.diagnosis.fix;

import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import java.util.List;

/** The ways in which a binary can record a directory, and advice can name one. */
public final class Spellings {
    /** Beyond this many {@code ..}, two directories are not parts of one tree that moves together. */
    private static final int MOST_CLIMBS = 3;

    private Spellings() {}

    /** Relative to the file if both lie in one tree, so that the tree can move; and absolute. */
    static List<String> of(LoadedObject owner, String directory, String token) {
        if (directory.contains(":")) {
            return List.of();
        }
        String origin = owner.file().parent().path();
        String way = PathNames.relative(origin, directory);
        boolean oneTree =
                PathNames.sharedDepth(origin, directory) >= 2 && !way.startsWith("../".repeat(MOST_CLIMBS + 1));
        return oneTree ? List.of(way.isEmpty() ? token : token + "/" + way, directory) : List.of(directory);
    }

    /** An option with its value, for advice that is pasted into a shell. */
    public static String flag(String option, String value) {
        return option + (value.matches("[\\w./:,+@=-]*") ? value : "'" + value.replace("'", "'\\''") + "'");
    }
}
