package io.sluice.it.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "17.0.20", "24"})
    void saysWhenJavaIsTooOld(String version, @TempDir Path home) throws Exception {
        Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        assertThat(Programs.run("env", "JAVA_HOME=" + home, "sh", "-c", "bin/sluice --version; echo exit code $?"))
                .startsWith("Sluice needs Java 25 or later")
                .endsWith("exit code 1\n");
    }
}
