package io.sluice.it.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import net.sourceforge.squirrel_sql.client.gui.db.SQLAlias;
import net.sourceforge.squirrel_sql.client.preferences.SquirrelPreferences;
import net.sourceforge.squirrel_sql.fw.datasetviewer.IDataSet;
import net.sourceforge.squirrel_sql.fw.datasetviewer.ResultSetDataSet;
import net.sourceforge.squirrel_sql.fw.dialects.DialectType;
import net.sourceforge.squirrel_sql.fw.id.UidIdentifier;
import net.sourceforge.squirrel_sql.fw.sql.ISQLConnection;
import net.sourceforge.squirrel_sql.fw.sql.ITableInfo;
import net.sourceforge.squirrel_sql.fw.sql.SQLDatabaseMetaData;
import net.sourceforge.squirrel_sql.fw.sql.SQLDriver;
import net.sourceforge.squirrel_sql.fw.sql.SQLDriverManager;
import net.sourceforge.squirrel_sql.fw.sql.TableColumnInfo;
import net.sourceforge.squirrel_sql.fw.util.beanwrapper.RectangleWrapper;
import net.sourceforge.squirrel_sql.fw.util.log.LoggerController;
import net.sourceforge.squirrel_sql.fw.xml.XMLBeanWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(90)
class SquirrelIT {
    private final SQLDriver driver = new SQLDriver(new UidIdentifier());
    private final SQLAlias alias = new SQLAlias(new UidIdentifier());

    @BeforeEach
    void fillInTheDialogs() throws Exception {
        driver.setName("Sluice");
        driver.setJarFileNames(new String[] {Setup.JAR.toString()});
        driver.setDriverClassName(Setup.DRIVER);
        driver.setUrl("jdbc:csv:PATH");
        alias.setName("examples");
        alias.setDriverIdentifier(driver.getIdentifier());
        alias.setUrl(Setup.JDBC_URL);
        alias.setUserName("");
        alias.setPassword("");
    }

    @Test
    void itsLoaderAndMetadataClassesReadTheTables() throws Exception {
        SQLDriverManager manager = new SQLDriverManager();
        manager.registerSQLDriver(driver);
        assertThat(manager.getSQLDriverClassLoader(driver).getDriverClasses(LoggerController.createLogger(getClass())))
                .extracting(Class::getName)
                .containsExactly(Setup.DRIVER);
        ISQLConnection connection = manager.getConnection(driver, alias, "", "");
        SQLDatabaseMetaData metadata = connection.getSQLMetaData();
        assertThat(rows(metadata.getMetaDataSet()))
                .contains("getDatabaseProductName|Sluice")
                .noneMatch(row -> row.contains("Unsupported"));
        ITableInfo[] tables = metadata.getTables(null, "public", "%", metadata.getTableTypes(), null);
        assertThat(tables).extracting(ITableInfo::getSimpleName).containsExactly("orders", "products", "stores");
        assertThat(metadata.getColumnInfo(tables[0]))
                .extracting(TableColumnInfo::getTypeName)
                .startsWith("BIGINT", "DATE");
        assertThat(metadata.getBestRowIdentifier(tables[0])).isEmpty();
        assertThat(metadata.getPrimaryKey(tables[0])).isEmpty();
        assertThat(metadata.getIndexInfo(tables[0])).isEmpty();

        Statement statement = connection.createStatement();
        statement.setMaxRows(1);
        ResultSetDataSet content = new ResultSetDataSet();
        content.setContentsTabResultSet(
                statement.executeQuery("select tbl.* from " + tables[0].getQualifiedName() + " tbl"),
                "orders",
                DialectType.GENERIC);
        assertThat(rows(content)).containsExactly("1001|2025-01-05|5|108|Aiko Mori|4|14.40|null");
        connection.close();
    }

    @Test
    void itsWindowRunsAQuery(@TempDir Path folder) throws Exception {
        alias.setAutoLogon(true);
        alias.setConnectAtStartup(true);
        SquirrelPreferences preferences = new SquirrelPreferences();
        preferences.setFirstRun(false);
        preferences.setShowSessionStartupTimeHint(false);
        preferences.getMainFrameWindowState().setBounds(new RectangleWrapper(new Rectangle(1100, 640)));
        preferences.getUpdateSettings().setEnableAutomaticUpdates(false);
        new XMLBeanWriter(driver).save(folder.resolve("SQLDrivers.xml").toFile());
        new XMLBeanWriter(alias).save(folder.resolve("SQLAliases23.xml").toFile());
        new XMLBeanWriter(preferences).save(folder.resolve("prefs.xml").toFile());
        try (VirtualDisplay screen = new VirtualDisplay()) {
            screen.start(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Djava.util.prefs.userRoot=" + folder,
                    "-cp",
                    System.getProperty("java.class.path"),
                    "net.sourceforge.squirrel_sql.client.Main",
                    "-home",
                    folder.toString(),
                    "-userdir",
                    folder.toString(),
                    "-nos");
            screen.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "SQuirreL SQL Client", "windowfocus");
            // The session gives no sign when it is ready for the keys.
            while (!screen.clipboard().contains("403.5")) {
                runAndCopyTheQuery(screen);
            }
            assertThat(screen.clipboard().lines()).hasSize(5).first().isEqualTo("Zürich\t403.5");
            screen.capture("squirrel");
        }
    }

    /** The places are those of the SQL tab, its editor and the first cell of the result. */
    private static void runAndCopyTheQuery(VirtualDisplay screen) throws Exception {
        screen.run("xdotool sleep 3 mousemove 132 128 click 1 sleep 2 mousemove 900 174 click 1 key ctrl+a".split(" "));
        screen.run("xdotool", "type", Setup.QUERY);
        screen.run("xdotool key ctrl+Return sleep 3 mousemove 200 300 click 1 key ctrl+a ctrl+c sleep 1 click 1"
                .split(" "));
    }

    private static List<String> rows(IDataSet data) throws Exception {
        List<String> rows = new ArrayList<>();
        while (data.next(null)) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < data.getColumnCount(); column++) {
                cells.add(String.valueOf(data.get(column)));
            }
            rows.add(String.join("|", cells));
        }
        return rows;
    }
}
