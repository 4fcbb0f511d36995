package dev.whylink.query;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Reference;
import dev.whylink.diagnosis.Diagnoser;
import dev.whylink.diagnosis.rule.PluginRules;
import dev.whylink.diagnosis.rule.Standing;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.runtime.Host;
import dev.whylink.runtime.PluginChecks;
import dev.whylink.runtime.PluginFault;
import dev.whylink.runtime.Prebuilds;
import dev.whylink.runtime.Profile;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Judges a plugin of a known runtime in that runtime's process. */
final class KnownHosts {
    private final Court court;

    KnownHosts(Court court) {
        this.court = court;
    }

    Trial judge(Profile profile, Input input, Binary plugin) {
        Trial best = null;
        Host chosen = null;
        for (Host host : court.hosts.get().near(profile, input.path(), plugin)) {
            if (!plugin.suits(host.opener().binary()) && Prebuilds.namesPlatform(input.path())) {
                continue;
            }
            Trial trial = court.hear(
                    List.of(input), host.opens(List.of(host.opening(input.path(), court.modes(profile.modes())))));
            if (best == null || trial.damage() < best.damage()) {
                best = trial;
                chosen = host;
            }
            if (best.loads() || !profile.hostsVary()) {
                break;
            }
        }
        if (best == null
                || chosen == null
                || (profile.hostsVary() && !best.undefinedSymbols().isEmpty())) {
            return withoutHost(profile, court.alone(input));
        }
        return checked(profile, chosen, best.placed(chosen.program(), "as " + Words.article(profile.title())), plugin);
    }

    /** Adds what the runtime itself objects to. */
    private static Trial checked(Profile profile, Host host, Trial trial, Binary binary) {
        LoadedObject plugin = trial.outcome().objectFor(trial.input().file());
        if (plugin == null
                || (!trial.input().named() && Prebuilds.namesPlatform(plugin.path()) && profile.opensSeparately())) {
            return trial;
        }
        Optional<PluginFault> stale = PluginChecks.abi(profile, host, plugin.path(), binary);
        Optional<PluginFault> fault = stale.isPresent() ? stale : PluginChecks.entryPoint(profile, plugin);
        return fault.isEmpty()
                ? trial
                : trial.with(stale.isPresent() ? List.of() : trial.faults(), List.of(rejection(fault.get(), plugin)));
    }

    static Diagnoser.Conclusion rejection(PluginFault fault, LoadedObject plugin) {
        return new Diagnoser.Conclusion(
                List.of(),
                _ -> PluginRules.rejected(
                        fault, plugin.chain(), plugin.binary().architecture().name()));
    }

    /** Takes on trust what the absent host would supply, and judges the rest. */
    static Trial withoutHost(Profile profile, Trial alone) {
        List<Failure> remaining = new ArrayList<>();
        List<Diagnoser.Conclusion> notes = new ArrayList<>();
        for (Failure fault : alone.faults()) {
            if (fault instanceof Failure.UndefinedSymbols undefined) {
                Map<Boolean, List<Reference>> byTrust = undefined.references().stream()
                        .collect(Collectors.partitioningBy(reference -> profile.isHostSymbol(reference.name())));
                List<Reference> trusted = byTrust.getOrDefault(true, List.of());
                List<Reference> others = byTrust.getOrDefault(false, List.of());
                if (!trusted.isEmpty() && notes.isEmpty()) {
                    notes.add(new Diagnoser.Conclusion(
                            List.of(),
                            _ -> PluginRules.hostless(
                                    new Failure.UndefinedSymbols(fault.object(), trusted), profile.title())));
                }
                if (!others.isEmpty()) {
                    remaining.add(new Failure.UndefinedSymbols(fault.object(), others));
                }
            } else if (!(fault instanceof Failure.MissingLibrary missing
                    && profile.isHostLibrary(missing.soughtName()))) {
                remaining.add(fault);
            }
        }
        Trial trusting = alone.with(remaining, notes);
        return remaining.size() == alone.faults().size() && notes.isEmpty()
                ? alone
                : trusting.as(alone.input().named() ? Standing.ASKED : Standing.HOSTLESS_PLUGIN);
    }
}
