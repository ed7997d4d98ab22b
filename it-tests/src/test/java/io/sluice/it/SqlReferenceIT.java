package io.sluice.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs each SQL block of the reference over the example folder, on a connection of its own. */
class SqlReferenceIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```sql\\n(.*?)^```");
    private static final Splitter STATEMENTS =
            Splitter.onPattern("(?m);\\h*(--.*)?$").trimResults().omitEmptyStrings();

    @TestFactory
    List<DynamicTest> everyExampleRunsAndFindsRows() throws IOException {
        List<DynamicTest> tests = BLOCK.matcher(Files.readString(Path.of("../docs/sql.md")))
                .results()
                .map(block -> block.group(1))
                .map(block -> dynamicTest(block, () -> run(block)))
                .toList();
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static void run(String block) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:csv:../examples");
                Statement statement = connection.createStatement()) {
            for (String sql : STATEMENTS.split(block)) {
                if (statement.execute(sql)) {
                    assertThat(count(statement.getResultSet())).as(sql).isPositive();
                }
            }
        }
    }

    private static int count(ResultSet result) throws SQLException {
        int rows = 0;
        while (result.next()) {
            rows++;
        }
        return rows;
    }
}
