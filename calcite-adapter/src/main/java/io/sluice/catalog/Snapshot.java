package io.sluice.catalog;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.scan.OpenFiles;
import io.sluice.catalog.store.Listing;
import io.sluice.catalog.store.Location;
import io.sluice.catalog.store.Store;
import io.sluice.catalog.store.Walker;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The schemas and tables as one statement sees them. A table that it has found keeps its files through an attempt. */
public final class Snapshot {
    /** The schema of the files at the top. */
    public static final String DEFAULT_SCHEMA = "public";

    /** The schema of the tables that tell what was detected. */
    public static final String SYSTEM_SCHEMA = "sluice";

    /** A folder of such a name is no schema, and its files are reached by their paths. */
    private static final List<String> RESERVED = List.of(DEFAULT_SCHEMA, SYSTEM_SCHEMA, "information_schema");

    private final Location location;
    private final Settings given;
    private final int threads;
    private final SluiceRuntime runtime;
    private final Cancellation cancellation;
    private final OpenFiles openFiles = new OpenFiles();
    private final Map<List<String>, Optional<FileTable>> asked = new HashMap<>();
    private final Map<List<String>, FileTable> tables = new HashMap<>();
    private @Nullable View view;

    private record View(TableFinder finder, FileLoader loader) {}

    Snapshot(Location location, Settings given, int threads, SluiceRuntime runtime, Cancellation cancellation) {
        this.location = location;
        this.given = given;
        this.threads = threads;
        this.runtime = runtime;
        this.cancellation = cancellation;
    }

    /** Lists the schemas in order, the two above included. A folder that cannot be listed is left out. */
    public List<String> schemas() {
        return schemas(start -> true);
    }

    /** Lists at least the schemas whose first characters pass a test, which spares a look at the rest of a folder. */
    public synchronized List<String> schemas(Predicate<String> mayStart) {
        List<String> schemas = new ArrayList<>(List.of(DEFAULT_SCHEMA, SYSTEM_SCHEMA));
        view().finder.schemaFolders(mayStart).stream()
                .filter(folder -> RESERVED.stream().noneMatch(folder::equalsIgnoreCase))
                .forEach(schemas::add);
        schemas.sort(Listing.NAME_ORDER);
        return schemas;
    }

    /** A schema's own spelling of its name, or null if there is no such schema. An exact spelling wins. */
    public synchronized @Nullable String findSchema(String name) {
        if (name.equalsIgnoreCase(DEFAULT_SCHEMA)) {
            return DEFAULT_SCHEMA;
        } else if (name.equalsIgnoreCase(SYSTEM_SCHEMA)) {
            return SYSTEM_SCHEMA;
        }
        return RESERVED.stream().anyMatch(name::equalsIgnoreCase)
                ? null
                : view().finder.schemaFolder(name);
    }

    /** The tables of a schema, in order. Opens no file. */
    public List<String> tables(String schema) {
        return tables(schema, start -> true);
    }

    /** Lists at least the tables whose first characters pass a test, which spares a look at the rest of a folder. */
    public synchronized List<String> tables(String schema, Predicate<String> mayStart) {
        String found = findSchema(schema);
        if (found == null) {
            return List.of();
        }
        return found.equals(SYSTEM_SCHEMA) ? SystemTables.NAMES : view().finder.tables(folderOf(found), mayStart);
    }

    /**
     * Finds a table by its name, a file's name or path, or a glob, in any letter case; or returns null. No file is
     * opened until the table is asked for its columns, which throws if they cannot be read.
     */
    public synchronized @Nullable Table table(String schema, String name) {
        String found = findSchema(schema);
        if (found == null) {
            return null;
        } else if (found.equals(SYSTEM_SCHEMA)) {
            return SystemTables.find(this, name);
        }
        return asked.computeIfAbsent(
                        List.of(found, name),
                        key -> Optional.ofNullable(fileTable(found, name))
                                .map(table -> tables.computeIfAbsent(List.of(found, table.name()), same -> table)))
                .orElse(null);
    }

    /** Looks a table up without remembering it, so that its types are not checked as part of this statement. */
    synchronized @Nullable FileTable fileTable(String schema, String name) {
        TableFinder.Found found = view().finder.find(folderOf(schema), name);
        return found == null ? null : new FileTable(schema, found.name(), found.files(), view().loader);
    }

    /** The files of the tables whose columns were asked for. */
    synchronized List<CsvFile> filesInUse() {
        return tables.values().stream()
                .flatMap(table -> table.loadedFiles().stream())
                .toList();
    }

    /** Replaces each table by one with the same versions of the same files, under their revised profiles. */
    synchronized void useRevisedFiles() {
        tables.replaceAll((_, table) -> table.revised());
        asked.replaceAll((_, found) -> found.map(table -> tables.get(List.of(table.schema(), table.name()))));
    }

    /** Has the tables looked up anew. */
    synchronized void forgetFiles() {
        asked.clear();
        tables.clear();
        view = null;
    }

    SluiceRuntime runtime() {
        return runtime;
    }

    Cancellation cancellation() {
        return cancellation;
    }

    /** The files that stay open from one attempt at the statement to the next. */
    OpenFiles openFiles() {
        return openFiles;
    }

    /** Starts a run for work on files outside a plan. */
    Execution newExecution() {
        return runtime.newExecution(threads, 0, cancellation);
    }

    private static String folderOf(String schema) {
        return schema.equals(DEFAULT_SCHEMA) ? "" : schema;
    }

    private View view() {
        if (view == null) {
            Store store = location.stores().apply(cancellation);
            FolderSettings settings = new FolderSettings(store, given);
            FileNames names = new FileNames(settings.of(""));
            view = new View(
                    new TableFinder(location, store, names, new Walker(this::newExecution)),
                    new FileLoader(settings, names, this));
        }
        return view;
    }
}
