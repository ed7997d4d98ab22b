package io.sluice.catalog.scan;

import io.sluice.catalog.cache.ColumnCache;
import io.sluice.catalog.cache.LeadingRows;
import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.RevisionNeeded;
import io.sluice.catalog.read.ScanColumn;
import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.Source;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.streaming.Limit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a table's files that pass a filter, in the order of the files and of their lines. */
public final class TableScan implements Operator {
    private final String table;
    private final int allFiles;
    private final @Nullable Expression filter;
    private final ScanRequest request;
    private final OpenFiles untilFirstRow;

    /**
     * Makes a scan of the files that the filter does not rule out.
     *
     * @param untilFirstRow holds the files through all attempts at the statement
     */
    public TableScan(
            String table,
            List<CsvFile> files,
            List<ScanColumn> read,
            @Nullable Expression filter,
            List<Integer> output,
            long limit,
            ColumnCache cache,
            OpenFiles untilFirstRow) {
        this.table = table;
        this.allFiles = files.size();
        this.filter = filter;
        this.untilFirstRow = untilFirstRow;
        Map<Integer, Function<CsvFile, @Nullable Object>> known = new HashMap<>();
        for (int column = 0; column < read.size(); column++) {
            if (read.get(column) instanceof ScanColumn.PerFile perFile) {
                known.put(column, perFile.value());
            }
        }
        Pruning<CsvFile> pruning =
                Pruning.of(files, filter, read.stream().map(ScanColumn::type).toList(), known);
        request = new ScanRequest(
                cache, pruning.parts(), read, pruning.rest(), output, limit, null, ScanRequest.Purpose.RESULT);
    }

    private TableScan(TableScan scan, ScanRequest request) {
        table = scan.table;
        allFiles = scan.allFiles;
        filter = scan.filter;
        untilFirstRow = scan.untilFirstRow;
        this.request = request;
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
                + (request.limit() == Limit.ALL ? "" : " limit=" + request.limit())
                + (allFiles == 1 ? "" : " files=" + request.files().size() + "/" + allFiles);
    }

    @Override
    public Operator narrowToTop(SortKey key, long count) {
        return request.filter() != null || request.limit() != Limit.ALL
                ? this
                : new TableScan(this, request.with(new LeadingRows(inReadColumns(key), count)));
    }

    /**
     * A scan that could fail or warn returns false. Dropping the sort would let rows out before the error or warning.
     */
    @Override
    public boolean isSortedBy(SortKey key) {
        Expression rest = request.filter();
        return request.files().size() == 1
                && request.files().getFirst().isCacheable()
                && (rest == null || !Call.canFail(rest))
                && request.cache().isSorted(request.split(request.files().getFirst()), inReadColumns(key));
    }

    @Override
    public boolean isFirstRows(long most) {
        return request.filter() == null && request.limit() <= most;
    }

    /** An unreadable file fails the statement here, before any row is out. */
    @Override
    public void prepare(Execution execution, boolean firstRows) {
        untilFirstRow.hold(request.files());
        if (firstRows) {
            checkFirstRows(execution);
            return;
        }
        confirm(request.files(), execution);
        Set<CsvFile> undecided = request.couldReinterpret(request.files());
        // Running the scan proves its own files, unless no misfit would show that a type is wrong.
        request.files().forEach(undecided::remove);
        undecided.addAll(
                select(file -> !file.hasFinalTypes() && request.split(file).needsEvidence()));
        if (!undecided.isEmpty()) {
            throw new RevisionNeeded(List.copyOf(undecided));
        }
        // Before its first row a statement can simply start again if a file changes. Only reads after that need
        // checksums.
        for (CsvFile file : request.files()) {
            file.stored().skipChecksums(file.isTrusted() && !request.cache().has(file));
        }
    }

    @Override
    public Source open(Execution execution) {
        return execution.open(request.limited());
    }

    @Override
    public void verify(Execution execution, boolean firstRows) {
        request.files().forEach(file -> file.stored().skipChecksums(false));
        if (!firstRows) {
            prove(select(this::isUnproved), execution);
        }
        // With badRows=skip, a wrong dialect shows only as skipped rows.
        if (!select(CsvFile::reviseDialect).isEmpty()) {
            throw new RevisionNeeded(List.of());
        }
    }

    /** Converts just the rows that will be handed out, and settles whatever could change their meaning. */
    private void checkFirstRows(Execution execution) {
        List<CsvFile> ambiguous = select(file -> file.profile().isDialectAmbiguous());
        confirm(ambiguous, execution);
        prove(ambiguous.stream().filter(file -> !file.isScanned()).toList(), execution);
        if (request.files().stream().anyMatch(this::isUnproved)
                || !request.couldReinterpret(request.files()).isEmpty()) {
            execution.drain(request.asCheck().limited(), () -> (batch, _) -> {
                for (int column = 0; column < batch.width(); column++) {
                    batch.column(column);
                }
            });
        }
    }

    private void prove(List<CsvFile> files, Execution execution) {
        if (!files.isEmpty()) {
            execution.drain(request.asProof(files), () -> (_, _) -> {});
        }
    }

    private static void confirm(List<CsvFile> files, Execution execution) {
        // All are compared, so that one restart is enough.
        List<CsvFile> replaced =
                files.stream().filter(file -> !file.confirm(execution)).toList();
        if (!replaced.isEmpty()) {
            throw replaced.getFirst().stored().outdated();
        }
    }

    private boolean isUnproved(CsvFile file) {
        return !(file.isScanned() && file.hasFinalTypes())
                && !request.split(file).isProved();
    }

    private List<CsvFile> select(Predicate<CsvFile> test) {
        return request.files().stream().filter(test).toList();
    }

    private SortKey inReadColumns(SortKey key) {
        return new SortKey(request.output().get(key.column()), key.descending(), key.nullsFirst());
    }
}
