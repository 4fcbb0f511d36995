package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.symbol.SymbolName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A class's vtable is emitted with its first virtual function that is not inline. If that is never defined, neither is the vtable. */
final class KeyFunctionRule {
    private KeyFunctionRule() {}

    /** Some loaded file defines other members of the class. */
    static void apply(Unresolved unresolved) {
        byClass(unresolved).forEach((type, references) -> {
            String stem = SymbolName.of(references.getFirst().name()).stem();
            Stream.concat(Stream.of(unresolved.user), unresolved.neighbours().stream())
                    .filter(object -> !stem.isEmpty()
                            && Library.of(object).exportsContaining(stem).stream()
                                    .anyMatch(name -> isMember(name, type)))
                    .findFirst()
                    .ifPresent(owner -> explain(unresolved, type, references, owner)
                            .evidence(owner.path(), "defines other members of " + type));
        });
    }

    /** Nothing shows whose class it is. A whole library that is missing would leave other members undefined too. */
    static void withoutTrace(Unresolved unresolved) {
        byClass(unresolved).forEach((type, references) -> {
            if (references.stream()
                            .anyMatch(
                                    reference -> SymbolName.of(reference.name()).role() == SymbolName.Role.VTABLE)
                    && references.containsAll(unresolved.left(other -> isMember(other.name(), type)))) {
                explain(unresolved, type, references, unresolved.user);
            }
        });
    }

    /** The undefined vtables and type information, by class. */
    private static Map<String, List<Reference>> byClass(Unresolved unresolved) {
        Map<String, List<Reference>> byClass = new TreeMap<>();
        for (Reference reference : unresolved.left(candidate -> candidate.version() == null)) {
            SymbolName name = SymbolName.of(reference.name());
            if (name.role() == SymbolName.Role.VTABLE || name.role() == SymbolName.Role.TYPEINFO) {
                name.scope()
                        .ifPresent(type -> byClass.computeIfAbsent(type, _ -> new ArrayList<>())
                                .add(reference));
            }
        }
        return byClass;
    }

    private static boolean isMember(String symbol, String type) {
        return SymbolName.of(symbol).scope().equals(Optional.of(type));
    }

    private static Draft explain(Unresolved unresolved, String type, List<Reference> references, LoadedObject owner) {
        return Wording.noVtable(unresolved.claim(references, Cause.MISSING_KEY_FUNCTION), type, owner.name())
                .rootedIn(owner.file().path() + " " + type);
    }
}
