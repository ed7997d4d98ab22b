package io.sluice.it.safety;

import static io.sluice.it.safety.Sql.connect;
import static io.sluice.it.safety.Sql.failure;
import static io.sluice.it.safety.Sql.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.engine.DefaultRuntime;
import io.sluice.engine.Warmup;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** After each fault the connection still works, and no file or memory stays held. */
@Timeout(120)
class FaultsIT {
    private static final int ROWS = 40_000;
    private static final int PAUSE_BETWEEN_PAGES = 20;
    private static final String SORT = "SELECT word FROM t ORDER BY id DESC";

    @TempDir
    Path folder;

    private Path file;
    private Connection connection;
    private long heldBefore;

    enum Change {
        TRUNCATED,
        OVERWRITTEN,
        EDITED_AND_APPENDED,
        EDITED_UNDER_ITS_OLD_TIME,
        RENAMED_AND_EDITED
    }

    /** What leaves the bytes that a query reads as they are. */
    enum Disturbance {
        APPENDED,
        RENAMED,
        REPLACED,
        DELETED,
        PERMITTED,
        LINKED,
        TOUCHED
    }

    /** The queries that warm up a new JVM would count as memory that a test had left behind. */
    @BeforeAll
    static void finishWarmingUp() throws InterruptedException {
        Warmup.start(DefaultRuntime.get());
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith("sluice-warmup")) {
                thread.join();
            }
        }
    }

    @BeforeEach
    void open() throws Exception {
        file = write("t.csv", "old");
        Files.writeString(folder.resolve("sound.csv"), "a,b\n1,2\n");
        System.setProperty(
                "sluice.spillFolder",
                Files.createDirectory(folder.resolve("spill")).toString());
        heldBefore = Held.memory();
        connection = connect(folder + "?chunkSize=4KB&memory=1MB&cache=off");
    }

    @AfterEach
    void worksAndHoldsNothing() throws Exception {
        System.clearProperty("sluice.spillFolder");
        System.clearProperty("sluice.maxSpill");
        try (Connection open = connection) {
            assertThat(rows(open, "SELECT a + b FROM sound")).containsExactly("3");
            assertThat(Held.files(folder)).isEmpty();
            assertThat(Held.memory()).isLessThanOrEqualTo(heldBefore);
            assertThat(Held.workers()).isLessThanOrEqualTo(Runtime.getRuntime().availableProcessors());
            assertThat(folder.resolve("spill")).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFileChangedDuringAScanGivesAnErrorAndNoRowOfItsNextVersion(Change change) throws Exception {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT id, word FROM t")) {
            assertThat(result.next()).isTrue();
            apply(change);
            assertThat(failure(() -> {
                        for (int row = 1; result.next(); row++) {
                            assertThat(Sql.row(result)).isEqualTo(row + "|old" + row);
                        }
                    }))
                    .isEqualTo("40001 t.csv changed while it was being read. Run the query again.");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aResultOutlivesWhatLeavesItsBytesAlone(Disturbance disturbance) throws Exception {
        for (int rowsBefore : new int[] {0, 1}) {
            write("t.csv", "old");
            try (Statement statement = connection.createStatement();
                    ResultSet result = statement.executeQuery("SELECT id, word FROM t")) {
                assertThat(rowsBefore == 0 || result.next()).isTrue();
                apply(disturbance, file);
                assertOldRows(result, rowsBefore, ROWS);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"packed.csv.gz", "packed.csv.zst", "packed.zip"})
    void soDoesOneFromACompressedFile(String name) throws Exception {
        Path packed = Files.write(folder.resolve(name), pack(name, Files.readAllBytes(file)));
        try (Connection own = connect(packed + "?chunkSize=4KB");
                ResultSet result = own.createStatement().executeQuery("SELECT id, word FROM packed")) {
            apply(Disturbance.REPLACED, packed);
            assertOldRows(result, 0, ROWS);
        }
    }

    @Test
    void soDoesOneFromSeveralFiles() throws Exception {
        write("part1.csv", "old");
        Path last = Data.write(folder.resolve("part2.csv"), "id,word", 5, row -> ROWS + row + ",old" + (ROWS + row));
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT id, word FROM \"part*.csv\"")) {
            apply(Disturbance.REPLACED, last);
            assertOldRows(result, 0, ROWS + 5);
        }
    }

    /** The file's mode would not stop a test that runs as root. A path that is too long stops anyone. */
    @Test
    void anUnreadableFileIsNamedAndSpoilsNoOther() throws Exception {
        Path top = folder.resolve("d");
        Path deep = top;
        while (deep.toString().length() < 3700) {
            deep = deep.resolve("d".repeat(100));
        }
        Files.copy(file, Files.createDirectories(deep).resolve("f".repeat(200) + ".csv"));
        Path moved = Files.move(top, folder.resolve("d".repeat(250)));
        try {
            assertThat(failure(connection, "SELECT * FROM \"d*/**/*.csv\""))
                    .startsWith("58030 Cannot read ")
                    .contains("ffff.csv");
            assertThat(rows(connection, "SHOW TABLES")).hasSize(2);
        } finally {
            Files.move(moved, top);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"packed.csv.gz", "packed.csv.zst", "packed.zip"})
    void aDamagedArchiveGivesTheRightAnswerOrAnError(String name) throws Exception {
        byte[] sound = pack(name, Files.readAllBytes(file));
        Path archive = Files.write(folder.resolve(name), sound);
        String sql = "SELECT count(*), sum(id), count(*) FILTER (WHERE word = 'old' || id) FROM packed";
        Random random = new Random(1);
        int refused = 0;
        try (Connection own = connect(archive)) {
            List<String> right = rows(own, sql);
            assertThat(right).containsExactly(ROWS + "|" + (long) ROWS * (ROWS - 1) / 2 + "|" + ROWS);
            int[] places = {0, 3, 5, sound.length / 2, sound.length - 9, sound.length - 3, sound.length - 1};
            for (int round = 0; round < Integer.getInteger("damages", 20); round++) {
                int at = round / 2 < places.length ? places[round / 2] : random.nextInt(sound.length);
                byte[] damaged = Arrays.copyOf(sound, round % 2 == 0 ? at : sound.length);
                if (round % 2 == 1) {
                    damaged[at] ^= (byte) (1 << random.nextInt(8));
                }
                Files.write(archive, damaged);
                try {
                    assertThat(rows(own, sql))
                            .as("round %d, byte %d", round, at)
                            .isEqualTo(right);
                } catch (SQLException e) {
                    assertThat(Sql.describe(e))
                            .as("round %d, byte %d", round, at)
                            .matches("(58030|22...) .*packed.*");
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(10);
    }

    @Test
    void aFullSpillFolderFailsTheQueryAndIsFreeAgainAfterwards() throws Exception {
        System.setProperty("sluice.maxSpill", "100KB");
        assertThat(failure(connection, SORT)).startsWith("53100").contains("sluice.maxSpill");
        System.setProperty("sluice.maxSpill", "3MB");
        for (int run = 0; run < 5; run++) {
            assertThat(rows(connection, SORT)).hasSize(ROWS);
        }
        System.setProperty("sluice.spillFolder", folder.resolve("gone").toString());
        assertThat(failure(connection, SORT)).startsWith("58030").contains("temporary file in", "gone");
    }

    @Test
    void anInterruptCancelsTheQueryAndStaysSet() throws Exception {
        for (String sql : List.of(SORT, "SELECT word FROM t")) {
            try (Statement statement = connection.createStatement();
                    ResultSet result = statement.executeQuery(sql)) {
                Thread.currentThread().interrupt();
                assertThat(failure(result::next)).startsWith("57014");
                assertThat(Thread.interrupted()).isTrue();
            }
        }
        // Wherever it strikes: in planning, in a read or in a write.
        for (int millis = 0; millis < 60; millis += 4) {
            List<String> failures = new ArrayList<>();
            Thread client = new Thread(() -> failures.add(failure(() -> {
                while (true) {
                    rows(connection, SORT);
                }
            })));
            client.start();
            Thread.sleep(millis);
            client.interrupt();
            client.join();
            assertThat(failures).containsExactly("57014 The query was cancelled.");
        }
    }

    @Test
    void resultsThatAreLeftOpenStallNoOtherQuery() throws Exception {
        try (Connection idle = connect(folder + "?chunkSize=4KB&memory=1MB&cache=off")) {
            List<ResultSet> results = leaveOpen(idle, 8);
            assertThat(rows(connection, SORT)).hasSize(ROWS);
            assertThat(rows(connection, "SELECT count(DISTINCT word) FROM t")).containsExactly("" + ROWS);
            assertThat(rows(connection, "SELECT count(*) FROM t JOIN t u USING (word)"))
                    .containsExactly("" + ROWS);
            for (ResultSet result : results) {
                assertThat(result.next()).isTrue();
            }
        }
    }

    @Test
    void aResultThatIsOnlyCollectedGivesAllBack() throws Exception {
        List<ResultSet> results = leaveOpen(connection, 1);
        results.addAll(leaveOpen(connect(folder + "?memory=1MB"), 1));
        assertThat(Held.memory()).isGreaterThan(heldBefore);
        assertThat(Held.files(folder)).isNotEmpty();
        results.clear();
        while (Held.memory() > heldBefore || !Held.files(folder).isEmpty()) {
            System.gc();
            Thread.sleep(10);
        }
    }

    private static List<ResultSet> leaveOpen(Connection connection, int pairs) throws SQLException {
        List<ResultSet> results = new ArrayList<>();
        for (int query = 0; query < 2 * pairs; query++) {
            ResultSet result = connection.createStatement().executeQuery(query % 2 == 0 ? SORT : "SELECT * FROM t");
            for (int row = 0; row < 2000; row++) {
                assertThat(result.next()).isTrue();
            }
            results.add(result);
        }
        return results;
    }

    private Path write(String name, String word) throws IOException {
        return Data.write(folder.resolve(name), "id,word", ROWS, row -> row + "," + word + row);
    }

    private static void assertOldRows(ResultSet result, int from, int to) throws SQLException {
        for (int row = from; row < to; row++) {
            assertThat(result.next()).isTrue();
            assertThat(Sql.row(result)).isEqualTo(row + "|old" + row);
        }
        assertThat(result.next()).isFalse();
    }

    private void apply(Change change) throws Exception {
        switch (change) {
            case TRUNCATED -> {
                try (FileChannel channel = FileChannel.open(file, WRITE)) {
                    channel.truncate(channel.size() / 2);
                }
            }
            case OVERWRITTEN -> write("t.csv", "new");
            case EDITED_AND_APPENDED -> Files.writeString(editOneRow(file), "1,new\n", APPEND);
            case EDITED_UNDER_ITS_OLD_TIME -> {
                FileTime modified = Files.getLastModifiedTime(file);
                Files.setLastModifiedTime(editOneRow(file), modified);
            }
            case RENAMED_AND_EDITED -> editOneRow(Files.move(file, folder.resolve("t.1")));
        }
        Thread.sleep(PAUSE_BETWEEN_PAGES);
    }

    private void apply(Disturbance disturbance, Path target) throws Exception {
        switch (disturbance) {
            case APPENDED -> Files.writeString(target, "1,new\n", APPEND);
            case RENAMED -> Files.move(target, folder.resolve("t.1"), ATOMIC_MOVE);
            case REPLACED -> Files.move(write("next", "new"), target, ATOMIC_MOVE);
            case DELETED -> Files.delete(target);
            case PERMITTED -> assertThat(target.toFile().setExecutable(true)).isTrue();
            case LINKED ->
                Files.createLink(Files.createTempDirectory(folder, "links").resolve("t"), target);
            case TOUCHED -> Files.setLastModifiedTime(target, FileTime.fromMillis(1_000_000));
        }
        Thread.sleep(PAUSE_BETWEEN_PAGES);
    }

    private static Path editOneRow(Path target) throws IOException {
        try (FileChannel channel = FileChannel.open(target, WRITE)) {
            channel.write(
                    ByteBuffer.wrap("new".getBytes(UTF_8)),
                    Files.readString(target).indexOf("old31234"));
        }
        return target;
    }

    private byte[] pack(String name, byte[] bytes) throws IOException {
        if (name.endsWith(".zip")) {
            return Files.readAllBytes(Data.zip(folder.resolve(name), Map.of("packed.csv", bytes)));
        }
        return name.endsWith(".gz") ? Data.gzip(bytes) : Data.zstd(bytes);
    }
}
