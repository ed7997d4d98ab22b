package io.sluice.jdbc.results;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.column.VectorBatch;
import io.sluice.engine.ResultColumn;
import io.sluice.jdbc.support.Warnings;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A result that the driver fills itself, as it does those of {@link java.sql.DatabaseMetaData}. */
public final class ResultBuilder implements Pages {
    private static final Map<String, DataType> TYPES =
            Map.of("int", DataType.INTEGER, "long", DataType.BIGINT, "boolean", DataType.BOOLEAN);

    private final List<ResultColumn> columns = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private final Warnings warnings = new Warnings();
    private final VectorBatch nullRow;
    private final VectorBatch rows;

    /** The layout lists the labels with spaces between them. A column is text unless :int, :long or :boolean follows. */
    public ResultBuilder(String layout) {
        for (String column : layout.strip().split("\\s+", -1)) {
            String[] parts = column.split(":", -1);
            DataType type = TYPES.getOrDefault(parts[parts.length - 1], DataType.VARCHAR);
            columns.add(new ResultColumn(parts[0], type, true, "", ""));
            labels.add(parts[0]);
        }
        List<DataType> types = columns.stream().map(ResultColumn::type).toList();
        nullRow = VectorBatch.of(types, List.of(Arrays.asList(new Object[types.size()])));
        rows = new VectorBatch(types);
    }

    /** Adds a row in which every value is NULL until it is {@linkplain #set set}. */
    public ResultBuilder addRow() {
        rows.append(nullRow);
        return this;
    }

    /** Sets a value of the last row. */
    public ResultBuilder set(String label, @Nullable Object value) {
        Values.set(rows.column(labels.indexOf(label)), rows.size() - 1, value);
        return this;
    }

    public void warn(String message) {
        warnings.add(message);
    }

    public ResultSet toResultSet() {
        return new SluiceResultSet(columns, this, ResultOwner.NONE, warnings);
    }

    @Override
    public @Nullable Page find(long row) {
        return row < rows.size() ? new Page(rows, 0) : null;
    }

    @Override
    public long fetchedRows() {
        return rows.size();
    }

    @Override
    public boolean isScrollable() {
        return true;
    }

    @Override
    public void close() {}
}
