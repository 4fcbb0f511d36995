package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.util.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Nothing in reach defines the symbols, or anything like them. */
final class NoProviderRule {
    private NoProviderRule() {}

    static void apply(Unresolved unresolved) {
        LoadedObject user = unresolved.user;
        Map<String, Boolean> ownMarks = new HashMap<>();
        List<Reference> own = unresolved.left(reference -> ownMarks.computeIfAbsent(
                Kinship.markOf(reference.name()), mark -> Kinship.siblingsIn(Library.of(user), reference.name()) > 0));
        if (!own.isEmpty()) {
            unresolved
                    .claim(own, Cause.NEVER_DEFINED)
                    .saying(user.name() + " declares " + Unresolved.brief(own) + ", which nothing defines")
                    .evidence(
                            user.path(),
                            "exports names of the same family, and nothing in reach defines "
                                    + (own.size() == 1 ? "this one" : "these"))
                    .advise("add the source file that defines " + Words.them(own.size()) + " to " + user.name() + "; "
                            + unresolved.context.remedies().catchUndefined() + " catches this");
        }
        List<Reference> left = unresolved.left();
        if (!left.isEmpty()) {
            boolean hostless = !unresolved.loaded.getFirst().isProgram() && user.opening() == null;
            unresolved
                    .claim(left, Cause.UNKNOWN)
                    .saying(Wording.nothingDefines(user.name(), Unresolved.brief(left)))
                    .detail((hostless ? "If it is a plugin, --host names the program that opens it. " : "")
                            + "--search DIR looks for a provider in more places.");
        }
    }
}
