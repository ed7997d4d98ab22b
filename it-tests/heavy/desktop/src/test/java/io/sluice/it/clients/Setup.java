package io.sluice.it.clients;

import java.nio.file.Path;

/** What a user types into a tool's driver and connection dialogs. */
final class Setup {
    static final Path JAR = Path.of(System.getProperty("sluice.jar")).normalize();
    static final String DRIVER = "io.sluice.jdbc.SluiceDriver";
    static final String JDBC_URL =
            "jdbc:csv:" + Path.of(System.getProperty("sluice.examples")).normalize();
    static final String QUERY =
            "SELECT city, sum(amount) AS sales FROM orders JOIN stores USING (store_id) GROUP BY city ORDER BY sales DESC";

    private Setup() {}
}
