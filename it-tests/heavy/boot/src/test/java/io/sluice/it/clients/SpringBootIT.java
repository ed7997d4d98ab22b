package io.sluice.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SpringBootIT {
    @Test
    void readsFilesInsideItsOwnJar() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process shop = new ProcessBuilder(java, "-jar", "target/shop.jar")
                .redirectErrorStream(true)
                .start();
        assertThat(new String(shop.getInputStream().readAllBytes(), UTF_8))
                .contains("Total: 11.75")
                .doesNotContain("Exception");
        assertThat(shop.waitFor()).isZero();
    }
}
