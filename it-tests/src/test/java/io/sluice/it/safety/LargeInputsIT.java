package io.sluice.it.safety;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** What must work below the limits. Takes 5 GB of disk. */
@EnabledIfSystemProperty(named = "large", matches = "true")
class LargeInputsIT {
    @TempDir
    Path folder;

    @Test
    void aFieldOf50Megabytes() throws Exception {
        String field = '"' + "a, \"\"b\"\"\n1".repeat(5_000_000) + '"';
        Data.write(folder.resolve("first.csv"), "id,body", 3, row -> row + "," + (row == 0 ? field : "x"));
        Data.write(folder.resolve("later.csv"), "id,body", 900_000, row -> row + "," + (row == 400_000 ? field : "x"));
        assertThat(ChildJvm.query(
                        "1g",
                        folder,
                        "SELECT count(*), max(length(body)) FROM \"first\"",
                        "SELECT count(*), max(length(body)) FROM later",
                        "SELECT id, right(body, 1) FROM later ORDER BY body",
                        "SELECT count(DISTINCT body) FROM later",
                        "SELECT id, right(body, 1), replace(body, chr(10), '') FROM later WHERE id = 400000"))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("1 from 3|40000000"),
                        later -> assertThat(later).isEqualTo("1 from 900000|40000000"),
                        sorted -> assertThat(sorted).isEqualTo("900000 from 400000|1"),
                        distinct -> assertThat(distinct).isEqualTo("1 from 2"),
                        fetched -> assertThat(fetched).startsWith("1 from 400000|1|a, \"b\"1a"));
    }

    @Test
    void thirtyThousandColumns() throws Exception {
        int columns = 30_000;
        Data.write(
                folder.resolve("t.csv"),
                IntStream.range(0, columns).mapToObj(column -> "c" + column).collect(Collectors.joining(",")),
                200,
                row -> IntStream.range(0, columns)
                        .mapToObj(column -> "" + (row + column))
                        .collect(Collectors.joining(",")));
        assertThat(ChildJvm.query(
                        "512m",
                        folder,
                        "SELECT sum(c29999 - c0) FROM t",
                        "DESCRIBE t",
                        "SELECT * FROM t LIMIT 3",
                        "SELECT * FROM t WHERE c7 > 7 ORDER BY c29999 DESC"))
                .satisfiesExactly(
                        sum -> assertThat(sum).isEqualTo("1 from " + 200 * 29_999),
                        described -> assertThat(described).startsWith("30000 from c0|BIGINT"),
                        page -> assertThat(page).startsWith("3 from 0|1|2|"),
                        sorted -> assertThat(sorted).startsWith("199 from 199|200|"));
    }

    @Test
    void overFourGigabytesAndTwoBillionRows() throws Exception {
        long rows = (1L << 31) + 1000;
        Path file = folder.resolve("t.csv");
        Data.repeat(Files.newOutputStream(file), "n\n", "1\n", rows);
        Files.writeString(file, "7\n", APPEND);
        assertThat(ChildJvm.query(
                        "256m",
                        folder,
                        "SELECT n, count(*), sum(n) FROM t GROUP BY n ORDER BY n",
                        "SELECT _line FROM t WHERE n = 7",
                        "SELECT n FROM t LIMIT 5 OFFSET " + rows))
                .containsExactly("2 from 1|" + rows + "|" + rows, "1 from " + (rows + 2), "1 from 7");
    }

    @Test
    void fiftyThousandFiles() throws Exception {
        int files = 50_000;
        for (int file = 0; file < files; file++) {
            Files.writeString(folder.resolve("part" + file + ".csv"), "id,word\n" + file + ",one\n0,two\n");
        }
        assertThat(ChildJvm.query(
                        "512m",
                        folder,
                        "SHOW TABLES",
                        "SELECT count(*), sum(id), count(DISTINCT _file) FROM \"part*.csv\"",
                        "SELECT max(id) FROM part49999"))
                .satisfiesExactly(
                        tables -> assertThat(tables).startsWith(files + " from"),
                        all -> assertThat(all).isEqualTo("1 from 100000|1249975000|50000"),
                        one -> assertThat(one).isEqualTo("1 from 49999"));
    }
}
