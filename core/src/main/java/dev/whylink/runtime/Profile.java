package dev.whylink.runtime;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Reference;
import dev.whylink.binary.SymbolKey;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.DlopenMode;
import dev.whylink.util.Ini;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One kind of plugin, as a section of {@code runtimes.ini} describes it. */
public final class Profile {
    private static final List<Profile> ALL =
            Ini.read(Profile.class, "runtimes.ini").stream().map(Profile::new).toList();

    private final Ini data;
    private final List<String> files;
    private final List<String> sureFiles;
    private final List<String> entries;
    private final List<@Nullable SymbolKey> fixedEntries = new ArrayList<>();
    private final List<String> needs;
    private final List<String> hostSymbols;

    private Profile(Ini data) {
        this.data = data;
        files = data.words("files");
        sureFiles = data.words("sure-files");
        entries = data.words("entry");
        for (String entry : entries) {
            fixedEntries.add(entry.contains("{name}") ? null : SymbolKey.of(entry));
        }
        needs = data.words("needs");
        hostSymbols = data.words("host-symbols");
    }

    public static List<Profile> all() {
        return ALL;
    }

    /** The profile of a library that has the name and the exact entry point of one. This costs a few hash lookups. */
    public static @Nullable Profile of(String fileName, Binary library) {
        for (Profile profile : ALL) {
            if (profile.recognizes(fileName, library)) {
                return profile;
            }
        }
        return null;
    }

    /** The profile of a library that fails to load: by its entry points, or by what it misses of the host. */
    public static @Nullable Profile ofFailing(
            String fileName, Binary library, List<String> missing, List<Reference> undefined) {
        Profile byEntry = thoroughlyOf(fileName, library);
        return byEntry != null
                ? byEntry
                : ALL.stream()
                        .filter(profile ->
                                !Collections.disjoint(profile.needs, missing) || profile.isCalledBy(undefined))
                        .findFirst()
                        .orElse(null);
    }

    private boolean isCalledBy(List<Reference> undefined) {
        return undefined.stream().anyMatch(reference -> data.matches("never-linked", reference.name()))
                && undefined.stream().noneMatch(reference -> data.matches("started-by", reference.name()));
    }

    /** As {@link #of}, but also by entry points that only a pass over all its exports finds. */
    public static @Nullable Profile thoroughlyOf(String fileName, Binary library) {
        Profile exact = of(fileName, library);
        return exact != null
                ? exact
                : ALL.stream()
                        .filter(profile -> profile.fitsName(fileName)
                                && !profile.looseEntries(library).isEmpty())
                        .findFirst()
                        .orElse(null);
    }

    /** The profile of a library that has entry points only under C++ names. This takes a pass over all its exports. */
    public static @Nullable Profile ofMangled(String fileName, Binary library) {
        for (Profile profile : ALL) {
            if (profile.fitsName(fileName) && !profile.mangledEntries(library).isEmpty()) {
                return profile;
            }
        }
        return null;
    }

    public String id() {
        return data.name();
    }

    /** What one such plugin is called: "Python extension". */
    public String title() {
        return data.text("title");
    }

    /** The names under which {@code stack} covers it, the usual one first. */
    public List<String> stackNames() {
        return data.words("stack");
    }

    Ini data() {
        return data;
    }

    private boolean recognizes(String fileName, Binary library) {
        if (Texts.matchesAny(sureFiles, fileName)) {
            return true;
        }
        if (!Texts.matchesAny(files, fileName)) {
            return false;
        }
        for (int i = 0; i < entries.size(); i++) {
            SymbolKey fixed = fixedEntries.get(i);
            SymbolKey entry =
                    fixed != null ? fixed : SymbolKey.of(entryNames(fileName).get(i));
            if (!library.exports(entry).isEmpty()) {
                return isOfOwnProject(library, entry.name());
            }
        }
        return !needs.isEmpty() && !needs.contains(fileName) && !Collections.disjoint(needs, library.needed());
    }

    private boolean isOfOwnProject(Binary library, String entry) {
        List<String> projects = data.words("projects");
        McaComponent component = projects.isEmpty() ? null : McaComponent.read(library, entry);
        return component == null || projects.contains(component.project());
    }

    public boolean fitsName(String fileName) {
        return Texts.matchesAny(sureFiles, fileName) || Texts.matchesAny(files, fileName);
    }

    /** The exports of which the runtime needs one. {@code {name}} is what the file's pattern leaves open, up to a dot. */
    public List<String> entryNames(String fileName) {
        String name = fileName;
        for (String pattern : files) {
            if (Texts.matches(pattern, fileName)) {
                name = fileName.substring(Math.max(0, pattern.indexOf('*')));
                break;
            }
        }
        int dot = name.indexOf('.');
        List<String> names = new ArrayList<>();
        for (String entry : entries) {
            names.add(entry.replace("{name}", dot < 0 ? name : name.substring(0, dot)));
        }
        return names;
    }

    /** The exports that have the shape of an entry point. The {@code *} stands for a name, and so is never empty. */
    List<String> looseEntries(Binary library) {
        return data.words("loose-entry").stream()
                .flatMap(pattern -> library.exportsContaining(pattern.replace("*", "")).stream()
                        .filter(name -> name.length() >= pattern.length() && Texts.matches(pattern, name)))
                .toList();
    }

    /** The entry points that C++ defines without {@code extern "C"}, under their plain names. */
    List<String> mangledEntries(Binary library) {
        List<String> names = new ArrayList<>();
        for (String prefix : data.words("entry-prefix")) {
            for (String export : library.exportsContaining(prefix)) {
                int start = "_Z".length() + Texts.digitsAt(export, "_Z".length());
                if (export.startsWith("_Z") && export.startsWith(prefix, start) && start > 2 && start < 6) {
                    names.add(export.substring(
                            start, Math.min(export.length(), start + Integer.parseInt(export, 2, start, 10))));
                }
            }
        }
        names.removeIf(library::defines);
        return names;
    }

    /** The description that an Open MPI or PMIx component exports of itself. */
    public @Nullable McaComponent componentIn(String fileName, Binary library) {
        for (String entry : data.words("projects").isEmpty() ? List.<String>of() : entryNames(fileName)) {
            if (library.defines(entry)) {
                return McaComponent.read(library, entry);
            }
        }
        return null;
    }

    public Set<DlopenMode> modes() {
        Set<DlopenMode> modes = EnumSet.noneOf(DlopenMode.class);
        for (String flag : data.words("flags")) {
            modes.add(DlopenMode.valueOf(flag.toUpperCase(Locale.ROOT)));
        }
        return modes;
    }

    /** Whether a name is one that the host supplies, and so is taken on trust where no host is installed. */
    public boolean isHostSymbol(String name) {
        return Texts.matchesAny(hostSymbols, name);
    }

    /** Whether a library is one that the host has loaded before any plugin. */
    public boolean isHostLibrary(String name) {
        return needs.contains(name);
    }

    /** Whether the code that opens a plugin can open the libraries beside it first, by their paths. */
    public boolean loadsSiblings() {
        return data().text("loads-siblings").equals("true");
    }

    /** Whether each plugin is for one of several hosts, so that a host which lacks its symbols is the wrong one. */
    public boolean hostsVary() {
        return data.flag("hosts-vary");
    }

    /** Whether plugins are opened one by one as a program asks for them, rather than all together. */
    public boolean opensSeparately() {
        return data.flag("separate");
    }

    /** The directory of the package that a file belongs to, where a runtime has packages that load each other's libraries. */
    public Optional<String> packageOf(String path) {
        for (String name : data.words("package-directories")) {
            int at = path.lastIndexOf("/" + name + "/");
            if (at >= 0) {
                int start = at + name.length() + 2;
                return Optional.of(path.substring(0, start)
                        + Texts.split(path.substring(start), "/._-").getFirst());
            }
        }
        return Optional.empty();
    }

    /** Whether a loaded file is the one that opens these plugins. */
    public boolean isOpener(LoadedObject object) {
        return data.matches("opener", object.linkName());
    }

    /** Whether these are opened by the plugins of another profile. */
    public boolean isBelow(Profile parent) {
        return data.text("below").equals(parent.id());
    }

    public boolean isTopLevel() {
        return data.text("below").isEmpty();
    }
}
