package io.sluice.catalog.scan;

import io.sluice.catalog.cache.CachedFile;
import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Limit;
import io.sluice.exec.Operator;
import io.sluice.exec.SlicedSource;
import io.sluice.exec.Source;
import io.sluice.exec.expression.core.Call;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a table's files that pass a filter, in the order of the files and of their lines. */
public final class TableScan implements Operator {
    private final String table;
    private final int allFiles;
    private final @Nullable Expression filter;
    private final Request request;

    /** That only the first rows in the order of a read column are wanted, with those that tie with the last. */
    record Leading(SortKey key, long count) {}

    /**
     * What a scan is asked for.
     *
     * @param filter over the read columns
     * @param output places in {@code read}
     * @param warns whether it tells of skipped and damaged rows
     */
    record Request(
            List<TableFile> files,
            List<ScanColumn> read,
            @Nullable Expression filter,
            List<Integer> output,
            long limit,
            boolean warns,
            @Nullable Leading leading)
            implements Operator {
        List<DataType> readTypes() {
            return typesOf(read);
        }

        @Override
        public List<DataType> types() {
            return output.stream().map(column -> read.get(column).type()).toList();
        }

        @Override
        public List<Operator> inputs() {
            return List.of();
        }

        @Override
        public String describe() {
            return "columns="
                    + output.stream().map(column -> read.get(column).name()).toList();
        }

        @Override
        public Source open(Execution execution) {
            Source source = new ScanSource(this, execution);
            // The bytes of a chunk bound its own values, but not the NULLs of the columns that only other files have.
            return files.size() > 1 ? SlicedSource.forComputing(output.size(), source, types()) : source;
        }
    }

    public TableScan(
            String table,
            List<TableFile> files,
            List<ScanColumn> read,
            @Nullable Expression filter,
            List<Integer> output,
            long limit) {
        this.table = table;
        this.allFiles = files.size();
        this.filter = filter;
        Map<Integer, Function<TableFile, @Nullable Object>> known = new HashMap<>();
        for (int column = 0; column < read.size(); column++) {
            if (read.get(column) instanceof ScanColumn.PerFile perFile) {
                known.put(column, perFile.value());
            }
        }
        Pruning<TableFile> pruning = Pruning.of(files, filter, typesOf(read), known);
        request = new Request(pruning.parts(), read, pruning.rest(), output, limit, true, null);
    }

    private TableScan(TableScan scan, Request request) {
        table = scan.table;
        allFiles = scan.allFiles;
        filter = scan.filter;
        this.request = request;
    }

    /** A scan that may leave out rows which are not among the first so many in the order of an output column. */
    public TableScan leading(SortKey key, long count) {
        if (request.filter != null || request.limit != Limit.ALL) {
            return this;
        }
        Leading leading =
                new Leading(new SortKey(request.output.get(key.column()), key.descending(), key.nullsFirst()), count);
        return new TableScan(
                this, new Request(request.files, request.read, null, request.output, Limit.ALL, true, leading));
    }

    /**
     * Whether the rows are known to come in the order of an output column. A scan that could fail or warn says no,
     * since a sort makes that happen before the first row.
     */
    public boolean isSorted(SortKey key) {
        if (request.files.size() != 1
                || !request.files.get(0).isCacheable()
                || (request.filter != null && Call.canFail(request.filter))) {
            return false;
        }
        TableFile file = request.files.get(0);
        FilePlan plan = new FilePlan(file, request.read);
        Object column = plan.cacheKey(request.output.get(key.column()));
        return column != null
                && CachedFile.peek(file.cacheKey(), file.guess()) instanceof ChunkMap map
                && plan.isProved()
                && map.damaged.isEmpty()
                && file.profile().notes().isEmpty()
                && map.isSorted(column, key);
    }

    /** Whether it hands on no more than that many rows, just as they stand at the top of the table. */
    public boolean isFirstRows(long most) {
        return request.filter == null && request.limit <= most;
    }

    Request request() {
        return request;
    }

    @Override
    public List<DataType> types() {
        return request.types();
    }

    @Override
    public List<Operator> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "Scan " + table + " " + request.describe()
                + (filter == null ? "" : " filter=" + filter)
                + (request.limit == Limit.ALL ? "" : " limit=" + request.limit)
                + (allFiles == 1 ? "" : " files=" + request.files.size() + "/" + allFiles);
    }

    @Override
    public Source open(Execution execution) {
        return execution.open(request.limit == Limit.ALL ? request : new Limit(request, 0, request.limit));
    }

    private static List<DataType> typesOf(List<ScanColumn> columns) {
        return columns.stream().map(ScanColumn::type).toList();
    }
}
