package dev.whylink.loader.dyld;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.macho.Dylib;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.binary.macho.Versions;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.IgnoredPlace;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Request;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.SearchRule;
import dev.whylink.loader.SystemSearch;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The paths that dyld tries for a name, in order. */
final class SearchOrder implements SystemSearch {
    static final String RPATH = "@rpath/";
    static final String EXECUTABLE_PATH = "@executable_path";
    private static final String LOADER_PATH = "@loader_path";
    private static final String FRAMEWORK = ".framework/";
    private static final List<SearchRule> VARIABLES = List.of(
            SearchRule.DYLD_LIBRARY_PATH,
            SearchRule.DYLD_FRAMEWORK_PATH,
            SearchRule.DYLD_FALLBACK_LIBRARY_PATH,
            SearchRule.DYLD_FALLBACK_FRAMEWORK_PATH);

    /** Libraries, run paths and suffixes multiply, and a process keeps every attempt. */
    private static final int MOST_STOPS = 1_000_000;

    /** A path to try, and the rule that leads to it. */
    record Stop(SearchPlace place, String path) {}

    private final Machine machine;
    private final Environment environment;
    private final LoadedObject root;
    private final boolean oldDyld;
    private long stopsMade;

    SearchOrder(Machine machine, Environment environment, LoadedObject root, boolean oldDyld) {
        this.machine = machine;
        this.environment = environment;
        this.root = root;
        this.oldDyld = oldDyld;
    }

    /** Counts against the limit of the process. */
    List<Stop> stopsFor(String name, LoadedObject requester, boolean opened) {
        List<Stop> stops = plainStopsFor(name, requester, opened);
        List<String> suffixes = environment.list("DYLD_IMAGE_SUFFIX");
        stopsMade += stops.size() * (suffixes.size() + 1L);
        if (stopsMade > MOST_STOPS) {
            throw BadBinaryException.corrupt("the search for its libraries has more than 1,000,000 paths to try");
        }
        return withSuffixes(stops, suffixes);
    }

    private List<Stop> plainStopsFor(String name, LoadedObject requester, boolean opened) {
        String framework = frameworkPart(name);
        String tail = framework != null ? framework : PathNames.name(name);
        List<Stop> stops = new ArrayList<>();
        add(stops, placesOf(overrideFor(name)), tail);
        if (name.startsWith(RPATH)) {
            add(stops, rpathChain(requester), name.substring(RPATH.length()));
        } else if (name.startsWith("/") || name.startsWith("@") || !environment.isRestricted()) {
            stops.add(new Stop(SearchPlace.of(SearchRule.PATH), expand(name, requester)));
        }
        if (opened && !name.contains("/") && !oldDyld) {
            add(stops, rpathChain(requester), name);
        }
        if (!opened || framework != null || !name.contains("/")) {
            List<SearchPlace> fallbacks = placesOf(fallbackFor(name));
            add(stops, fallbacks.isEmpty() ? defaultFallbacks(requester, framework != null) : fallbacks, tail);
        }
        return stops;
    }

    private static void add(List<Stop> stops, List<SearchPlace> places, String tail) {
        for (SearchPlace place : places) {
            stops.add(new Stop(place, place.directory() + "/" + tail));
        }
    }

    private static SearchRule overrideFor(String name) {
        return frameworkPart(name) != null ? SearchRule.DYLD_FRAMEWORK_PATH : SearchRule.DYLD_LIBRARY_PATH;
    }

    private static SearchRule fallbackFor(String name) {
        return frameworkPart(name) != null
                ? SearchRule.DYLD_FALLBACK_FRAMEWORK_PATH
                : SearchRule.DYLD_FALLBACK_LIBRARY_PATH;
    }

    /** The name from {@code X.framework} on, if it ends in {@code X}; else null. */
    static @Nullable String frameworkPart(String name) {
        int start = ("/" + name).lastIndexOf("/" + PathNames.name(name) + FRAMEWORK);
        return start < 0 ? null : name.substring(start);
    }

    /** The requester's own entries, then those of the file that loaded it, and so on up to the program. */
    private List<SearchPlace> rpathChain(LoadedObject requester) {
        List<SearchPlace> places = new ArrayList<>();
        for (LoadedObject owner = requester; owner != null; owner = owner.parent()) {
            for (SearchPlace place : rpathsOf(owner)) {
                if (!place.isRelative() || !environment.isRestricted()) {
                    places.add(place);
                }
            }
        }
        Dylib id = ImageGraph.image(root).links().id();
        if (id != null && id.name().startsWith(RPATH)) {
            // Any program that links this library has an entry that leads to it.
            String directory = PathNames.parent(root.path());
            for (int up = Texts.words(id.name(), "/").size(); up > 2; up--) {
                directory = PathNames.parent(directory);
            }
            places.add(new SearchPlace(SearchRule.RPATH_OF_USER, directory, directory, null));
        }
        return places;
    }

    private List<SearchPlace> rpathsOf(LoadedObject owner) {
        List<SearchPlace> places = new ArrayList<>();
        for (String rpath : ImageGraph.image(owner).links().rpaths()) {
            places.add(new SearchPlace(SearchRule.LC_RPATH, rpath, expand(rpath, owner), owner));
        }
        return places;
    }

    private List<SearchPlace> placesOf(SearchRule variable) {
        return places(variable, environment.list(variable.label()));
    }

    private List<SearchPlace> places(SearchRule rule, List<String> elements) {
        List<SearchPlace> places = new ArrayList<>();
        for (String element : elements) {
            places.add(new SearchPlace(rule, element, expand(element, root), null));
        }
        return places;
    }

    private List<SearchPlace> defaultFallbacks(LoadedObject requester, boolean framework) {
        if (!oldDyld
                && requester.binary() instanceof MachOFile file
                && file.deployment().sdk() >= Versions.of(14, 0)
                && MacOs.of(machine).isAtLeast(13, 0)) {
            return List.of();
        }
        List<String> directories = new ArrayList<>();
        if (!environment.isRestricted()) {
            if (oldDyld && machine.variable("HOME").startsWith("/")) {
                directories.add(machine.variable("HOME") + (framework ? "/Library/Frameworks" : "/lib"));
            }
            directories.add(framework ? "/Library/Frameworks" : "/usr/local/lib");
        }
        directories.add(framework ? "/System/Library/Frameworks" : "/usr/lib");
        return places(SearchRule.DEFAULT, directories);
    }

    private static List<Stop> withSuffixes(List<Stop> stops, List<String> suffixes) {
        List<Stop> all = new ArrayList<>();
        for (Stop stop : stops) {
            String path = stop.path();
            int dot = path.lastIndexOf('.') > path.lastIndexOf('/') ? path.lastIndexOf('.') : path.length();
            for (String suffix : suffixes) {
                all.add(new Stop(stop.place(), path.substring(0, dot) + suffix + path.substring(dot)));
            }
            all.add(stop);
        }
        return all;
    }

    /** Both tokens stand for the directory of the real file, with symbolic links resolved. */
    private String expand(String path, LoadedObject holder) {
        String token = Texts.split(path, "/").getFirst();
        LoadedObject anchor = token.equals(LOADER_PATH) ? holder : token.equals(EXECUTABLE_PATH) ? root : null;
        return machine.files()
                .tidy(anchor == null ? path : anchor.file().parent().path() + path.substring(token.length()));
    }

    /** The directories that the caller named for this search, and that a restricted program does not get. */
    List<IgnoredPlace> ignoredFor(String name) {
        List<IgnoredPlace> ignored = new ArrayList<>();
        for (SearchRule rule : List.of(overrideFor(name), fallbackFor(name))) {
            for (SearchPlace place : places(rule, environment.given(rule.label()))) {
                if (environment.isRestricted()) {
                    ignored.add(new IgnoredPlace(place, IgnoredPlace.Reason.RESTRICTED));
                }
            }
        }
        return ignored;
    }

    @Override
    public List<String> defaultDirectories() {
        return List.of("/usr/local/lib", "/opt/homebrew/lib", "/opt/local/lib");
    }

    @Override
    public List<String> configuredDirectories() {
        return List.of();
    }

    @Override
    public List<SearchPlace> placesNamedFor(LoadedObject object) {
        List<SearchPlace> places = rpathsOf(object);
        for (SearchRule rule : VARIABLES) {
            places.addAll(places(rule, environment.given(rule.label())));
        }
        // An override hides the file that the load command itself leads to.
        Set<String> seen = new HashSet<>();
        for (Request request : object.requests()) {
            for (Stop stop : plainStopsFor(request.name(), object, false)) {
                String directory = PathNames.parent(stop.path());
                if (!MacOs.isOsPath(stop.path()) && seen.add(stop.place().rule() + directory)) {
                    places.add(new SearchPlace(stop.place().rule(), directory, directory, null));
                }
            }
        }
        return places;
    }
}
