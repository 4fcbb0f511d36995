package dev.whylink.policy;

import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Findings that are known, so that only new ones fail a check.
 *
 * <p>It records each file and name of a finding apart. A finding that gains a symbol or a file, or grows from a warning
 * to an error, is new again; one that loses some, or gets another cause on another machine, stays known.
 */
public final class Baseline {
    private final Set<Fault> faults;

    /** The faults, each also without its subject. */
    private final Set<Fault> known = new HashSet<>();

    private Baseline(Set<Fault> faults) {
        this.faults = faults;
        for (Fault fault : faults) {
            known.add(fault);
            known.add(fault.withSubject(""));
        }
    }

    /** The errors and warnings among these findings. */
    public static Baseline of(List<Finding> findings, Places places) {
        Set<Fault> faults = new HashSet<>();
        for (Finding finding : findings) {
            if (finding.severity() != Severity.NOTE) {
                faults.addAll(faultsOf(finding, places));
            }
        }
        return new Baseline(faults);
    }

    /** Reads the text of a baseline file. {@code name} stands for it in a {@link WhylinkException}. */
    public static Baseline parse(String name, String text) {
        return new Baseline(BaselineText.parse(name, text));
    }

    /** The text of the file {@code name}, with the comments of the text that it replaces, which may be empty. */
    public String format(String name, String earlier) {
        return BaselineText.format(faults, name, earlier);
    }

    public boolean knows(Finding finding, Places places) {
        List<String> files = filesOf(finding, places);
        for (Fault fault : faultsOf(finding, places)) {
            // Which of the files leads a finding about symbols depends on what else is checked.
            boolean knownElsewhere = isAboutSymbols(finding)
                    && knows(fault.withSubject(""))
                    && files.stream().anyMatch(file -> knows(fault.withFile(file)));
            if (!knows(fault) && !knownElsewhere) {
                return false;
            }
        }
        return true;
    }

    private boolean knows(Fault fault) {
        return known.contains(fault) || known.contains(fault.withSeverity(Severity.ERROR));
    }

    /** How many of its lines these findings no longer need. */
    public int unusedBy(List<Finding> findings, Places places) {
        Set<Fault> unused = new HashSet<>(faults);
        for (Finding finding : findings) {
            for (Fault fault : faultsOf(finding, places)) {
                unused.remove(fault);
                unused.remove(fault.withSeverity(Severity.ERROR));
            }
        }
        return unused.size();
    }

    private static List<Fault> faultsOf(Finding finding, Places places) {
        List<String> subjects = finding.subjects().stream()
                .map(subject -> places.ofSubject(subject.name()))
                .toList();
        List<Fault> faults = new ArrayList<>();
        for (String file : filesOf(finding, places)) {
            Fault fault = new Fault(
                    file,
                    finding.code().label(),
                    "",
                    finding.arch(),
                    finding.severity().label());
            // Hundreds of symbols, repeated for hundreds of users, would bury a review.
            if (subjects.isEmpty() || (isAboutSymbols(finding) && !faults.isEmpty())) {
                faults.add(fault);
            } else {
                subjects.forEach(subject -> faults.add(fault.withSubject(subject)));
            }
        }
        return faults;
    }

    /** The object first. */
    private static List<String> filesOf(Finding finding, Places places) {
        return Stream.concat(Stream.of(finding.object()), finding.affected().stream())
                .map(places::of)
                .toList();
    }

    private static boolean isAboutSymbols(Finding finding) {
        return finding.code() == Code.UNDEFINED_SYMBOL || finding.code() == Code.DUPLICATE_SYMBOL;
    }
}
