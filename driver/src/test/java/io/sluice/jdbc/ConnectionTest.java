package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Defaults;
import io.sluice.jdbc.connection.ConnectionUrl;
import io.sluice.settings.Setting;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DriverPropertyInfo;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Wrapper;
import java.util.ArrayList;
import java.util.Arrays;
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
    void onlyTheIsolationLevelsThatHoldAreGranted() throws Exception {
        connection.setAutoCommit(false);
        for (String value : List.of("1", "22")) {
            write("t.csv", "a\n" + value + "\n");
            assertThat(read(query("SELECT * FROM t")))
                    .as("a read is not repeatable")
                    .containsExactly(value);
        }
        for (int level : List.of(Connection.TRANSACTION_READ_UNCOMMITTED, Connection.TRANSACTION_READ_COMMITTED)) {
            assertThat(connection.getMetaData().supportsTransactionIsolationLevel(level))
                    .isTrue();
            connection.setTransactionIsolation(level);
        }
        for (int level : List.of(Connection.TRANSACTION_REPEATABLE_READ, Connection.TRANSACTION_SERIALIZABLE)) {
            assertThat(connection.getMetaData().supportsTransactionIsolationLevel(level))
                    .isFalse();
            assertThat(state(() -> connection.setTransactionIsolation(level))).isEqualTo("HYC00");
        }
        assertThat(connection.getTransactionIsolation()).isEqualTo(Connection.TRANSACTION_READ_COMMITTED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SHOW TABLES", "DESCRIBE a", "SELECT * FROM information_schema.columns", "VALUES (1), (2)"})
    void theRowLimitHoldsForEveryKindOfResult(String sql) throws Exception {
        write("a.csv", "x,y\n1,2\n");
        write("b.csv", "x,y\n1,2\n");
        Statement statement = connection.createStatement();
        statement.setMaxRows(1);
        assertThat(read(statement.executeQuery(sql))).hasSize(1);
    }

    @Test
    void generatedKeysAreAskedForByTheirConstants() throws SQLException {
        Statement statement = connection.createStatement();
        assertThat(statement.execute("SELECT 1", Statement.RETURN_GENERATED_KEYS))
                .isTrue();
        assertThat(state(() -> statement.execute("SELECT 1", 7))).isEqualTo("22023");
        assertThat(state(() -> connection.prepareStatement("SELECT 1", ResultSet.TYPE_FORWARD_ONLY)))
                .isEqualTo("22023");
    }

    @Test
    void closedObjectsRefuseEveryCallThatJdbcDoesNotExempt() throws Exception {
        PreparedStatement statement = connection.prepareStatement("SELECT CAST(? AS INT) AS \"1\"");
        statement.setInt(1, 1);
        ResultSet rows = statement.executeQuery();
        assertThat(rows.next()).isTrue();
        connection.close();
        assertThat(answering(ResultSet.class, rows)).containsOnly("close", "isClosed");
        assertThat(answering(PreparedStatement.class, statement))
                .containsOnly(
                        "close",
                        "isClosed",
                        "enquoteLiteral",
                        "enquoteNCharLiteral",
                        "enquoteIdentifier",
                        "isSimpleIdentifier");
        assertThat(answering(Connection.class, connection))
                .isSubsetOf("close", "isClosed", "isValid", "beginRequest", "endRequest");
    }

    @Test
    void anInterruptLeavesNoMarkOnAFile() throws Exception {
        write("t.csv", "a\n1\n");
        Thread.currentThread().interrupt();
        try {
            assertThat(state(() -> connection.getMetaData().getColumns(null, null, "t", null)))
                    .isEqualTo("57014");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(read(query("SELECT * FROM t"))).containsExactly("1");
    }

    @Test
    void theSchemaCanBeChanged() throws Exception {
        write("archive/t.csv", "a\n1\n");
        assertThat(state(() -> query("SELECT * FROM t"))).isEqualTo("42S02");
        connection.setSchema("ARCHIVE");
        assertThat(connection.getSchema()).isEqualTo("archive");
        assertThat(read(query("SELECT * FROM t"))).containsExactly("1");
    }

    /** The methods that do not throw an SQLException. */
    private static <T> List<String> answering(Class<T> type, T closed) throws IllegalAccessException {
        Map<Class<?>, Object> samples = Map.of(int.class, 1, String.class, "1");
        List<String> names = new ArrayList<>();
        for (Method method : type.getMethods()) {
            if (method.getDeclaringClass() == Wrapper.class) {
                continue;
            }
            Object[] arguments = Arrays.stream(method.getParameterTypes())
                    .map(parameter -> samples.getOrDefault(parameter, Defaults.defaultValue(parameter)))
                    .toArray();
            try {
                method.invoke(closed, arguments);
                names.add(method.getName());
            } catch (InvocationTargetException e) {
                assertThat(e.getCause()).as(method.toString()).isInstanceOf(SQLException.class);
            }
        }
        return names;
    }
}
