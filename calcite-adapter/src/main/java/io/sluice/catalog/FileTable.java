package io.sluice.catalog;

import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.ScanColumn;
import io.sluice.catalog.scan.TableScan;
import io.sluice.catalog.store.Store;
import io.sluice.catalog.store.StoredFile;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.profile.ColumnProfile;
import io.sluice.profile.ColumnStatistics;
import io.sluice.settings.Nearest;
import io.sluice.settings.Setting;
import io.sluice.settings.Settings;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One file, or many, as a table. */
final class FileTable implements Table {
    private final String schema;
    private final String name;
    private final List<StoredFile> stored;
    private final FileLoader loader;
    private List<CsvFile> files = List.of();
    private @Nullable TableShape shape;

    FileTable(String schema, String name, List<StoredFile> stored, FileLoader loader) {
        this.schema = schema;
        this.name = name;
        this.stored = stored;
        this.loader = loader;
    }

    @Override
    public String schema() {
        return schema;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Column> columns() {
        return shape().columns;
    }

    @Override
    public double rowEstimate() {
        return shape().readable.stream().mapToLong(CsvFile::estimateRows).sum();
    }

    @Override
    public long bytes() {
        return stored.stream().mapToLong(StoredFile::expandedSize).sum();
    }

    @Override
    public ColumnStatistics statistics(int column) {
        ScanColumn origin = shape().origins.get(column);
        if (origin instanceof ScanColumn.Data data) {
            return sample(data);
        }
        double distinct = origin instanceof ScanColumn.PerFile perFile
                ? files().stream().map(perFile.value()).distinct().count()
                : rowEstimate();
        return new ColumnStatistics(Math.max(1, distinct), 0, Double.NaN, Double.NaN);
    }

    @Override
    public Operator scan(List<Integer> read, @Nullable Expression filter, List<Integer> output, long limit) {
        return new TableScan(
                schema.equals(Snapshot.DEFAULT_SCHEMA) ? name : schema + "." + name,
                files(),
                read.stream().map(shape().origins::get).toList(),
                filter,
                output,
                limit,
                loader.statement().runtime().columns(),
                loader.statement().openFiles());
    }

    /** Returns the same versions of the same files, under the profiles that revisions have led to. */
    synchronized FileTable revised() {
        FileTable revised = new FileTable(schema, name, stored, loader);
        revised.files = files.stream().map(CsvFile::revised).toList();
        return revised;
    }

    synchronized List<CsvFile> files() {
        if (files.isEmpty()) {
            files = filesWith(UnaryOperator.identity());
        }
        return files;
    }

    /** The files as they read under changed settings. */
    List<CsvFile> filesWith(UnaryOperator<Settings> change) {
        return loader.load(schema, name, stored, change);
    }

    /** The files, or none if nothing has asked for them. */
    synchronized List<CsvFile> loadedFiles() {
        return files;
    }

    synchronized TableShape shape() {
        if (shape == null) {
            TableShape found = new TableShape(files(), loader.names());
            checkDeclaredNames(found.columns.stream().map(Column::name).toList());
            shape = found;
        }
        return shape;
    }

    /** Types that are declared for all tables may name columns that this one lacks; its own may not. */
    private void checkDeclaredNames(List<String> names) {
        CsvFile file = files().getFirst();
        Settings shared = loader.folders().of(Store.parent(file.stored().path()));
        if (file.settings().get(Setting.TYPES).equals(shared.get(Setting.TYPES))) {
            return;
        }
        for (String declared :
                file.options().typesByName().keySet().stream().sorted().toList()) {
            if (names.stream().noneMatch(declared::equalsIgnoreCase)) {
                throw new SluiceException(
                        ErrorCode.INVALID_SETTING,
                        "The types setting of " + name + " names a column " + declared + ", which it does not have."
                                + Nearest.suggestion(declared, names));
            }
        }
    }

    /** Samples the first, middle and last file. */
    private ColumnStatistics sample(ScanColumn.Data column) {
        List<CsvFile> readable = shape().readable;
        double allRows = Math.max(1, rowEstimate());
        ColumnStatistics all = null;
        for (int index : IntStream.of(0, readable.size() / 2, readable.size() - 1)
                .distinct()
                .toArray()) {
            CsvFile file = readable.get(index);
            ColumnProfile own = column.byFile().get(file);
            if (own != null) {
                long rows = Math.max(1, file.estimateRows());
                ColumnStatistics one = file.statistics(own);
                // Values that hardly repeat within a file are taken not to repeat across files either.
                double distinct = one.distinct() > rows / 2.0 ? one.distinct() * allRows / rows : one.distinct();
                all = new ColumnStatistics(
                        all == null ? distinct : Math.max(distinct, all.distinct()),
                        one.nullShare(),
                        all == null ? one.min() : Math.min(one.min(), all.min()),
                        all == null ? one.max() : Math.max(one.max(), all.max()));
            }
        }
        return all != null ? all : new ColumnStatistics(1, 1, Double.NaN, Double.NaN);
    }
}
