package dev.whylink.diagnosis.fix;

import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.elf.ElfFile;
import dev.whylink.binary.elf.Segment;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.diagnosis.reach.Reach;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.SearchRule;
import dev.whylink.model.Step;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Fixes for ELF processes: linker flags, {@code patchelf}, {@code ldconfig} and the loader's variables. */
public final class ElfRemedies implements Remedies {
    private static final String PRELOAD = "LD_PRELOAD";
    private static final String TUNABLES = "GLIBC_TUNABLES";

    private final Outcome outcome;
    private final Machine machine;
    private final ElfSearchPaths searchPaths;

    public ElfRemedies(Outcome outcome, Reach reach) {
        this.outcome = outcome;
        machine = outcome.machine();
        searchPaths = new ElfSearchPaths(outcome, reach);
    }

    @Override
    public List<Offer> makeFindable(Request request, List<Library> copies) {
        if (request.name().contains("/")) {
            return request.relation() == Step.Relation.NEEDS
                    ? List.of(Offer.forEach(copies, copy -> renameNeed(request, copy)))
                    : List.of();
        }
        return List.of(
                Offer.forEach(copies, copy -> searchPaths.appendThroughout(request.requester(), copy.directory())),
                Offer.forEach(copies, copy -> List.of(searchPaths.extendLibraryPath(copy.directory()))));
    }

    private static List<Remedy> renameNeed(Request request, Library copy) {
        LoadedObject user = request.requester();
        return List.of(
                Patchelf.replaceNeeded(user, request.name(), copy.name())
                        .toRemedy("have the installed file search for it by name")
                        .lastingAs("link " + copy.name() + " with " + Spellings.flag("-Wl,-soname,", copy.name())
                                + ", then link " + user.name() + " again"),
                Patchelf.replaceNeeded(user, request.name(), copy.path())
                        .toRemedy("have the installed file name its new place"));
    }

    @Override
    public List<Offer> prefer(Request request, List<Library> copies) {
        if (request.relation() == Step.Relation.PRELOADS) {
            List<String> kept = Texts.words(machine.variable(PRELOAD), " :");
            kept.removeIf(request.name()::equals);
            return List.of(Offer.of(Remedy.variable(
                    true, "take " + request.name() + " out of " + PRELOAD, PRELOAD, String.join(":", kept))));
        }
        if (request.name().contains("/")) {
            return makeFindable(request, copies);
        }
        SearchPlace place = request.attempts().isEmpty()
                ? SearchPlace.of(SearchRule.PATH)
                : request.attempts().getLast().place();
        Offer byVariable = Offer.forEach(
                copies,
                copy -> List.of(searchPaths.putFirstInLibraryPath(copy.directory()), preload(copy.path(), true)));
        if (place.rule() == SearchRule.LIBRARY_PATH) {
            return List.of(Offer.of(searchPaths.dropFromLibraryPath(place)), byVariable);
        }
        LoadedObject owner = Objects.requireNonNullElse(place.owner(), request.requester());
        List<Offer> offers = new ArrayList<>(place.rule().isRecorded() ? List.of() : refreshCache());
        offers.add(Offer.forEach(copies, copy -> searchPaths.prepend(owner, copy.directory())));
        offers.add(byVariable);
        return offers;
    }

    @Override
    public List<Offer> addDependency(LoadedObject user, Library provider) {
        String link = "link " + user.name() + " with " + LibraryNames.linkOption(provider.linkName());
        String summary = "add the dependency to the installed file";
        Offer patch = () -> List.of(
                Patchelf.addNeeded(user, provider.linkName())
                        .toRemedy(summary)
                        .lastingAs(
                                outcome.system().defaultDirectories().contains(provider.directory())
                                        ? link
                                        : link + " " + Spellings.flag("-L", provider.directory())),
                Patchelf.addNeeded(user, provider.path())
                        .toRemedy(summary)
                        .lastingAs(link + " " + Spellings.flag("-L", provider.directory()) + " "
                                + Spellings.flag("-Wl,-rpath,", provider.directory())));
        Remedy preload = preload(provider.path(), false);
        // The provider may need others that lie beside it.
        return List.of(patch, () -> List.of(preload, preload.and(searchPaths.extendLibraryPath(provider.directory()))));
    }

    private Remedy preload(String path, boolean first) {
        List<String> paths = Texts.words(machine.variable(PRELOAD), " :");
        paths.add(first ? 0 : paths.size(), path);
        return Remedy.variable(
                false, "load " + PathNames.name(path) + " at start-up", PRELOAD, String.join(":", paths));
    }

    @Override
    public List<Offer> makeGlobal(LoadedObject provider) {
        List<Offer> offers = new ArrayList<>(Remedies.openGlobally(provider));
        offers.add(Offer.of(preload(provider.path(), false)));
        return offers;
    }

    @Override
    public List<Offer> refreshCache() {
        List<String> argv = machine.isThisMachine()
                ? List.of("ldconfig")
                : List.of("ldconfig", "-r", machine.files().find("/").hostPath());
        return List.of(Offer.of(Remedy.command(
                true,
                "bring the loader's cache up to date, as root",
                argv,
                Edit.ofMachine(Machine::withCacheRefreshed))));
    }

    @Override
    public List<Offer> useInterpreter(LoadedObject program, String interpreter) {
        return List.of(Offer.of(Patchelf.setInterpreter(program, interpreter)
                .toRemedy("have the installed file use this system's loader")
                .lastingAs(
                        "link " + program.name() + " with " + Spellings.flag("-Wl,--dynamic-linker=", interpreter))));
    }

    @Override
    public List<Offer> overcome(Failure.Refused refused) {
        LoadedObject object = refused.object();
        String rebuild = rebuildAgainst(refused.refusal(), object.name());
        Offer atStartUp = Offer.of(preload(object.path(), false));
        return switch (refused.refusal()) {
            case STATIC_TLS ->
                List.of(
                        Offer.advice(rebuild),
                        atStartUp,
                        Offer.of(tunable("glibc.rtld.optional_static_tls", staticTlsWanted(), "enlarge the reserve")));
            case EXECUTABLE_STACK ->
                List.of(
                        Offer.of(Patchelf.clearExecutableStack(object)
                                .toRemedy(
                                        "clear the flag, unless the code runs trampolines on its stack (patchelf 0.18 or later)")
                                .lastingAs(rebuild)),
                        Offer.of(
                                tunable(
                                        "glibc.rtld.execstack",
                                        2,
                                        "start with an executable stack, which makes attacks easier (glibc 2.42, or Debian's 2.41)")));
            case NO_DLOPEN -> List.of(Offer.advice(rebuild), atStartUp);

            default -> List.of(Offer.advice(rebuild));
        };
    }

    /** How to build a file so that the loader does not refuse it. */
    public static String rebuildAgainst(Failure.Refusal refusal, String name) {
        return switch (refusal) {
            case STATIC_TLS ->
                "build " + name
                        + ", and the code that uses its thread-local variables, without -ftls-model=initial-exec";
            case EXECUTABLE_STACK -> "link " + name + " with -Wl,-z,noexecstack";
            case NO_DLOPEN -> "link " + name + " without -z nodlopen";
            case ISA_LEVEL -> "build " + name + " for an older processor (-march=x86-64), or run it on a newer one";
            case RELR ->
                "link " + name + " without packed relocations (no -z pack-relative-relocs, no --pack-dyn-relocs)";
            default -> "use a build of " + name + " for this system";
        };
    }

    /** Room for every opened file's TLS, so that one setting serves all findings of the process. */
    private long staticTlsWanted() {
        long bytes = 1024;
        for (LoadedObject object : outcome.objects()) {
            Segment tls = object.opening() == null ? null : ((ElfFile) object.binary()).tlsSegment();
            bytes += tls == null ? 0 : tls.memorySize() + tls.alignment();
        }
        return Math.ceilDiv(bytes, 1024) * 1024;
    }

    private Remedy tunable(String name, long value, String summary) {
        List<String> settings = Texts.words(machine.variable(TUNABLES), ":");
        settings.removeIf(setting -> setting.startsWith(name + "="));
        settings.add(name + "=" + value);
        return Remedy.variable(false, summary, TUNABLES, String.join(":", settings));
    }

    @Override
    public String exportFromProgram(String program) {
        return "link " + program + " with -rdynamic (-Wl,--export-dynamic; in CMake, ENABLE_EXPORTS)";
    }
}
