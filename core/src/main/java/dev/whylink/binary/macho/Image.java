package dev.whylink.binary.macho;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Definition;
import dev.whylink.binary.Reference;
import dev.whylink.binary.SymbolKey;
import dev.whylink.fs.PathNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What dyld loads: one slice of a file, or a library of the OS that a stub describes.
 *
 * <p>Mach-O puts an underscore before each name that a compiler emits. The methods of {@link Binary} take and give names
 * without it, so that cause rules read them as on any platform. {@link Import} and {@link Export} keep it.
 */
public abstract sealed class Image implements Binary permits MachOFile, TextStub {
    public abstract Links links();

    public abstract List<Import> imports();

    abstract Exports exportTable();

    @Override
    public abstract MachOArchitecture architecture();

    public @Nullable Export export(String spelling) {
        return exportTable().find(spelling);
    }

    Collection<Export> allExports() {
        return exportTable().all();
    }

    /** The name as a compiler knows it. The few names that come from assembly alone have no underscore to lose. */
    public static String plain(String spelling) {
        return spelling.startsWith("_") ? spelling.substring(1) : spelling;
    }

    @Override
    public String spelling(String name) {
        return name.equals("dyld_stub_binder") || name.startsWith(".objc_") ? name : "_" + name;
    }

    public Reference reference(Import symbol) {
        String library = symbol.ordinal() > 0
                ? links().dylibs().get(symbol.ordinal() - 1).name()
                : null;
        return new Reference(plain(symbol.name()), null, library, symbol.lazy(), symbol.weak());
    }

    @Override
    public @Nullable String soname() {
        Dylib id = links().id();
        return id == null ? null : PathNames.name(id.name());
    }

    @Override
    public List<String> needed() {
        return links().dylibs().stream().map(Dylib::name).toList();
    }

    @Override
    public List<Definition> exports(SymbolKey key) {
        String name = key.name();
        return export(spelling(name)) == null ? List.of() : List.of(new Definition(name, null, true));
    }

    @Override
    public List<String> exportsContaining(String fragment) {
        String lowerCase = fragment.toLowerCase(Locale.ROOT);
        return allExports().stream()
                .map(export -> plain(export.name()))
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(lowerCase))
                .toList();
    }

    @Override
    public List<String> someExports(int most) {
        List<String> all = exportsContaining("");
        List<String> some = new ArrayList<>();
        for (int i = 0; i < all.size(); i += Math.ceilDiv(all.size(), most)) {
            some.add(all.get(i));
        }
        return some;
    }

    @Override
    public List<Reference> references() {
        return imports().stream().map(this::reference).toList();
    }

    @Override
    public List<String> versions() {
        Dylib id = links().id();
        return id == null ? List.of() : List.of(Versions.full(id.compatibility()));
    }

    /** A library serves all who were linked with its compatibility version or an earlier one. */
    @Override
    public boolean hasVersions(List<String> wanted) {
        Dylib id = links().id();
        return id != null && wanted.stream().allMatch(version -> Versions.parse(version) <= id.compatibility());
    }
}
