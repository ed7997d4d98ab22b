package io.sluice.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Values;
import io.sluice.jdbc.types.SqlType;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MetadataTest extends Folder {
    private DatabaseMetaData metadata;

    @BeforeEach
    void writeTables() throws IOException, SQLException {
        write("my_file.csv", "id,unit_price,unitxprice,when\n1,2.50,x,2024-01-01\n");
        write("myxfile.csv", "a\n1\n");
        write("100%^[.csv", "a\n1\n");
        write("archive/old.csv", "a\n1\n");
        metadata = connection.getMetaData();
    }

    @Test
    void patternsHaveWildcardsAndAnEscape() throws SQLException {
        assertThat(tables("public", "my_file")).containsExactly("my_file", "myxfile");
        assertThat(tables("public", "my\\_file")).containsExactly("my_file");
        assertThat(tables("PUBLIC", "MY%")).containsExactly("my_file", "myxfile");
        assertThat(tables(null, "%\\%^[")).containsExactly("100%^[");
        assertThat(tables("arch%", null)).containsExactly("old");
        assertThat(tables("", "%")).isEmpty();
        assertThat(read(metadata.getTables("other", null, "%", null))).isEmpty();
        assertThat(read(metadata.getColumns(null, null, "my\\_file", "unit\\_%"), "COLUMN_NAME", "ORDINAL_POSITION"))
                .containsExactly("unit_price 2");
    }

    @Test
    void schemasComeInOneOrderInAllListings() throws Exception {
        write("Zoo/t.csv", "a\n1\n");
        assertThat(read(metadata.getSchemas())).containsExactly("Zoo", "archive", "public", "sluice");
        assertThat(read(metadata.getColumns(null, null, null, null), "TABLE_SCHEM").stream()
                        .distinct())
                .containsExactly("Zoo", "archive", "public", "sluice");
    }

    @Test
    void aTableIsFoundByItsOwnNameWhileItsFileIsThere() throws Exception {
        write("my_file.tsv", "a\n1\n");
        write("Été.v2.csv", "a\n1\n");
        write("tree/year=2024/part.csv", "a\n1\n");
        assertThat(tables("public", "my_file.tsv")).containsExactly("my_file.tsv");
        assertThat(tables("public", "MY_FILE_TSV")).containsExactly("my_file.tsv");
        assertThat(tables("p_blic", "éTÉ.v_")).containsExactly("Été.v2");
        assertThat(tables(null, "tree")).containsExactly("tree");
        Files.delete(folder.resolve("my_file.csv"));
        assertThat(tables("public", "my_file.tsv")).isEmpty();
        assertThat(tables("public", "my_file")).containsExactly("my_file", "myxfile");
    }

    @Test
    void theLongestIntervalsFitTheirDisplaySize() {
        for (DataType.Kind kind : List.of(DataType.Kind.INTERVAL_MONTHS, DataType.Kind.INTERVAL_MICROS)) {
            LongVector longest = new LongVector(DataType.of(kind));
            longest.reset(1);
            long unit = kind == DataType.Kind.INTERVAL_MONTHS ? 12 : Values.MICROS_PER_DAY;
            longest.values()[0] = Long.MIN_VALUE / unit * unit + 1;
            assertThat(Values.format(longest, 0))
                    .hasSize(SqlType.of(DataType.of(kind)).displaySize());
        }
    }

    @Test
    void listsSchemasViewsAndHiddenColumns() throws SQLException {
        connection.createStatement().execute("CREATE VIEW dear AS SELECT id AS code FROM my_file");
        assertThat(read(metadata.getCatalogs())).isEmpty();
        assertThat(read(metadata.getSchemas())).containsExactly("archive", "public", "sluice");
        assertThat(read(metadata.getTables(null, null, null, new String[] {"VIEW"}), "TABLE_NAME"))
                .containsExactly("dear");
        assertThat(read(metadata.getColumns(null, null, "dear", null), "COLUMN_NAME", "TYPE_NAME"))
                .containsExactly("code BIGINT");
        assertThat(read(metadata.getPseudoColumns(null, null, "old", null), "COLUMN_NAME"))
                .containsExactly("_file", "_line");
    }

    @Test
    void columnsAgreeWithResultsAndTypeInfo() throws SQLException {
        List<String> types = read(metadata.getTypeInfo(), "TYPE_NAME", "DATA_TYPE");
        ResultSetMetaData result = query("SELECT * FROM my_file").getMetaData();
        ResultSet columns = metadata.getColumns(null, "public", "my\\_file", "%");
        for (int column = 1; column <= result.getColumnCount(); column++) {
            assertThat(columns.next()).isTrue();
            assertThat(columns.getString("COLUMN_NAME")).isEqualTo(result.getColumnName(column));
            assertThat(columns.getString("TYPE_NAME") + " " + columns.getInt("DATA_TYPE"))
                    .isIn(types)
                    .isEqualTo(result.getColumnTypeName(column) + " " + result.getColumnType(column));
            assertThat(columns.getInt("COLUMN_SIZE")).isPositive().isEqualTo(result.getPrecision(column));
            assertThat(columns.getInt("DECIMAL_DIGITS")).isEqualTo(result.getScale(column));
            assertThat(result.getSchemaName(column) + "." + result.getTableName(column))
                    .isEqualTo("public.my_file");
        }
        assertThat(columns.next()).isFalse();
    }

    @Test
    void everyListedTypeButTheIntervalsCanBeCastTo() throws SQLException {
        List<String> types = read(metadata.getTypeInfo(), "TYPE_NAME");
        types.removeIf(type -> type.startsWith("INTERVAL"));
        assertThat(types).hasSize(10);
        for (String type : types) {
            assertThat(query("SELECT CAST(NULL AS " + type + ")").getMetaData().getColumnTypeName(1))
                    .isEqualTo(type);
        }
    }

    @Test
    void anUnreadableFileIsListedAndSpoilsNoOther() throws Exception {
        write("broken.csv.gz", "not gzip");
        ResultSet tables = metadata.getTables(null, "public", "%", null);
        assertThat((Throwable) tables.getWarnings()).isNull();
        assertThat(read(tables, "TABLE_NAME")).contains("broken");
        ResultSet columns = metadata.getColumns(null, "public", "%", "%");
        assertThat(columns.getWarnings().getMessage()).contains("broken.csv.gz");
        assertThat(read(columns, "TABLE_NAME")).containsOnly("100%^[", "my_file", "myxfile");
    }

    @Test
    void everyMethodAnswers() throws Exception {
        for (Method method : DatabaseMetaData.class.getDeclaredMethods()) {
            Object[] arguments = Arrays.stream(method.getParameterTypes())
                    .map(type -> type == int.class ? (Object) 1 : type == boolean.class ? (Object) true : null)
                    .toArray();
            Object answer = method.invoke(metadata, arguments);
            assertThat(answer).as(method.getName()).isNotNull();
            if (answer instanceof ResultSet rows) {
                assertThat(rows.getMetaData().getColumnCount()).isPositive();
            }
        }
    }

    @Test
    void nullsSortAsClaimed() throws SQLException {
        String sql = "SELECT v FROM (VALUES (1), (NULL)) t (v) ORDER BY v";
        boolean lastAscending = read(query(sql)).get(1) == null;
        boolean lastDescending = read(query(sql + " DESC")).get(1) == null;
        assertThat(metadata.nullsAreSortedHigh()).isEqualTo(lastAscending && !lastDescending);
        assertThat(metadata.nullsAreSortedAtEnd()).isEqualTo(lastAscending && lastDescending);
    }

    @Test
    void keywordsAreTheWordsThatNeedQuotes() throws SQLException {
        assertThat(metadata.getSQLKeywords().split(",", -1))
                .contains("WHEN", "SELECT", "QUALIFY")
                .doesNotContain("VALUE", "DATE");
    }

    /** A wrong number or type of arguments is an error too, but of another kind. */
    @Test
    void everyListedFunctionExists() throws SQLException {
        String names = String.join(
                ",",
                metadata.getNumericFunctions(),
                metadata.getStringFunctions(),
                metadata.getSystemFunctions(),
                metadata.getTimeDateFunctions());
        assertThat(names).contains("UCASE", "TIMESTAMPADD", "ABS");
        for (String name : names.split(",", -1)) {
            try {
                query("SELECT {fn " + name + "(1)}").close();
            } catch (SQLException e) {
                assertThat(e.getSQLState()).as(e.getMessage()).isNotIn("42883", "XX000");
            }
        }
    }

    private List<String> tables(String schema, String table) throws SQLException {
        return read(metadata.getTables(null, schema, table, new String[] {"TABLE"}), "TABLE_NAME");
    }
}
