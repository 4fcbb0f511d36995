package dev.whylink.diagnosis.fix;

import dev.whylink.loader.Machine;
import dev.whylink.loader.Opening;
import java.util.List;
import java.util.function.UnaryOperator;

/** A change to a scenario. The part that concerns the machine is applied once for all the scenarios that share it. */
public record Edit(UnaryOperator<Machine> machine, UnaryOperator<List<Opening>> openings) {
    public static Edit ofMachine(UnaryOperator<Machine> change) {
        return new Edit(change, UnaryOperator.identity());
    }

    static Edit ofOpenings(UnaryOperator<List<Opening>> change) {
        return new Edit(UnaryOperator.identity(), change);
    }
}
