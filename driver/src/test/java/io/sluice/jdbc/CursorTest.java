package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CursorTest extends Folder {
    /** Enough for several batches. */
    private static final int ROWS = 60_000;

    @Test
    void scrollsAsAPositionInAListWould() throws Exception {
        writeNumbers(ROWS);
        ResultSet rows = connection
                .createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY)
                .executeQuery("SELECT * FROM numbers");
        Random random = new Random(1);
        int position = 0;
        for (int step = 0; step < 2000; step++) {
            int number = random.nextBoolean() ? random.nextInt(-2, 3) : random.nextInt(-ROWS - 999, ROWS + 999);
            boolean onRow;
            switch (random.nextInt(4)) {
                case 0 -> {
                    onRow = rows.next();
                    position++;
                }
                case 1 -> {
                    onRow = rows.previous();
                    position--;
                }
                case 2 -> {
                    onRow = rows.relative(number);
                    position += number;
                }
                default -> {
                    onRow = rows.absolute(number);
                    position = number < 0 ? ROWS + 1 + number : number;
                }
            }
            position = Math.max(0, Math.min(ROWS + 1, position));
            assertThat(List.of(rows.isBeforeFirst(), rows.isFirst(), rows.isLast(), rows.isAfterLast()))
                    .containsExactly(position == 0, position == 1, position == ROWS, position > ROWS);
            assertThat(rows.getRow()).isEqualTo(onRow ? position : 0);
            assertThat(onRow ? rows.getString("label") : null)
                    .isEqualTo(position < 1 || position > ROWS ? null : "row " + position);
        }
    }

    @Test
    void aForwardResultKnowsItsLastRowAndDoesNotScroll() throws Exception {
        writeNumbers(ROWS);
        ResultSet rows = query("SELECT * FROM numbers");
        List<String> last = new ArrayList<>();
        long sum = 0;
        while (rows.next()) {
            if (rows.isLast()) {
                last.add(rows.getString(2));
            }
            sum += rows.getLong(1);
        }
        assertThat(last).containsExactly("row " + ROWS);
        assertThat(sum).isEqualTo(ROWS * (ROWS + 1L) / 2);
        assertThat(state(rows::previous)).isEqualTo("24000");
    }

    @Test
    void anUpdatableResultIsDowngradedWithAWarning() throws SQLException {
        ResultSet rows = connection
                .prepareStatement("SELECT 1 WHERE 0 = 1", ResultSet.TYPE_SCROLL_SENSITIVE, ResultSet.CONCUR_UPDATABLE)
                .executeQuery();
        assertThat(rows.getType()).isEqualTo(ResultSet.TYPE_SCROLL_INSENSITIVE);
        assertThat(rows.getConcurrency()).isEqualTo(ResultSet.CONCUR_READ_ONLY);
        assertThat(connection.getWarnings().getMessage()).contains("read-only");
        assertThat(List.of(rows.isBeforeFirst(), rows.first(), rows.last(), rows.isAfterLast()))
                .containsOnly(false);
    }

    @Test
    void maxRowsGivesAPrefixOfTheWholeResult() throws Exception {
        writeNumbers(ROWS);
        for (String sql : List.of(
                "SELECT n FROM numbers",
                "SELECT n FROM numbers ORDER BY n % 3",
                "SELECT DISTINCT n % 9999 FROM numbers")) {
            PreparedStatement statement = connection.prepareStatement(sql);
            List<String> all = read(statement.executeQuery());
            statement.setMaxRows(200);
            assertThat(read(statement.executeQuery())).isEqualTo(all.subList(0, 200));
        }
    }

    @Test
    void findsTheColumnsOfAWideResultByLabel() throws SQLException {
        ResultSet rows = firstRow(IntStream.range(0, 300)
                .mapToObj(column -> "'v" + column + "' AS c" + column)
                .collect(Collectors.joining(", ", "SELECT ", ", 'upper' AS \"C7\", 'again' AS c7")));
        for (int column = 0; column < 300; column++) {
            assertThat(rows.getString("c" + column)).isEqualTo("v" + column);
        }
        assertThat(rows.getString("C7")).isEqualTo("upper");
        assertThat(rows.getString("C299")).isEqualTo("v299");
        assertThatThrownBy(() -> rows.findColumn("c299x")).hasMessageEndingWith("252 more. Did you mean c299?");
    }

    @Test
    void warningsReachStatementAndResult() throws Exception {
        write("t.csv", "a,b\n1,2\n3\n4,5\n");
        ResultSet rows = query("SELECT * FROM t");
        assertThat(read(rows)).hasSize(3);
        assertThat(rows.getWarnings().getMessage())
                .contains("t.csv")
                .isEqualTo(rows.getStatement().getWarnings().getMessage());
    }

    @Test
    void aStatementHasOneResult() throws SQLException {
        Statement statement = connection.createStatement();
        ResultSet first = statement.executeQuery("SELECT 1");
        assertThat(statement.execute("SELECT 2")).isTrue();
        assertThat(first.isClosed()).isTrue();
        assertThat(statement.getUpdateCount()).isEqualTo(-1);
        assertThat(read(statement.getResultSet())).containsExactly("2");
        assertThat(statement.getMoreResults()).isFalse();
        assertThat(statement.getResultSet()).isNull();
        assertThat(statement.executeUpdate("CREATE VIEW v AS SELECT 1 AS one")).isZero();
        statement.closeOnCompletion();
        statement.executeQuery("SELECT * FROM v").close();
        assertThat(statement.isClosed()).isTrue();
    }
}
