package io.sluice.exec.streaming;

import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.SingleInputOperator;
import io.sluice.exec.Source;
import io.sluice.exec.source.MappedSource;
import io.sluice.exec.source.SlicedSource;
import java.util.List;

/** One column for each expression. Each is computed only when, and for the rows that, a later operator asks. */
public record Project(Operator input, List<Expression> expressions) implements SingleInputOperator {
    /** Picks columns of the input. */
    public static Project columns(Operator input, List<Integer> columns) {
        List<DataType> types = input.types();
        return new Project(
                input,
                columns.stream()
                        .<Expression>map(column -> new ColumnReference(column, types.get(column)))
                        .toList());
    }

    @Override
    public List<DataType> types() {
        return expressions.stream().map(Expression::type).toList();
    }

    @Override
    public String describe() {
        return "Project " + expressions;
    }

    @Override
    public boolean isSortedBy(SortKey key) {
        return onlyPicks() && input.isSortedBy(onInput(key));
    }

    @Override
    public Operator narrowToTop(SortKey key, long count) {
        return onlyPicks() ? new Project(input.narrowToTop(onInput(key), count), expressions) : this;
    }

    @Override
    public boolean isFirstRows(long most) {
        return onlyPicks() && input.isFirstRows(most);
    }

    @Override
    public Source open(Execution execution) {
        List<DataType> inputTypes = input.types();
        long computed = expressions.stream()
                .filter(expression -> !(expression instanceof ColumnReference))
                .mapToLong(SlicedSource::valuesOf)
                .sum();
        return new MappedSource(
                SlicedSource.forComputing(computed, execution.open(input), inputTypes),
                () -> new ProjectedBatch(expressions, inputTypes)::over);
    }

    private boolean onlyPicks() {
        return expressions.stream().allMatch(ColumnReference.class::isInstance);
    }

    private SortKey onInput(SortKey key) {
        int column = ((ColumnReference) expressions.get(key.column())).column();
        return new SortKey(column, key.descending(), key.nullsFirst());
    }
}
