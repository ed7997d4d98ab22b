package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.settings.Setting;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.sql.Connection;
import java.sql.DriverPropertyInfo;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionTest extends Folder {
    private final SluiceDriver driver = new SluiceDriver();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "jdbc:csv:C:\\my data;v2+100% | C:\\my data;v2+100% | ''",
                "JDBC:SLUICE:/data?separator=;&header=false | /data | separator=;&header=false",
                "jdbc:csv:/logs/2024-0?.csv | /logs/2024-0?.csv | ''",
                "jdbc:csv:/logs/day?/year=2024?quote= | /logs/day?/year=2024 | quote="
            })
    void aPathIsTakenAsTyped(String url, String path, String settings) throws SQLException {
        assertThat(ConnectionUrl.parse(url)).isEqualTo(new ConnectionUrl(path, settings));
    }

    @Test
    void badUrlsAreExplainedAndOthersLeftAlone() throws SQLException {
        assertThat(driver.connect("jdbc:h2:mem:", null)).isNull();
        assertThat(state(() -> driver.connect("jdbc:csv:" + folder.resolve("missing"), null)))
                .isEqualTo("08001");
        assertThatThrownBy(() -> driver.connect("jdbc:csv:" + folder + "?seperator=;", null))
                .hasMessageContaining("separator");
    }

    @Test
    void everySettingIsDescribed() {
        DriverPropertyInfo[] properties = driver.getPropertyInfo("jdbc:csv:/data?badRows=skip", null);
        assertThat(properties).hasSameSizeAs(Setting.values()).allMatch(property -> !property.description.isBlank());
        assertThat(properties)
                .anyMatch(property -> property.name.equals("badRows")
                        && property.value.equals("skip")
                        && List.of(property.choices).contains("truncate"));
    }

    @Test
    void aDataSourceIsASerializableBean() throws Exception {
        write("t.csv", "a\n007\n");
        Properties properties = new Properties();
        properties.putAll(Map.of("header", "false", "user", "ignored", "numPartitions", "8"));
        SluiceDataSource source = new SluiceDataSource();
        assertThat(state(source::getConnection)).isEqualTo("08001");
        source.setUrl("jdbc:csv:" + folder);
        source.setProperties(properties);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(source);
        DataSource copy =
                (DataSource) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        try (Connection other = copy.getConnection("user", "password")) {
            assertThat(read(other.createStatement().executeQuery("SELECT * FROM t")))
                    .containsExactly("a", "007");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT INTO t VALUES (1)",
                "update t set a = 1",
                "DROP TABLE t",
                "CREATE LOCAL TEMPORARY TABLE x (a INT)"
            })
    void writingIsRefused(String sql) throws SQLException {
        assertThat(state(() -> connection.createStatement().executeUpdate(sql))).isEqualTo("25006");
        assertThat(state(() -> connection.prepareStatement(sql))).isEqualTo("25006");
        assertThat(read(query("SELECT 1"))).containsExactly("1");
    }

    @Test
    void transactionsSucceedAndChangeNothing() throws SQLException {
        assertThat(connection.getAutoCommit()).isTrue();
        connection.setReadOnly(false);
        connection.setAutoCommit(false);
        ResultSet rows = query("SELECT 1");
        connection.commit();
        connection.rollback();
        assertThat(connection.getAutoCommit()).isFalse();
        assertThat(connection.isReadOnly()).isTrue();
        assertThat(read(rows)).containsExactly("1");
    }

    @Test
    void theSchemaCanBeChanged() throws Exception {
        write("archive/t.csv", "a\n1\n");
        assertThat(state(() -> query("SELECT * FROM t"))).isEqualTo("42S02");
        connection.setSchema("ARCHIVE");
        assertThat(connection.getSchema()).isEqualTo("archive");
        assertThat(read(query("SELECT * FROM t"))).containsExactly("1");
    }
}
