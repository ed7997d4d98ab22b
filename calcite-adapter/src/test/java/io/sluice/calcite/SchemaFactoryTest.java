package io.sluice.calcite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.calcite.DataContexts;
import org.apache.calcite.interpreter.Bindables;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.runtime.Hook;
import org.apache.calcite.schema.ProjectableFilterableTable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaFactoryTest {
    @TempDir
    static Path folder;

    private static Connection connection;

    @BeforeAll
    static void connect() throws IOException, SQLException {
        Files.createDirectories(folder.resolve("data/archive"));
        write("archive/old.csv", "n\n7\n");
        write("shop.csv", """
                id;item;price;sold;seen;fresh;weight
                1;fig;2,50;25.01.2024;2024-01-25 10:00:00.125;true;1e-1
                2;apple;0,75;03.02.2024;2024-02-03 08:30:00;false;2,5e-1
                3;?;?;?;?;?;?
                4;pear;12,00;14.03.2024;2024-03-14 23:59:59;true;3e0
                """);
        Path model = Files.writeString(folder.resolve("model.json"), """
                {"version": "1.0", "defaultSchema": "csv", "schemas": [{
                  "name": "csv", "type": "custom", "factory": "io.sluice.calcite.SluiceSchemaFactory",
                  "operand": {"directory": "data", "shop.nulls": "?"}}]}
                """);
        connection = DriverManager.getConnection("jdbc:calcite:lex=JAVA;model=" + model);
    }

    @AfterAll
    static void close() throws SQLException {
        connection.close();
    }

    private static void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve("data").resolve(name), text);
    }

    private static List<String> rows(String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int index = 0; index < parameters.length; index++) {
                statement.setObject(index + 1, parameters[index]);
            }
            return rows(statement);
        }
    }

    private static List<String> rows(PreparedStatement statement) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (ResultSet result = statement.executeQuery()) {
            while (result.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    values.add(result.getString(column));
                }
                rows.add(String.join("|", values));
            }
        }
        return rows;
    }

    @Test
    void valuesArriveInTheirTypes() throws SQLException {
        assertThat(rows("SELECT * FROM shop WHERE id IN (1, 3)"))
                .containsExactly(
                        "1|fig|2.50|2024-01-25|2024-01-25 10:00:00.125|true|0.1", "3|null|null|null|null|null|null");
        assertThat(rows("SELECT SUM(price), COUNT(*), MAX(n) FROM shop, csv.archive.`old`"))
                .containsExactly("15.25|4|7");
        assertThat(rows("EXPLAIN PLAN FOR SELECT price FROM shop WHERE item = 'fig'")
                        .get(0))
                .contains("filters=[[=($1, 'fig')]], projects=[[2]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            item IN ('fig', 'apple', 'kiwi fruit')                   | 1,2   | true
            item NOT LIKE '%p_e%' OR item IS NULL                    | 1,3,4 | true
            item > 'b' AND price BETWEEN 1 AND 2.5                   | 1     | true
            NOT (sold < DATE '2024-02-03') AND fresh                 | 4     | true
            seen <= TIMESTAMP '2024-02-03 08:30:00' AND weight > 0.2 | 2     | true
            id > 1 AND id / 2 = 1                                    | 2,3   | false
            id = 1 OR UPPER(item) = 'PEAR'                           | 1,4   | false
            CAST(price AS INTEGER) = 2                               | 1     | false
            """)
    void theScanTakesTheFiltersThatItCan(String condition, String ids, boolean allTaken) throws SQLException {
        List<RelNode> plans = new ArrayList<>();
        try (Hook.Closeable ignored =
                Hook.PLAN_BEFORE_IMPLEMENTATION.addThread((Consumer<RelRoot>) root -> plans.add(root.rel))) {
            assertThat(rows("SELECT id FROM shop WHERE " + condition)).containsExactly(ids.split(",", -1));
        }
        RelNode node = plans.get(0);
        while (!node.getInputs().isEmpty()) {
            node = node.getInput(0);
        }
        List<RexNode> filters = new ArrayList<>(((Bindables.BindableTableScan) node).filters);
        assertThat(filters).isNotEmpty();
        CalciteConnection calcite = connection.unwrap(CalciteConnection.class);
        int scanned = node.getTable()
                .unwrapOrThrow(ProjectableFilterableTable.class)
                .scan(DataContexts.of(calcite, calcite.getRootSchema()), filters, new int[] {0})
                .count();
        assertThat(filters.isEmpty()).isEqualTo(allTaken);
        assertThat(scanned == ids.split(",", -1).length).isEqualTo(allTaken);
    }

    @Test
    void parametersAreValuesOfEachRun() throws SQLException {
        String sql = "SELECT id FROM shop WHERE item = ? OR sold > ?";
        assertThat(rows(sql, "fig", java.sql.Date.valueOf("2024-02-03"))).containsExactly("1", "4");
        assertThat(rows(sql, "apple", null)).containsExactly("2");
    }

    @Test
    void typesHoldForTheWholeFile() throws IOException, SQLException {
        write("late.csv", "code,n\n" + "1234567890,1\n".repeat(50_000) + "R-77,2\n" + "1234567890,1\n".repeat(50_000));
        assertThat(rows("SELECT code FROM late WHERE n = 2")).containsExactly("R-77");
    }

    @Test
    void aChangedFileGivesNewRowsOrAnError() throws IOException, SQLException {
        write("moving.csv", "a,b\n1,2\n");
        try (PreparedStatement statement = connection.prepareStatement("SELECT a FROM moving")) {
            write("moving.csv", "a,b\n3,4\n");
            assertThat(rows(statement)).containsExactly("3");
            write("moving.csv", "b,a\n5,6\n");
            assertThatThrownBy(() -> rows(statement)).hasStackTraceContaining("Prepare it again");
        }
        assertThat(rows("SELECT a FROM moving")).containsExactly("6");
    }

    @Test
    void mistakesAreNamed() throws IOException {
        write("broken.csv", "a,b\n1,2\n3,4\n5,6,7\n");
        assertThatThrownBy(() -> rows("SELECT a FROM broken")).hasStackTraceContaining("broken.csv, line 4");
        assertThatThrownBy(() ->
                        DriverManager.getConnection("jdbc:calcite:schemaFactory=" + SluiceSchemaFactory.class.getName()
                                + ";schema.directory=" + folder + ";schema.seperator=tab"))
                .hasStackTraceContaining("Did you mean separator?");
    }
}
