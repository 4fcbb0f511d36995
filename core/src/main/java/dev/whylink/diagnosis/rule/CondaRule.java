package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Binary;
import dev.whylink.binary.LibraryNames;
import dev.whylink.binary.elf.Libc;
import dev.whylink.diagnosis.fix.Offer;
import dev.whylink.diagnosis.fix.Remedy;
import dev.whylink.diagnosis.reach.CondaPackage;
import dev.whylink.diagnosis.reach.KnownLibraries;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.model.Cause;
import dev.whylink.model.Fix;
import dev.whylink.util.Stanza;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A conda package takes its libraries from its environment, so neither the system's packages nor a rebuild is the fix. */
public final class CondaRule {
    /** With these causes no copy in reach will do. */
    private static final Set<Cause> UNMET =
            Set.of(Cause.NOT_INSTALLED, Cause.OTHER_SONAME, Cause.TOO_OLD, Cause.REMOVED);

    private final Context context;
    private final Draft draft;
    private final CondaPackage owner;
    private final String library;

    private CondaRule(Context context, Draft draft, CondaPackage owner, String library) {
        this.context = context;
        this.draft = draft;
        this.owner = owner;
        this.library = library;
    }

    /** Rewrites the advice of a draft whose file belongs to a conda package. */
    public static void review(Draft draft, Failure fault, Context context) {
        String lacking = fault instanceof Failure.MissingLibrary missing ? missing.name() : draft.culprit();
        if (lacking != null && fault.isFatal()) {
            context.packages()
                    .condaOwnerOf(fault.object().path())
                    .filter(_ -> !comesWithSystem(context, lacking))
                    .ifPresent(owner -> new CondaRule(context, draft, owner, PathNames.name(lacking)).advise());
        }
    }

    private static boolean comesWithSystem(Context context, String path) {
        return Libc.namedBy(PathNames.name(path)) != null
                || (context.machine().inspect(path) instanceof Binary binary
                        && (binary.isPartOfOs() || ShadowedRule.isPartOfLoader(binary)));
    }

    private void advise() {
        boolean unmet = UNMET.contains(draft.cause());
        List<String> absent = owner.absentDependencies();
        Optional<CondaPackage> present = draft.evidencePaths().stream()
                .flatMap(path -> context.packages().condaOwnerOf(path).stream())
                .filter(other -> other.prefix().equals(owner.prefix()))
                .findFirst();
        Optional<String> named = Stream.concat(present.map(CondaPackage::name).stream(), likelyPackages())
                .flatMap(name -> owner.depends().stream()
                        .filter(spec -> Stanza.nameIn(spec).equals(name)))
                .findFirst();
        if (named.isPresent() && absent.contains(named.get()) && present.isEmpty()) {
            if (unmet) {
                draft.withoutAdvice()
                        .saying(PathNames.name(draft.object()) + " needs package " + Stanza.nameIn(named.get())
                                + ", which its conda environment lacks");
            }
            install(List.of(named.get()));
        } else if (unmet && named.isPresent() && !absent.contains(named.get())) {
            draft.withoutAdvice();
            renew(named.get(), owner.neighbour(Stanza.nameIn(named.get())).orElseThrow());
        } else if (unmet && !KnownLibraries.isHardware(library)) {
            if (draft.cause() != Cause.NOT_INSTALLED) {
                draft.withoutAdvice()
                        .advise("install the release of "
                                + present.map(other -> "package " + other.name())
                                        .orElse(library) + " that package "
                                + owner.name() + " was built for, with conda, into " + owner.prefix());
            }
            if (!absent.isEmpty()) {
                install(absent);
            }
        }
    }

    /** Older recipes name the compiler's libraries with -ng. */
    private Stream<String> likelyPackages() {
        String stem = LibraryNames.family(library).toLowerCase(Locale.ROOT);
        return Stream.concat(
                KnownLibraries.condaPackageOf(library).stream().flatMap(name -> Stream.of(name, name + "-ng")),
                Stream.of(stem, stem.replaceFirst("^lib", "")));
    }

    private void install(List<String> specs) {
        draft.detail(
                "Package " + owner.name() + " requires " + Words.list(specs) + ", which " + owner.prefix() + " lacks.");
        conda("install what package " + owner.name() + " requires", List.of("install"), specs);
    }

    /** Conda does nothing when it is asked to install what it believes to be there. */
    private void renew(String spec, CondaPackage installed) {
        draft.detail("Package " + owner.name() + " requires " + spec + ", and " + owner.prefix() + " has "
                + installed.name() + " " + installed.version() + ".");
        if (installed.hasLost(library)) {
            conda(
                    "restore the files of package " + installed.name(),
                    List.of("install", "--force-reinstall"),
                    List.of(spec));
        } else if (draft.cause() == Cause.TOO_OLD && meetsLowerBound(installed.version(), spec)) {
            conda("update package " + installed.name(), List.of("update"), List.of(installed.name()));
        } else {
            conda("install what package " + owner.name() + " requires", List.of("install"), List.of(spec));
        }
    }

    private static boolean meetsLowerBound(String version, String spec) {
        String bounds = spec.substring(Stanza.nameIn(spec).length()).strip();
        return bounds.isEmpty()
                || (bounds.startsWith(">=")
                        && Texts.compareVersions(version, bounds.substring(2).split("[, |]", -1)[0]) >= 0);
    }

    /** Conda writes the prefix into files, so it cannot mend another machine's environment from here. */
    private void conda(String summary, List<String> verb, List<String> specs) {
        List<String> argv = new ArrayList<>(List.of("conda"));
        Stream.of(verb, List.of("-p", owner.prefix()), specs).forEach(argv::addAll);
        Fix fix = context.machine().isThisMachine()
                ? new Fix(Fix.Kind.COMMAND, false, true, summary, argv, Map.of())
                : Fix.advice(false, true, summary + ", with conda " + String.join(" ", verb) + " on that system");
        draft.offerFirst(Offer.of(new Remedy(List.of(fix), null)));
    }
}
