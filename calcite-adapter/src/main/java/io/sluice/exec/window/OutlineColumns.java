package io.sluice.exec.window;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.RunningCall;
import io.sluice.exec.batch.ColumnLists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The columns of a window's outlines: the input's, two counts of what is hidden, and each mergeable aggregate's state. */
final class OutlineColumns {
    private final int inputWidth;
    private final List<DataType> types;
    private final Map<AggregateCall, Integer> stateColumns = new LinkedHashMap<>();

    OutlineColumns(Window window) {
        List<DataType> inputTypes = window.input().types();
        inputWidth = inputTypes.size();
        types = ColumnLists.concat(inputTypes, List.of(DataType.BIGINT, DataType.BIGINT));
        for (WindowCall call : window.calls()) {
            AggregateCall aggregate = call.aggregate();
            if (aggregate != null && aggregate.isMergeable() && !stateColumns.containsKey(aggregate)) {
                stateColumns.put(aggregate, types.size());
                types.addAll(RunningCall.stateTypes(aggregate, inputTypes));
            }
        }
    }

    List<DataType> types() {
        return types;
    }

    int hiddenRows() {
        return inputWidth;
    }

    int hiddenPeers() {
        return inputWidth + 1;
    }

    /** The aggregates that have a state, in the order of their columns. */
    Set<AggregateCall> aggregates() {
        return stateColumns.keySet();
    }

    /** Where an aggregate's state starts. */
    int state(AggregateCall aggregate) {
        return requireNonNull(stateColumns.get(aggregate));
    }
}
