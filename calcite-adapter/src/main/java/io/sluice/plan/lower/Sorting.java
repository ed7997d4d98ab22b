package io.sluice.plan.lower;

import io.sluice.column.SortKey;
import io.sluice.exec.Operator;
import io.sluice.exec.sort.Sort;
import io.sluice.exec.sort.TopN;
import io.sluice.exec.streaming.Limit;
import java.util.List;

/** Chooses how rows are put in order. A bare scan may have them in order already, or know which come first. */
final class Sorting {
    private Sorting() {}

    /** At least the first so many rows in the keys' order, or {@link Limit#ALL}. */
    static Operator of(Operator input, List<SortKey> keys, long count) {
        if (count == Limit.ALL) {
            return keys.size() == 1 && input.isSortedBy(keys.getFirst()) ? input : new Sort(input, keys);
        }
        return new TopN(input.narrowToTop(keys.getFirst(), count), keys, count);
    }
}
