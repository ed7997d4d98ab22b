package io.sluice.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each query on a smaller and a larger file. What it allocates once, for plan and buffers, cancels out. */
class AllocationIT {
    private static final int FEWER_ROWS = 50_000;
    private static final int MORE_ROWS = 450_000;
    private static final int SMALLEST_OBJECT = 16;
    private static final int RUNS = 3;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeFiles() throws IOException {
        write("fewer", FEWER_ROWS);
        write("more", MORE_ROWS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT count(*) FROM $t WHERE city = 'Oslo'",
                "SELECT count(*) FROM $t WHERE url >= 'https://example.com/item-5' AND city <> 'Oslo'",
                "SELECT count(*) FROM $t WHERE city IN ('Oslo', '東京', 'San Fernando del Valle')",
                "SELECT count(*) FROM $t WHERE url LIKE '%item-7%' OR city LIKE 'S_n %'",
                "SELECT count(*) FROM $t WHERE lower(city) = 'oslo'",
                "SELECT city, count(*), sum(id), max(url) FROM $t GROUP BY city",
                "SELECT url, id FROM $t ORDER BY url DESC, id LIMIT 10"
            })
    void stringsCostNoObjects(String sql) throws SQLException {
        assertThat(bytesPerRow(sql)).isLessThan(SMALLEST_OBJECT / 16.0);
    }

    @Test
    void theMeasureSeesAnObjectPerRow() throws SQLException {
        assertThat(bytesPerRow("SELECT url FROM $t")).isGreaterThan(SMALLEST_OBJECT);
    }

    private static double bytesPerRow(String sql) throws SQLException {
        // With one thread, the number of buffers in use does not depend on timing.
        try (Connection connection = DriverManager.getConnection("jdbc:csv:" + folder + "?cache=off&threads=1");
                Statement statement = connection.createStatement()) {
            long more = leastAllocated(statement, sql.replace("$t", "more"));
            long fewer = leastAllocated(statement, sql.replace("$t", "fewer"));
            return (double) (more - fewer) / (MORE_ROWS - FEWER_ROWS);
        }
    }

    private static long leastAllocated(Statement statement, String sql) throws SQLException {
        long least = Long.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            Map<Long, Long> before = allocatedByThread();
            try (ResultSet result = statement.executeQuery(sql)) {
                String last = null;
                while (result.next()) {
                    last = result.getString(1);
                }
                assertThat(last).isNotIn(null, "0");
            }
            long allocated = allocatedByThread().entrySet().stream()
                    .mapToLong(thread -> thread.getValue() - before.getOrDefault(thread.getKey(), 0L))
                    .sum();
            least = Math.min(least, allocated);
        }
        return least;
    }

    private static Map<Long, Long> allocatedByThread() {
        Map<Long, Long> bytes = new HashMap<>();
        for (long thread : THREADS.getAllThreadIds()) {
            bytes.put(thread, THREADS.getThreadAllocatedBytes(thread));
        }
        bytes.values().removeIf(count -> count < 0);
        return bytes;
    }

    private static void write(String table, int rows) throws IOException {
        List<String> cities = List.of("Oslo", "東京", "San Fernando del Valle", "\"Washington, \"\"D.C.\"\"\"", "");
        SplittableRandom random = new SplittableRandom(1);
        try (Writer out = Files.newBufferedWriter(folder.resolve(table + ".csv"))) {
            out.write("id,city,url\n");
            for (int id = 0; id < rows; id++) {
                String city = cities.get(random.nextInt(cities.size()));
                out.write(id + "," + city + ",https://example.com/item-" + random.nextInt(1_000_000) + "\n");
            }
        }
    }
}
