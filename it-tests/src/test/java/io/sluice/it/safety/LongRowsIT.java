package io.sluice.it.safety;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.catalog.SluiceRuntime;
import io.sluice.jdbc.connection.SluiceConnection;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows of megabytes in a heap of 128 MB give their answer or SQLState 53200. The child JVM dies if its heap runs out. */
public class LongRowsIT {
    private static final int ROWS = 12;

    private static final List<String> QUERIES = List.of(
            "SELECT * FROM t",
            "SELECT * FROM t ORDER BY id DESC",
            "SELECT * FROM t ORDER BY id DESC LIMIT 3",
            "SELECT max(body) FROM t GROUP BY id % 7",
            "SELECT a.body, b.body FROM t a JOIN t b USING (id)");

    @ParameterizedTest
    @CsvSource(textBlock = """
        2400000, 12 12 3 7 12
        5000000, 12 12 3 7 53200
        6300000, 12 53200 53200 53200 53200
        """)
    void theHeapNeverRunsOut(int rowBytes, String outcomes, @TempDir Path folder) throws Exception {
        Data.write(folder.resolve("t.csv"), "id,body", ROWS, id -> id + "," + id + "x".repeat(rowBytes));
        assertThat(ChildJvm.run(ChildJvm.flags("128m", 4), LongRowsIT.class, List.of(folder.toString())))
                .containsExactly(outcomes, outcomes);
    }

    /** Prints each query's number of rows or SQLState, twice. The clock is ahead, so that the file may be cached. */
    public static void main(String[] arguments) throws SQLException {
        SluiceRuntime runtime = new SluiceRuntime(4, InstantSource.offset(InstantSource.system(), Duration.ofHours(1)));
        try (Connection connection = SluiceConnection.open("jdbc:csv:" + arguments[0], new Properties(), runtime)) {
            for (int round = 0; round < 2; round++) {
                System.out.println(String.join(
                        " ",
                        QUERIES.stream().map(sql -> outcome(connection, sql)).toList()));
            }
        }
    }

    private static String outcome(Connection connection, String sql) {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            int rows = 0;
            for (; result.next(); rows++) {
                Sql.row(result);
            }
            return String.valueOf(rows);
        } catch (SQLException e) {
            return e.getSQLState();
        }
    }
}
