package io.sluice.engine;

import io.sluice.catalog.SluiceRuntime;
import java.time.InstantSource;

/** Holds the runtime that the driver, the data source, the command line and the schema factory give their connections. */
public final class DefaultRuntime {
    private static final SluiceRuntime INSTANCE =
            new SluiceRuntime(Runtime.getRuntime().availableProcessors(), InstantSource.system());

    private DefaultRuntime() {}

    public static SluiceRuntime get() {
        return INSTANCE;
    }
}
