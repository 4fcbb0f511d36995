package dev.whylink.policy;

import dev.whylink.fs.PathNames;
import dev.whylink.model.Finding;
import dev.whylink.util.Texts;
import java.util.List;
import java.util.stream.Stream;

/** Findings picked by patterns, in which {@code *} stands for any run of characters. */
public final class Ignored {
    private final List<String> patterns;

    public Ignored(List<String> patterns) {
        this.patterns = List.copyOf(patterns);
    }

    /** Whether the patterns match its id, code, cause or code/cause, or all its subjects, or all its files. */
    public boolean covers(Finding finding, Places places) {
        String code = finding.code().label();
        String cause = finding.cause().label();
        // A pattern meant for names, such as lib*, must not catch the code library-not-found.
        if (Stream.of(finding.id(), code, cause, code + "/" + cause, code + "/*")
                .anyMatch(patterns::contains)) {
            return true;
        }
        boolean allSubjects = !finding.subjects().isEmpty()
                && finding.subjects().stream().allMatch(subject -> matches(subject.name(), subject.display()));
        return allSubjects
                || Stream.concat(Stream.of(finding.object()), finding.affected().stream())
                        .allMatch(file -> matches(file, places.of(file), PathNames.name(file)));
    }

    private boolean matches(String... spellings) {
        return Stream.of(spellings)
                .anyMatch(spelling -> patterns.stream().anyMatch(pattern -> Texts.matches(pattern, spelling)));
    }
}
