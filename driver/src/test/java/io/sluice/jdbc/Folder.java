package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that write files to a new folder and query them on one connection. */
abstract class Folder {
    @TempDir
    Path folder;

    Connection connection;

    @BeforeEach
    void connect() throws SQLException {
        connection = DriverManager.getConnection("jdbc:csv:" + folder);
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** Writes the table numbers, with the column n counting from one. */
    void writeNumbers(int count) throws IOException {
        write(
                "numbers.csv",
                IntStream.rangeClosed(1, count)
                        .mapToObj(n -> n + ",row " + n)
                        .collect(Collectors.joining("\n", "n,label\n", "\n")));
    }

    ResultSet query(String sql) throws SQLException {
        return connection.createStatement().executeQuery(sql);
    }

    ResultSet firstRow(String sql) throws SQLException {
        ResultSet rows = query(sql);
        assertThat(rows.next()).isTrue();
        return rows;
    }

    /** Each row as the values of some columns with spaces between them; of the first if none is named. */
    static List<String> read(ResultSet rows, String... labels) throws SQLException {
        List<String> lines = new ArrayList<>();
        while (rows.next()) {
            List<String> values = new ArrayList<>();
            for (String label : labels) {
                values.add(rows.getString(label));
            }
            lines.add(labels.length == 0 ? rows.getString(1) : String.join(" ", values));
        }
        return lines;
    }

    /** The SQLState with which a call fails. */
    static String state(ThrowingCallable call) {
        SQLException failure = catchThrowableOfType(SQLException.class, call);
        assertThat((Throwable) failure).isNotNull();
        return failure.getSQLState();
    }
}
