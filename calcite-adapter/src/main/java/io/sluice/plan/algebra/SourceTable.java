package io.sluice.plan.algebra;

import io.sluice.catalog.Column;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;

/** A leaf of the algebra that reads a table. It holds on to no file: each run looks the table up again by these names. */
public final class SourceTable extends AbstractRelNode {
    private final String schema;
    private final String name;
    private final List<Column> columns;

    /** Takes the names that the statement uses, and the columns of the table. */
    public SourceTable(String schema, String name, List<Column> columns) {
        super(Algebra.CLUSTER, Algebra.CLUSTER.traitSet());
        this.schema = schema;
        this.name = name;
        this.columns = columns;
        List<RelDataType> types = new ArrayList<>();
        for (Column column : columns) {
            types.add(ValueType.of(column.type()));
        }
        rowType = RowTypes.of(types);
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

    /** Calcite takes two leaves for equal if these terms are. */
    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return writer.item("schema", schema).item("name", name);
    }
}
