package dev.whylink.loader.elf;

import dev.whylink.binary.Binary;
import dev.whylink.binary.elf.DynamicSymbols;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Libc;
import dev.whylink.binary.elf.SymbolVersions;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What is left to decide about a file once its direct dependencies are known.
 *
 * <p>Those are in its scope in every process. So a reference that the file itself or one of them defines cannot fail,
 * whichever definition wins, and is settled once for the whole run. Only the leftovers are looked up in each process.
 */
final class LinkSummary {
    final List<Lookup> leftovers = new ArrayList<>();

    /** The needed versions that no direct dependency is seen to define. */
    final List<SymbolVersions.Version> doubtfulVersions = new ArrayList<>();

    /** Its own writable variables, which an earlier file's copies would take over, and the hashes of their names. */
    final int[] variables;

    final int[] variableHashes;

    private final Libc libc;
    private final @Nullable Binary[] dependencies;

    private LinkSummary(LoadedObject object, LoaderRules rules) {
        libc = rules.libc();
        List<Request> requests = object.requests();
        dependencies = new Binary[requests.size()];
        for (int i = 0; i < dependencies.length; i++) {
            LoadedObject dependency = requests.get(i).result();
            dependencies[i] = dependency == null ? null : dependency.binary();
        }
        ElfFile elf = ElfProcess.elf(object);
        DynamicSymbols own = elf.symbols();
        Providers providers = new Providers(object, rules);
        for (int symbol : own.undefined()) {
            sort(own, symbol, providers);
        }
        int[] exported = own.variables();
        int[] hashes = new int[exported.length];
        int count = 0;
        for (int symbol : exported) {
            if (own.isCopy(symbol)) {
                sort(own, symbol, providers);
            } else if (elf.staysWritable(own.table().value(symbol))
                    && !own.table().isAbsolute(symbol)) {
                exported[count] = symbol;
                hashes[count++] = own.hashOf(symbol);
            }
        }
        variables = Arrays.copyOf(exported, count);
        variableHashes = Arrays.copyOf(hashes, count);
    }

    private void sort(DynamicSymbols own, int symbol, Providers providers) {
        if (!providers.meet(Lookup.ofAnyUse(own, symbol)) && own.relocations().usesOf(symbol) != 0) {
            leftovers.add(Lookup.of(own, symbol).detached());
        }
    }

    /** The summary for a file with the dependencies that it has in this process. */
    static LinkSummary of(LoadedObject object, LoaderRules rules, Store store) {
        List<LinkSummary> known = store.byFile.computeIfAbsent(object.binary(), _ -> new ArrayList<>(1));
        synchronized (known) {
            for (LinkSummary summary : known) {
                if (summary.libc == rules.libc() && summary.hasDependencies(object.requests())) {
                    return summary;
                }
            }
            LinkSummary summary = new LinkSummary(object, rules);
            known.add(summary);
            return summary;
        }
    }

    /** The summaries of one run. */
    static final class Store {
        private final Map<Binary, List<LinkSummary>> byFile = new ConcurrentHashMap<>();
    }

    private boolean hasDependencies(List<Request> requests) {
        boolean same = requests.size() == dependencies.length;
        for (int i = 0; same && i < dependencies.length; i++) {
            LoadedObject dependency = requests.get(i).result();
            same = Objects.equals(dependencies[i], dependency == null ? null : dependency.binary());
        }
        return same;
    }

    /** The direct dependencies, arranged so that the first one asked is mostly the right one. */
    private final class Providers {
        private final LoaderRules rules;
        private final DynamicSymbols[] all;
        private final @Nullable DynamicSymbols[] byVersion;

        Providers(LoadedObject object, LoaderRules rules) {
            this.rules = rules;
            List<LoadedObject> found = object.dependencies();
            all = new DynamicSymbols[found.size()];
            for (int i = 0; i < all.length; i++) {
                all[i] = ElfProcess.elf(found.get(i)).symbols();
            }
            ElfFile elf = ElfProcess.elf(object);
            SymbolVersions versions = elf.symbols().versions();
            byVersion = new DynamicSymbols[versions.indexLimit()];
            for (SymbolVersions.Version version : versions.needed()) {
                LoadedObject dependency = object.dependency(elf.libraryOf(version));
                DynamicSymbols symbols =
                        dependency == null ? null : ElfProcess.elf(dependency).symbols();
                if (symbols != null && symbols.versions().defined().contains(version.name())) {
                    byVersion[version.index()] = symbols;
                } else if (!version.weak()) {
                    doubtfulVersions.add(version);
                }
            }
        }

        boolean meet(Lookup lookup) {
            SymbolVersions.Version version = lookup.version();
            DynamicSymbols expected = version == null ? null : byVersion[version.index()];
            if (expected != null && rules.lookUp(expected, lookup) != 0) {
                return true;
            }
            for (int i = 0; i < all.length; i++) {
                DynamicSymbols provider = all[i];
                if (rules.lookUp(provider, lookup) != 0) {
                    // The busiest providers drift to the front.
                    all[i] = all[i / 2];
                    all[i / 2] = provider;
                    return true;
                }
            }
            return false;
        }
    }
}
