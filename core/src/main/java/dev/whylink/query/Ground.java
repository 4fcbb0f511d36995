package dev.whylink.query;

import dev.whylink.archive.Spool;
import dev.whylink.fs.FileTree;
import dev.whylink.pack.Installation;
import dev.whylink.pack.Parcel;
import dev.whylink.pack.Parcels;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The system on which packages are installed: this machine, a root directory or an image.
 *
 * @param image what it was read from, if it is not on disk
 */
record Ground(Settings settings, FileTree files, @Nullable Parcel image) {
    static Ground of(Settings settings, Spool spool) {
        Path packed = Packaged.packedRoot(settings);
        return packed == null
                ? new Ground(settings, Machines.treeFor(settings), null)
                : of(settings, Parcels.read(String.valueOf(settings.root()), packed, settings.architecture(), spool));
    }

    static Ground of(Settings settings, Parcel image) {
        return new Ground(
                settings.under(Path.of(image.path()), image.environment()), Installation.rootOf(image), image);
    }

    static Ground ofDirectory(Settings settings, String directory) {
        Settings rooted = settings.under(Path.of(directory), Map.of());
        return new Ground(rooted, Machines.treeFor(rooted), null);
    }

    Ground having(FileTree edited) {
        return new Ground(settings, edited, image);
    }

    View with(List<Parcel> packages) {
        return new View(this, new Installation(files, packages, List.of()));
    }
}
