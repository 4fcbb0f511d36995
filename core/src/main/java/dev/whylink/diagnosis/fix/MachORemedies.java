package dev.whylink.diagnosis.fix;

import dev.whylink.binary.Reference;
import dev.whylink.binary.macho.Links;
import dev.whylink.binary.macho.MachOFile;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.loader.Machine;
import dev.whylink.loader.Outcome;
import dev.whylink.loader.Request;
import dev.whylink.loader.SearchPlace;
import dev.whylink.loader.SearchRule;
import dev.whylink.loader.dyld.Dyld;
import dev.whylink.model.Step;
import dev.whylink.util.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fixes for macOS processes: linker flags, {@code install_name_tool}, {@code codesign} and the variables of dyld. */
public final class MachORemedies implements Remedies {
    private static final String RPATH = "@rpath/";
    private static final String INSERT = "DYLD_INSERT_LIBRARIES";

    private final Machine machine;

    private MachORemedies(Machine machine) {
        this.machine = machine;
    }

    public static Remedies of(Outcome outcome) {
        return new MachORemedies(outcome.machine());
    }

    @Override
    public List<Offer> makeFindable(Request request, List<Library> copies) {
        Offer byVariable = Offer.forEach(copies, copy -> searchFirst(request, copy));
        return request.relation() == Step.Relation.NEEDS
                ? List.of(Offer.forEach(copies, copy -> pointAt(request, copy)), byVariable)
                : List.of(byVariable);
    }

    private List<Remedy> pointAt(Request request, Library copy) {
        LoadedObject user = request.requester();
        String name = request.name();
        List<Remedy> variants = new ArrayList<>();
        String directory = name.startsWith(RPATH) ? directoryAbove(copy, name.substring(RPATH.length())) : null;
        for (String rpath : directory == null ? List.<String>of() : Spellings.of(user, directory, ownDirectory())) {
            variants.add(InstallNameTool.addRpath(user, rpath)
                    .lastingAs("link " + user.name() + " with " + Spellings.flag("-Wl,-rpath,", rpath)));
        }
        for (String place : Spellings.of(user, copy.directory(), ownDirectory())) {
            String path = PathNames.join(place, copy.name());
            variants.add(InstallNameTool.change(user, name, path)
                    .lastingAs("link " + copy.name() + " with -install_name " + path + ", then link " + user.name()
                            + " again"));
        }
        return variants;
    }

    /** The directory from which {@code tail} leads to the copy, or null. */
    private static @Nullable String directoryAbove(Library copy, String tail) {
        String path = copy.path();
        return path.endsWith("/" + tail) ? path.substring(0, Math.max(1, path.length() - tail.length() - 1)) : null;
    }

    private List<Remedy> searchFirst(Request request, Library copy) {
        String framework = Dyld.frameworkPart(request.name());
        String directory = framework == null ? copy.directory() : directoryAbove(copy, framework);
        SearchRule variable = framework == null ? SearchRule.DYLD_LIBRARY_PATH : SearchRule.DYLD_FRAMEWORK_PATH;
        return directory == null
                ? List.of()
                : List.of(putFirst(variable.label(), directory, "have dyld search " + directory + " first"));
    }

    private Remedy putFirst(String variable, String element, String summary) {
        List<String> elements = without(variable, element);
        elements.addFirst(element);
        return Remedy.variable(false, summary, variable, String.join(":", elements));
    }

    private List<String> without(String variable, String element) {
        List<String> elements = Texts.words(machine.variable(variable), ":");
        elements.removeIf(element::equals);
        return elements;
    }

    @Override
    public List<Offer> prefer(Request request, List<Library> copies) {
        List<Offer> offers = new ArrayList<>(makeFindable(request, copies));
        SearchPlace place = request.attempts().isEmpty()
                ? null
                : request.attempts().getLast().place();
        if (place != null
                && (place.rule() == SearchRule.DYLD_LIBRARY_PATH || place.rule() == SearchRule.DYLD_FRAMEWORK_PATH)) {
            String variable = place.rule().label();
            offers.addFirst(Offer.of(Remedy.variable(
                    true,
                    "take " + place.directory() + " out of " + variable,
                    variable,
                    String.join(":", without(variable, place.written())))));
        } else if (place != null && place.owner() != null) {
            offers.addFirst(Offer.of(InstallNameTool.deleteRpath(
                            place.owner(),
                            place.written(),
                            "take " + place.written() + " out of the installed file's run paths")
                    .lastingAs("link " + place.owner().name() + " without "
                            + Spellings.flag("-Wl,-rpath,", place.written()))));
        }
        return offers;
    }

    /** No tool of Apple's adds a dependency to a linked file. */
    @Override
    public List<Offer> addDependency(LoadedObject user, Library provider) {
        Edit linked = InstallNameTool.patch(user, links -> links.withDylib(provider.path()));
        String advice = "link " + user.name() + " with " + provider.path();
        // A new link would also redirect a two-level import, which no replay can do.
        boolean twoLevel = provider.meets(user.binary().references()).stream().anyMatch(Reference::isTwoLevel);
        return List.of(
                Offer.of(twoLevel ? Remedy.advice(advice) : Remedy.advice(advice, linked)), insert(provider.path()));
    }

    private Offer insert(String path) {
        return Offer.of(putFirst(INSERT, path, "load " + PathNames.name(path) + " at start-up"));
    }

    @Override
    public List<Offer> makeGlobal(LoadedObject provider) {
        return Remedies.openGlobally(provider);
    }

    @Override
    public List<Offer> overcome(Failure.Refused refused) {
        LoadedObject object = refused.object();
        String name = object.name();
        return switch (refused.refusal()) {
            case UNSIGNED -> List.of(Offer.of(InstallNameTool.sign(object)));
            case DUPLICATE_RPATH -> {
                String rpath = Objects.requireNonNull(
                        Links.firstRepeat(((MachOFile) object.binary()).links().rpaths()));
                yield List.of(Offer.of(InstallNameTool.deleteRpath(
                                object, rpath, "delete one of the two from the installed file")
                        .lastingAs("link " + name + " with " + Spellings.flag("-Wl,-rpath,", rpath) + " only once")));
            }
            case DUPLICATE_DEPENDENCY -> List.of(Offer.advice("link " + name + " again, naming each library once"));
            case WRONG_PLATFORM -> List.of(Offer.advice("use a build of " + name + " for this process's platform"));
            case NEWER_OS ->
                List.of(Offer.advice("build " + name
                        + " for an earlier macOS (MACOSX_DEPLOYMENT_TARGET), or run it on a later one"));
            default -> List.of();
        };
    }

    @Override
    public String exportFromProgram(String program) {
        return "link " + program + " with -Wl,-export_dynamic, and strip it with -x at most, which keeps its exports";
    }

    @Override
    public String ownDirectory() {
        return "@loader_path";
    }

    @Override
    public String catchUndefined() {
        return "linking without -undefined dynamic_lookup";
    }
}
