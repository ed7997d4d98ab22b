package io.sluice.it.guest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuestIT {
    /** The host has the least runtime that has JDBC, and system properties for a Calcite and an SLF4J of its own. */
    @Test
    void leavesAMinimalHostAsItWas(@TempDir Path folder) throws Exception {
        Path runtime = folder.resolve("runtime");
        ToolProvider jlink = ToolProvider.findFirst("jlink").orElseThrow();
        assertThat(jlink.run(System.out, System.err, "--add-modules", "java.sql", "--output", runtime.toString()))
                .isZero();
        Path data = Files.createDirectory(folder.resolve("data")).toRealPath();
        Files.writeString(data.resolve("packed.csv.zst"), "never read");
        Files.writeString(
                data.resolve("numbers.csv"),
                IntStream.range(0, 100_000)
                        .mapToObj(n -> n + ",row " + n)
                        .collect(Collectors.joining("\n", "n,label\n", "\n")));

        String output = Programs.run(
                runtime.resolve("bin/java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:SoftRefLRUPolicyMSPerMB=0",
                "-Djava.io.tmpdir=" + data,
                "-Dcalcite.debug=true",
                "-Dcalcite.default.charset=none",
                "-Dslf4j.provider=the.hosts.Provider",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-cp",
                Programs.classPathOf(Host.class),
                Host.class.getName(),
                Programs.JAR,
                data);

        assertThat(output).isEqualToNormalizingNewlines("""
                99998 row 99999
                99999 97cb61f02958ffdc1bbb925580ef0632
                100000 東京
                fails with 42000
                fails with 42601
                fails with 58030
                open files: []
                registered: io.sluice.jdbc.SluiceDriver
                new threads: []
                loader collected: true
                same properties: true
                """);
        assertThat(data.toFile().list()).containsOnly("numbers.csv", "packed.csv.zst");
    }
}
