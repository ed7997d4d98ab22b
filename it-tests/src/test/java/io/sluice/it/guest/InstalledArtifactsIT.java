package io.sluice.it.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Builds a clone into a Maven repository of its own, and so downloads everything again. */
@EnabledIfSystemProperty(named = "sluice.clients", matches = "true")
class InstalledArtifactsIT {
    @Test
    void serveAProjectOutsideTheCheckout(@TempDir Path folder) throws Exception {
        Path clone = folder.resolve("clone");
        Path repository = folder.resolve("repository");
        String ownRepository = "-Dmaven.repo.local=" + repository;
        Programs.run("git", "clone", Programs.HOME, clone);
        Programs.run(
                "mvn", "-B", ownRepository, "-f", clone, "-Dquick", "-DskipTests", "-pl", "driver", "-am", "install");
        String version = System.getProperty("sluice.version");
        for (String artifact : List.of("sluice-parser", "sluice-calcite-adapter", "sluice-driver")) {
            for (String kind : List.of("", "-sources", "-javadoc")) {
                assertThat(repository.resolve(
                                Path.of("io/sluice", artifact, version, artifact + "-" + version + kind + ".jar")))
                        .isNotEmptyFile();
            }
        }

        Path pom = Files.writeString(
                Files.createDirectory(folder.resolve("outside")).resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>example</groupId><artifactId>outside</artifactId><version>1</version>
                  <dependencies>
                    <dependency><groupId>io.sluice</groupId><artifactId>sluice-driver</artifactId><version>%s</version></dependency>
                  </dependencies>
                </project>
                """.formatted(version));
        Path classPath = folder.resolve("classpath");
        Programs.run(
                "mvn",
                "-B",
                ownRepository,
                "-f",
                pom,
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                "-Dmdep.outputFile=" + classPath);
        assertThat(ReadmeExample.run(Files.readString(classPath), folder)).containsPattern(ReadmeExample.LINE);
    }
}
