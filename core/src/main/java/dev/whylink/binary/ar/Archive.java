package dev.whylink.binary.ar;

import dev.whylink.binary.Architecture;
import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Definition;
import dev.whylink.binary.Extent;
import dev.whylink.binary.NameList;
import dev.whylink.binary.Reference;
import dev.whylink.binary.SymbolKey;
import dev.whylink.binary.Unlinked;
import dev.whylink.binary.object.ObjectFile;
import dev.whylink.util.Lazy;
import dev.whylink.util.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A static library. To the cause rules it is one binary, which exports what its index lists. */
public final class Archive implements Unlinked {
    /** Of an archive with no object in it, which suits any link. */
    private record NoArchitecture(String name) implements Architecture {
        @Override
        public boolean accepts(Architecture other) {
            return true;
        }
    }

    /** The defined names, and the member that has each. */
    public static final class Index {
        private final NameList names;
        private final Member[] owners;

        Index(NameList names, Member[] owners) {
            this.names = names;
            this.owners = owners;
        }

        public NameList names() {
            return names;
        }

        public Member owner(int symbol) {
            return owners[symbol];
        }
    }

    private final Extent extent;
    private final @Nullable Index stored;
    private final Lazy<List<Member>> members;
    private final Lazy<Index> computed = new Lazy<>(this::computeIndex);

    Archive(Extent extent, @Nullable Index stored, Supplier<List<Member>> members) {
        this.extent = extent;
        this.stored = stored;
        this.members = new Lazy<>(members);
    }

    /** An object that is linked only if it is needed, as between {@code --start-lib} and {@code --end-lib}. */
    public static Archive around(ObjectFile object) {
        Extent extent = object.extent();
        return new Archive(
                extent,
                null,
                () -> List.of(
                        new Member(0, () -> new Member.Location(extent.file().name(), extent))));
    }

    @Override
    public Extent extent() {
        return extent;
    }

    public List<Member> members() {
        return members.get();
    }

    /** Whether {@code ranlib} has yet to run. */
    public boolean lacksIndex() {
        return stored == null && !members().isEmpty();
    }

    /** The index in the file, or else the one that it should have. */
    public Index index() {
        return stored != null ? stored : computed.get();
    }

    /** The index that {@code ranlib} would write now. */
    public Index freshIndex() {
        return computed.get();
    }

    private Index computeIndex() {
        List<String> names = new ArrayList<>();
        List<Member> owners = new ArrayList<>();
        for (Member member : members()) {
            if (member.content() instanceof ObjectFile object) {
                for (String name : object.exportsContaining("")) {
                    names.add(name);
                    owners.add(member);
                }
            }
        }
        return new Index(NameList.of(names), owners.toArray(new Member[0]));
    }

    /** That of its first object, by which linkers judge the whole. */
    @Override
    public Architecture architecture() {
        for (Member member : stored != null && stored.owners.length > 0 ? List.of(stored.owners[0]) : members()) {
            if (member.content() instanceof ObjectFile object) {
                return object.architecture();
            }
        }
        return new NoArchitecture("unknown");
    }

    @Override
    public List<Definition> exports(SymbolKey name) {
        return index().names.indexOf(name) < 0 ? List.of() : List.of(new Definition(name.name(), null, true));
    }

    @Override
    public List<String> exportsContaining(String fragment) {
        return index().names.containing(fragment, _ -> true);
    }

    @Override
    public List<Reference> references() {
        return objects()
                .flatMap(object -> object.references().stream())
                .filter(reference -> !defines(reference.name()))
                .distinct()
                .toList();
    }

    @Override
    public Optional<Set<String>> definedAmong(Set<String> names) {
        return Optional.of(objects()
                .flatMap(object -> object.definedAmong(names).orElseThrow().stream())
                .collect(Collectors.toSet()));
    }

    private Stream<ObjectFile> objects() {
        return Parallel.map(reachableMembers(), Member::content).stream()
                .filter(ObjectFile.class::isInstance)
                .map(ObjectFile.class::cast);
    }

    /** A linker that goes by the index never sees damage between the members, so it must not stop a diagnosis either. */
    private List<Member> reachableMembers() {
        try {
            return members();
        } catch (BadBinaryException e) {
            return stored == null
                    ? List.of()
                    : Stream.of(stored.owners).distinct().toList();
        }
    }
}
