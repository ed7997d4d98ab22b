package io.sluice.plan.parse;

import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** Syntax that Calcite's grammar lacks, and that passes through its parser as a call among the items of a list. */
public enum Marker {
    /** GROUP BY ALL or ORDER BY ALL. */
    ALL,
    /** The first item of a select list. */
    DISTINCT_ON,
    /** The first item of a select list. */
    TOP,
    /** The item after a {@code *}. */
    EXCLUDE,
    /** The last key of GROUP BY. */
    WITH_ROLLUP;

    /** The arguments if a node is this marker, or else null. */
    public @Nullable List<SqlNode> in(SqlNode node) {
        return node instanceof SqlCall call && call.getOperator().getName().equals(function())
                ? call.getOperandList()
                : null;
    }

    /** No statement can call it, since no name holds a line break. */
    String function() {
        return name().replace('_', ' ') + "\n";
    }
}
