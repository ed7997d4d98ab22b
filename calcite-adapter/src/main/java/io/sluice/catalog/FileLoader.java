package io.sluice.catalog;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.store.Store;
import io.sluice.catalog.store.StoredFile;
import io.sluice.exec.Execution;
import io.sluice.profile.ReadOptions;
import io.sluice.settings.FileSettings;
import io.sluice.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * Finds the settings of a table's files and has them profiled, in parallel.
 *
 * @param statement the snapshot that the files are for
 */
record FileLoader(FolderSettings folders, FileNames names, Snapshot statement) {
    /** Loads the files, each under its settings as {@code change} leaves them. */
    List<CsvFile> load(String schema, String table, List<StoredFile> stored, UnaryOperator<Settings> change) {
        CsvFile[] files = new CsvFile[stored.size()];
        Map<Settings, ReadOptions> options = new ConcurrentHashMap<>();
        try (Execution execution = statement.newExecution()) {
            if (files.length > 1) {
                execution.onClose(stored.getFirst().hold());
            }
            execution.forEach(files.length, index -> {
                StoredFile file = stored.get(index);
                String folder = Store.parent(file.path());
                String name = Store.lastPart(file.path());
                String stem = names.anyStem(name);
                Settings settings = change.apply(folders.of(folder)
                        .forTable(List.of(table, schema + "." + table))
                        .forTable(List.of(stem, name, file.path(), Store.child(folder, stem), folder + "." + stem)));
                files[index] = CsvFile.load(
                        file,
                        stem + ".",
                        settings,
                        options.computeIfAbsent(settings, FileSettings::readOptions),
                        statement.runtime().profiles(),
                        execution);
            });
            execution.checkCancelled();
        }
        return List.of(files);
    }
}
