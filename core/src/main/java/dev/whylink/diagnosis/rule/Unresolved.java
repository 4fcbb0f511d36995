package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Reference;
import dev.whylink.binary.macho.Image;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import dev.whylink.symbol.SymbolName;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The undefined symbols of one file. Rules claim those that they can explain, until none is left. */
public final class Unresolved {
    private static final int MOST_STRANGERS = 50;
    private static final int MOST_READ_THROUGH = 200;

    final Context context;
    final LoadedObject user;

    /** Every file in the process, in the user's scope or not. */
    final List<LoadedObject> loaded;

    /** The libraries that the process failed to load, any of which might have defined the symbols. */
    final Set<String> missingLibraries;

    private final List<Reference> left;
    private final List<Draft> drafts = new ArrayList<>();

    public Unresolved(
            Context context,
            LoadedObject user,
            List<Reference> references,
            List<LoadedObject> loaded,
            Set<String> missingLibraries) {
        this.context = context;
        this.user = user;
        this.loaded = loaded;
        this.missingLibraries = missingLibraries;
        left = new ArrayList<>(references);
        left.sort(Comparator.comparing(Reference::name));
    }

    List<Reference> left() {
        return List.copyOf(left);
    }

    List<Reference> left(Predicate<Reference> test) {
        return left.stream().filter(test).toList();
    }

    Set<String> namesLeft() {
        return left.stream().map(Reference::name).collect(Collectors.toSet());
    }

    List<Draft> drafts() {
        return drafts;
    }

    /** The files in which the user's symbols were sought: its own dependencies first, and not itself. */
    List<LoadedObject> neighbours() {
        return Stream.concat(user.dependencies().stream(), user.scope().stream())
                .filter(object -> object != user)
                .distinct()
                .toList();
    }

    /** The neighbours whose tables are read from end to end for a clue. */
    List<LoadedObject> nearestNeighbours() {
        List<LoadedObject> all = neighbours();
        return all.subList(0, Math.min(all.size(), MOST_READ_THROUGH));
    }

    /** The libraries of the scanned and {@code --search} trees that are not loaded; none if they are too many to guess among. */
    List<Library> strangers() {
        List<Library> strangers = context.reach().shelves().treeBinaries().stream()
                .filter(library -> library.binary().kind() == Binary.Kind.LIBRARY
                        && loaded.stream().noneMatch(object -> object.file().isSameAs(library.file())))
                .limit(MOST_STRANGERS + 1)
                .toList();
        return strangers.size() > MOST_STRANGERS ? List.of() : strangers;
    }

    /** The program, if the user is a library or plugin in one. */
    Optional<LoadedObject> program() {
        return loaded.stream().findFirst().filter(root -> root != user && root.isProgram());
    }

    /** Starts the draft that explains some references. */
    Draft claim(List<Reference> references, Cause cause) {
        left.removeAll(new HashSet<>(references));
        Draft draft = Draft.about(user, Code.UNDEFINED_SYMBOL, cause)
                .subjects(references.stream()
                        .map(reference -> new Subject(user.binary().spelling(reference.name()), display(reference)))
                        .toList())
                .symptom("needs " + listed(references) + "; " + lackerOf(references.getFirst(), cause)
                        + Words.them(references.size()));
        if (references.stream().allMatch(Reference::lazy)) {
            draft.when(When.FIRST_CALL);
        }
        drafts.add(draft);
        return draft;
    }

    private static String lackerOf(Reference reference, Cause cause) {
        if (reference.isTwoLevel()) {
            return PathNames.name(String.valueOf(reference.library())) + ", where dyld looks, does not export ";
        }
        return "nothing " + (cause == Cause.LOCAL_SCOPE ? "in its scope" : "loaded") + " exports ";
    }

    /** Whether the loader would take a definition from this file. */
    boolean mayComeFrom(Reference reference, LoadedObject provider) {
        LoadedObject named = reference.isTwoLevel() ? user.dependency(reference.library()) : null;
        return named == null
                || named == provider
                || (named.binary() instanceof Image image
                        && named.requests().stream()
                                .anyMatch(request -> request.result() == provider
                                        && image.links().reexports(request.name())));
    }

    /** The references that a file could meet, if it exported them. */
    List<Reference> leftFor(LoadedObject provider) {
        return left(reference -> mayComeFrom(reference, provider));
    }

    /** Drops references whose provider is a library that has a finding of its own. */
    void leaveToMissingLibrary(List<Reference> references) {
        left.removeAll(new HashSet<>(references));
    }

    static String display(Reference reference) {
        return SymbolName.of(reference.name()).display();
    }

    /** Drops a string's default template arguments, and keeps the namespace that tells its ABI. */
    static String shorten(String name) {
        return name.replaceAll(", std::(__1::)?char_traits<(\\w+)>, std::(__1::)?allocator<\\2> >", ">");
    }

    private static String listed(List<Reference> references) {
        return Words.list(references.stream()
                .map(reference -> shorten(display(reference)) + reference.versionSuffix())
                .toList());
    }

    /** For a headline: the symbol's name if there is one and it is short, else their number. */
    static String brief(List<Reference> references) {
        String first = display(references.getFirst());
        return references.size() == 1 && first.length() <= 60 ? first : Words.count(references.size(), "symbol");
    }
}
