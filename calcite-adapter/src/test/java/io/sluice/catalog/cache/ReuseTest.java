package io.sluice.catalog.cache;

import static io.sluice.catalog.cache.Outcome.lines;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sluice.catalog.Runtimes;
import io.sluice.engine.Rows;
import io.sluice.engine.Session;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the cache spares a query, what it holds, and when it lets go. */
class ReuseTest {
    private static final ColumnCache CACHE = Outcome.RUNTIME.columns();
    private static final int ROWS = 20_000;
    private static final String CHUNKS = "chunkSize=16384";
    private static final List<String> CHANGED = List.of("rewritten", "replaced", "appended", "cut");

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeFiles() throws Exception {
        Files.writeString(folder.resolve("t.csv"), lines("id,down,day,email,city", ROWS, ReuseTest::row));
        for (String name : CHANGED) {
            Files.writeString(folder.resolve(name + ".csv"), lines("n,m", ROWS, n -> "1,1"));
        }
        Files.writeString(folder.resolve("other.csv"), lines("n,m", ROWS, n -> "2,2"));
        Files.writeString(folder.resolve("open.tsv"), "day\tsum\n03/04/2024\t1.200\n");
        Files.writeString(folder.resolve("german.tsv"), "day\tsum\n13/04/2024\t0,125\n14/04/2024\t0,5\n");
        Files.writeString(folder.resolve("american.tsv"), "day\tsum\n04/13/2024\t0.125\n");
    }

    @BeforeEach
    void empty() {
        CACHE.contents().shrinkTo(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            WHERE id = 12345                                | 3 | 1
            WHERE id IN (7, 19999, 7, -1)                   | 3 | 2
            WHERE down > 100 AND down <= 150                | 3 | 50
            WHERE email = 'user00042@example.com'           | 4 | 1
            WHERE email LIKE 'user0004%' AND city = 'Oslo'  | 4 | 10
            ORDER BY email DESC LIMIT 5                     | 4 | 5
            ORDER BY down LIMIT 5                           | 3 | 5
            """)
    void aSearchReadsOnlyTheRowsThatItFinds(String clause, int fromRun, long rows) {
        try (Session session = Outcome.open(folder, CHUNKS)) {
            String sql = "SELECT * FROM t " + clause;
            for (int run = 1; run < fromRun; run++) {
                assertThat(rowsRead(session, sql)).isGreaterThan(rows);
            }
            assertThat(rowsRead(session, sql)).isEqualTo(rows);
        }
    }

    @Test
    void aColumnIsKeptForEachWayInWhichOtherFilesMakeItRead() {
        try (Session session = Outcome.open(folder, "")) {
            for (int run = 0; run < 4; run++) {
                assertThat(Outcome.of(session, "SELECT day, sum FROM \"{open,german}.tsv\"")
                                .rows())
                        .containsExactly("2024-04-13|0.125", "2024-04-14|0.500", "2024-04-03|1200.000");
                assertThat(Outcome.of(session, "SELECT day, sum FROM \"{open,american}.tsv\"")
                                .rows())
                        .containsExactly("2024-04-13|0.125", "2024-03-04|1.200");
            }
        }
    }

    @Test
    void chunksThatCannotMatchAreLeftOut() {
        try (Session session = Outcome.open(folder, CHUNKS)) {
            String sql = "SELECT count(*) FROM t WHERE day < 50";
            repeat(session, sql, 2);
            assertThat(rowsRead(session, sql)).isBetween(ROWS / 4L, ROWS / 3L);
        }
    }

    @Test
    void aSortedColumnIsNotSorted() {
        try (Session session = Outcome.open(folder, CHUNKS)) {
            assertThat(plan(session, "id")).contains("Sort");
            repeat(session, "SELECT id, down, day FROM t", 2);
            assertThat(List.of(plan(session, "id"), plan(session, "down DESC")))
                    .noneMatch(plan -> plan.contains("Sort"));
            assertThat(List.of(plan(session, "id DESC"), plan(session, "day"))).allMatch(plan -> plan.contains("Sort"));
        }
    }

    @Test
    void theFirstQueryKeepsNoValuesAndTheSecondPacksThem() {
        try (Session session = Outcome.open(folder, "")) {
            repeat(session, "SELECT id, city FROM t WHERE id >= 0", 1);
            assertThat(CACHE.bytes()).isBetween(1L, 2000L);
            repeat(session, "SELECT id, city FROM t WHERE id >= 0", 1);
            // Two bytes for the id, one for the city, and three for the row's offset.
            assertThat(CACHE.bytes()).isBetween(6L * ROWS, 7L * ROWS);
        }
    }

    @Test
    void aLookupKeepsOnlyItsKeyColumn() {
        try (Session session = Outcome.open(folder, "")) {
            repeat(session, "SELECT * FROM t WHERE id = 5", 5);
            assertThat(CACHE.bytes()).isLessThan(6L * ROWS);
        }
    }

    @Test
    void offKeepsNothing() {
        try (Session session = Outcome.open(folder, "t.cache=off")) {
            repeat(session, "SELECT * FROM t WHERE id = 5 ORDER BY id", 3);
            assertThat(CACHE.bytes()).isZero();
        }
    }

    @Test
    void connectionsShareItEvenOneAfterAnother() {
        Cache notCollected = CACHE.contents();
        for (int run = 0; run < 2; run++) {
            try (Session session = Outcome.open(folder, CHUNKS)) {
                repeat(session, "SELECT * FROM t WHERE id = 5", 1);
            }
        }
        try (Session session = Outcome.open(folder, CHUNKS)) {
            assertThat(rowsRead(session, "SELECT * FROM t WHERE id = 6")).isOne();
        }
        assertThat(CACHE.contents()).isSameAs(notCollected);
    }

    @Test
    void scansOfMoreThanFitsKeepThePartThatTheyHave() {
        try (Session session = Outcome.open(folder, CHUNKS + "&cache=300KB")) {
            String sql = "SELECT count(*) FROM t WHERE email = 'zzz'";
            repeat(session, sql, 2);
            long unhelped = rowsRead(session, sql);
            assertThat(unhelped).isBetween(ROWS / 3L, ROWS * 3L / 4);
            for (int run = 0; run < 4; run++) {
                repeat(session, "SELECT sum(id), sum(down), sum(day) FROM t", 1);
                assertThat(rowsRead(session, sql)).isEqualTo(unhelped);
                assertThat(CACHE.bytes()).isLessThanOrEqualTo(300 << 10);
            }
            // What is used twice running takes the place of what is not.
            repeat(session, "SELECT * FROM t WHERE id = 5", 2);
            assertThat(rowsRead(session, "SELECT * FROM t WHERE id = 6")).isOne();
        }
    }

    @Test
    void runningQueriesComeFirst() {
        int limit = 4 << 20;
        try (Session session = Outcome.open(folder, CHUNKS);
                Execution running = Outcome.RUNTIME.newExecution(1, limit, new Cancellation())) {
            repeat(session, "SELECT * FROM t", 2);
            assertThat(CACHE.bytes()).isGreaterThan(500_000);
            running.memory().newReservation().resize(limit - 200_000, "a running query");
            assertThat(CACHE.bytes()).isLessThanOrEqualTo(200_000);
        }
    }

    @Test
    void idleDataIsLetGo() {
        try (Session session = Outcome.open(folder, CHUNKS)) {
            repeat(session, "SELECT id, email FROM t", 2);
            long since = System.nanoTime();
            repeat(session, "SELECT id FROM t", 1);
            long before = CACHE.bytes();
            CACHE.contents().evictIdle(since);
            assertThat(CACHE.bytes()).isBetween(1L, before / 4);
            CACHE.contents().evictIdle(System.nanoTime());
            assertThat(CACHE.bytes()).isZero();
        }
    }

    @Test
    void aChangedFileNeverGivesAnOldAnswer() throws IOException {
        try (Session session = Outcome.open(folder, CHUNKS)) {
            for (String name : CHANGED) {
                repeat(session, "SELECT sum(n) FROM " + name, 3);
            }
            Path rewritten = folder.resolve("rewritten.csv");
            FileTime modified = Files.getLastModifiedTime(rewritten);
            Files.writeString(rewritten, lines("n,m", ROWS, n -> "3,3"));
            Files.setLastModifiedTime(rewritten, modified);
            Files.move(
                    folder.resolve("other.csv"), folder.resolve("replaced.csv"), StandardCopyOption.REPLACE_EXISTING);
            Files.writeString(folder.resolve("appended.csv"), "5,5\n", APPEND);
            assertThat(Stream.of("rewritten", "replaced", "appended")
                            .map(name -> Outcome.of(session, "SELECT sum(n) FROM " + name)
                                    .rows()
                                    .get(0)))
                    .containsExactly("60000", "40000", "20005");

            // One column comes from the cache and the other from the file.
            try (Rows rows = session.prepare("SELECT n, m FROM cut").execute(List.of(), 0, new Cancellation())) {
                Files.writeString(folder.resolve("cut.csv"), lines("n,m", ROWS, n -> "4,4"));
                assertThatThrownBy(rows::next).hasMessageContaining("cut.csv changed");
            }
        }
    }

    /** Writing to a mapped page that is already dirty moves none of the file's times, as if the clock stood still. */
    @Test
    void norDoesOneThatChangesWithinATickOfTheClock() throws IOException {
        Path file = Files.writeString(folder.resolve("tick.csv"), "n\n1\n");
        assumeTrue(file.getFileSystem().supportedFileAttributeViews().contains("unix"));
        try (Session session = Outcome.open(folder, "", Runtimes.SHARED);
                FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            MappedByteBuffer bytes = channel.map(FileChannel.MapMode.READ_WRITE, 0, channel.size());
            int unseen = 0;
            for (char digit = '1'; digit <= '9'; digit++) {
                Object version = Files.readAttributes(file, "unix:ino,size,lastModifiedTime,ctime");
                bytes.put(2, (byte) digit);
                if (version.equals(Files.readAttributes(file, "unix:ino,size,lastModifiedTime,ctime"))) {
                    unseen++;
                    // Such a change cannot happen once the tick is over, so a stalled run must not make it.
                    assumeTrue(System.currentTimeMillis()
                                    - Files.getLastModifiedTime(file).toMillis()
                            < 1000);
                }
                for (int run = 0; run < 3; run++) {
                    assertThat(Outcome.of(session, "SELECT n FROM tick").rows()).containsExactly(String.valueOf(digit));
                }
            }
            assertThat(unseen).isPositive();
        }
    }

    private static void repeat(Session session, String sql, int runs) {
        for (int run = 0; run < runs; run++) {
            rowsRead(session, sql);
        }
    }

    private static long rowsRead(Session session, String sql) {
        Cancellation run = new Cancellation();
        assertThat(Outcome.of(session, sql, run).error()).isNull();
        return run.rowsRead();
    }

    private static String plan(Session session, String order) {
        return Outcome.of(session, "EXPLAIN SELECT email, id FROM t WHERE city <> 'Oslo' ORDER BY " + order)
                .rows()
                .toString();
    }

    /** The days rise, but not from every row to the next. */
    private static String row(int id) {
        return "%d,%d,%d,user%05d@example.com,%s"
                .formatted(
                        id,
                        ROWS - id,
                        id / 100 + id % 3,
                        id * 7919 % ROWS,
                        List.of("Oslo", "Lima", "Accra").get(id % 3));
    }
}
