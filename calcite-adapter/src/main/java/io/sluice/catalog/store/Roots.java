package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.settings.HostProperty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Holds URLs to the folders that the host's administrator allows. */
final class Roots {
    private Roots() {}

    /** Throws unless a path that exists is allowed, with its links followed. */
    static void check(Path path, String typed) {
        List<Path> roots = HostProperty.roots();
        if (roots != null && roots.stream().noneMatch(root -> holds(root, path))) {
            throw refusal(typed);
        }
    }

    /** The real path of one that exists and is allowed. */
    static Path trace(Path path) throws IOException {
        Path real = path.toRealPath();
        check(real, path.toString());
        return real;
    }

    /** Throws if there are roots at all, for a place that is not on disk. */
    static void checkUnconfined(String place) {
        if (HostProperty.roots() != null) {
            throw refusal(place);
        }
    }

    private static boolean holds(Path root, Path path) {
        try {
            return path.toRealPath().startsWith(root.toRealPath());
        } catch (IOException e) {
            return false;
        }
    }

    private static SluiceException refusal(String path) {
        return new SluiceException(
                ErrorCode.CANNOT_CONNECT,
                "The path " + path + " is outside the folders that the JVM property " + HostProperty.ROOTS.key()
                        + " allows.");
    }
}
