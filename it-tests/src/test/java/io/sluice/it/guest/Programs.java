package io.sluice.it.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs other processes, and knows where the project's files are. */
public final class Programs {
    public static final Path HOME = Path.of(System.getProperty("sluice.home")).normalize();
    public static final Path JAR = HOME.resolve("driver/target/sluice-jdbc.jar");
    public static final Path EXAMPLES = HOME.resolve("examples");
    public static final Path JDK = Path.of(System.getProperty("java.home"));

    private Programs() {}

    /** Runs a command in the project's folder, and returns all that it printed on both streams. It must succeed. */
    public static String run(Object... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Stream.of(command).map(Object::toString).toList())
                .directory(HOME.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** A class path with the jars or folders of these classes, and nothing else. */
    public static String classPathOf(Class<?>... classes) {
        return Stream.of(classes)
                .map(type -> Path.of(URI.create(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString()))
                        .toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
