package io.sluice.it.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The recipe of docs/clients/spark.md. */
class SparkIT {
    @TempDir
    static Path folder;

    private static SparkSession spark;
    private static String url;

    @BeforeAll
    static void start() throws IOException {
        for (int month = 1; month <= 4; month++) {
            LocalDate first = LocalDate.of(2025, month, 1);
            Path file = Files.createDirectories(folder.resolve("data/logs")).resolve("2025-0" + month + ".csv");
            Files.writeString(
                    file,
                    IntStream.range(0, 1000)
                            .mapToObj(id -> id + "," + first.plusDays(id % 10) + "," + first + " 10:00:00,"
                                    + (id % 2 == 0 ? "JP" : "NO") + ",1.25")
                            .collect(Collectors.joining("\n", "id,day,moment,country,amount\n", "\n")));
        }
        url = "jdbc:csv:" + folder.resolve("data");
        spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.ui.enabled", false)
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .getOrCreate();
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    @Test
    void readsOneFileATaskWithFiltersPushedDown() {
        Properties properties = new Properties();
        properties.put("driver", "io.sluice.jdbc.SluiceDriver");
        String table = "\"logs/*.csv\"";
        String[] predicates =
                spark
                        .read()
                        .jdbc(url, "(SELECT DISTINCT _file FROM " + table + ") f", properties)
                        .collectAsList()
                        .stream()
                        .map(row -> "_file = '" + row.getString(0).replace("'", "''") + "'")
                        .toArray(String[]::new);
        Dataset<Row> logs = spark.read().jdbc(url, table, predicates, properties);

        assertThat(logs.rdd().getNumPartitions()).isEqualTo(4);
        assertThat(logs.count()).isEqualTo(4000);
        assertThat(logs.schema().simpleString())
                .isEqualTo("struct<id:bigint,day:date,moment:timestamp,country:string,amount:decimal(18,2)>");
        Dataset<Row> some =
                logs.where("country = 'JP' AND day >= DATE '2025-03-05' AND moment < TIMESTAMP '2025-04-01 10:00:00'");
        assertThat(some.queryExecution().executedPlan().toString())
                .contains("*GreaterThanOrEqual(day,2025-03-05)")
                .doesNotContain("Filter (");
        assertThat(some.selectExpr("sum(amount)").first().getDecimal(0)).isEqualTo("375.00");
    }

    @Test
    void aTaskScansOnlyItsOwnFile() throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            ResultSet rows = statement.executeQuery(
                    "SELECT \"id\" FROM \"logs/*.csv\" WHERE (\"country\" = 'JP') AND (_file = 'logs/2025-02.csv')");
            int count = 0;
            while (rows.next()) {
                count++;
            }
            assertThat(count).isEqualTo(500);
            assertThat(statement).extracting("rowsRead").isEqualTo(1000L);
        }
    }
}
