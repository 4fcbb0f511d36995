package dev.whylink;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.whylink.model.Cause;
import dev.whylink.model.Code;
import dev.whylink.model.Finding;
import dev.whylink.model.Fix;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layers of the library. */
class LayersTest {
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.whylink");

    private static String[] packages(String names) {
        return Arrays.stream(names.strip().split(" +"))
                .map(name -> "dev.whylink." + name + "..")
                .toArray(String[]::new);
    }

    /** Every layer may also use itself, util and model. */
    @ParameterizedTest(name = "{0} may use {1}")
    @CsvSource({
        "util,      ''",
        "model,     ''",
        "fs,        ''",
        "symbol,    ''",
        "report,    ''",
        "binary,    fs",
        "policy,    fs",
        "archive,   fs binary",
        "pack,      fs archive",
        "loader,    fs binary symbol",
        "linker,    fs binary symbol loader",
        "runtime,   fs binary symbol loader",
        "log,       symbol",
        "diagnosis, fs binary symbol loader linker runtime log policy",
        "query,     fs binary symbol loader linker runtime log policy diagnosis archive pack",
    })
    void layerUsesOnlyThoseBelowIt(String layer, String below) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(layer))
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("dev.whylink.*..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages(layer + " util model " + below))))
                .allowEmptyShould(true)
                .check(LIBRARY);
    }

    /** The packages are those that docs/library.md lists. */
    @Test
    void publicSignaturesNameNoInternalType() {
        DescribedPredicate<JavaClass> api = JavaClass.Predicates.resideInAnyPackage(
                "dev.whylink", "dev.whylink.model", "dev.whylink.report", "dev.whylink.policy");

        assertThat(LIBRARY.that(api))
                .filteredOn(LayersTest::isVisible)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(typesNamedBy(type))
                        .as(type.getName())
                        .filteredOn(named -> named.getPackageName().startsWith("dev.whylink"))
                        .allMatch(api));
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(LayersTest::isVisible).orElse(true);
    }

    private static Set<JavaClass> typesNamedBy(JavaClass type) {
        Set<JavaClass> named = new HashSet<>(type.getAllRawSuperclasses());
        type.getInterfaces().forEach(parent -> named.addAll(parent.getAllInvolvedRawTypes()));
        type.getMembers().stream()
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .forEach(member -> named.addAll(member.getAllInvolvedRawTypes()));
        return named;
    }

    @Test
    void simulatorsKnowNoCauses() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("fs binary symbol loader linker"))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Cause.class, Code.class, Finding.class, Fix.class)
                .check(LIBRARY);
    }

    @Test
    void nothingCallsBackIntoThePublicEntryPoint() {
        classes()
                .that()
                .belongToAnyOf(Whylink.class)
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage("dev.whylink")
                .check(LIBRARY);
    }

    @Test
    void layersFormNoCycle() {
        slices().matching("dev.whylink.(*)..").should().beFreeOfCycles().check(LIBRARY);
    }
}
