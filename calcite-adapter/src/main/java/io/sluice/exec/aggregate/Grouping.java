package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.exec.batch.ColumnLists;
import java.util.List;

/**
 * What a {@link GroupTable} computes.
 *
 * @param feedTypes for each {@linkplain Fold#feed feed}, the types of its batches, the last of which is the position
 * @param feedKeys for each feed, the columns that hold the keys
 */
record Grouping(List<List<DataType>> feedTypes, List<List<Integer>> feedKeys, List<AggregatePlan> recipes) {
    List<DataType> keyTypes() {
        return ColumnLists.pick(feedTypes.getFirst(), feedKeys.getFirst());
    }

    /** The keys' types, then the results'. */
    List<DataType> outputTypes() {
        return ColumnLists.concat(
                keyTypes(), recipes.stream().map(AggregatePlan::type).toList());
    }
}
