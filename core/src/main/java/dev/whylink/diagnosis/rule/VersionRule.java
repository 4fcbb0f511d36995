package dev.whylink.diagnosis.rule;

import dev.whylink.diagnosis.reach.Library;
import dev.whylink.loader.Failure;
import dev.whylink.loader.LoadedObject;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import dev.whylink.model.Subject;
import dev.whylink.symbol.SymbolName;
import dev.whylink.util.Texts;
import dev.whylink.util.Words;
import java.util.List;

/** A loaded library lacks a symbol version: a better copy is being shadowed, or there is none. */
public final class VersionRule {
    private VersionRule() {}

    public static Draft explain(Context context, Failure.MissingVersions failure) {
        LoadedObject user = failure.object();
        LoadedObject provider = failure.provider();
        List<String> versions = failure.versions().stream()
                .sorted(Texts::compareVersions)
                .toList()
                .reversed();
        List<Library> better = context.otherCopiesOf(provider).stream()
                .filter(copy -> copy.hasVersions(versions) && ShadowedRule.canReplace(provider, copy))
                .toList();
        List<Library> own = better.isEmpty() && ShadowedRule.isPartOfLoader(provider.binary())
                ? ShadowedRule.systemCopiesOfStray(context, user)
                : List.of();
        Draft draft = Draft.about(
                        user,
                        Code.VERSION_NOT_FOUND,
                        better.isEmpty() && own.isEmpty() ? Cause.TOO_OLD : Cause.SHADOWED)
                .blaming(provider.file())
                .subjects(versions.stream().map(Subject::plain).toList())
                .symptom("needs " + (versions.size() == 1 ? "version " : "versions ") + Words.list(versions) + " of "
                        + provider.name());
        List<String> forcing = user.binary().references().stream()
                .filter(reference -> reference.version() != null && versions.contains(reference.version()))
                .map(reference ->
                        Unresolved.shorten(SymbolName.of(reference.name()).display()) + reference.versionSuffix())
                .toList();
        if (!forcing.isEmpty()) {
            draft.detail(user.name() + " needs " + Words.them(versions.size()) + " for " + Words.list(forcing) + ".");
        }
        if (!failure.isFatal()) {
            draft.severity(Severity.WARNING).detail(Wording.NO_VERSION_INFORMATION);
        }
        if (!own.isEmpty()) {
            return ShadowedRule.describeStray(draft, context, user, own);
        }
        String has = newestLike(versions.getFirst(), provider.binary().versions());
        if (!better.isEmpty()) {
            return ShadowedRule.describe(draft, context, provider, better, has, "has " + Words.list(versions));
        }
        return draft.saying(done -> Wording.tooOld(provider.name(), user.name(), done.listed()))
                .evidence(provider.path(), has)
                .advise(
                        ShadowedRule.isPartOfLoader(provider.binary())
                                ? "build " + user.name()
                                        + " against this system's C library, or run it on a newer system"
                                : "upgrade " + context.packageOrName(provider.path()) + " to a release that has "
                                        + versions.getFirst() + ", or rebuild " + user.name() + " against this one");
    }

    /** A library may keep several series of versions, as libstdc++ has GLIBCXX and CXXABI. */
    private static String newestLike(String wanted, List<String> offered) {
        String series = wanted.replaceFirst("[0-9][0-9._]*$|(?<=^GLIBC_)ABI_.*", "");
        return offered.stream()
                .filter(version -> version.startsWith(series) && Texts.digitsAt(version, series.length()) > 0)
                .max(Texts::compareVersions)
                .map(newest -> "goes up to " + newest)
                .orElse(offered.isEmpty() ? "has no symbol versions" : "has only " + Words.list(offered));
    }
}
