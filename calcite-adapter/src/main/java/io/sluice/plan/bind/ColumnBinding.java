package io.sluice.plan.bind;

import io.sluice.catalog.Column;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.jspecify.annotations.Nullable;

/**
 * A column that a statement can name.
 *
 * @param value over the rows at hand; a plain reference, unless a FULL JOIN shares the column between its sides
 * @param table a number that the columns of one table in FROM have in common
 */
record ColumnBinding(String name, RexNode value, int table, boolean hidden, Column.@Nullable Doubt doubt) {
    /** A column of a query's result. */
    static ColumnBinding of(String name, RexNode value, Column.@Nullable Doubt doubt) {
        return new ColumnBinding(name, value, 0, false, doubt);
    }

    ColumnBinding withValue(RexNode other) {
        return new ColumnBinding(name, other, table, hidden, doubt);
    }

    /** The same column in rows that have that many others before it. */
    ColumnBinding shifted(int offset) {
        return withValue(RexUtil.shift(value, offset));
    }
}
