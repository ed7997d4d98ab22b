package io.sluice.catalog.scan;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a table that can hold rows for which a filter is true.
 *
 * @param rest what is left to test on their rows
 */
public record Pruning<P>(List<P> parts, @Nullable Expression rest) {
    /**
     * Applies those of a filter's conjuncts that read only columns with one value in each part.
     *
     * @param known that value for each such column
     */
    public static <P> Pruning<P> of(
            List<P> parts,
            @Nullable Expression filter,
            List<DataType> types,
            Map<Integer, Function<P, @Nullable Object>> known) {
        if (filter == null || known.isEmpty()) {
            return new Pruning<>(parts, filter);
        }
        List<P> kept = parts;
        List<Expression> rest = new ArrayList<>();
        for (Expression conjunct : Expressions.conjuncts(filter)) {
            BitSet columns = Expressions.columns(conjunct);
            List<P> passed = !columns.isEmpty() && columns.stream().allMatch(known::containsKey)
                    ? select(kept, conjunct, types, known)
                    : null;
            if (passed == null) {
                rest.add(conjunct);
            } else {
                kept = passed;
            }
        }
        return new Pruning<>(kept, rest.isEmpty() ? null : Expressions.and(rest));
    }

    /** Returns null if the condition fails for some part, since perhaps no row would have reached it. */
    private static <P> @Nullable List<P> select(
            List<P> parts,
            Expression condition,
            List<DataType> types,
            Map<Integer, Function<P, @Nullable Object>> known) {
        Vector[] columns = Vector.create(types);
        known.forEach((column, value) -> {
            columns[column].reset(parts.size());
            for (int row = 0; row < parts.size(); row++) {
                Values.set(columns[column], row, value.apply(parts.get(row)));
            }
        });
        int[] rows = new int[parts.size()];
        try {
            int count = condition.newEvaluator().select(new VectorBatch(parts.size(), columns), rows);
            return Arrays.stream(rows, 0, count).mapToObj(parts::get).toList();
        } catch (SluiceException e) {
            return null;
        }
    }
}
