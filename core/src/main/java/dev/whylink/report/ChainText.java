package dev.whylink.report;

import dev.whylink.model.Finding;
import dev.whylink.model.Step;
import java.util.List;

/** The way from a program down to one file, as a tree with a single branch. */
final class ChainText {
    private static final int STEPS_AT_EACH_END = 3;

    private final Page page;
    private int depth;

    private ChainText(Page page) {
        this.page = page;
    }

    /** Writes the chain and opens a last branch below it, which the caller fills and ends. */
    static Page write(Page page, List<Step> chain) {
        ChainText text = new ChainText(page);
        int between = chain.size() - 2 * STEPS_AT_EACH_END;
        if (page.isVerbose() || between < 2) {
            text.steps(chain);
        } else {
            page.markShortened();
            text.steps(chain.subList(0, STEPS_AT_EACH_END));
            text.branch().add(Style.FAINT, "through " + between + " more files").endLine();
            text.steps(chain.subList(STEPS_AT_EACH_END + between, chain.size()));
        }
        return text.branch();
    }

    private void steps(List<Step> steps) {
        for (Step step : steps) {
            String verb = step.relation() == Step.Relation.STARTS
                    ? ""
                    : step.relation().label() + " ";
            branch().add(verb + step.path()).endLine();
        }
    }

    private Page branch() {
        page.add("  ");
        if (depth > 0) {
            page.add("   ".repeat(Math.min(depth - 1, Page.DEEPEST_INDENT))).add(Style.FAINT, "└─ ");
        }
        depth++;
        return page;
    }

    /** A finding without a chain starts at its own file. */
    static List<Step> stepsOf(Finding finding) {
        return finding.chain().isEmpty() ? List.of(new Step(Step.Relation.STARTS, finding.object())) : finding.chain();
    }
}
