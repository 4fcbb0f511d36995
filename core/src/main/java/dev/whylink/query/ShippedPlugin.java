package dev.whylink.query;

import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.Diagnoser;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Packages;
import dev.whylink.diagnosis.rule.PluginRules;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.runtime.Profile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A distribution packages the plugins of a suite apart from its programs. So where untouched files lack symbols that no
 * library has, the inferred host is the wrong one, and the right one may not even be installed.
 */
final class ShippedPlugin {
    private final Court court;
    private final Trial trial;

    ShippedPlugin(Court court, Trial trial) {
        this.court = court;
        this.trial = trial;
    }

    /** The trial with its faults turned into a note, if it is of such a plugin. */
    Optional<Trial> excuse() {
        LoadedObject plugin = trial.outcome().objectFor(trial.input().file());
        if (plugin == null
                || trial.input().named()
                || !Packages.isOfDistribution(plugin.file().path())
                || !Library.of(plugin).looksLikePlugin()
                || trial.faults().stream()
                        .anyMatch(fault -> fault.isFatal() && !(fault instanceof Failure.UndefinedSymbols))
                || !wantsAnotherHost(plugin)
                || !isUntouched(plugin)) {
            return Optional.empty();
        }
        String title = "plugin of package "
                + court.session.packages.get().ownerOf(plugin.path()).orElseThrow();
        Failure.UndefinedSymbols fault = new Failure.UndefinedSymbols(plugin, trial.undefinedSymbols());
        Diagnoser.Conclusion note = new Diagnoser.Conclusion(List.of(), _ -> PluginRules.hostless(fault, title));
        return Optional.of(trial.with(List.of(), List.of(note)).withoutHazards());
    }

    /** A versioned symbol is due from a library, and a runtime's own symbols are due from that runtime. */
    private boolean wantsAnotherHost(LoadedObject plugin) {
        Profile profile = Profile.thoroughlyOf(plugin.name(), plugin.binary());
        List<Reference> undefined = trial.undefinedSymbols();
        return undefined.stream().allMatch(symbol -> symbol.version() == null)
                && court.inNoLibrary(trial.outcome(), plugin.binary(), undefined).stream()
                        .anyMatch(symbol -> profile == null || !profile.isHostSymbol(symbol.name()));
    }

    private boolean isUntouched(LoadedObject plugin) {
        Stream<LoadedObject> concerned = Stream.concat(
                Stream.of(trial.outcome().root(), plugin),
                trial.faults().stream().map(Failure::object));
        return concerned
                .flatMap(object -> Stream.concat(Stream.of(object), object.dependencies().stream()))
                .filter(object -> object == plugin || !KnownLibraries.isSystem(object.linkName()))
                .allMatch(object -> court.session.packages.get().shipments().isUnchanged(object.file()));
    }
}
