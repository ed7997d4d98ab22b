package io.sluice.plan.rel;

import io.sluice.catalog.Column;
import java.util.List;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.schema.impl.AbstractTable;
import org.jspecify.annotations.Nullable;

/** A table as a plan knows it. It holds on to no file: each run looks the table up again by these names. */
public final class SourceTable extends AbstractTable {
    private final String schema;
    private final String name;
    private final List<Column> columns;

    /** Takes the names that the statement uses, and the columns of the table. */
    public SourceTable(String schema, String name, List<Column> columns) {
        this.schema = schema;
        this.name = name;
        this.columns = columns;
    }

    /** The table that a scan reads, or null if it reads the last round of a recursive query. */
    public static @Nullable SourceTable of(TableScan scan) {
        return scan.getTable().unwrap(SourceTable.class);
    }

    public String schema() {
        return schema;
    }

    public String name() {
        return name;
    }

    public List<Column> columns() {
        return columns;
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory factory) {
        return factory.createStructType(
                columns.stream().map(column -> Types.of(column.type())).toList(),
                columns.stream().map(Column::name).toList());
    }
}
