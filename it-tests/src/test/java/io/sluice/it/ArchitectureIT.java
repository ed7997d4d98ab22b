package io.sluice.it;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureIT {
    /** A package may use only those before it. */
    private static final List<String> ORDER = List.of(
            "error",
            "column",
            "scan",
            "value",
            "profile",
            "settings",
            "exec",
            "catalog",
            "plan",
            "engine",
            "packaging",
            "calcite",
            "jdbc",
            "cli");

    /** Matches Calcite wherever the jar has moved it. */
    private static final String CALCITE = "..apache.calcite..";

    private static JavaClasses product;

    @BeforeAll
    static void readTheJar() throws IOException {
        try (JarFile jar = new JarFile("../driver/target/sluice-jdbc.jar")) {
            product = new ClassFileImporter()
                    .withImportOption(location -> location.contains("/io/sluice/") && !location.contains("/shaded/"))
                    .importJar(jar);
        }
    }

    @Test
    void everyPackageHasAPlaceInTheOrder() {
        classes().should().resideInAnyPackage(packages(ORDER)).check(product);
    }

    @Test
    void dependenciesRunOneWay() {
        for (int index = 1; index < ORDER.size(); index++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ORDER.subList(0, index)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.subList(index, ORDER.size())))
                    .check(product);
        }
    }

    @Test
    void theExecutorAndAllBelowItKnowNothingOfCalcite() {
        assertThat(product)
                .as("classes that use Calcite, which show that its pattern matches")
                .anyMatch(type -> type.getRawSuperclass()
                        .filter(resideInAPackage(CALCITE))
                        .isPresent());
        noClasses()
                .that()
                .resideInAnyPackage(packages(ORDER.subList(0, ORDER.indexOf("exec") + 1)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(CALCITE)
                .check(product);
    }

    @Test
    void nothingIsUnsafeOrNative() {
        noClasses().should().dependOnClassesThat().haveSimpleName("Unsafe").check(product);
        noMethods().should().haveModifier(JavaModifier.NATIVE).check(product);
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "io.sluice." + name + "..").toArray(String[]::new);
    }
}
