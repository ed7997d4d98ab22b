package io.sluice.jdbc.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.scan.ScanKernel;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The product's name and version. */
public final class Version {
    static final String PRODUCT = "Sluice";
    static final String NUMBER = read();
    public static final int MAJOR = part(0);
    public static final int MINOR = part(1);

    private Version() {}

    /** The version and the scan kernel in use, as in {@code 1.0.0 (portable kernel)}. */
    public static String withKernel() {
        return NUMBER + " (" + ScanKernel.chosen() + " kernel)";
    }

    private static int part(int index) {
        return Integer.parseInt(NUMBER.split("\\D", -1)[index]);
    }

    /** The build writes the file. Unlike a manifest, it survives being packed into an application's own jar. */
    private static String read() {
        try (InputStream file = requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
            return new String(file.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
