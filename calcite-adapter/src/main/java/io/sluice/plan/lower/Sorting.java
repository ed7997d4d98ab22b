package io.sluice.plan.lower;

import io.sluice.catalog.scan.TableScan;
import io.sluice.column.SortKey;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Limit;
import io.sluice.exec.Operator;
import io.sluice.exec.Project;
import io.sluice.exec.sort.Sort;
import io.sluice.exec.sort.TopN;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Chooses how rows are put in order. A bare scan may have them in order already, or know which come first. */
final class Sorting {
    private Sorting() {}

    /** At least the first so many rows in the keys' order, or {@link Limit#ALL}. */
    static Operator of(Operator input, List<SortKey> keys, long count) {
        if (count == Limit.ALL) {
            Operator unsorted = keys.size() > 1
                    ? null
                    : onScan(input, keys.get(0), (scan, key) -> scan.isSorted(key) ? scan : null);
            return unsorted != null ? unsorted : new Sort(input, keys);
        }
        Operator narrowed = onScan(input, keys.get(0), (scan, key) -> scan.leading(key, count));
        return new TopN(narrowed != null ? narrowed : input, keys, count);
    }

    /** Replaces the scan beneath projections that only pick columns. Null if there is none, or no replacement. */
    private static @Nullable Operator onScan(
            Operator operator, SortKey key, BiFunction<TableScan, SortKey, @Nullable TableScan> change) {
        if (operator instanceof TableScan scan) {
            return change.apply(scan, key);
        } else if (operator instanceof Project project
                && project.expressions().stream().allMatch(ColumnReference.class::isInstance)) {
            int column = ((ColumnReference) project.expressions().get(key.column())).column();
            Operator input = onScan(project.input(), new SortKey(column, key.descending(), key.nullsFirst()), change);
            return input == null ? null : new Project(input, project.expressions());
        }
        return null;
    }
}
