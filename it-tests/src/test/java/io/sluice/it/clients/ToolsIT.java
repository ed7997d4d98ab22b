package io.sluice.it.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.it.guest.Programs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import schemacrawler.schema.Catalog;
import schemacrawler.schema.Table;
import schemacrawler.schemacrawler.LoadOptionsBuilder;
import schemacrawler.schemacrawler.SchemaCrawlerOptionsBuilder;
import schemacrawler.schemacrawler.SchemaInfoLevelBuilder;
import schemacrawler.tools.utility.SchemaCrawlerUtility;
import sqlline.SqlLine;
import us.fatehi.utility.datasource.DatabaseConnectionSources;
import us.fatehi.utility.datasource.MultiUseUserCredentials;

/** Tools that know nothing of Sluice and learn all from its metadata. */
class ToolsIT {
    private static final String URL = "jdbc:sluice:" + Programs.EXAMPLES;

    @Test
    void sqllineListsAndQueries(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        SqlLine sqlline = new SqlLine();
        sqlline.setOutputStream(output);
        sqlline.setErrorStream(output);
        Path script = Files.writeString(
                folder.resolve("script.sql"),
                "!tables\n!columns stores\n!dbinfo\nSELECT customer, amount FROM orders WHERE order_id = 1001;\n");
        String[] arguments = {
            "-u",
            URL,
            "-n",
            "",
            "-p",
            "",
            "--outputformat=csv",
            "--historyfile=" + folder.resolve("history"),
            "-f",
            script.toString()
        };
        assertThat(sqlline.begin(arguments, InputStream.nullInputStream(), false))
                .as(output::toString)
                .isEqualTo(SqlLine.Status.OK);
        assertThat(output.toString(UTF_8))
                .contains("'products','TABLE'", "'stores','city'", "'Aiko Mori','14.40'")
                .doesNotContain("Error");
    }

    @Test
    void schemaCrawlerFindsTablesAndColumns() throws Exception {
        try (var source = DatabaseConnectionSources.newDatabaseConnectionSource(URL, new MultiUseUserCredentials())) {
            Catalog catalog = SchemaCrawlerUtility.getCatalog(
                    source,
                    SchemaCrawlerOptionsBuilder.newSchemaCrawlerOptions()
                            .withLoadOptions(LoadOptionsBuilder.builder()
                                    .withSchemaInfoLevel(SchemaInfoLevelBuilder.maximum())
                                    .toOptions()));
            assertThat(catalog.getTables()).extracting(Table::getName).containsExactly("orders", "products", "stores");
            assertThat(catalog.getTables().iterator().next().getColumns())
                    .extracting(column -> column.getName() + " " + column.getColumnDataType() + column.getWidth())
                    .contains("order_id BIGINT", "date DATE", "amount DECIMAL(18, 2)");
        }
    }
}
