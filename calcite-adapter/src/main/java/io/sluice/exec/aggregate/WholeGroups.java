package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.KeyTable;
import io.sluice.column.LongVector;
import io.sluice.column.SelectedBatch;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.Vector;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.RowKeys;
import io.sluice.exec.batch.WidenedBatch;
import java.util.Arrays;
import java.util.List;

/** Evaluates any aggregate call on groups whose rows are all in one batch. */
public final class WholeGroups {
    private WholeGroups() {}

    /** A result for each group. Row i belongs to group {@code groups[i]}; the numbers never fall, and may skip. */
    public static Vector evaluate(
            AggregateCall call, List<DataType> inputTypes, Batch input, int[] groups, int groupCount) {
        int groupColumn = inputTypes.size();
        List<DataType> types = ColumnLists.concat(inputTypes, List.of(DataType.BIGINT));
        LongVector groupNumbers = new LongVector(DataType.BIGINT);
        groupNumbers.reset(input.size());
        for (int row = 0; row < input.size(); row++) {
            groupNumbers.set(row, groups[row]);
        }
        boolean holistic = call.function().isHolistic();
        RowChoice choice =
                new RowChoice(call.filterColumn(), holistic ? call.arguments().subList(0, 1) : List.of());
        Batch rows = new RowChoice.Chooser(choice, types).choose(new WidenedBatch(input, List.of(groupNumbers)));
        if (call.distinct()) {
            rows = firstOfEach(rows, types, ColumnLists.concat(List.of(groupColumn), call.arguments()));
        }
        List<SortKey> order = orderOf(call);
        if (!order.isEmpty()) {
            List<SortKey> keys = ColumnLists.concat(List.of(SortKey.ascending(groupColumn)), order);
            rows = new SelectedBatch(types).select(rows, new Sorter().sort(rows, keys), rows.size());
        }
        int[] numbers = Arrays.stream(((LongVector) rows.column(groupColumn)).values(), 0, rows.size())
                .mapToInt(Math::toIntExact)
                .toArray();
        if (holistic) {
            return HolisticAggregate.evaluate(call, call.resultType(types), rows, numbers, groupCount);
        }
        return RunningCall.over(call, types, rows).results(numbers, groupCount);
    }

    private static List<SortKey> orderOf(AggregateCall call) {
        boolean byValue = call.function().isHolistic() && !call.function().isOrderSensitive();
        return byValue && call.order().isEmpty()
                ? List.of(SortKey.ascending(call.arguments().getFirst()))
                : call.order();
    }

    private static Batch firstOfEach(Batch rows, List<DataType> types, List<Integer> columns) {
        int[] numbers = new RowKeys(columns).findOrAdd(new KeyTable(ColumnLists.pick(types, columns)), rows);
        int[] firsts = new int[rows.size()];
        int count = 0;
        for (int row = 0; row < rows.size(); row++) {
            if (numbers[row] == count) {
                firsts[count++] = row;
            }
        }
        return new SelectedBatch(types).select(rows, firsts, count);
    }
}
