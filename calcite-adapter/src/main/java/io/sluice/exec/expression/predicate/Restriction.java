package io.sluice.exec.expression.predicate;

import io.sluice.column.Search;
import io.sluice.column.Vector;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a column's value must lie for a condition to be true, so that sorted values can be searched for it.
 *
 * @param intervals in ascending order. Not every value in them need pass.
 */
public record Restriction(int column, List<ValueInterval> intervals) {
    /** Null unless the condition is an equality, a range, an IN list or a LIKE with a prefix, on a bare column. */
    public static @Nullable Restriction of(Expression condition) {
        if (condition instanceof Match match && match.value() instanceof ColumnReference reference) {
            List<ValueInterval> intervals = match.intervals();
            return intervals == null ? null : new Restriction(reference.column(), intervals);
        }
        return null;
    }

    /** Whether a value between those in two rows of a vector, or one of those two, could pass. */
    public boolean overlaps(Vector values, int least, int greatest) {
        int first = Search.partitionPoint(
                0, intervals.size(), index -> intervals.get(index).locate(values, least) > 0);
        return first < intervals.size() && intervals.get(first).locate(values, greatest) >= 0;
    }
}
