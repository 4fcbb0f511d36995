package dev.whylink.loader.elf;

import dev.whylink.binary.elf.DynamicSymbols;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.elf.Relocations;
import dev.whylink.binary.elf.SymbolTable;
import dev.whylink.binary.elf.SymbolVersions;
import dev.whylink.loader.Binding;
import dev.whylink.loader.Bindings;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.util.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks up the symbols of the files in one process. */
final class Binder implements Bindings {
    /** A use of static TLS, and the file whose TLS segment it concerns. */
    record TlsUse(LoadedObject definer, boolean required) {}

    private final LoaderRules rules;
    private final Map<String, LoadedObject> byName;
    private final LinkSummary.Store store;
    private final Map<LoadedObject, LinkSummary> summaries = new HashMap<>();
    private final List<List<LoadedObject>> batches = new ArrayList<>();
    private final Lazy<List<LoadedObject>> relocationOrder = new Lazy<>(this::sortForRelocation);

    Binder(Machine machine, LoaderRules rules, Map<String, LoadedObject> byName) {
        this.rules = rules;
        this.byName = byName;
        store = machine.runMemo(LinkSummary.Store.class, _ -> new LinkSummary.Store());
    }

    /** Takes note of files that enter the process together. */
    void enter(List<LoadedObject> batch) {
        batches.add(batch);
    }

    private synchronized LinkSummary summary(LoadedObject object) {
        LinkSummary summary = summaries.get(object);
        if (summary == null) {
            summary = LinkSummary.of(object, rules, store);
            summaries.put(object, summary);
        }
        return summary;
    }

    @Nullable
    LoadedObject loadedAs(@Nullable String name) {
        return name == null ? null : byName.get(name);
    }

    List<SymbolVersions.Version> doubtfulVersions(LoadedObject object) {
        return summary(object).doubtfulVersions;
    }

    /** The lookups of a file that nothing in its scope meets. */
    List<Lookup> unresolved(LoadedObject object) {
        List<Lookup> leftovers = summary(object).leftovers;
        return leftovers.isEmpty() ? leftovers : unresolved(object, leftovers, object.scope());
    }

    List<Lookup> unresolved(LoadedObject object, List<Lookup> lookups, List<LoadedObject> scope) {
        List<Lookup> left = new ArrayList<>(lookups);
        for (int i = 0; i < scope.size() && !left.isEmpty(); i++) {
            LoadedObject provider = scope.get(i);
            DynamicSymbols symbols = ElfProcess.elf(provider).symbols();
            left.removeIf(
                    lookup -> !(lookup.skipsOwnFile() && provider == object) && rules.lookUp(symbols, lookup) != 0);
        }
        return left;
    }

    /**
     * The references that carry a version of a library which is not in the process, as after {@code patchelf
     * --remove-needed}. glibc's version check dies on an assertion there, whoever defines the symbols.
     */
    List<Lookup> versionedForAbsentLibrary(LoadedObject object) {
        if (rules.libc() != Libc.GLIBC || doubtfulVersions(object).isEmpty()) {
            return List.of();
        }
        ElfFile elf = ElfProcess.elf(object);
        Set<String> absent = new HashSet<>();
        for (SymbolVersions.Version version : doubtfulVersions(object)) {
            String library = elf.libraryOf(version);
            if (library != null && loadedAs(library) == null && !elf.needed().contains(library)) {
                absent.add(library);
            }
        }
        List<Lookup> lookups = new ArrayList<>();
        for (int symbol :
                absent.isEmpty() ? new int[0] : elf.symbols().relocations().named()) {
            SymbolVersions.Version version = elf.symbols().versions().of(symbol);
            if (version != null && absent.contains(elf.libraryOf(version))) {
                lookups.add(Lookup.of(elf.symbols(), symbol));
            }
        }
        return lookups;
    }

    private @Nullable LoadedObject provider(LoadedObject object, Lookup lookup) {
        ElfFile elf = ElfProcess.elf(object);
        if (elf.isSymbolic()
                && rules.libc() == Libc.GLIBC
                && !lookup.skipsOwnFile()
                && rules.lookUp(elf.symbols(), lookup) != 0) {
            return object;
        }
        for (LoadedObject provider : object.scope()) {
            if (!(lookup.skipsOwnFile() && provider == object)
                    && rules.lookUp(ElfProcess.elf(provider).symbols(), lookup) != 0) {
                return provider;
            }
        }
        return null;
    }

    @Override
    public List<Binding> of(LoadedObject object) {
        ElfFile elf = ElfProcess.elf(object);
        DynamicSymbols symbols = elf.symbols();
        List<Binding> bindings = new ArrayList<>();
        for (int symbol : symbols.relocations().named()) {
            if (symbols.table().isPreemptible(symbol)) {
                Lookup lookup = Lookup.of(symbols, symbol);
                LoadedObject provider = provider(object, lookup);
                bindings.add(new Binding(
                        elf.reference(symbol), isUnique(provider, lookup) ? firstUnique(lookup, provider) : provider));
            }
        }
        return bindings;
    }

    private boolean isUnique(@Nullable LoadedObject provider, Lookup lookup) {
        if (provider == null || lookup.skipsOwnFile() || rules.libc() != Libc.GLIBC) {
            return false;
        }
        DynamicSymbols symbols = ElfProcess.elf(provider).symbols();
        return symbols.table().binding(rules.lookUp(symbols, lookup)) == SymbolTable.STB_GNU_UNIQUE;
    }

    /** The first lookup of a unique symbol settles it for the whole process, whatever the scope or version of later ones. */
    private @Nullable LoadedObject firstUnique(Lookup lookup, @Nullable LoadedObject found) {
        for (LoadedObject earlier : relocationOrder.get()) {
            DynamicSymbols symbols = ElfProcess.elf(earlier).symbols();
            int symbol = symbols.next(lookup.key(), 0);
            if (symbol != 0 && symbols.relocations().usesOf(symbol) != 0) {
                Lookup own = Lookup.of(symbols, symbol);
                LoadedObject provider = provider(earlier, own);
                if (isUnique(provider, own)) {
                    return provider;
                }
            }
        }
        return found;
    }

    /** Start-up and then each {@code dlopen}; in each, from the last file loaded, and dependencies first. */
    private List<LoadedObject> sortForRelocation() {
        List<LoadedObject> order = new ArrayList<>();
        Set<LoadedObject> seen = new HashSet<>();
        batches.forEach(batch -> batch.reversed().forEach(object -> addAfterDependencies(object, seen, order)));
        return order;
    }

    private static void addAfterDependencies(LoadedObject object, Set<LoadedObject> seen, List<LoadedObject> order) {
        if (seen.add(object)) {
            object.dependencies().forEach(dependency -> addAfterDependencies(dependency, seen, order));
            order.add(object);
        }
    }

    @Override
    public Map<LoadedObject, List<Binding>> interposedVariables(List<LoadedObject> objects) {
        int total = 0;
        for (LoadedObject object : objects) {
            total += summary(object).variableHashes.length;
        }
        // Names are compared only where a hash comes up in two files. A stored hash is odd, so 0 marks a free slot.
        int[] hashes = new int[Integer.highestOneBit(total + total / 2 + 1) * 2];
        char[] owners = new char[hashes.length];
        Map<LoadedObject, List<Binding>> interposed = new LinkedHashMap<>();
        for (int owner = 0; owner < objects.size(); owner++) {
            LoadedObject object = objects.get(owner);
            LinkSummary summary = summary(object);
            for (int i = 0; i < summary.variableHashes.length; i++) {
                int hash = summary.variableHashes[i];
                int slot = hash >>> 1 & (hashes.length - 1);
                while (hashes[slot] != 0 && hashes[slot] != hash) {
                    slot = (slot + 1) & (hashes.length - 1);
                }
                if (hashes[slot] == 0) {
                    hashes[slot] = hash;
                    owners[slot] = (char) owner;
                } else if (owners[slot] != (char) owner) {
                    addIfInterposed(object, summary.variables[i], interposed);
                }
            }
        }
        return interposed;
    }

    private void addIfInterposed(LoadedObject object, int symbol, Map<LoadedObject, List<Binding>> interposed) {
        ElfFile elf = ElfProcess.elf(object);
        DynamicSymbols own = elf.symbols();
        if (own.relocations().usesOf(symbol) == 0) {
            return;
        }
        LoadedObject provider = provider(object, Lookup.of(own, symbol));
        if (provider != null && provider != object) {
            interposed
                    .computeIfAbsent(object, _ -> new ArrayList<>())
                    .add(new Binding(elf.reference(symbol), provider));
        }
    }

    List<TlsUse> tlsUses(LoadedObject object) {
        DynamicSymbols symbols = ElfProcess.elf(object).symbols();
        if (!symbols.relocations().hasTlsUses()) {
            return List.of();
        }
        List<TlsUse> uses = new ArrayList<>();
        addTlsUse(object, symbols, 0, uses);
        for (int symbol : symbols.relocations().named()) {
            addTlsUse(object, symbols, symbol, uses);
        }
        return uses;
    }

    private void addTlsUse(LoadedObject object, DynamicSymbols symbols, int symbol, List<TlsUse> uses) {
        int use = symbols.relocations().usesOf(symbol) & (Relocations.STATIC_TLS | Relocations.OPTIONAL_STATIC_TLS);
        if (use != 0) {
            LoadedObject definer = symbol != 0 && symbols.table().isPreemptible(symbol)
                    ? provider(object, Lookup.of(symbols, symbol))
                    : object;
            if (definer != null) {
                uses.add(new TlsUse(definer, (use & Relocations.STATIC_TLS) != 0));
            }
        }
    }
}
