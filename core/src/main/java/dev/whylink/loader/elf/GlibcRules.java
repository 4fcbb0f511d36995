package dev.whylink.loader.elf;

import dev.whylink.binary.Binary;
import dev.whylink.binary.Defect;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.elf.DynamicSymbols;
import dev.whylink.binary.elf.ElfArchitecture;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.elf.SymbolVersions;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Opening;
import dev.whylink.loader.SearchPlace;
import dev.whylink.model.DlopenMode;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One installed glibc loader. */
final class GlibcRules implements LoaderRules, Candidates.Judge {
    /** Version indexes 0 and 1 mean none, and 2 is a library's oldest version. */
    private static final int OLDEST_VERSION = 2;

    private final Machine machine;
    private final Candidate interpreter;
    private final ElfArchitecture architecture;
    private final GlibcBuild build;
    private final Hwcaps hwcaps;
    private final GlibcCache cache;
    private final GlibcSearch searcher;
    private final List<String> systemPreloads = new ArrayList<>();

    GlibcRules(Machine machine, Candidate interpreter, ElfFile loader) {
        this.machine = machine;
        this.interpreter = interpreter;
        architecture = loader.architecture();
        build = machine.runMemo(Builds.class, _ -> new Builds())
                .byLoader
                .computeIfAbsent(loader, _ -> GlibcBuild.read(machine, interpreter.file(), loader));
        hwcaps = new Hwcaps(machine, build, architecture);
        cache = new GlibcCache(machine, build, hwcaps, loader);
        searcher = new GlibcSearch(machine, build, hwcaps, cache, new Candidates(machine, this));
        for (String line :
                Texts.settings(machine.files().find(build.preloadPath()).textOrEmpty())) {
            systemPreloads.addAll(Texts.words(line, " \t:"));
        }
    }

    private static final class Builds {
        final Map<ElfFile, GlibcBuild> byLoader = new ConcurrentHashMap<>();
    }

    @Override
    public Libc libc() {
        return Libc.GLIBC;
    }

    @Override
    public Candidate interpreter() {
        return interpreter;
    }

    @Override
    public List<String> preloads(Privilege privilege) {
        String variable = machine.variable("LD_PRELOAD");
        if (variable.isEmpty()) {
            return systemPreloads;
        }
        List<String> names = Texts.words(variable, " :");
        if (privilege.isSecure()) {
            names.removeIf(name -> !isSetUserIdLibrary(name));
        }
        names.addAll(systemPreloads);
        return names;
    }

    private boolean isSetUserIdLibrary(String name) {
        for (String directory : name.contains("/") ? List.<String>of() : build.defaultDirectories()) {
            FileNode file = machine.files().find(PathNames.join(directory, name));
            if (file.isFile() && file.permissions().setsUser()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean namesLoader(String name) {
        return false;
    }

    @Override
    public List<String> aliases(LoadedObject object) {
        String soname = object.binary().soname();
        return soname == null ? List.of(object.path()) : List.of(object.path(), soname);
    }

    @Override
    public void search(Search search) {
        searcher.search(search);
    }

    @Override
    public boolean skips(ElfArchitecture other) {
        return !architecture.acceptsButForByteOrder(other);
    }

    @Override
    public @Nullable Unusable objectionTo(ElfFile file) {
        if (!architecture.accepts(file.architecture())) {
            return new Unusable(
                    Defect.NOT_A_LIBRARY,
                    "is built for " + file.architecture().name() + ", which has the other byte order",
                    file.architecture());
        }
        if (file.identityFault() != null) {
            return file.identityFault();
        }
        boolean isProgram = file.kind() == Binary.Kind.PROGRAM || file.kind() == Binary.Kind.STATIC_PROGRAM;
        boolean loadsAsLibrary =
                isProgram && !file.isFixedAddress() && !(file.isFlaggedAsProgram() && build.isAtLeast(30));
        return file.kind() == Binary.Kind.LIBRARY || loadsAsLibrary ? null : Candidates.notALibrary(file);
    }

    @Override
    public int lookUp(DynamicSymbols provider, Lookup lookup) {
        SymbolVersions versions = provider.versions();
        SymbolVersions.Version wanted = lookup.version();
        int onlyDefault = 0;
        int defaults = 0;
        for (int symbol = provider.next(lookup.key(), 0); symbol != 0; symbol = provider.next(lookup.key(), symbol)) {
            if (!lookup.acceptsStub() && !provider.table().isDefined(symbol)) {
                continue;
            }
            if (wanted != null) {
                SymbolVersions.Version offered = versions.of(symbol);
                boolean unversionedWillDo = !versions.isPresent() || (!wanted.exact() && !versions.isHidden(symbol));
                if (offered == null ? unversionedWillDo : offered.name().equals(wanted.name())) {
                    return symbol;
                }
            } else if (versions.indexOf(symbol) <= OLDEST_VERSION) {
                return symbol;
            } else if (!versions.isHidden(symbol) && defaults++ == 0) {
                onlyDefault = symbol;
            }
        }
        return defaults == 1 ? onlyDefault : 0;
    }

    @Override
    public boolean defersCalls(@Nullable Opening opening) {
        return machine.variable("LD_BIND_NOW").isEmpty() && (opening == null || !opening.has(DlopenMode.NOW));
    }

    @Override
    public Admission newAdmission(Binder binder) {
        return new GlibcAdmission(machine, build, hwcaps, binder);
    }

    @Override
    public List<String> defaultDirectories() {
        Set<String> directories = new LinkedHashSet<>(build.defaultDirectories());
        directories.addAll(cache.cachedDirectories());
        return List.copyOf(directories);
    }

    @Override
    public List<String> configuredDirectories() {
        return cache.configuredDirectories();
    }

    @Override
    public List<SearchPlace> placesNamedFor(LoadedObject object) {
        List<SearchPlace> places = new ArrayList<>(object.parent() == null ? searcher.libraryPath(object) : List.of());
        places.addAll(searcher.recorded(object));
        return places;
    }
}
