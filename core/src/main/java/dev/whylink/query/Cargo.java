package dev.whylink.query;

import dev.whylink.binary.BadBinaryException;
import dev.whylink.binary.Binary;
import dev.whylink.binary.Inspection;
import dev.whylink.binary.Unusable;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.model.PackageNeeds;
import dev.whylink.model.Remark;
import dev.whylink.pack.Installation;
import dev.whylink.pack.Parcel;
import dev.whylink.pack.WheelPolicy;
import dev.whylink.util.Parallel;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The native files of the packages, sorted by platform, and what they expect from outside. */
final class Cargo {
    private static final String OTHER_SYSTEM = "their system is not here";

    /** The files of one package for one platform. */
    private static final class Hold {
        final List<Binary> binaries = new ArrayList<>();
        final Floors floors = new Floors();
        boolean simulated = true;
        int files;
    }

    private final Installation installation;
    private final Trust trust;
    private final Map<String, Map<String, Hold>> holds = new HashMap<>();
    private final Map<String, PackageNeeds.Outside> resolved = new ConcurrentHashMap<>();

    Cargo(Installation installation, Trust trust) {
        this.installation = installation;
        this.trust = trust;
    }

    List<Input> admit(Session session, List<Input> inputs, boolean inImage) {
        if (installation.parcels().isEmpty() && !inImage) {
            return inputs;
        }
        List<Inspection> inspections = Parallel.map(inputs, input -> session.machine.inspect(input.file()));
        ForeignBuilds foreign = new ForeignBuilds(session, trust);
        boolean anyNative = false;
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            if (inspections.get(i) instanceof Binary binary && installation.ownerOf(input.file()) != null) {
                String soname = binary.soname();
                trust.hold(PathNames.name(input.path()), binary);
                trust.hold(PathNames.name(soname == null ? input.path() : soname), binary);
                anyNative |= !foreign.isForeign(input.path(), binary);
            }
        }
        // With nothing for the root that the user chose, the answer is that the package does not load there.
        boolean judgesAll = session.settings.root() != null && !anyNative;
        List<Input> admitted = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            Parcel parcel = installation.ownerOf(input.file());
            Inspection inspection = inspections.get(i);
            if (parcel != null
                    ? stow(session, foreign, parcel, input, inspection, judgesAll)
                    : !foreign.isSpare(input, inspection)) {
                admitted.add(input);
            }
        }
        return admitted;
    }

    /** Returns whether the survey is to answer for the file. */
    private boolean stow(
            Session session,
            ForeignBuilds foreign,
            Parcel parcel,
            Input input,
            Inspection inspection,
            boolean judgesAll) {
        if (inspection instanceof Unusable && ForeignBuilds.isWindowsLibrary(input.path())) {
            Hold hold = holdFor(parcel, "Windows (not read)");
            hold.simulated = false;
            hold.files++;
        }
        if (!(inspection instanceof Binary binary)
                || (binary.kind() != Binary.Kind.PROGRAM && binary.kind() != Binary.Kind.LIBRARY)
                || session.wantedSlices(binary).isEmpty()) {
            return true;
        }
        boolean simulated = judgesAll || !foreign.isForeign(input.path(), binary);
        try {
            for (Binary slice : session.wantedSlices(binary)) {
                Hold hold = holdFor(parcel, ForeignBuilds.platformOf(input.path(), slice));
                hold.floors.add(input.path(), slice, name -> trust.held(name, slice) == null);
                hold.simulated &= simulated;
                hold.binaries.add(slice);
                hold.files++;
            }
            foreign.checkClaims(parcel, input, binary);
            if (!simulated) {
                foreign.judge(input, binary);
            }
            return simulated;
        } catch (BadBinaryException e) {
            return true;
        }
    }

    private Hold holdFor(Parcel parcel, String platform) {
        return holds.computeIfAbsent(parcel.path(), _ -> new TreeMap<>()).computeIfAbsent(platform, _ -> new Hold());
    }

    /** A library counts as found if any process finds it: a plugin may fail alone, and load in its host. */
    void observe(Outcome outcome) {
        for (Request request : installation.parcels().isEmpty() ? List.<Request>of() : outcome.requests()) {
            Parcel parcel = installation.ownerOf(request.requester().file());
            if (parcel == null) {
                continue;
            }
            String key = keyOf(parcel, request.requester().binary(), request.name());
            PackageNeeds.Outside known = resolved.get(key);
            if (known == null || (known.path() == null && request.result() != null)) {
                String path = request.result() == null ? null : request.result().path();
                resolved.merge(
                        key,
                        new PackageNeeds.Outside(request.name(), path, reasonFor(outcome, request)),
                        (first, second) -> first.path() != null ? first : second);
            }
        }
    }

    /** A request that has no result and is no failure is for a library that lives in the shared cache of macOS. */
    private @Nullable String reasonFor(Outcome outcome, Request request) {
        boolean settled = request.result() != null;
        for (Failure failure : outcome.failures()) {
            settled |= failure instanceof Failure.MissingLibrary missing
                    && missing.name().equals(request.name());
        }
        if (settled || !(request.requester().binary() instanceof MachOFile)) {
            return trust.reasonFor(request);
        }
        return "part of macOS, or linked weakly";
    }

    private static String keyOf(Parcel parcel, Binary user, String name) {
        return parcel.path() + "\0" + user.architecture().name() + "\0" + name;
    }

    List<PackageNeeds> needs() {
        List<PackageNeeds> all = new ArrayList<>();
        for (Parcel parcel : installation.parcels()) {
            List<PackageNeeds.Build> builds = new ArrayList<>();
            holds.getOrDefault(parcel.path(), Map.of()).forEach((platform, hold) -> {
                PackageNeeds.Build build = new PackageNeeds.Build(
                        platform, hold.files, hold.simulated, outside(parcel, hold), hold.floors.newest());
                builds.add(hold.simulated ? 0 : builds.size(), build);
            });
            all.add(new PackageNeeds(parcel.path(), parcel.kind().title(), parcel.home(), builds));
        }
        return all;
    }

    /** A line for each wheel that needs more than its tag allows. It may well load here, so this is no finding. */
    List<Remark> brokenPromises() {
        List<Remark> remarks = new ArrayList<>();
        for (Parcel parcel : installation.parcels()) {
            List<String> names = unbundled(parcel);
            if (!names.isEmpty()) {
                remarks.add(new Remark(
                        Remark.Kind.ANSWER,
                        parcel.path(),
                        "needs " + Words.list(names)
                                + " from outside, which its tag does not allow; auditwheel repair bundles "
                                + Words.them(names.size())));
            }
        }
        return remarks;
    }

    /** The libraries that a wheel leaves to the system against its policy, and that belong in it. */
    List<String> unbundled(Parcel parcel) {
        WheelPolicy policy = WheelPolicy.of(parcel);
        if (policy == null) {
            return List.of();
        }
        Set<String> names = new TreeSet<>();
        for (Hold hold : holds.getOrDefault(parcel.path(), Map.of()).values()) {
            for (Binary binary : hold.binaries) {
                for (String name : binary.needed()) {
                    if (binary instanceof ElfFile
                            && !policy.allows(name)
                            && !trust.hasOtherSource(parcel, binary, name)) {
                        names.add(name);
                    }
                }
            }
        }
        return List.copyOf(names);
    }

    private List<PackageNeeds.Outside> outside(Parcel parcel, Hold hold) {
        Map<String, PackageNeeds.Outside> libraries = new TreeMap<>();
        for (Binary binary : hold.binaries) {
            for (String name : binary.needed()) {
                PackageNeeds.Outside library = hold.simulated ? resolved.get(keyOf(parcel, binary, name)) : null;
                if (library == null && trust.held(name, binary) == null) {
                    libraries.putIfAbsent(name, new PackageNeeds.Outside(name, null, OTHER_SYSTEM));
                } else if (library != null && !isOwn(parcel, library.path())) {
                    libraries.put(name, library);
                }
            }
        }
        return List.copyOf(libraries.values());
    }

    private boolean isOwn(Parcel parcel, @Nullable String path) {
        Parcel owner =
                path == null ? null : installation.ownerOf(installation.files().find(path));
        return owner != null && owner.path().equals(parcel.path());
    }
}
