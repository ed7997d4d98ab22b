package io.sluice.it;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ArchitectureIT {
    private static final String ROOT = "io.sluice.";

    /** Every package of the product. Each may use only those before it. */
    private static final List<String> ORDER = List.of(
            "error",
            "column",
            "scan",
            "value.text",
            "value.number",
            "value.temporal",
            "value.format",
            "value.inference",
            "profile",
            "settings",
            "exec.task",
            "exec.memory",
            "exec",
            "exec.expression.core",
            "exec.expression.cast",
            "exec.expression.conditional",
            "exec.expression.predicate",
            "exec.expression.text",
            "exec.expression.time",
            "exec.expression.numeric",
            "exec.expression.function",
            "exec.expression",
            "exec.batch",
            "exec.source",
            "exec.spill",
            "exec.streaming",
            "exec.sort",
            "exec.aggregate",
            "exec.join",
            "exec.window",
            "exec.reuse",
            "catalog.store",
            "catalog.read",
            "catalog.cache",
            "catalog.scan",
            "catalog",
            // In the jar, these classes stand in for some of Calcite's, so the planner uses them.
            "packaging",
            "plan.tree",
            "plan.parse",
            "plan.algebra",
            "plan.bind",
            "plan.optimize",
            "plan.lower",
            "plan",
            "engine",
            "calcite",
            "jdbc.support",
            "jdbc.types",
            "jdbc.results",
            "jdbc.metadata",
            "jdbc.connection",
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
    void theOrderListsEveryPackageOnce() {
        assertThat(ORDER)
                .containsExactlyInAnyOrderElementsOf(
                        product.stream().map(ArchitectureIT::packageOf).collect(toSet()));
    }

    @Test
    void dependenciesRunOneWay() {
        List<String> backwards = product.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> rankOf(use.getTargetClass()) > rankOf(use.getOriginClass()))
                .map(Dependency::getDescription)
                .toList();
        assertThat(backwards).isEmpty();
    }

    @Test
    void noClassNameOccursTwice() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("parser", "calcite-adapter", "driver", "it-tests")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src"))) {
                files.map(Path::getFileName)
                        .filter(name -> name.toString().matches("\\p{Upper}\\w*\\.java"))
                        .forEach(sources::add);
            }
        }
        assertThat(sources).contains(Path.of("ArchitectureIT.java")).doesNotHaveDuplicates();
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
                .resideInAnyPackage(packagesBefore("catalog.store"))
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

    private static String[] packagesBefore(String first) {
        return ORDER.subList(0, ORDER.indexOf(first)).stream()
                .map(name -> ROOT + name)
                .toArray(String[]::new);
    }

    /** Returns the place of a class's package in the order, or -1 for a class of a library. */
    private static int rankOf(JavaClass type) {
        return ORDER.indexOf(packageOf(type));
    }

    private static String packageOf(JavaClass type) {
        return type.getPackageName().replace(ROOT, "");
    }
}
