package io.sluice.it.safety;

import static io.sluice.it.safety.Sql.connect;
import static io.sluice.it.safety.Sql.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers stay right while a file is being written, and as more of it becomes known. */
@Timeout(120)
class LiveFilesIT {
    private static final int QUERIES = 8;

    @TempDir
    Path folder;

    /** The column {@code remark} is empty, so that each query must also infer the types from all rows. */
    @ParameterizedTest
    @ValueSource(ints = {2_000, 500_000})
    void aGrowingLogGivesTheWholeRowsThatWereThere(int firstRows) throws Exception {
        Path log = Data.write(folder.resolve("log.csv"), "id,remark,millis", firstRows, row -> row + ",,1350");
        AtomicLong written = new AtomicLong(firstRows);
        AtomicBoolean done = new AtomicBoolean();
        try (ExecutorService thread = Executors.newSingleThreadExecutor();
                Connection connection = connect(folder);
                OutputStream out = Files.newOutputStream(log, APPEND)) {
            // Each write ends in the middle of a number.
            out.write((firstRows + ",,13").getBytes(UTF_8));
            Future<?> writer = thread.submit(() -> {
                while (!done.get()) {
                    out.write(("50\n" + (written.get() + 1) + ",,13").getBytes(UTF_8));
                    written.incrementAndGet();
                    Thread.sleep(10);
                }
                return null;
            });
            try {
                for (int query = 0; query < QUERIES; query++) {
                    long before = written.get();
                    String[] answer = rows(
                                    connection, "SELECT count(*), max(id) + 1, min(millis), count(remark) FROM log")
                            .getFirst()
                            .split("\\|");
                    assertThat(answer).containsExactly(answer[0], answer[0], "1350", "0");
                    assertThat(Long.parseLong(answer[0])).isBetween(before, written.get() + 1);
                    assertThat(rows(connection, "SELECT millis FROM log WHERE id >= " + (firstRows - 1)))
                            .containsOnly("1350");
                }
            } finally {
                done.set(true);
                writer.get();
            }
        }
    }

    @Test
    void aFileThatWasJustFinishedKeepsALastRowWithoutALineBreak() throws Exception {
        try (Connection connection = connect(folder)) {
            Path file = Files.writeString(folder.resolve("t.csv"), "id,millis\n1,1350\n2,13");
            assertThat(rows(connection, "SELECT millis FROM t")).containsExactly("1350", "13");
            Files.writeString(file, "\n3,14", APPEND);
            assertThat(rows(connection, "SELECT millis FROM t")).containsExactly("1350", "13", "14");
        }
    }

    @Test
    void aValueThatWasHandedOutKeepsItsMeaning() throws Exception {
        Data.write(
                folder.resolve("t.csv"),
                "v,day,other",
                200_000,
                row -> row == 123_457
                        ? "1.234.567,02/25/2024,25/02/2024"
                        : "1." + (200 + row % 700) + ",03/02/2024,25/02/2024");
        try (Connection connection = connect(folder)) {
            String first = "SELECT v, day FROM t LIMIT 1 OFFSET 14";
            assertThat(rows(connection, first)).containsExactly("1214|2024-03-02");
            assertThat(rows(connection, "SELECT max(v), min(day) FROM t")).containsExactly("1234567|2024-02-25");
            assertThat(rows(connection, first)).containsExactly("1214|2024-03-02");
        }
    }
}
