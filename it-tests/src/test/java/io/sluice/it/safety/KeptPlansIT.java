package io.sluice.it.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptPlansIT {
    private static final int COLUMNS = 5_000;
    private static final int STATEMENTS = 45;

    @Test
    void plansThatOutgrowTheHeapAreLetGo(@TempDir Path folder) throws Exception {
        String header =
                IntStream.range(0, COLUMNS).mapToObj(column -> "c" + column).collect(Collectors.joining(","));
        Data.write(folder.resolve("t.csv"), header, 1, row -> "1,".repeat(COLUMNS - 1) + "1");
        String[] statements = IntStream.range(0, STATEMENTS)
                .mapToObj(number -> "SELECT *, 1 AS x" + number + " FROM t")
                .toArray(String[]::new);
        assertThat(ChildJvm.query("48m", folder, statements))
                .hasSize(STATEMENTS)
                .allMatch(outcome -> outcome.startsWith("1 from 1|1|"));
    }
}
