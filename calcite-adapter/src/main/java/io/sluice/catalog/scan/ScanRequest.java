package io.sluice.catalog.scan;

import io.sluice.catalog.cache.ColumnCache;
import io.sluice.catalog.cache.LeadingRows;
import io.sluice.catalog.read.CsvFile;
import io.sluice.catalog.read.ScanColumn;
import io.sluice.catalog.read.Split;
import io.sluice.column.DataType;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.Source;
import io.sluice.exec.source.SlicedSource;
import io.sluice.exec.streaming.Limit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one pass over a table's files is asked for. As an operator it does not stop at the limit; {@link #limited} does.
 *
 * @param filter a condition over the read columns
 * @param output places in {@code read}
 * @param top the only rows that are wanted, if a top-N is all that reads them
 */
record ScanRequest(
        ColumnCache cache,
        List<CsvFile> files,
        List<ScanColumn> read,
        @Nullable Expression filter,
        List<Integer> output,
        long limit,
        @Nullable LeadingRows top,
        Purpose purpose)
        implements Operator {
    enum Purpose {
        RESULT,
        /** Reads the rows that will be handed out under unproved types. It stops at a file whose reading is open. */
        CHECK,
        /** Proves types, and neither produces rows nor warns. */
        PROOF
    }

    ScanRequest with(LeadingRows wanted) {
        return new ScanRequest(cache, files, read, filter, output, limit, wanted, purpose);
    }

    ScanRequest asCheck() {
        return new ScanRequest(cache, files, read, filter, output, limit, top, Purpose.CHECK);
    }

    ScanRequest asProof(List<CsvFile> unproved) {
        return new ScanRequest(cache, unproved, read, null, List.of(), Limit.ALL, null, Purpose.PROOF);
    }

    Operator limited() {
        return limit == Limit.ALL ? this : new Limit(this, 0, limit);
    }

    boolean warns() {
        return purpose != Purpose.PROOF;
    }

    Split split(CsvFile file) {
        return new Split(file, read, files);
    }

    /** The files whose unsampled rows could give another meaning to a value that is read from these. */
    Set<CsvFile> couldReinterpret(List<CsvFile> from) {
        Set<CsvFile> found = new LinkedHashSet<>();
        for (ScanColumn column : read) {
            if (column instanceof ScanColumn.Data data && !data.sampled().isEmpty()) {
                for (CsvFile file : from) {
                    List<CsvFile> more = data.couldReinterpret(file);
                    found.addAll(more);
                    if (more.size() == data.sampled().size()) {
                        break;
                    }
                }
            }
        }
        return found;
    }

    List<DataType> readTypes() {
        return read.stream().map(ScanColumn::type).toList();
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
        // A chunk's size limits the memory for its own values. It does not limit the NULLs that fill the columns which
        // only other files have.
        return files.size() > 1 ? SlicedSource.forComputing(output.size(), source, types()) : source;
    }
}
