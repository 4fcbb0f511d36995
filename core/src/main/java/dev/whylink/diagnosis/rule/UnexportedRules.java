package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.symbol.SymbolName;
import dev.whylink.util.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A loaded file has the definition, and does not export it. */
final class UnexportedRules {
    private UnexportedRules() {}

    static void inProgram(Unresolved unresolved) {
        unresolved.program().ifPresent(program -> {
            Holder holder = Holder.find(unresolved, program);
            List<Reference> held = unresolved.left(reference -> reference.library() == null
                    && reference.version() == null
                    && holder.names().contains(reference.name()));
            if (held.isEmpty()) {
                return;
            }
            Draft draft = notExported(unresolved, program, held)
                    .saying(unresolved.user.name() + " needs " + Unresolved.brief(held) + ", which " + program.name()
                            + " contains but does not export");
            if (holder.witness().file().isSameAs(program.file())) {
                draft.evidence(
                        program.path(),
                        "has " + Words.all(held.size()) + " in its full symbol table, but not in the dynamic one");
            } else if (holder.witness().meets(held).isEmpty()) {
                draft.evidence(
                        holder.witness().path(),
                        "is the same program before stripping, and defines " + Words.all(held.size()));
            } else {
                draft.evidence(
                                holder.witness().path(),
                                (holder.witness()
                                                        .binary()
                                                        .buildId()
                                                        .equals(program.binary().buildId())
                                                ? "is the same program before stripping"
                                                : "is another copy of the program")
                                        + ", and exports " + Words.all(held.size()))
                        .advise("use that copy, and keep its exports when it is installed");
            }
            draft.advise(unresolved.context.remedies().exportFromProgram(program.name()))
                    .advise("or move that code into a shared library that both link; a second static copy in "
                            + unresolved.user.name() + " would break it in other ways");
        });
    }

    /** A plugin that links nothing but the system's libraries can only have meant its host. */
    static void inStrippedProgram(Unresolved unresolved) {
        LoadedObject user = unresolved.user;
        if (!user.isOpenedDirectly()
                || !user.dependencies().stream().allMatch(dependency -> KnownLibraries.isSystem(dependency.name()))) {
            return;
        }
        unresolved
                .program()
                .filter(program -> Library.of(program).definedAmong(Set.of()).isEmpty()
                        && Library.of(program).exportsContaining("").stream()
                                .allMatch(name -> name.startsWith("_") && !name.startsWith("_Z")))
                .ifPresent(program -> {
                    List<Reference> left = unresolved.left();
                    notExported(unresolved, program, left)
                            .saying(user.name() + " expects " + Unresolved.brief(left) + " from " + program.name()
                                    + ", which exports nothing")
                            .evidence(
                                    program.path(),
                                    "is stripped, so whether it contains " + Words.them(left.size())
                                            + " cannot be seen; --search can point at an unstripped copy")
                            .advise(unresolved.context.remedies().exportFromProgram(program.name()));
                });
    }

    private static Draft notExported(Unresolved unresolved, LoadedObject program, List<Reference> references) {
        return unresolved.claim(references, Cause.NOT_EXPORTED_BY_HOST).blaming(program.file());
    }

    static void inLibrary(Unresolved unresolved) {
        for (LoadedObject provider : unresolved.nearestNeighbours()) {
            if (provider.isProgram() || unresolved.left().isEmpty()) {
                continue;
            }
            Holder holder = Holder.find(unresolved, provider);
            List<Reference> held = unresolved.left(reference -> unresolved.mayComeFrom(reference, provider)
                    && holder.names().contains(reference.name()));
            List<Reference> hidden = withoutBundledCode(unresolved, provider, held);
            if (!hidden.isEmpty()) {
                boolean template = hidden.stream()
                        .anyMatch(reference -> SymbolName.of(reference.name()).isTemplateInstance());
                unresolved
                        .claim(hidden, Cause.HIDDEN_IN_PROVIDER)
                        .blaming(provider.file())
                        .saying(provider.name() + " defines " + Unresolved.brief(hidden) + ", but hides "
                                + Words.them(hidden.size()) + " from " + unresolved.user.name())
                        .evidence(holder.witness().path(), "has " + Words.all(hidden.size()) + " as local or hidden")
                        .advise("rebuild " + provider.name() + " so that it exports " + Words.them(hidden.size())
                                + ": default visibility"
                                + (template ? " on the template and its explicit instantiation" : "")
                                + ", and no version script or export list that makes " + Words.them(hidden.size())
                                + " local");
            }
        }
    }

    /** The linker leaves a reference undefined when the only definition is local to another object file. */
    static void inOwnFile(Unresolved unresolved) {
        LoadedObject user = unresolved.user;
        Set<String> local = user.isProgram()
                ? Set.of()
                : Library.of(user).definedAmong(unresolved.namesLeft()).orElse(Set.of());
        List<Reference> held = unresolved.left(reference -> local.contains(reference.name()));
        if (!held.isEmpty()) {
            unresolved
                    .claim(held, Cause.HIDDEN_IN_PROVIDER)
                    .saying(user.name() + " defines " + Unresolved.brief(held)
                            + " as static in one source file, and uses " + Words.them(held.size()) + " in another")
                    .advise("remove static from the definition; linking with -Wl,-z,defs catches this");
        }
    }

    /** A library may carry a private copy of another. If that other is in reach, the user should link it. */
    private static List<Reference> withoutBundledCode(
            Unresolved unresolved, LoadedObject provider, List<Reference> held) {
        List<Reference> foreign = held.stream()
                .filter(reference -> !SymbolName.of(reference.name()).isCxx()
                        && Kinship.siblingsIn(Library.of(provider), reference.name()) == 0)
                .toList();
        if (foreign.isEmpty()) {
            return held;
        }
        Set<Reference> elsewhere = new HashSet<>();
        MissingDependencyRule.providers(unresolved, foreign).forEach(other -> elsewhere.addAll(other.met()));
        return held.stream().filter(reference -> !elsewhere.contains(reference)).toList();
    }

    /** The names that a file defines in any way, and the file that shows it: itself, or an unstripped copy. */
    private record Holder(Library witness, Set<String> names) {
        static Holder find(Unresolved unresolved, LoadedObject object) {
            Library self = Library.of(object);
            Set<String> wanted = unresolved.namesLeft();
            wanted.removeIf(object.binary()::defines);
            Optional<Set<String>> own = self.definedAmong(wanted);
            if (own.isPresent() && (!own.get().isEmpty() || !object.isProgram())) {
                return new Holder(self, own.get());
            }
            for (Library copy : unresolved.context.reach().unstrippedCopies(self)) {
                Set<String> names = new HashSet<>(copy.definedAmong(wanted).orElse(Set.of()));
                copy.meets(unresolved.left()).forEach(reference -> names.add(reference.name()));
                if (!names.isEmpty()) {
                    return new Holder(copy, names);
                }
            }
            return new Holder(self, Set.of());
        }
    }
}
