package dev.whylink.linker;

import dev.whylink.binary.ar.Archive;
import dev.whylink.binary.ar.Member;
import dev.whylink.binary.object.ObjectFile;
import dev.whylink.util.Parallel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads on all cores the archive members that a link is likely to take. Resolution is sequential, and then finds them
 * ready. A wrong guess costs only time.
 */
final class ReadAhead {
    /** Below this many indexed names, threads cost more than they save. */
    private static final int FEWEST_NAMES = 8000;

    private final Names names;
    private final Set<Member> queued = new HashSet<>();
    private @Nullable Member[] firstOwners = new Member[0];

    private ReadAhead(Names names) {
        this.names = names;
    }

    static void run(Names names, List<Source> sources) {
        List<Archive.Index> indexes = new ArrayList<>();
        List<ObjectFile> objects = new ArrayList<>();
        int indexed = 0;
        for (Source source : sources) {
            if (source.binary() instanceof Archive archive) {
                indexes.add(archive.index());
                indexed += archive.index().names().size();
            } else if (source.binary() instanceof ObjectFile object) {
                objects.add(object);
            }
        }
        if (indexed >= FEWEST_NAMES) {
            new ReadAhead(names).follow(indexes, objects);
        }
    }

    private void follow(List<Archive.Index> indexes, List<ObjectFile> objects) {
        indexes.forEach(index -> names.numbersOf(index.names()));
        firstOwners = new Member[names.count()];
        for (Archive.Index index : indexes.reversed()) {
            int[] numbers = names.numbersOf(index.names());
            for (int i = numbers.length - 1; i >= 0; i--) {
                firstOwners[numbers[i]] = index.owner(i);
            }
        }
        List<List<Member>> first = new ArrayList<>();
        objects.forEach(object -> first.addAll(wantedBy(object)));
        // The empty list is the start, from which the objects' own needs follow.
        Parallel.<List<Member>>explore(
                List.of(),
                one -> one.isEmpty()
                        ? first
                        : one.getFirst().content() instanceof ObjectFile object ? wantedBy(object) : List.of());
    }

    private List<List<Member>> wantedBy(ObjectFile object) {
        return wantedBy(object, names.numbersOf(object.names()));
    }

    private synchronized List<List<Member>> wantedBy(ObjectFile object, int[] numbers) {
        List<List<Member>> wanted = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) {
            Member owner = numbers[i] < firstOwners.length ? firstOwners[numbers[i]] : null;
            if (owner != null && object.traits(i) != ObjectFile.WEAK) {
                firstOwners[numbers[i]] = null;
                if (!object.is(i, ObjectFile.DEFINED) && queued.add(owner)) {
                    wanted.add(List.of(owner));
                }
            }
        }
        return wanted;
    }
}
