package dev.whylink.loader.dyld;

import dev.whylink.WhylinkException;
import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.macho.MachOArchitecture;
import dev.whylink.binary.macho.TextStub;
import dev.whylink.binary.macho.Versions;
import dev.whylink.fs.FileNode;
import dev.whylink.fs.FileTree;
import dev.whylink.loader.Candidate;
import dev.whylink.loader.Machine;
import dev.whylink.util.Ini;
import dev.whylink.util.Texts;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The macOS that files are judged for, and what is known of the libraries that it keeps in its shared cache. */
public final class MacOs {
    private static final List<String> OS_DIRECTORIES =
            List.of("/usr/lib/", "/System/Library/", "/System/iOSSupport/", "/System/DriverKit/");
    private static final long NEWEST = Long.MAX_VALUE;

    /** The facts in {@code macos.ini}. */
    private static final class Known {
        static final Ini FACTS = Ini.read(MacOs.class, "macos.ini").getFirst();
    }

    private final long version;
    private final Machine machine;
    private final @Nullable FileTree sdk;
    private final Map<String, Optional<Candidate>> stubs = new ConcurrentHashMap<>();

    private MacOs(long version, Machine machine, @Nullable FileTree sdk) {
        this.version = version;
        this.machine = machine;
        this.sdk = sdk;
    }

    /** The newest macOS, with the stubs of the machine's own files, unless {@link #state} has said otherwise. */
    static MacOs of(Machine machine) {
        return machine.runMemo(MacOs.class, _ -> new MacOs(NEWEST, machine, null));
    }

    /** Sets the target of a run, before its first simulation. */
    public static void state(Machine machine, @Nullable String version, @Nullable FileTree sdk) {
        long packed = version == null ? NEWEST : Versions.parse(version);
        if (packed < Versions.of(10, 0)) {
            throw new WhylinkException("--macos " + version + " is not a version of macOS, such as 10.15 or 14");
        }
        machine.runMemo(MacOs.class, _ -> new MacOs(packed, machine, sdk));
    }

    long version() {
        return version;
    }

    boolean isAtLeast(int major, int minor) {
        return version >= Versions.of(major, minor);
    }

    /** dyld was rewritten for macOS 12. */
    boolean hasOldDyld(MachOArchitecture architecture) {
        return architecture.isRetired() || !isAtLeast(12, 0);
    }

    static boolean isOsPath(String path) {
        for (String directory : OS_DIRECTORIES) {
            if (path.startsWith(directory)) {
                return true;
            }
        }
        return false;
    }

    /** For a path that a search made up. One that a file names in full needs no such backing. */
    static boolean isKnownLibrary(String path) {
        return Known.FACTS.matches("libraries", path);
    }

    /** Whether a name, without its underscore, is one that every macOS defines. */
    static boolean isKnownSymbol(String name) {
        return Known.FACTS.matches("symbols", Texts.split(name, "$").getFirst());
    }

    /** The stub that stands for a library of the OS, or null. */
    @Nullable
    Candidate stubFor(String path, MachOArchitecture architecture) {
        return stubs.computeIfAbsent(architecture.name() + path, _ -> readStub(path, architecture))
                .orElse(null);
    }

    private Optional<Candidate> readStub(String path, MachOArchitecture architecture) {
        String stem = path.endsWith(".dylib") ? path.substring(0, path.length() - ".dylib".length()) : path;
        FileNode file = (sdk == null ? machine.files() : sdk).find(stem + ".tbd");
        try {
            return Optional.ofNullable(file.isFile() ? TextStub.read(file, architecture) : null)
                    .map(stub -> new Candidate(path, file, Candidate.Verdict.CHOSEN, stub));
        } catch (BadBinaryException e) {
            if (sdk != null) {
                throw new WhylinkException(file.hostPath() + " " + e.getMessage());
            }
            // Nobody asked for this stub, and dyld itself reads none.
            machine.assume(path + " has what is asked of it, since " + file.path() + " " + e.getMessage());
            return Optional.empty();
        }
    }
}
