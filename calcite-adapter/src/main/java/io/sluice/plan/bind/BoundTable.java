package io.sluice.plan.bind;

import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;

/** The rows of a query or a table, with a binding for each of their columns. */
record BoundTable(RelNode rows, List<ColumnBinding> columns) {
    /** Takes the bindings' names and doubts from another table that has the same columns. */
    static BoundTable like(List<ColumnBinding> model, RelNode rows) {
        List<ColumnBinding> columns = new ArrayList<>();
        for (ColumnBinding column : model) {
            columns.add(column.withValue(Algebra.field(rows, columns.size())));
        }
        return new BoundTable(rows, columns);
    }

    /** The same rows, with other names for the first columns. */
    BoundTable renamed(List<String> names, Position at) {
        int width = new ColumnList(columns).visible().size();
        if (names.size() > width) {
            throw at.invalid(names.size() + " names are given for " + width + " columns.");
        }
        List<ColumnBinding> renamed = new ArrayList<>(columns);
        for (int index = 0; index < names.size(); index++) {
            renamed.set(
                    index,
                    ColumnBinding.of(
                            names.get(index),
                            columns.get(index).value(),
                            columns.get(index).doubt()));
        }
        return new BoundTable(rows, renamed);
    }
}
