package io.sluice.catalog;

import com.google.common.base.CharMatcher;
import io.sluice.catalog.store.Location;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Nearest;
import io.sluice.settings.Settings;

/** The data at a connection's path. It holds no file open, and threads may share it. */
public final class Catalog {
    /** Shorter names resemble one another by chance. */
    private static final int DISTINCTIVE_NAME = 5;

    private final Location location;
    private final Settings given;
    private final Settings settings;
    private final SluiceRuntime runtime;

    Catalog(Location location, Settings given, SluiceRuntime runtime) {
        this.runtime = runtime;
        this.location = location;
        this.given = given;
        settings = new FolderSettings(location.store(), given).of("");
    }

    /** Opens a folder, one file, a glob, a zip archive or {@code classpath:} and a folder. Fails if it is missing. */
    public static Catalog open(String path, Settings settings, SluiceRuntime runtime) {
        Catalog catalog = new Catalog(Location.of(path, runtime.clock()), settings, runtime);
        for (String table : settings.tables()) {
            catalog.refuseMisspelt(table);
        }
        return catalog;
    }

    /** The connection's settings, with those of the {@code sluice.properties} at its path. */
    public Settings settings() {
        return settings;
    }

    public SluiceRuntime runtime() {
        return runtime;
    }

    /** Starts one run of a plan, with the threads and the memory that the settings allow. The caller closes it. */
    public Execution newExecution(Cancellation cancellation) {
        return runtime.newExecution(settings.threads(), settings.memory(), cancellation);
    }

    /** Makes a view for one statement. It costs nothing until it is asked. */
    public Snapshot snapshot(Cancellation cancellation) {
        return new Snapshot(location, given, settings.threads(), runtime, cancellation);
    }

    /** Makes a view for work that cannot be cancelled. */
    public Snapshot snapshot() {
        return snapshot(new Cancellation());
    }

    /**
     * A setting may name a table whose file does not exist yet. It is refused only if the name looks like a typo of an
     * existing table.
     */
    private void refuseMisspelt(String table) {
        Snapshot snapshot = snapshot();
        CharMatcher digits = CharMatcher.inRange('0', '9');
        String meant = table.length() < DISTINCTIVE_NAME
                ? null
                : Nearest.slip(table, snapshot.tables(Snapshot.DEFAULT_SCHEMA));
        if (meant == null || digits.removeFrom(meant).equalsIgnoreCase(digits.removeFrom(table))) {
            return;
        }
        for (String schema : snapshot.schemas()) {
            if (snapshot.table(schema, table) != null) {
                return;
            }
        }
        throw new SluiceException(
                ErrorCode.INVALID_SETTING,
                "A setting is for the table " + table + ", which does not exist. Did you mean " + meant + "?");
    }
}
