package io.sluice.it.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;

/** Loads the jar anew, so that no other test's connections count. */
class CacheThreadIT {
    @Test
    void theCacheHasAThreadOnlyWhileItHoldsDataForAnOpenConnection() throws Exception {
        URL[] jar = {Path.of("../driver/target/sluice-jdbc.jar").toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader())) {
            Driver driver = ServiceLoader.load(Driver.class, loader).findFirst().orElseThrow();
            List<Thread> threads;
            try (Connection connection = driver.connect("jdbc:csv:../examples", new Properties());
                    Statement statement = connection.createStatement()) {
                assertThat(cacheThreads(loader)).isEmpty();
                assertThat(statement.executeQuery("SELECT count(*) FROM orders").next())
                        .isTrue();
                threads = cacheThreads(loader);
                assertThat(threads).singleElement().matches(Thread::isDaemon);
            }
            threads.get(0).join(30_000);
            assertThat(cacheThreads(loader)).isEmpty();
        }
    }

    private static List<Thread> cacheThreads(ClassLoader loader) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread ->
                        thread.getName().equals("sluice-cache") && loader.equals(thread.getContextClassLoader()))
                .toList();
    }
}
