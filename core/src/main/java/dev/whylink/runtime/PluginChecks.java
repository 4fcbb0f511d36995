package dev.whylink.runtime;

import dev.whylink.binary.Binary;
import dev.whylink.binary.SymbolKey;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.LoadedObject;
import dev.whylink.util.Texts;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a runtime asks of a plugin once the loader has opened it. */
public final class PluginChecks {
    private static final String MCA_VERSION = "2.1";

    private PluginChecks() {}

    /** Whether it was built for another version of the host. That explains any symbol that it lacks. */
    public static Optional<PluginFault> abi(Profile profile, Host host, String path, Binary plugin) {
        McaComponent component = profile.componentIn(PathNames.name(path), plugin);
        if (component != null) {
            return release(profile, host, path, component);
        }
        String marker = profile.data().text("abi-entry");
        List<String> entries = marker.isEmpty() ? List.of() : profile.looseEntries(plugin);
        if (entries.isEmpty() || hasExactEntry(profile, path, List.of(plugin))) {
            return Optional.empty();
        }
        Set<String> wanted = new TreeSet<>();
        host.outcome().objects().stream()
                .filter(object -> object.parent() == null || object.name().startsWith("lib" + profile.id()))
                .forEach(object -> wanted.addAll(object.binary().strings().containing(List.of(marker))));
        wanted.removeIf(text -> !text.startsWith(marker) || Texts.digitsAt(text, marker.length()) == 0);
        if (wanted.isEmpty() || !Collections.disjoint(wanted, entries)) {
            return Optional.empty();
        }
        String description = "was built for ABI " + entries.getFirst().substring(marker.length()) + ", and "
                + host.program() + " has " + wanted.iterator().next().substring(marker.length());
        return Optional.of(new PluginFault(
                PluginFault.Kind.ABI,
                entries.getFirst(),
                description,
                "rebuild it for this version of " + PathNames.name(host.program())));
    }

    /** Python looks only for its own tag in a file's name. {@code place} is the interpreter, or a directory of its own. */
    public static Optional<PluginFault> tag(String path, String place) {
        AbiTag own = AbiTag.of(path);
        String wanted = own.isBinding() ? AbiTag.of(place).number() : "";
        return wanted.isEmpty() || wanted.equals(own.number())
                ? Optional.empty()
                : Optional.of(new PluginFault(
                        PluginFault.Kind.ABI,
                        PathNames.name(path),
                        "is named for Python " + own.version() + ", so Python " + wanted + " does not import it",
                        "install or build it again with Python " + wanted));
    }

    private static Optional<PluginFault> release(Profile profile, Host host, String path, McaComponent component) {
        McaComponent builtIn =
                McaComponent.read(host.opener().binary(), profile.data().text("version-symbol"));
        String layout = builtIn == null ? MCA_VERSION : builtIn.mcaVersion();
        String description;
        if (!component.mcaVersion().equals(layout)) {
            description = "is left over from another release: it has MCA version " + component.mcaVersion() + ", not "
                    + layout;
        } else if (builtIn != null && !component.isOfSeries(builtIn)) {
            description = "is left over from release " + component.releaseName() + ", and the library that opens it is "
                    + builtIn.releaseName();
        } else {
            return Optional.empty();
        }
        return Optional.of(new PluginFault(
                PluginFault.Kind.ABI,
                PathNames.name(path),
                description,
                "remove it, or rebuild it with this release; install each release into an empty prefix"));
    }

    /** {@code dlsym} looks in the plugin and all that it links. */
    public static Optional<PluginFault> entryPoint(Profile profile, LoadedObject plugin) {
        List<Binary> closure =
                plugin.closure().stream().map(LoadedObject::binary).toList();
        List<String> names = profile.entryNames(plugin.name());
        if (hasExactEntry(profile, plugin.path(), closure)) {
            return profile.data().words("also-exports").stream()
                    .filter(name -> closure.stream().noneMatch(binary -> binary.defines(name)))
                    .findFirst()
                    .map(name -> missing(plugin, name));
        }
        List<String> inCxx = profile.mangledEntries(plugin.binary());
        if (!inCxx.isEmpty()) {
            return Optional.of(missing(plugin, inCxx.getFirst()));
        }
        List<String> loose = profile.looseEntries(plugin.binary());
        boolean namedAfterFile = profile.data().text("entry").contains("{name}");
        if (names.isEmpty()
                || plugin.binary()
                        .importsAny(profile.data().words("registers-by").stream()
                                .map(SymbolKey::of)
                                .toList())) {
            return Optional.empty();
        }
        if (loose.isEmpty()) {
            // Projects give an extension's name to plain libraries too, to have their build tools make them.
            boolean mayBePlain = profile.opensSeparately()
                    && namedAfterFile
                    && mangled(plugin, names.getFirst()).isEmpty();
            return mayBePlain || plugin.binary().needed().stream().anyMatch(profile::isHostLibrary)
                    ? Optional.empty()
                    : Optional.of(missing(plugin, names.getFirst()));
        }
        boolean renamed = namedAfterFile
                && loose.size() == 1
                && AbiTag.of(plugin.path()).isBinding()
                && !plugin.name().startsWith("__init__.")
                && !plugin.name().startsWith("lib");
        return renamed
                ? Optional.of(new PluginFault(
                        PluginFault.Kind.ENTRY_POINT,
                        names.getFirst(),
                        "does not export " + names.getFirst() + ", but " + loose.getFirst(),
                        "give the file the name of the module that it defines, or the module the file's"))
                : Optional.empty();
    }

    private static boolean hasExactEntry(Profile profile, String path, List<Binary> binaries) {
        for (String name : profile.entryNames(PathNames.name(path))) {
            for (Binary binary : binaries) {
                if (binary.defines(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<String> mangled(LoadedObject plugin, String entry) {
        return plugin.binary().exportsContaining(entry).stream()
                .filter(name -> name.startsWith("_Z" + entry.length() + entry))
                .findFirst();
    }

    /** Why a plugin lacks an export that was asked of it. */
    public static PluginFault missing(LoadedObject plugin, String asked) {
        // The JVM asks last for the name with the method's parameters, which only overloads have.
        String entry =
                asked.startsWith("Java_") && asked.contains("__") ? asked.substring(0, asked.indexOf("__")) : asked;
        Optional<String> asCxx = mangled(plugin, entry);
        if (asCxx.isPresent()) {
            return new PluginFault(
                    PluginFault.Kind.ENTRY_POINT,
                    entry,
                    "exports " + entry + " only as the C++ name " + asCxx.get(),
                    "declare it extern \"C\"");
        }
        if (plugin.binary().definedAmong(Set.of(entry)).orElse(Set.of()).contains(entry)) {
            return new PluginFault(
                    PluginFault.Kind.ENTRY_POINT,
                    entry,
                    "defines " + entry + ", but hides it",
                    "give it default visibility");
        }
        Optional<String> namesake = namesakeOf(plugin, entry);
        if (namesake.isPresent()) {
            return new PluginFault(
                    PluginFault.Kind.ENTRY_POINT,
                    entry,
                    "does not export " + entry + ", but " + namesake.get(),
                    "build it again from the sources that its host has, as a name has changed");
        }
        return new PluginFault(
                PluginFault.Kind.ENTRY_POINT,
                entry,
                "does not export " + entry,
                "check that this is the right file, and that it was not renamed");
    }

    /** An export with the same first and last word, as after a class has moved to another package. */
    private static Optional<String> namesakeOf(LoadedObject plugin, String entry) {
        List<String> words = Texts.words(entry, "_");
        return words.size() < 3
                ? Optional.empty()
                : plugin.binary().exportsContaining(words.getLast()).stream()
                        .filter(name -> Texts.matches(words.getFirst() + "_*_" + words.getLast(), name))
                        .findFirst();
    }
}
