package io.sluice.it.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the {@link Soak} in a 512 MB heap, for as many seconds as the property {@code soak} says. */
class SoakIT {
    @Test
    void everyAnswerIsRightAndNothingGrows(@TempDir Path folder) throws Exception {
        int seconds = Integer.getInteger("soak", 2);
        Path spill = Files.createDirectory(folder.resolve("spill"));
        // With the second flag, memory that is held only softly does not count as growth.
        List<String> rounds = ChildJvm.run(
                List.of("-Xmx512m", "-XX:SoftRefLRUPolicyMSPerMB=0", "-Dsluice.spillFolder=" + spill),
                Soak.class,
                List.of(folder.toString(), seconds < 20 ? "20000" : "1000000", String.valueOf(seconds)));
        rounds.forEach(System.out::println);
        assertThat(rounds).hasSizeGreaterThan(1).allMatch(line -> line.startsWith("Round "));
        assertThat(spill).isEmptyDirectory();
    }
}
