package io.sluice.catalog;

import io.sluice.catalog.store.Location;
import io.sluice.exec.Cancellation;
import io.sluice.settings.Settings;

/** The data at a connection's path. It holds no file open, and threads may share it. */
public final class Catalog {
    private final Location location;
    private final Settings given;
    private final Settings settings;

    private Catalog(Location location, Settings given) {
        this.location = location;
        this.given = given;
        settings = new FolderSettings(location.stores().get(), given).of("");
    }

    /** Takes a folder, one file, a glob, a zip archive or {@code classpath:} and a folder. Fails if it is missing. */
    public static Catalog open(String path, Settings settings) {
        return new Catalog(Location.of(path), settings);
    }

    /** The connection's settings, with those of the {@code sluice.properties} at its path. */
    public Settings settings() {
        return settings;
    }

    /** A view for one statement. It costs nothing until it is asked. */
    public Snapshot snapshot(Cancellation cancellation) {
        return new Snapshot(location, given, settings.threads(), cancellation);
    }

    /** One that cannot be cancelled. */
    public Snapshot snapshot() {
        return snapshot(new Cancellation());
    }
}
