package io.sluice.it.safety;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.function.Executable;

/** Short ways to run queries. */
final class Sql {
    private Sql() {}

    static Connection connect(Object pathAndSettings) throws SQLException {
        return DriverManager.getConnection("jdbc:csv:" + pathAndSettings);
    }

    /** Each row has {@code |} between its values. */
    static List<String> rows(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                rows.add(row(result));
            }
            return rows;
        }
    }

    static String row(ResultSet result) throws SQLException {
        StringJoiner row = new StringJoiner("|");
        int columns = result.getMetaData().getColumnCount();
        for (int column = 1; column <= columns; column++) {
            row.add(result.getString(column));
        }
        return row.toString();
    }

    /** The SQLState and the message of a query that must fail. */
    static String failure(Connection connection, String sql) {
        return failure(() -> rows(connection, sql));
    }

    static String failure(Executable call) {
        return describe(assertThrows(SQLException.class, call));
    }

    static String describe(SQLException failure) {
        return failure.getSQLState() + " " + failure.getMessage().replace('\n', ' ');
    }
}
