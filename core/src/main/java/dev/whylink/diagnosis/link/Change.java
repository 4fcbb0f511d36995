package dev.whylink.diagnosis.link;

import dev.whylink.fs.FileNode;
import dev.whylink.linker.driver.LinkCommand;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One edit to a link: to its command, or to the index of an archive.
 *
 * @param blunt it is tried only when the neater edits lead nowhere
 * @param added the words that it appends, where that is all there is to say of it
 */
record Change(String summary, LinkCommand command, @Nullable FileNode reindexed, boolean blunt, List<String> added) {
    Change(String summary, LinkCommand command) {
        this(summary, command, null, false, List.of());
    }

    Change asBlunt() {
        return new Change(summary, command, reindexed, true, added);
    }

    static String summaryOf(List<Change> changes) {
        return changes.stream().anyMatch(change -> change.added.isEmpty())
                ? changes.stream().map(Change::summary).distinct().collect(Collectors.joining("; "))
                : changes.stream()
                        .map(change -> String.join(" ", change.added))
                        .distinct()
                        .collect(Collectors.joining(" ", "add ", ""));
    }
}
