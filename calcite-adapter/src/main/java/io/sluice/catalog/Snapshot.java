package io.sluice.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The schemas and tables as one statement sees them. What it has once answered stays so. For one thread. */
public final class Snapshot {
    /** The schema of the files at the top. */
    public static final String DEFAULT_SCHEMA = "public";

    /** The schema of the tables that tell what was detected. */
    public static final String SYSTEM_SCHEMA = "sluice";

    /** All schemas, the two above included, in order. Opens no file. */
    public List<String> schemas() {
        return List.of(DEFAULT_SCHEMA, SYSTEM_SCHEMA);
    }

    /** A schema's own spelling of its name, or null if there is no such schema. An exact spelling wins. */
    public @Nullable String findSchema(String name) {
        return schemas().stream().filter(name::equalsIgnoreCase).findFirst().orElse(null);
    }

    /** The tables of a schema, in order. Opens no file. */
    public List<String> tables(String schema) {
        return List.of();
    }

    /**
     * Finds a table by its name, a file's name or path, or a glob, in any letter case; or returns null. No file is
     * opened until the table is asked for its columns, which throws if they cannot be read.
     */
    public @Nullable Table table(String schema, String name) {
        return null;
    }
}
