package dev.whylink.symbol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MutatedNamesTest {
    private static final List<String> SEEDS = List.of(
            "_ZNSt6vectorIiSaIiEE17_M_realloc_insertIJRKiEEEvN9__gnu_cxx17__normal_iteratorIPiS1_EEDpOT_",
            "_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE4findEPKcmm",
            "_ZZN6icu_724Item4nameB5cxx11EvENKUlRT_E_clIiEEDaS2_",
            "_Z1fIiEDTcmplfp_clsr1AE1gstT_Ecvv_EEPFvRA3_KT_EM1AKFivRE",
            "_ZTCN3fmt2v91DE0_NS0_1CE",
            "_ZTv0_n24_NSoD1Ev",
            "_ZlsRSoRK5Point",
            "_ZN1AcvT_IiEEv.cold",
            "__solver_MOD_step",
            "dgemm_");

    private static final List<String> PIECES = List.of(
            "", "N", "E", "I", "J", "S_", "S0_", "Ss", "St", "T_", "T0_", "Dp", "DT", "Z", "L", "X", "F", "P", "R", "K",
            "A", "M", "C1", "cv", "sr", "Ul", "i", "v", "_", "1a", "9", "2v2", "3__1", "B5cxx11", ".", "\0", "é");

    record Mutant(String original, String changed) {}

    @Provide
    Arbitrary<Mutant> mutants() {
        Arbitrary<Mutant> mutants = Arbitraries.of(SEEDS).map(seed -> new Mutant(seed, seed));
        return Arbitraries.oneOf(edited(mutants), edited(edited(edited(mutants))));
    }

    private static Arbitrary<Mutant> edited(Arbitrary<Mutant> mutants) {
        return Combinators.combine(
                        mutants,
                        Arbitraries.integers().between(0, 10_000),
                        Arbitraries.of(0, 1, 2, 7),
                        Arbitraries.of(PIECES))
                .as((mutant, place, cut, piece) -> {
                    StringBuilder text = new StringBuilder(mutant.changed());
                    int start = place % (text.length() + 1);
                    return new Mutant(
                            mutant.original(),
                            text.replace(start, start + cut, piece).toString());
                });
    }

    @Property(tries = 20_000, seed = "1")
    void aMutatedNameAnswersEveryQuestionConsistently(@ForAll("mutants") Mutant mutant) {
        SymbolName name = SymbolName.of(mutant.changed());
        SymbolName original = SymbolName.of(mutant.original());

        assertThat(name.display().isEmpty()).isEqualTo(name.raw().isEmpty());
        List<Boolean> cxxTraits =
                List.of(name.scope().isPresent(), name.outermostScope().isPresent(), name.isTemplateInstance());
        if (!name.isCxx()) {
            assertThat(cxxTraits).containsOnly(false);
        }
        assertThat(NearMiss.between(name, name)).isEmpty();
        assertThat(name.plainSpellings())
                .allSatisfy(plain ->
                        assertThat(NearMiss.between(name, SymbolName.of(plain))).isPresent());
        NearMiss.between(name, original).ifPresent(NearMissTest::assertFoundByStem);
        NearMiss.between(original, name).ifPresent(NearMissTest::assertFoundByStem);
    }
}
