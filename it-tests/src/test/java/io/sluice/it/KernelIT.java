package io.sluice.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

/** Shows that the other tests of this JVM run the packaged jar, on the kernel that the build meant them to. */
class KernelIT {
    private static final String URL = "jdbc:csv:../examples";

    @Test
    void scansUseTheIntendedKernel() throws SQLException {
        boolean vector = !Boolean.getBoolean("withoutVectorModule");
        String kernel = vector ? "vector" : "portable";
        try (Connection connection = DriverManager.getConnection(URL);
                Statement statement = connection.createStatement();
                ResultSet plan = statement.executeQuery("EXPLAIN SELECT * FROM orders")) {
            StringBuilder text = new StringBuilder();
            while (plan.next()) {
                text.append(plan.getString(1));
            }
            assertThat(text).contains(kernel);
            assertThat(connection.getMetaData().getDriverVersion()).contains(kernel);
        }
    }

    @Test
    void theDriverComesFromThePackagedJar() throws Exception {
        var source =
                DriverManager.getDriver(URL).getClass().getProtectionDomain().getCodeSource();
        assertThat(Path.of(source.getLocation().toURI())).hasFileName("sluice-jdbc.jar");
    }
}
