package io.sluice.catalog;

import io.sluice.catalog.cache.ColumnCache;
import io.sluice.catalog.read.ProfileCache;
import io.sluice.exec.memory.MemoryBudget;
import java.time.InstantSource;

/**
 * What catalogs keep about files from one statement to the next.
 *
 * @param clock tells how long ago a file was written
 */
public record FileCaches(ProfileCache profiles, ColumnCache columns, InstantSource clock) {
    /** The caches that all connections of the JVM share. */
    public static final FileCaches SHARED = new FileCaches(InstantSource.system());

    static {
        MemoryBudget.lendUnusedTo(SHARED.columns::shrinkTo);
    }

    /** Makes empty caches. */
    public FileCaches(InstantSource clock) {
        this(new ProfileCache(clock), new ColumnCache(), clock);
    }
}
