package io.sluice.settings;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The limits that a server's administrator sets as JVM system properties, and that no URL or file can override. They
 * are read at each use. A malformed value is an error, so that a typo never removes a limit.
 */
public enum HostProperty {
    /** The folders beneath which URLs may point, separated as a class path is. */
    ROOTS("sluice.roots"),
    SPILL_FOLDER("sluice.spillFolder"),
    /** The most bytes that the temporary files of all queries may take together. */
    MAX_SPILL("sluice.maxSpill"),
    /** The ceiling of the memory setting. */
    MAX_MEMORY("sluice.maxMemory"),
    /** The ceiling of the threads setting, and of the helper threads that all queries share. */
    MAX_THREADS("sluice.maxThreads");

    /** The default limit on threads. There must be one, because each thread of a query has buffers of its own. */
    private static final int MOST_THREADS = 256;

    private final String key;

    HostProperty(String key) {
        this.key = key;
    }

    public String key() {
        return key;
    }

    /** Returns the folders beneath which URLs may point, or null if any path is allowed. */
    public static @Nullable List<Path> roots() {
        String value = System.getProperty(ROOTS.key);
        if (value == null) {
            return null;
        }
        List<Path> roots = new ArrayList<>();
        for (String root : value.split(File.pathSeparator, -1)) {
            if (!root.isBlank()) {
                roots.add(Path.of(root));
            }
        }
        return roots;
    }

    public static Path spillFolder() {
        return Path.of(System.getProperty(SPILL_FOLDER.key, System.getProperty("java.io.tmpdir")));
    }

    public static long maxSpill() {
        return MAX_SPILL.positive(Long.MAX_VALUE);
    }

    /**
     * Returns the limit on the memory setting. The default is 60% of the heap, which leaves room for everything else.
     */
    public static long maxMemory() {
        return MAX_MEMORY.positive(Runtime.getRuntime().maxMemory() / 5 * 3);
    }

    public static int maxThreads() {
        return (int) MAX_THREADS.positive(MOST_THREADS);
    }

    private long positive(long otherwise) {
        String value = System.getProperty(key);
        if (value == null) {
            return otherwise;
        }
        try {
            long number = this == MAX_THREADS ? Forms.count(value) : Forms.size(value);
            if (number == 0) {
                throw Forms.expected("more than 0");
            }
            return number;
        } catch (IllegalArgumentException e) {
            throw new SluiceException(
                    ErrorCode.INVALID_SETTING, "Invalid JVM property " + key + "=" + value + ". " + e.getMessage());
        }
    }
}
