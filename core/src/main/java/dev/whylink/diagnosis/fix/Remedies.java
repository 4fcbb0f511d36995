package dev.whylink.diagnosis.fix;

import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Request;
import java.util.List;

/** How one platform makes the changes that the rules ask for. Each method gives its offers best first, or none. */
public interface Remedies {
    /** Makes a failed request find a library that is in reach. */
    default List<Offer> makeFindable(Request request, List<Library> copies) {
        return List.of();
    }

    /** Makes a request take one of these copies in place of the file that it came to. */
    default List<Offer> prefer(Request request, List<Library> copies) {
        return List.of();
    }

    /** Makes a file load a library that it does not name. */
    default List<Offer> addDependency(LoadedObject user, Library provider) {
        return List.of();
    }

    /** Makes a loaded file's symbols visible to everything loaded after it. */
    default List<Offer> makeGlobal(LoadedObject provider) {
        return List.of();
    }

    default List<Offer> refreshCache() {
        return List.of();
    }

    default List<Offer> useInterpreter(LoadedObject program, String interpreter) {
        return List.of();
    }

    default List<Offer> overcome(Failure.Refused refused) {
        return List.of();
    }

    /** Words for making a program export its symbols to plugins. */
    String exportFromProgram(String program);

    /** The token that stands for a file's own directory in its search path. */
    default String ownDirectory() {
        return "$ORIGIN";
    }

    /** Words for a link that refuses undefined symbols. */
    default String catchUndefined() {
        return "linking with -Wl,-z,defs";
    }

    /** Puts a symbolic link in place. Both must be names of one library, never two sonames. */
    static Offer symlink(Machine machine, String link, Library target) {
        FileNode entry = machine.files().entry(link);
        String text = target.file().parent().isSameAs(entry.parent())
                ? target.file().name()
                : target.file().path();
        Edit edit = Edit.ofMachine(before -> before.withFiles(before.files().withSymlink(link, text)));
        String verb = entry.kind().exists() ? "point the link at " : "add the missing link to ";
        return Offer.of(Remedy.command(
                true, verb + target.file().name(), List.of("ln", "-sfn", "--", text, entry.hostPath()), edit));
    }

    /** Changes the call that opened a file, if one did. */
    static List<Offer> openGlobally(LoadedObject provider) {
        Opening opening = provider.opening();
        if (opening == null) {
            return List.of();
        }
        Edit global = Edit.ofOpenings(openings -> openings.stream()
                .map(each -> each.equals(opening) ? each.asGlobal() : each)
                .toList());
        return List.of(Offer.of(Remedy.advice("open " + PathNames.name(opening.name()) + " with RTLD_GLOBAL", global)));
    }
}
