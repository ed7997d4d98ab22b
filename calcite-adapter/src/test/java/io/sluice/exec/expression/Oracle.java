package io.sluice.exec.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.StringVector;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.error.SluiceException;
import io.sluice.exec.Evaluator;
import io.sluice.exec.expression.core.TypeRules;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks expressions against DuckDB on the {@link AwkwardTable}. */
final class Oracle implements AutoCloseable {
    private static final int[] BATCH_ENDS = {3, 40, 40, 41, 300, AwkwardTable.SIZE};

    private final Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");

    Oracle() throws SQLException {
        StringJoiner rows = new StringJoiner(", ");
        for (int row = 0; row < AwkwardTable.SIZE; row++) {
            StringJoiner values = new StringJoiner(", ", "(", ", " + row + ")");
            for (int column = 0; column < AwkwardTable.TYPES.size(); column++) {
                values.add(Term.literal(
                                AwkwardTable.TYPES.get(column),
                                AwkwardTable.COLUMNS.get(column).get(row))
                        .sql());
            }
            rows.add(values.toString());
        }
        String names = IntStream.range(0, AwkwardTable.TYPES.size())
                .mapToObj(i -> "c" + i)
                .collect(Collectors.joining(", "));
        try (Statement statement = duckDb.createStatement()) {
            statement.execute("SET threads = 1");
            statement.execute("PRAGMA disable_optimizer");
            statement.execute("CREATE TABLE t AS FROM (VALUES " + rows + ") v(" + names + ", id)");
        }
    }

    /** One evaluator must give DuckDB's values batch after batch, and select the rows where a condition is true. */
    void check(Term term) throws SQLException {
        List<Object> expected = ask(term.sql(), term.expression().type());
        Evaluator evaluator = term.expression().newEvaluator();
        int from = 0;
        for (int to : BATCH_ENDS) {
            Vector values = evaluator.evaluate(AwkwardTable.rows(from, to));
            assertThat(values.size()).isEqualTo(to - from);
            assertThat(values.type()).isEqualTo(term.expression().type());
            for (int row = from; row < to; row++) {
                compare(term, row, Values.get(values, row - from), expected.get(row));
                if (values.isNull(row - from)) {
                    assertThat(
                                    values instanceof LongVector longs
                                            ? longs.get(row - from)
                                            : ((StringVector) values).head(row - from))
                            .isZero();
                }
            }
            if (values.type().equals(DataType.BOOLEAN)) {
                int[] rows = new int[to - from];
                int count = evaluator.select(AwkwardTable.rows(from, to), rows);
                List<Object> truths = expected.subList(from, to);
                assertThat(Arrays.copyOf(rows, count))
                        .as(term.sql())
                        .isEqualTo(IntStream.range(0, to - from)
                                .filter(row -> Boolean.TRUE.equals(truths.get(row)))
                                .toArray());
            }
            from = to;
        }
    }

    /** For terms that fail on some rows: those must be the rows on which DuckDB fails. */
    void checkEachRow(Term term) throws SQLException {
        List<Object> expected = ask("TRY(" + term.sql() + ")", term.expression().type());
        Evaluator evaluator = term.expression().newEvaluator();
        for (int row = 0; row < AwkwardTable.SIZE; row++) {
            Object actual;
            try {
                actual = Values.get(evaluator.evaluate(AwkwardTable.rows(row, row + 1)), 0);
            } catch (SluiceException e) {
                actual = null;
            }
            compare(term, row, actual, expected.get(row));
        }
    }

    @Override
    public void close() throws SQLException {
        duckDb.close();
    }

    private List<Object> ask(String sql, DataType type) throws SQLException {
        boolean temporal = TypeRules.hasDate(type) || type.equals(DataType.TIME);
        List<Object> values = new ArrayList<>();
        try (Statement statement = duckDb.createStatement();
                ResultSet result = statement.executeQuery(
                        "SELECT " + sql + (temporal ? "::" + type + "::VARCHAR" : "") + " FROM t ORDER BY id")) {
            while (result.next()) {
                values.add(result.getObject(1));
            }
        }
        return values;
    }

    private static void compare(Term term, int row, Object actual, Object expected) {
        if (!agree(term.expression().type(), actual, expected)) {
            List<Object> inputs = Expressions.columns(term.expression()).stream()
                    .mapToObj(column -> AwkwardTable.COLUMNS.get(column).get(row))
                    .toList();
            throw new AssertionError(
                    "<" + actual + "> but DuckDB has <" + expected + "> for " + inputs + " in " + term.expression());
        }
    }

    private static boolean agree(DataType type, Object actual, Object expected) {
        if (actual == null || expected == null) {
            return Objects.equals(actual, expected);
        } else if (actual instanceof Double number) {
            double other = ((Number) expected).doubleValue();
            return Double.compare(number + 0.0, other + 0.0) == 0
                    || Math.abs(number - other) / Math.abs(number) <= 1e-13;
        } else if (type.equals(TypeRules.QUOTIENT) && expected instanceof Double) {
            // DuckDB divides decimals as doubles.
            return agree(DataType.DOUBLE, ((BigDecimal) actual).doubleValue(), expected);
        } else if (type.isExact()) {
            return new BigDecimal(actual.toString()).compareTo(new BigDecimal(expected.toString())) == 0;
        }
        String text = Values.format(Values.vectorOf(type, List.of(actual)), 0);
        // ISO 8601 puts a plus before a year of five digits, and DuckDB does not.
        return expected.toString().equals(TypeRules.hasDate(type) ? text.replaceFirst("^\\+", "") : text);
    }
}
