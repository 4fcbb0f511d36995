package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.util.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One slice of a universal binary lacks what another slice of the same file defines, or links. */
final class SliceRule {

    private SliceRule() {}

    static void apply(Unresolved unresolved) {
        LoadedObject user = unresolved.user;
        for (LoadedObject holder :
                Stream.concat(Stream.of(user), unresolved.neighbours().stream()).toList()) {
            for (Binary slice : holder.binary().slices()) {
                if (!slice.equals(holder.binary())) {
                    definedIn(unresolved, holder, slice);
                }
            }
        }
        for (Binary slice : user.binary().slices()) {
            if (!slice.equals(user.binary())) {
                linkedBy(unresolved, slice);
            }
        }
    }

    private static void definedIn(Unresolved unresolved, LoadedObject holder, Binary slice) {
        List<Reference> met = new Library(holder.path(), holder.file(), slice).meets(unresolved.leftFor(holder));
        if (met.isEmpty()) {
            return;
        }
        String lacking = holder.binary().architecture().name();
        String having = slice.architecture().name();
        Draft draft = unresolved
                .claim(met, Cause.MISSING_IN_SLICE)
                .blaming(holder.file())
                .rootedIn(holder.file().path() + " " + lacking)
                .saying(holder.name() + " defines " + Unresolved.brief(met) + " in its " + having
                        + " slice, but not in its " + lacking + " slice")
                .evidence(
                        holder.path(),
                        "exports " + Words.all(met.size()) + " for " + having + ", and not for " + lacking);
        if (met.stream().anyMatch(reference -> reference.name().endsWith(Wording.LIBTOOL_TABLE))) {
            Wording.libtoolTable(draft, "the " + lacking + " build");
        } else {
            draft.advise("build the " + lacking + " slice of " + holder.name()
                    + " from the same sources and settings as the " + having + " slice");
        }
    }

    private static void linkedBy(Unresolved unresolved, Binary slice) {
        LoadedObject user = unresolved.user;
        String lacking = user.binary().architecture().name();
        Set<String> linked = new HashSet<>(user.binary().needed());
        for (String name : slice.needed()) {
            for (Library library :
                    linked.add(name) ? unresolved.context.reach().named(PathNames.name(name)) : List.<Library>of()) {
                List<Reference> met = library.meets(unresolved.left());
                if (!met.isEmpty()) {
                    Draft draft = unresolved
                            .claim(met, Cause.MISSING_IN_SLICE)
                            .rootedIn(user.file().path() + " " + lacking + " " + name)
                            .saying(user.name() + " links " + library.name() + " in its "
                                    + slice.architecture().name() + " slice, but not in its " + lacking + " slice")
                            .evidence(
                                    library.path(),
                                    "defines " + Words.all(met.size()) + ", and is built for "
                                            + library.binary().architectureNames());
                    if (library.canServe(user.binary())) {
                        draft.offer(unresolved.context.remedies().addDependency(user, library));
                    } else {
                        draft.advise("build " + library.name() + " for " + lacking + " too, and link " + user.name()
                                + " again");
                    }
                }
            }
        }
    }
}
