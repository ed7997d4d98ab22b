package io.sluice.it.safety;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Random;
import java.util.function.LongFunction;

/** The soak's tables, and queries whose every row is known by arithmetic. */
final class Questions {
    private static final int GROUPS = 1000;
    private static final int SWAPPED_ROWS = 20_000;
    /** A prime, so that the codes are the ids in another order. */
    private static final int STEP = 7919;

    private final Path folder;
    private final int rows;
    private volatile int version;

    record Question(String sql, Check check) {}

    interface Check {
        void accept(ResultSet result) throws SQLException;
    }

    /** Takes a multiple of 1,000. */
    Questions(Path folder, int rows) throws IOException {
        this.folder = folder;
        this.rows = rows;
        Data.write(folder.resolve("small.csv"), "id,square", GROUPS, id -> id + "," + id * id);
        Data.write(
                folder.resolve("large.csv"),
                "id,team,code,name",
                rows,
                id -> id + "," + id % GROUPS + "," + code(id) + "," + name(code(id)));
        swap();
    }

    /** Replaces a file by its next version, which has the same size. One thread calls this. */
    void swap() throws IOException {
        int next = version + 1;
        Path fresh = Data.write(folder.resolve("fresh"), "id,version", SWAPPED_ROWS, id -> id + "," + (100_000 + next));
        Files.move(fresh, folder.resolve("swapped.csv"), ATOMIC_MOVE);
        version = next;
    }

    Question pick(Random random, boolean quick) {
        long id = random.nextInt(rows);
        long team = id % GROUPS;
        long members = rows / GROUPS;
        return switch (random.nextInt(quick ? 2 : 14)) {
            case 0 -> all("SELECT square FROM small WHERE id = " + team, 1, row -> "" + team * team);
            case 1 -> all("SELECT id, code FROM large LIMIT 50", 50, row -> row + "|" + code(row));
            case 2 -> all("SELECT id FROM large WHERE name = '" + name(code(id)) + "'", 1, row -> "" + id);
            case 3 ->
                all(
                        "SELECT team, count(*), min(id) FROM large GROUP BY team ORDER BY team",
                        GROUPS,
                        row -> row + "|" + members + "|" + row);
            case 4 -> all("SELECT count(DISTINCT name) FROM large", 1, row -> "" + rows);
            case 5 -> all("SELECT name FROM large ORDER BY name", rows, Questions::name);
            case 6 -> all("SELECT name FROM large ORDER BY name DESC LIMIT 20", 20, row -> name(rows - 1 - row));
            case 7 ->
                all(
                        "SELECT count(*), max(b.name) FROM large a JOIN large b ON a.id = b.code",
                        1,
                        row -> rows + "|" + name(rows - 1));
            case 8 ->
                all(
                        "SELECT sum(place) FROM (SELECT rank() OVER (PARTITION BY team ORDER BY name) place FROM large)",
                        1,
                        row -> "" + GROUPS * members * (members + 1) / 2);
            case 9 ->
                all(
                        "SELECT count(*) FROM large WHERE id NOT IN (SELECT code FROM large WHERE code < " + id / 20
                                + ")",
                        1,
                        row -> "" + (rows - id / 20));
            case 10 ->
                new Question("SELECT name FROM large ORDER BY code", result -> first(result, 100, Questions::name));
            case 11 -> new Question("SELECT id FROM large", result -> first(result, id, row -> "" + row));
            case 12 -> swapped("SELECT version FROM swapped", SWAPPED_ROWS);
            default ->
                swapped(
                        "SELECT version FROM (SELECT a.version FROM swapped a JOIN swapped b USING (id)"
                                + " WHERE a.version = b.version) GROUP BY version HAVING count(*) = " + SWAPPED_ROWS,
                        1);
        };
    }

    /** All rows must be of one version, and of none older than the one in place when the question was picked. */
    private Question swapped(String sql, int count) {
        int oldest = 100_000 + version;
        return new Question(sql, result -> {
            assertThat(result.next()).as(sql).isTrue();
            int seen = result.getInt(1);
            assertThat(seen).as(sql).isBetween(oldest, 100_000 + version + 1);
            all(sql, count - 1, row -> "" + seen).check().accept(result);
        });
    }

    private static Question all(String sql, long count, LongFunction<String> expected) {
        return new Question(sql, result -> {
            first(result, count, expected);
            assertThat(result.next()).as("a row too many of %s", sql).isFalse();
        });
    }

    private static void first(ResultSet result, long count, LongFunction<String> expected) throws SQLException {
        for (long row = 0; row < count; row++) {
            String actual = result.next() ? Sql.row(result) : "the end";
            if (!actual.equals(expected.apply(row))) {
                throw new AssertionError("Row " + row + " is " + actual + ", not " + expected.apply(row));
            }
        }
    }

    private long code(long id) {
        return id * STEP % rows;
    }

    private static String name(long code) {
        return "customer-" + (100_000_000 + code) + "@example.org";
    }
}
