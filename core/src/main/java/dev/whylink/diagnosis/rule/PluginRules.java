package dev.whylink.diagnosis.rule;

import dev.whylink.binary.Binary;
import dev.whylink.diagnosis.reach.Library;
import dev.whylink.fs.PathNames;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import dev.whylink.runtime.PluginFault;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.List;

/** Findings that concern a plugin's runtime or host, rather than the loader. */
public final class PluginRules {
    private PluginRules() {}

    /** {@code chain} ends at the plugin, or at the manifest that is at fault. */
    public static Draft rejected(PluginFault fault, List<Step> chain, String arch) {
        Cause cause = switch (fault.kind()) {
            case MANIFEST -> Cause.BAD_MANIFEST;
            case ENTRY_POINT -> Cause.MISSING_ENTRY_POINT;
            case ABI -> Cause.PLUGIN_ABI;
        };
        String path = chain.getLast().path();
        return new Draft(Code.BAD_PLUGIN, cause, path, arch, chain)
                .when(When.DLOPEN)
                .subject(fault.subject())
                .saying(PathNames.name(path) + " " + fault.description())
                .symptom("is rejected by its runtime")
                .advise(fault.advice());
    }

    /** A {@code dlopen} that really failed, and that succeeds in the model. */
    public static Draft failedUnforeseen(List<Step> chain, String name, String loaderSaid, Binary program) {
        return new Draft(
                        Code.LOAD_REFUSED,
                        Cause.UNKNOWN,
                        chain.getLast().path(),
                        program.architecture().name(),
                        chain)
                .when(When.DLOPEN)
                .subject(name)
                .saying("opening " + name + " did not succeed, and its files do not show why")
                .symptom(loaderSaid.isEmpty() ? "was not opened" : loaderSaid)
                .detail(
                        "A constructor may have ended the process, or the files or the working directory have changed since.");
    }

    /** A file that the loader could not find a library for, and that is gone by now. */
    public static Draft vanished(List<Step> toOpener, String path, String needed, Binary program) {
        List<Step> chain = new ArrayList<>(toOpener);
        chain.add(new Step(Step.Relation.OPENS, path));
        return new Draft(
                        Code.LIBRARY_NOT_FOUND,
                        Cause.UNKNOWN,
                        path,
                        program.architecture().name(),
                        chain)
                .when(When.DLOPEN)
                .subject(needed)
                .saying(PathNames.name(path) + " needs " + needed + ", which the loader did not find")
                .symptom("needs " + needed + "; the search finds none")
                .detail("The file is gone by now, so its search cannot be replayed.")
                .advise("check the jar or package that it was unpacked from, or a copy of it, with whylink");
    }

    /** A library that loads only in a process which brings {@code provider} along, as its users do. */
    public static Draft underlinked(
            Context context, Failure.UndefinedSymbols fault, Library provider, Severity severity, String why) {
        LoadedObject user = fault.object();
        int met = provider.meets(fault.references()).size();
        return symbolsOf(fault, Draft.about(user, Code.HAZARD, Cause.UNDERLINKED))
                .severity(severity)
                .saying(user.name() + " relies on others to load " + provider.linkName())
                .evidence(
                        provider.path(),
                        "defines " + (met == fault.references().size() ? Words.all(met) : met + " of them") + ", and "
                                + why)
                .offer(context.remedies().addDependency(user, provider).subList(0, 1));
    }

    /** A plugin of a known kind whose host is not here. */
    public static Draft hostless(Failure.UndefinedSymbols fault, String title) {
        return symbolsOf(fault, Draft.about(fault.object(), Code.HAZARD, Cause.NO_HOST))
                .severity(Severity.NOTE)
                .rootedIn(title)
                .saying(fault.object().name() + " is " + Words.article(title) + " whose host was not found")
                .detail("What it needs from the host is taken on trust; --host names one.");
    }

    private static Draft symbolsOf(Failure.UndefinedSymbols fault, Draft draft) {
        return draft.subjects(fault.references().stream()
                        .map(reference -> new Subject(reference.name(), Unresolved.display(reference)))
                        .toList())
                .symptom(done -> "needs " + done.listed() + ", which it does not link");
    }
}
