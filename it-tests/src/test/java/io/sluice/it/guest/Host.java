package io.sluice.it.guest;

import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.Callable;

/**
 * A program that loads the jar in a class loader of its own, uses it, drops it, and prints what is left behind. It takes
 * the jar and a folder with the table {@code numbers}.
 */
public final class Host {
    private static final List<String> QUERIES = List.of(
            "SELECT count(*), max(label) FROM numbers WHERE label LIKE 'row%' AND n > 1.5",
            "SELECT a.n, md5(b.label) FROM numbers a JOIN numbers b USING (n) ORDER BY a.label DESC",
            "SELECT rank() OVER (ORDER BY n DESC), '東京', DATE '2024-02-29' + INTERVAL '1' DAY FROM numbers ORDER BY n",
            "SELECT n FROM numbers GROUP BY label",
            "SELECT FROM",
            "SELECT * FROM packed");

    private Host() {}

    public static void main(String[] arguments) throws Exception {
        // The JDK itself sets a property on the first use of the time zone.
        var _ = TimeZone.getDefault();
        Properties before = (Properties) System.getProperties().clone();
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        WeakReference<ClassLoader> loader = visit(Path.of(arguments[0]), Path.of(arguments[1]));
        for (int attempt = 0; attempt < 150 && loader.get() != null; attempt++) {
            Thread.sleep(200);
            System.gc();
        }
        System.out.println("new threads: "
                + Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> !threads.contains(thread))
                        .toList());
        System.out.println("loader collected: " + (loader.get() == null));
        System.out.println("same properties: " + before.equals(System.getProperties()));
    }

    private static WeakReference<ClassLoader> visit(Path jar, Path folder) throws Exception {
        URL[] classPath = {
            jar.toUri().toURL(),
            Host.class.getProtectionDomain().getCodeSource().getLocation()
        };
        try (URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(null);
            Driver driver = ServiceLoader.load(Driver.class, loader).findFirst().orElseThrow();
            // Held, since the JDK closes the files of a collected result in its own time.
            List<Statement> leftOpen = new ArrayList<>();
            try (Connection connection = driver.connect("jdbc:csv:" + folder + "?memory=12MB", new Properties())) {
                for (String sql : QUERIES) {
                    Statement statement = connection.createStatement();
                    leftOpen.add(statement);
                    System.out.println(firstRow(statement, sql));
                    Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
                }
                Statement scan = connection.createStatement();
                leftOpen.add(scan);
                scan.executeQuery("SELECT * FROM numbers").next();
            }
            System.out.println("open files: " + openFiles(folder));
            for (Statement statement : leftOpen) {
                statement.close();
            }
            ((Callable<?>) loader.loadClass(Farewell.class.getName())
                            .getConstructor()
                            .newInstance())
                    .call();
            return new WeakReference<>(loader);
        }
    }

    /** Leaves the result open, for the connection to close. */
    private static String firstRow(Statement statement, String sql) {
        try {
            ResultSet rows = statement.executeQuery(sql);
            rows.next();
            return rows.getString(1) + " " + rows.getString(2);
        } catch (SQLException e) {
            return "fails with " + e.getSQLState();
        }
    }

    /** Those of the data, and spill files. Only Linux tells. */
    private static List<String> openFiles(Path folder) throws IOException {
        List<String> open = new ArrayList<>();
        for (File descriptor : Objects.requireNonNullElse(new File("/proc/self/fd").listFiles(), new File[0])) {
            if (descriptor.exists()
                    && Files.readSymbolicLink(descriptor.toPath()).startsWith(folder)) {
                open.add(descriptor.getCanonicalPath());
            }
        }
        return open;
    }

    /** Takes drivers off the JVM's list, as servlet containers do. Only a class of their own loader is allowed to. */
    public static final class Farewell implements Callable<Void> {
        @Override
        public Void call() throws SQLException {
            for (Driver driver : Collections.list(DriverManager.getDrivers())) {
                System.out.println("registered: " + driver.getClass().getName());
                DriverManager.deregisterDriver(driver);
            }
            return null;
        }
    }
}
