package io.sluice.it.safety;

import static io.sluice.it.safety.Sql.connect;
import static io.sluice.it.safety.Sql.failure;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past a limit is refused, and input below it is read, without running a small heap out. */
class LimitsIT {
    @TempDir
    Path folder;

    @Test
    void rowsThatAreTooLongOrTooWideAreRefused() throws Exception {
        String rows = "id,word\n" + "1,one\n".repeat(300_000);
        sparse("first.csv", "id,word\n1,\"open");
        sparse("later.csv", rows + "2,\"open");
        sparse("header.csv", "id,word");
        Data.repeat(Files.newOutputStream(folder.resolve("wide.csv")), "", "a,", 1 << 20);
        Data.repeat(Files.newOutputStream(folder.resolve("commas.csv")), rows, ",", 1 << 23);
        Data.repeat(Files.newOutputStream(folder.resolve("shape.csv")), "id;shape\n1;x\n2;", "1 2,", 200_000);
        List<String> tables = List.of("first", "later", "header", "wide", "commas", "shape");

        List<String> outcomes = ChildJvm.query(
                "64m",
                folder,
                tables.stream()
                        .map(table -> "SELECT count(*) FROM \"" + table + '"')
                        .toArray(String[]::new));

        assertThat(outcomes).hasSameSizeAs(tables);
        assertThat(outcomes.get(0)).startsWith("54000 first.csv, line 2: the row is longer than the limit of 4 MiB");
        assertThat(outcomes.get(1))
                .startsWith("54000 later.csv, line 300002: the row is longer")
                .contains("A quote opens");
        assertThat(outcomes.get(2)).startsWith("54000 header.csv");
        assertThat(outcomes.get(3)).startsWith("54000 wide.csv, line 1: a row has more than the limit of");
        assertThat(outcomes.get(4)).startsWith("54000 commas.csv, line 300002: a row has more than the limit of");
        assertThat(outcomes.get(5)).isEqualTo("1 from 2");
    }

    @Test
    void manyValuesOfEachRowOfANarrowFileFit() throws Exception {
        Data.write(folder.resolve("t.csv"), "n", 60_000, row -> "" + row % 10);
        String pivot = IntStream.range(0, 200)
                .mapToObj(column -> "sum(CASE WHEN n = " + column + " THEN n * 2 ELSE 0 END)")
                .collect(Collectors.joining(", ", "SELECT ", " FROM t"));
        String cube = "SELECT count(*) FROM t GROUP BY CUBE (n, n + 1, n + 2, n + 3, n + 4, n + 5) ORDER BY 1 DESC";
        assertThat(ChildJvm.query("64m", folder, pivot, cube))
                .satisfiesExactly(
                        sums -> assertThat(sums).startsWith("1 from 0|12000|24000|"),
                        counts -> assertThat(counts).isEqualTo("631 from 60000"));
    }

    @Test
    void aLongConditionOnANarrowFileFits() throws Exception {
        Data.write(folder.resolve("t.csv"), "id,v", 70_000, row -> row % 10 + "," + row % 7);
        String condition = IntStream.range(0, 300)
                .mapToObj(factor -> "v * " + factor + " + 1 = id")
                .collect(Collectors.joining(" OR "));
        long matches = IntStream.range(0, 70_000)
                .filter(row -> row % 10 == 1 || (row % 10 > 1 && row % 7 > 0 && (row % 10 - 1) % (row % 7) == 0))
                .count();
        assertThat(ChildJvm.query(
                        "64m",
                        folder,
                        "SELECT count(*) FROM t WHERE " + condition,
                        "SELECT sum(CASE WHEN " + condition + " THEN 1 END) FROM t",
                        "SELECT count(*) FROM (SELECT _line AS n, v FROM t) a JOIN (SELECT _line AS n, id FROM t) b"
                                + " ON a.n = b.n AND (" + condition + ")"))
                .containsExactly("1 from " + matches, "1 from " + matches, "1 from " + matches);
    }

    @Test
    void aNarrowFileBesideAWideOneFits() throws Exception {
        String header = IntStream.range(0, 200).mapToObj(column -> "c" + column).collect(Collectors.joining(","));
        Data.write(folder.resolve("a.csv"), "c0", 60_000, row -> "1");
        Data.write(folder.resolve("b.csv"), header, 1, row -> "2,".repeat(199) + "2");
        assertThat(ChildJvm.query("64m", folder, "SELECT * FROM \"*.csv\""))
                .singleElement()
                .asString()
                .startsWith("60001 from 1|null|");
    }

    @Test
    void theTextOfManyColumnsFits() throws Exception {
        int columns = 10_000;
        String header =
                IntStream.range(0, columns).mapToObj(column -> "c" + column).collect(Collectors.joining(","));
        Data.write(folder.resolve("t.csv"), header, 2, row -> "x,".repeat(columns - 1) + "x");
        assertThat(ChildJvm.query("64m", folder + "?header=true", "SELECT * FROM t"))
                .singleElement()
                .asString()
                .startsWith("2 from x|x|");
    }

    @Test
    void anArchiveThatExpandsOutOfAllProportionIsRefused() throws Exception {
        byte[] member = Data.gzip(("x".repeat(255) + "\n").repeat(4096).getBytes(UTF_8));
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        for (int megabyte = 0; megabyte < 5000; megabyte++) {
            members.write(member);
        }
        Path archive = Data.zip(folder.resolve("a.zip"), Map.of("t.csv.gz", members.toByteArray()));
        assertThat(ChildJvm.query("64m", archive, "SELECT count(*) FROM t"))
                .singleElement()
                .asString()
                .startsWith("54000 t.csv.gz expands to more than");
    }

    @Test
    void anArchiveWithAnAbsurdDirectoryIsRefused() throws Exception {
        Path deep = Data.zip(folder.resolve("deep.zip"), Map.of("a/".repeat(30_000) + "t.csv", new byte[1]));
        assertThat(failure(() -> connect(deep))).contains("longer than the limit of 1024 characters");

        Path greedy = Data.zip(folder.resolve("greedy.zip"), Map.of("t.csv", new byte[1]));
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(greedy)).order(ByteOrder.LITTLE_ENDIAN);
        int directory = bytes.getInt(bytes.limit() - 6);
        Files.write(greedy, bytes.putInt(directory + 20, bytes.limit()).array());
        assertThat(failure(() -> connect(greedy))).contains("claim more bytes than it has");
    }

    /** A file of 5 GB that takes no room on disk. */
    private void sparse(String name, String head) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.write(head.getBytes(UTF_8));
            file.setLength(5L << 30);
        }
    }
}
