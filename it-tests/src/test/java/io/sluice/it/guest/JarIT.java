package io.sluice.it.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarIT {
    @Test
    void holdsNothingUnderAnotherLibrarysName() throws IOException {
        try (JarFile jar = new JarFile(Programs.JAR.toFile())) {
            assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName))
                    .allMatch(name -> name.matches("(META-INF/versions/\\d+/|META-INF/services/)?io.sluice..*")
                            || name.matches("META-INF/(MANIFEST.MF|services/java.sql.Driver|.*(LICENSE|NOTICE).*)"));
            assertThat(jar.getInputStream(jar.getEntry("META-INF/services/java.sql.Driver")))
                    .hasContent("io.sluice.jdbc.SluiceDriver");
        }
    }

    @Test
    void isUnderTwentyMegabytes() throws IOException {
        assertThat(Files.size(Programs.JAR)).isLessThan(20_000_000);
    }

    @Test
    void hasWhatEveryMethodOfZipNeeds() throws Exception {
        Path zip = Programs.HOME.resolve("calcite-adapter/src/test/resources/io/sluice/catalog/methods.zip");
        String sql = "SELECT count(*) FROM \"{bzip,caf?,far}.csv\"";
        Path java = Programs.JDK.resolve("bin/java");
        assertThat(Programs.run(java, "-jar", Programs.JAR, zip.toUri(), "--format=csv", "--set=header=true", sql))
                .endsWith("\n6103\n");
    }

    @Test
    void runsTheExampleInTheReadme(@TempDir Path folder) throws Exception {
        assertThat(ReadmeExample.run(Programs.JAR.toString(), folder)).containsPattern(ReadmeExample.LINE);
    }
}
