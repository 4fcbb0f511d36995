package dev.whylink.query;

import dev.whylink.WhylinkException;
import dev.whylink.binary.Binary;
import dev.whylink.diagnosis.Platform;
import dev.whylink.diagnosis.rule.Draft;
import dev.whylink.diagnosis.rule.PluginRules;
import dev.whylink.diagnosis.rule.Standing;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Opening;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Scenario;
import dev.whylink.loader.elf.ElfLoader;
import dev.whylink.model.DlopenMode;
import dev.whylink.model.PluginStatus;
import dev.whylink.model.Remark;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.runtime.Discovery;
import dev.whylink.runtime.Host;
import dev.whylink.runtime.McaComponent;
import dev.whylink.runtime.Plugin;
import dev.whylink.runtime.PluginChecks;
import dev.whylink.runtime.PluginFault;
import dev.whylink.runtime.Profile;
import dev.whylink.runtime.Site;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which plugins of a runtime load, and why the others fail. */
final class StackQuery {
    /** A plugin, the profile that found it, and the call that opens it. */
    private record Entry(Profile profile, Plugin plugin, Opening opening, String source) {}

    private final Session session;
    private final Court court;
    private final @Nullable String prefix;
    private final List<PluginStatus> statuses = new ArrayList<>();

    StackQuery(Session session, @Nullable String prefix) {
        this.session = session;
        this.prefix = prefix == null ? null : session.machine.files().tidy(prefix);
        court = new Court(session);
        if (prefix != null && !session.machine.files().find(prefix).isDirectory()) {
            throw new WhylinkException("--prefix " + prefix + " is not a directory" + session.whereSought());
        }
    }

    static List<String> runtimeNames() {
        return Profile.all().stream()
                .flatMap(profile -> profile.stackNames().stream().limit(1))
                .distinct()
                .toList();
    }

    /** With no names, every runtime that is installed. */
    List<PluginStatus> run(List<String> runtimes) {
        for (String name : runtimes.isEmpty() ? runtimeNames() : runtimes) {
            List<Profile> profiles = Profile.all().stream()
                    .filter(profile ->
                            profile.isTopLevel() && profile.stackNames().contains(name.toLowerCase(Locale.ROOT)))
                    .toList();
            if (profiles.isEmpty()) {
                throw new WhylinkException("'" + name + "' is no runtime that whylink knows; those are "
                        + String.join(", ", runtimeNames()));
            }
            boolean found = false;
            for (Profile profile : profiles) {
                found |= examine(profile, !runtimes.isEmpty());
            }
            if (!found && !runtimes.isEmpty()) {
                session.remark(
                        Remark.Kind.UNANSWERED,
                        name,
                        prefix == null
                                ? "is not installed here; --prefix DIR names an installation elsewhere"
                                : "is not installed under " + prefix);
            }
        }
        return statuses;
    }

    private boolean examine(Profile profile, boolean asked) {
        Host host = court.hosts.get().installed(profile, prefix, null).stream()
                .findFirst()
                .orElse(null);
        if (host == null && (!asked || prefix != null)) {
            return false;
        }
        Site site = Site.of(session.machine, profile, host == null ? null : host.opener());
        List<Plugin> plugins = Discovery.pluginsOf(host == null ? site : site.under(host));
        if (host == null) {
            plugins.forEach(plugin -> judgeWithoutHost(profile, plugin));
            return !plugins.isEmpty();
        }
        session.machine.assume(
                "each " + profile.title() + " is opened by " + host.opener().path());
        court.report(court.hear(List.of(), host.opens(List.of())));
        if (plugins.isEmpty()) {
            session.remark(Remark.Kind.ANSWER, host.opener().path(), "finds no " + profile.title());
        }
        Map<Host, List<Entry>> byHost = new LinkedHashMap<>();
        for (Plugin plugin : plugins) {
            Host own = hostFor(profile, host, plugin);
            Entry entry = new Entry(
                    profile,
                    plugin,
                    own.opening(plugin.name(), court.modes(plugin.modes())),
                    Objects.requireNonNullElse(plugin.manifest(), own.opener().path()));
            if (!settlesUnopened(entry, own)) {
                byHost.computeIfAbsent(own, _ -> new ArrayList<>()).add(entry);
            }
        }
        byHost.forEach((own, entries) -> (profile.opensSeparately()
                        ? entries.stream().map(List::of).toList()
                        : List.of(entries))
                .forEach(group -> judge(own, group)));
        return true;
    }

    /** Each Open MPI component is opened by the layer of the project that it belongs to. */
    private Host hostFor(Profile profile, Host main, Plugin plugin) {
        McaComponent component =
                plugin.name().contains("/") && session.machine.inspect(plugin.name()) instanceof Binary binary
                        ? profile.componentIn(PathNames.name(plugin.name()), binary)
                        : null;
        return component == null
                ? main
                : court
                        .hosts
                        .get()
                        .installed(profile, main.opener().file().parent().path(), component)
                        .stream()
                        .findFirst()
                        .orElse(main);
    }

    /** Deals with a plugin that the runtime never gets to open, or that it rejects whether or not it loads. */
    private boolean settlesUnopened(Entry entry, @Nullable Host host) {
        Plugin plugin = entry.plugin();
        String path = plugin.name().isEmpty() ? entry.source() : plugin.name();
        if (plugin.choice() == Plugin.Choice.EXCLUDED) {
            session.countSkipped(1);
            return record(entry, path, PluginStatus.Status.EXCLUDED, "");
        }
        PluginFault fault = plugin.fault();
        if (fault == null
                && host != null
                && path.contains("/")
                && session.machine.inspect(path) instanceof Binary binary) {
            fault = PluginChecks.abi(entry.profile(), host, path, binary).orElse(null);
        }
        if (fault == null) {
            return false;
        }
        List<Step> chain =
                new ArrayList<>(host == null ? List.of() : host.opener().chain());
        chain.add(new Step(chain.isEmpty() ? Step.Relation.STARTS : Step.Relation.OPENS, path));
        Draft draft = PluginRules.rejected(
                fault,
                chain,
                host == null ? "any" : host.opener().binary().architecture().name());
        session.diagnoser.get().add(path, draft);
        session.countChecked();
        return record(entry, path, PluginStatus.Status.FAILS, draft.headline());
    }

    /** The environment names plugins of a runtime that is not installed: each is opened by the barest process. */
    private void judgeWithoutHost(Profile profile, Plugin plugin) {
        session.machine.assume("the library that opens " + Words.article(profile.title())
                + " is not installed, so what one takes from it is on trust");
        Entry entry = new Entry(
                profile,
                plugin,
                new Opening(plugin.name(), null, court.modes(plugin.modes())),
                Objects.requireNonNullElse(plugin.manifest(), ""));
        List<String> loaders = ElfLoader.on(session.machine).installed();
        if (!settlesUnopened(entry, null) && !loaders.isEmpty()) {
            Trial trial = court.hear(
                    List.of(inputFor(entry)),
                    new Scenario(session.machine, loaders.getFirst(), List.of(entry.opening())));
            conclude(entry, KnownHosts.withoutHost(profile, trial), driversOf(List.of(entry), trial.outcome()));
        }
    }

    private Input inputFor(Entry entry) {
        return new Input(
                entry.plugin().name(),
                session.machine.files().find(entry.plugin().name()),
                entry.plugin().choice() == Plugin.Choice.SELECTED);
    }

    /** Opens plugins in one process, each followed by those that it opens in turn. */
    private void judge(Host host, List<Entry> plugins) {
        Outcome first = Platform.simulate(
                host.opens(plugins.stream().map(Entry::opening).toList()));
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : plugins) {
            entries.add(entry);
            LoadedObject opened = first.opened(entry.opening());
            if (opened != null) {
                entries.addAll(openedBy(entry.profile(), opened));
            }
        }
        Trial together = court.hear(
                List.of(), host.opens(entries.stream().map(Entry::opening).toList()));
        session.countLibraries(together.outcome());
        List<Driver> drivers = driversOf(entries, together.outcome());
        for (Entry entry : entries) {
            Trial trial = together.about(inputFor(entry));
            if (entry.profile().opensSeparately()
                    && !trial.loads()
                    && trial.outcome().opened(entry.opening()) != null) {
                trial = new Forerunners(court, new Inventory())
                        .complete(trial.placed(host.program(), ""), entry.profile());
            }
            conclude(entry, trial, drivers);
            warnOfLuck(host, entry, together);
        }
        court.report(together.with(List.of(), List.of()).as(Standing.LIBRARY));
    }

    private List<Entry> openedBy(Profile parent, LoadedObject opener) {
        List<Entry> entries = new ArrayList<>();
        for (Profile profile : Profile.all()) {
            for (Plugin plugin : profile.isBelow(parent) && profile.isOpener(opener)
                    ? Discovery.pluginsOf(Site.of(session.machine, profile, opener))
                    : List.<Plugin>of()) {
                entries.add(new Entry(
                        profile,
                        plugin,
                        new Opening(plugin.name(), opener.path(), plugin.modes(), true),
                        opener.path()));
            }
        }
        return entries;
    }

    /** A plugin that a manifest names, and the file that it came to, if any. */
    private record Driver(
            Entry entry, String manifest, @Nullable String path) {}

    private static List<Driver> driversOf(List<Entry> entries, Outcome outcome) {
        List<Driver> drivers = new ArrayList<>();
        for (Entry entry : entries) {
            String manifest = entry.plugin().manifest();
            if (manifest != null) {
                LoadedObject file = outcome.opened(entry.opening());
                drivers.add(new Driver(entry, manifest, file == null ? null : file.path()));
            }
        }
        return drivers;
    }

    private void conclude(Entry entry, Trial whole, List<Driver> drivers) {
        LoadedObject plugin = whole.outcome().opened(entry.opening());
        Trial trial =
                whole.with(whole.faultsOf(entry.opening()), whole.verdicts()).withoutHazards();
        if (plugin != null && trial.loads() && !isHelperLibrary(plugin, whole.outcome())) {
            Optional<PluginFault> fault = PluginChecks.entryPoint(entry.profile(), plugin);
            trial = fault.isEmpty()
                    ? trial
                    : trial.with(trial.faults(), List.of(KnownHosts.rejection(fault.get(), plugin)));
        }
        List<Draft> drafts = court.report(trial);
        for (Draft draft : drafts) {
            for (Driver driver : drivers) {
                if (driver.path() != null || driver.entry().equals(entry)) {
                    draft.throughManifest(driver.manifest(), driver.path());
                }
            }
        }
        Optional<Draft> error = drafts.stream()
                .filter(draft -> draft.severity() == Severity.ERROR)
                .findFirst();
        PluginStatus.Status status = error.isPresent()
                ? PluginStatus.Status.FAILS
                : trial.loads() ? PluginStatus.Status.LOADS : PluginStatus.Status.OPTIONAL;
        String note = status == PluginStatus.Status.LOADS
                ? ""
                : error.or(() -> drafts.stream().findFirst())
                        .map(Draft::headline)
                        .orElse("");
        session.countChecked();
        record(entry, plugin == null ? entry.plugin().name() : plugin.path(), status, note);
    }

    /** A library that plugins link may lie among them. The runtime tries it, and passes over it. */
    private static boolean isHelperLibrary(LoadedObject plugin, Outcome outcome) {
        return outcome.requests().stream()
                .anyMatch(request -> request.result() == plugin && request.relation() == Step.Relation.NEEDS);
    }

    /** A plugin that forgot a library still loads while some other, opened globally, happens to link it. */
    private void warnOfLuck(Host host, Entry entry, Trial together) {
        LoadedObject plugin = together.outcome().opened(entry.opening());
        if (plugin == null
                || !entry.opening().has(DlopenMode.GLOBAL)
                || entry.profile().opensSeparately()
                || !together.faultsOf(entry.opening()).isEmpty()) {
            return;
        }
        Trial alone = court.hear(List.of(inputFor(entry)), host.opens(List.of(entry.opening())));
        if (!alone.undefinedSymbols().isEmpty()) {
            Trial completed =
                    new Forerunners(court, new Inventory()).complete(alone.placed(host.program(), ""), entry.profile());
            court.report(completed
                    .with(completed.faultsOf(entry.opening()), List.of())
                    .withoutHazards()
                    .as(Standing.LUCKY));
        }
    }

    private boolean record(Entry entry, String path, PluginStatus.Status status, String note) {
        return statuses.add(
                new PluginStatus(entry.profile().stackNames().getFirst(), path, status, entry.source(), note));
    }
}
