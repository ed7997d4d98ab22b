package io.sluice.it.benchmark;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * What {@link Startup} runs in each new JVM: takes a URL and queries, and prints a line for each with its nanoseconds and
 * its answer. It uses nothing that would load classes of its own.
 */
public final class FreshJvm {
    private FreshJvm() {}

    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection(arguments[0])) {
            for (int query = 1; query < arguments.length; query++) {
                long start = System.nanoTime();
                StringBuilder answer = new StringBuilder();
                try (Statement statement = connection.createStatement();
                        ResultSet rows = statement.executeQuery(arguments[query])) {
                    int columns = rows.getMetaData().getColumnCount();
                    while (rows.next()) {
                        for (int column = 1; column <= columns; column++) {
                            answer.append(' ').append(rows.getString(column));
                        }
                    }
                }
                System.out.println(answer.insert(0, System.nanoTime() - start));
            }
        }
    }
}
