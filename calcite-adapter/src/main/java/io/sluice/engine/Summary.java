package io.sluice.engine;

import io.sluice.column.DataType;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.aggregate.Aggregate;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.streaming.Expand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** SUMMARIZE: one pass over a query's rows, and then a row of figures for each of its columns. */
final class Summary {
    private static final List<String> LABELS =
            List.of("column_name", "column_type", "count", "nulls", "distinct", "min", "max", "mean");

    private Summary() {}

    static SelectQuery.Result of(SelectQuery.Result query) {
        List<DataType> types = query.operator().types();
        List<AggregateCall> calls = new ArrayList<>();
        Function<AggregateCall, Expression> total = call -> {
            calls.add(call);
            return new ColumnReference(calls.size() - 1, call.resultType(types));
        };
        Expression rows = total.apply(AggregateCall.of(AggregateFunction.COUNT));
        List<List<Expression>> lines = new ArrayList<>();
        for (ResultColumn described : query.columns()) {
            int column = lines.size();
            lines.add(List.of(
                    Expressions.constant(DataType.VARCHAR, described.label()),
                    Expressions.constant(DataType.VARCHAR, described.type().toString()),
                    rows,
                    Expressions.arithmetic(
                            Arithmetic.SUBTRACT, rows, total.apply(AggregateCall.of(AggregateFunction.COUNT, column))),
                    total.apply(new AggregateCall(
                            AggregateFunction.COUNT, List.of(column), true, AggregateCall.NO_FILTER, List.of())),
                    Expressions.cast(total.apply(AggregateCall.of(AggregateFunction.MIN, column)), DataType.VARCHAR),
                    Expressions.cast(total.apply(AggregateCall.of(AggregateFunction.MAX, column)), DataType.VARCHAR),
                    described.type().isNumeric()
                            ? mean(total, column, described.type())
                            : Expressions.constant(DataType.DOUBLE, null)));
        }
        Operator operator = new Expand(new Aggregate(query.operator(), List.of(), calls), lines);
        List<ResultColumn> columns = new ArrayList<>();
        operator.types().forEach(type -> columns.add(new ResultColumn(LABELS.get(columns.size()), type, true, "", "")));
        return new SelectQuery.Result(operator, columns);
    }

    /** As a DOUBLE. AVG of a decimal is a decimal, which a column of very large ones would overflow. */
    private static Expression mean(Function<AggregateCall, Expression> total, int column, DataType type) {
        boolean fits = TypeRules.wholeDigits(type) <= TypeRules.wholeDigits(TypeRules.QUOTIENT)
                || !TypeRules.mean(type).isExact();
        Expression value = Expressions.cast(
                total.apply(AggregateCall.of(fits ? AggregateFunction.AVG : AggregateFunction.SUM, column)),
                DataType.DOUBLE);
        return fits
                ? value
                : Expressions.arithmetic(
                        Arithmetic.DIVIDE, value, total.apply(AggregateCall.of(AggregateFunction.COUNT, column)));
    }
}
