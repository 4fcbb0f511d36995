package dev.whylink.loader;

import dev.whylink.binary.Architecture;
import dev.whylink.binary.Binary;
import dev.whylink.binary.Inspection;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that a load depends on besides the program: files, environment and processor. An edit gives a new one. */
public final class Machine {
    /** What stays the same for a whole run, through every edit. */
    private record Run(
            Binaries binaries,
            Processor processor,
            boolean isThisMachine,
            Set<String> assumptions,
            Map<Class<?>, Object> memos) {}

    private final Run run;
    private final FileTree files;
    private final Map<String, String> environment;
    private final Map<Object, Binary> patches;
    private final boolean cacheRefreshed;
    private final @Nullable Architecture slice;
    private final Map<Class<?>, Object> memos = new ConcurrentHashMap<>();

    public Machine(FileTree files, Map<String, String> environment, Processor processor, boolean isThisMachine) {
        this(
                new Run(
                        new Binaries(),
                        processor,
                        isThisMachine,
                        ConcurrentHashMap.newKeySet(),
                        new ConcurrentHashMap<>()),
                files,
                environment,
                Map.of(),
                false,
                null);
    }

    private Machine(
            Run run,
            FileTree files,
            Map<String, String> environment,
            Map<Object, Binary> patches,
            boolean cacheRefreshed,
            @Nullable Architecture slice) {
        this.slice = slice;
        this.run = run;
        this.files = files;
        this.environment = environment;
        this.patches = patches;
        this.cacheRefreshed = cacheRefreshed;
    }

    public FileTree files() {
        return files;
    }

    /** Empty if it is not set, which loaders treat alike. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    public Processor processor() {
        return run.processor();
    }

    /** False under another root, whose processor and users are unknown. */
    public boolean isThisMachine() {
        return run.isThisMachine();
    }

    /** Whether {@code ldconfig} is taken to have just run. */
    public boolean isCacheRefreshed() {
        return cacheRefreshed;
    }

    public Inspection inspect(FileNode file) {
        return inspect(file, false);
    }

    /** As {@link #inspect(FileNode)}, for a file whose symbols will be wanted. */
    public Inspection inspectToLoad(FileNode file) {
        return inspect(file, true);
    }

    private Inspection inspect(FileNode file, boolean toLoad) {
        Binary patched = patches.isEmpty() ? null : patches.get(file.identity());
        Inspection whole = patched != null ? patched : run.binaries().inspect(file, toLoad);
        return slice != null && whole instanceof Binary binary ? binary.sliceFor(slice) : whole;
    }

    public Inspection inspect(String path) {
        return inspect(files.find(path));
    }

    /** Records something that the files could not tell, and that an answer rests on. */
    public void assume(String assumption) {
        run.assumptions().add(assumption);
    }

    public List<String> assumptions() {
        return new ArrayList<>(new TreeSet<>(run.assumptions()));
    }

    /** The one instance of a type that remembers facts about this machine. */
    public <T> T memo(Class<T> type, Function<Machine, T> create) {
        return memoIn(memos, type, create);
    }

    /** The one instance of a type that remembers facts which no edit changes. */
    public <T> T runMemo(Class<T> type, Function<Machine, T> create) {
        return memoIn(run.memos(), type, create);
    }

    private <T> T memoIn(Map<Class<?>, Object> map, Class<T> type, Function<Machine, T> create) {
        Object known = map.get(type);
        if (known == null) {
            T created = create.apply(this);
            known = map.putIfAbsent(type, created);
            return known == null ? created : type.cast(known);
        }
        return type.cast(known);
    }

    /** A null value unsets the variable. */
    public Machine withVariables(Map<String, @Nullable String> changes) {
        Map<String, String> changed = new HashMap<>(environment);
        changes.forEach((name, value) -> changed.compute(name, (key, old) -> value));
        return new Machine(run, files, changed, patches, cacheRefreshed, slice);
    }

    public Machine withFiles(FileTree edited) {
        return new Machine(run, edited, environment, patches, cacheRefreshed, slice);
    }

    public Machine withPatch(FileNode file, Binary edited) {
        Map<Object, Binary> more = new HashMap<>(patches);
        more.put(file.identity(), edited);
        return new Machine(run, files, environment, more, cacheRefreshed, slice);
    }

    public Machine withCacheRefreshed() {
        return new Machine(run, files, environment, patches, true, slice);
    }

    /** The machine as a process of one architecture sees it: each universal file is the slice that suits that process. */
    public Machine forSlice(Architecture architecture) {
        return new Machine(run, files, environment, patches, cacheRefreshed, architecture);
    }
}
