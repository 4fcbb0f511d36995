package dev.whylink.query;

import dev.whylink.fs.PathNames;
import dev.whylink.model.Cause;
import dev.whylink.model.Change;
import dev.whylink.model.Code;
import dev.whylink.model.Evidence;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import dev.whylink.model.Severity;
import dev.whylink.model.Step;
import dev.whylink.model.Subject;
import dev.whylink.model.When;
import dev.whylink.symbol.SymbolName;
import dev.whylink.util.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Words findings with what only {@code diff} knows: that the old version had what is missing. */
record Removals(List<Exports.Loss> losses, String older, String newer) {
    /** The causes that are guesses beside that knowledge. The others say how the symbol went, which is more. */
    private static final Set<Cause> GUESSES = Set.of(
            Cause.UNKNOWN,
            Cause.TOO_OLD,
            Cause.REMOVED,
            Cause.SHADOWED,
            Cause.NEVER_DEFINED,
            Cause.MISSING_KEY_FUNCTION);

    Finding explain(Finding finding) {
        List<Fix> fixes = new ArrayList<>(finding.fixes());
        Fix stay = Fix.advice(true, false, "stay on " + older);
        for (Exports.Loss loss : losses) {
            List<String> gone = new ArrayList<>();
            finding.subjects().stream()
                    .filter(subject -> loss.names().contains(subject.name()))
                    .forEach(subject -> gone.add(subject.display()));
            if (finding.code() == Code.UNDEFINED_SYMBOL && GUESSES.contains(finding.cause()) && !gone.isEmpty()) {
                String library = loss.change().library();
                String user = PathNames.name(finding.object());
                String them = Words.them(gone.size());
                return new Finding(
                        finding.id(),
                        finding.severity(),
                        finding.code(),
                        Cause.REMOVED,
                        finding.when(),
                        finding.object(),
                        finding.arch(),
                        finding.subjects(),
                        "the new " + library + " no longer has " + Words.list(gone) + ", which " + user + " needs",
                        finding.chain(),
                        finding.symptom(),
                        List.of(new Evidence(older, "defines " + them, null), new Evidence(newer, "does not", null)),
                        List.of(),
                        finding.searched(),
                        finding.affected(),
                        List.of(
                                Fix.advice(
                                        false,
                                        true,
                                        "restore " + them + " in " + library + ", or give it a new soname"),
                                Fix.advice(false, true, "rebuild " + user + " against the new " + library),
                                stay));
            }
        }
        fixes.add(stay);
        return finding.withAdvice(finding.details(), fixes);
    }

    /** With no users named, each loss is a hazard to users unknown, unless an error already shows it. */
    List<Finding> warnings(List<Finding> errors) {
        List<Finding> warnings = new ArrayList<>();
        List<String> renamed = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Exports.Loss loss : losses) {
            String library = loss.change().library();
            Change.Kind kind = loss.change().kind();
            boolean whole = kind == Change.Kind.SONAME_CHANGED || kind == Change.Kind.LIBRARY_REMOVED;
            Set<String> names = whole ? Set.of(library) : loss.names();
            boolean shown = errors.stream()
                    .flatMap(error -> error.subjects().stream())
                    .anyMatch(subject -> names.contains(subject.name()));
            if (!shown && !renamed.contains(library) && loss.library().binary().soname() != null) {
                // Two libraries can share a name and a loss. The first keeps the id that baselines may hold.
                Finding warning = warning(loss, names);
                int use = uses.merge(warning.id(), 1, Integer::sum);
                warnings.add(use == 1 ? warning : warning.withId(warning.id() + "-" + use));
            }
            if (whole) {
                renamed.add(library);
            }
        }
        return warnings;
    }

    private Finding warning(Exports.Loss loss, Set<String> names) {
        List<Subject> subjects = names.stream()
                .map(name -> new Subject(name, SymbolName.of(name).display()))
                .toList();
        String listed = Words.list(subjects.stream().map(Subject::display).toList());
        Change.Kind kind = loss.change().kind();
        Code code = switch (kind) {
            case SYMBOLS_REMOVED -> Code.UNDEFINED_SYMBOL;
            case VERSIONS_REMOVED -> Code.VERSION_NOT_FOUND;
            default -> Code.LIBRARY_NOT_FOUND;
        };
        Cause cause = switch (kind) {
            case SYMBOLS_REMOVED -> Cause.REMOVED;
            case VERSIONS_REMOVED -> Cause.TOO_OLD;
            case SONAME_CHANGED -> Cause.OTHER_SONAME;
            default -> Cause.NOT_INSTALLED;
        };
        String path = loss.library().path();
        String owner =
                code == Code.LIBRARY_NOT_FOUND ? "version" : loss.change().library();
        return new Finding(
                code.label() + "-" + HexFormat.of().toHexDigits((loss.change().library() + names).hashCode()),
                Severity.WARNING,
                code,
                cause,
                When.START,
                path,
                loss.library().binary().architecture().name(),
                subjects,
                "the new " + owner + " no longer has " + listed,
                List.of(new Step(Step.Relation.STARTS, path)),
                "whatever uses " + Words.them(names.size()) + " will fail",
                List.of(),
                List.of("--users PATH tells which files do."),
                List.of(),
                List.of(),
                List.of());
    }
}
