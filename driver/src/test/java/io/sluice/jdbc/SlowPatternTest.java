package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of these patterns would take many minutes on a single value. */
class SlowPatternTest {
    @ParameterizedTest
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ValueSource(
            strings = {
                "SELECT repeat('a', 4000000) LIKE '%' || repeat('a_', 500000) || 'b%'",
                "SELECT repeat(letter, 4000000) LIKE '%' || repeat('a_', 500000) || 'b%' FROM \"*.csv\"",
                "SELECT count(*) FROM \"*.csv\" WHERE regexp_like(repeat(letter, 4000000), '(?:a?){900}a{900}\\b[bc]')"
            })
    void theTimeoutStopsIt(String sql, @TempDir Path folder) throws IOException, SQLException {
        for (String name : new String[] {"first.csv", "second.csv"}) {
            Files.writeString(folder.resolve(name), "id,letter\n1,a\n");
        }
        try (Connection connection = DriverManager.getConnection("jdbc:csv:" + folder);
                Statement statement = connection.createStatement()) {
            statement.setQueryTimeout(1);
            assertThatExceptionOfType(SQLTimeoutException.class)
                    .isThrownBy(() -> statement.executeQuery(sql).next());
        }
    }
}
