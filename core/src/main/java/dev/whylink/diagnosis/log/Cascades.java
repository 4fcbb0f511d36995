package dev.whylink.diagnosis.log;

import dev.whylink.binary.LibraryNames;
import dev.whylink.log.Complaint;
import dev.whylink.log.Tool;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Drops the complaints that only follow from another. */
final class Cascades {
    private Cascades() {}

    static List<Complaint> roots(List<Complaint> complaints) {
        List<Complaint> causes = complaints.stream()
                .filter(complaint ->
                        complaint.code() != Code.UNDEFINED_SYMBOL && complaint.code() != Code.DUPLICATE_SYMBOL)
                .toList();
        Map<String, List<Complaint>> byObject =
                causes.stream().collect(Collectors.groupingBy(cause -> Named.baseOf(cause.object())));
        List<Complaint> roots = new ArrayList<>();
        for (Complaint complaint : complaints) {
            List<Complaint> behind = suspects(complaint, causes, byObject).stream()
                    .filter(other -> other != complaint && follows(complaint, other))
                    .toList();
            behind.forEach(other -> other.repeatedBy(complaint));
            if (behind.isEmpty()) {
                roots.add(complaint);
            }
        }
        return roots;
    }

    /** A missing library can follow only from a complaint about a file of its name. */
    private static List<Complaint> suspects(
            Complaint effect, List<Complaint> causes, Map<String, List<Complaint>> byObject) {
        if (effect.code() != Code.LIBRARY_NOT_FOUND) {
            return causes;
        }
        String name = Named.baseOf(effect.subject());
        return name.equals(Named.baseOf(effect.object())) ? List.of() : byObject.getOrDefault(name, List.of());
    }

    private static boolean follows(Complaint effect, Complaint cause) {
        return switch (effect.code()) {
            case UNDEFINED_SYMBOL -> effect.cause() == Cause.UNKNOWN && swallowsSymbol(cause, effect);
            case LIBRARY_NOT_FOUND -> effect.cause() == Cause.UNKNOWN && isFallback(effect, cause);
            case PROBE_FAILED -> cause.probe() != null && cause.code() != Code.PROBE_FAILED;
            case INTERPRETER_NOT_FOUND ->
                effect.subject().isEmpty()
                        && cause.code() == Code.INTERPRETER_NOT_FOUND
                        && !cause.subject().isEmpty();
            default -> false;
        };
    }

    private static boolean swallowsSymbol(Complaint cause, Complaint symbol) {
        boolean together = cause.setting().step() == symbol.setting().step() && cause.tool() == symbol.tool();
        boolean absent = cause.code() == Code.LIBRARY_NOT_FOUND
                || cause.code() == Code.INTERPRETER_NOT_FOUND
                || cause.code() == Code.INVALID_LIBRARY;
        if (symbol.tool().isLinker()) {
            // A missing dependency of a library accounts only for what shared libraries refer to.
            return together
                    && absent
                    && ((cause.severity() == Severity.ERROR && cause.object().isEmpty())
                            || cause.cause() != Cause.UNKNOWN
                            || LibraryNames.looksLikeLibrary(symbol.object()));
        }
        if (symbol.tool() == Tool.MUSL) {
            return together && absent;
        }
        return cause.code() == Code.VERSION_NOT_FOUND
                && cause.severity() == Severity.ERROR
                && cause.subject().equals(symbol.version());
    }

    /** A wrapper that tries several places says "not found" of the others, after the real error of the one that exists. */
    private static boolean isFallback(Complaint missing, Complaint other) {

        if (other.code() == Code.LIBRARY_NOT_FOUND
                && other.cause() == Cause.UNKNOWN
                && other.subject().equals(missing.subject())) {
            return false;
        }
        boolean tried = missing.subject().contains("/") || missing.tool() == Tool.OTHER;
        return !missing.tool().isLinker()
                && other.code() != Code.MIXED_VERSIONS
                && other.severity() == Severity.ERROR
                && (tried || other.code() != Code.LIBRARY_NOT_FOUND || other.cause() != Cause.UNKNOWN);
    }
}
