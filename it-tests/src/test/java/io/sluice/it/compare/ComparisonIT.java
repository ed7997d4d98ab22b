package io.sluice.it.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Most tests here trust the comparison, so it has to be shown to find differences. */
class ComparisonIT {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (1, 'x'), (2, 'y')   | (2, 'y'), (1, 'x')   | FROM t                            | true
            (1, 'x'), (2, 'y')   | (2, 'x'), (1, 'y')   | FROM t                            | false
            (1, 'x'), (1, 'x')   | (1, 'x')             | FROM t                            | false
            (1, 'x')             | (1, 'x'), (1, 'x')   | FROM t                            | false
            (1, 'x'), (1, 'y')   | (1, 'y'), (1, 'x')   | FROM t ORDER BY a DESC LIMIT 5    | true
            (1, 'x'), (2, 'y')   | (2, 'y'), (1, 'x')   | FROM t ORDER BY length(b)         | false
            (1, 'x'), (2, 'y')   | (2, 'y'), (1, 'x')   | FROM (FROM t ORDER BY length(b))  | true
            (1, '')              | (1, NULL)            | FROM t                            | false
            (0, 'x')             | (NULL, 'x')          | FROM t                            | false
            (1, 'x')             | (1.5, 'x')           | FROM t                            | false
            (1.50, 'x')          | (1.5, 'x')           | FROM t                            | true
            (1e0, 'x')           | (1.000000000001, 'x')| FROM t                            | true
            (1e0, 'x')           | (1.000001, 'x')      | FROM t                            | false
            (1e0, 'x')           | ('inf'::DOUBLE, 'x') | FROM t                            | false
            ('-inf'::DOUBLE, 'x')| ('inf'::DOUBLE, 'x') | FROM t                            | false
            """)
    void tellsWhetherAnswersAgree(String expected, String actual, String sql, boolean agree) throws SQLException {
        try (Connection reference = withRows(expected);
                Connection subject = withRows(actual)) {
            assertThat(ResultComparison.difference(reference, subject, sql).isEmpty())
                    .isEqualTo(agree);
        }
    }

    private static Connection withRows(String rows) throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        try (Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE t AS FROM (VALUES " + rows + ") v(a, b)");
        }
        return connection;
    }
}
