package io.sluice.plan.lower;

import io.sluice.column.DataType;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.aggregate.Aggregate;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.join.HashJoin;
import io.sluice.exec.join.JoinKey;
import io.sluice.exec.join.JoinKind;
import io.sluice.exec.reuse.Recursion;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.streaming.UnionAll;
import io.sluice.exec.window.Frame;
import io.sluice.exec.window.Window;
import io.sluice.exec.window.WindowCall;
import io.sluice.exec.window.WindowFunction;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ExpressionBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.RepeatUnion;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.Util;

/** Lowers UNION, INTERSECT, EXCEPT and recursive queries. Each column gets a type that holds the values of all inputs. */
final class SetLowering {
    private final Lowering lowering;

    /** What the steps of the recursive queries that are being lowered read, innermost first. */
    private final Deque<Recursion.LastRound> rounds = new ArrayDeque<>();

    SetLowering(Lowering lowering) {
        this.lowering = lowering;
    }

    boolean isInRecursion() {
        return !rounds.isEmpty();
    }

    Relation previousRound() {
        return Relation.of(
                rounds.element(), ColumnLists.range(0, rounds.element().types().size()));
    }

    Relation lower(SetOp operation, ImmutableBitSet needed, long rows) {
        boolean appends = operation.kind == SqlKind.UNION && operation.all;
        ImmutableBitSet read = appends ? needed : ImmutableBitSet.range(Algebra.width(operation));
        List<Integer> columns = read.toList();
        List<Relation> inputs = operation.getInputs().stream()
                .map(input -> lowering.lower(input, read, appends ? rows : Limit.ALL))
                .toList();
        List<DataType> types = commonTypes(inputs, columns);
        List<Operator> operators =
                inputs.stream().map(input -> cast(input, columns, types)).toList();
        if (operation.kind == SqlKind.UNION) {
            Operator all = new UnionAll(operators.stream()
                    .flatMap(input -> input instanceof UnionAll nested ? nested.inputs().stream() : Stream.of(input))
                    .toList());
            return keepingBareNulls(Relation.of(operation.all ? all : distinct(all), columns), inputs);
        }
        // Numbering the copies of each row makes ALL a matter of distinct rows too.
        Operator result = operation.all ? numbered(operators.get(0)) : distinct(operators.get(0));
        List<JoinKey> keys = IntStream.range(0, result.types().size())
                .mapToObj(column -> new JoinKey(column, column, true))
                .toList();
        JoinKind kind = operation.kind == SqlKind.INTERSECT ? JoinKind.SEMI : JoinKind.ANTI;
        for (Operator other : Util.skip(operators)) {
            result = new HashJoin(kind, result, operation.all ? numbered(other) : distinct(other), keys, null);
        }
        return Relation.of(result, columns);
    }

    /** The step may widen the types that it reads, as {@code n + 1} does, so it is lowered until they stay the same. */
    Relation lower(RepeatUnion recursion) {
        ImmutableBitSet all = ImmutableBitSet.range(Algebra.width(recursion));
        List<Integer> columns = all.toList();
        Relation seed = lowering.lower(recursion.getSeedRel(), all);
        List<DataType> types = commonTypes(List.of(seed), columns);
        Relation known = seed;
        while (true) {
            Recursion.LastRound lastRound = new Recursion.LastRound(types);
            rounds.push(lastRound);
            Relation step = lowering.lower(recursion.getIterativeRel(), all);
            rounds.pop();
            List<DataType> widened = commonTypes(List.of(known, step), columns);
            if (widened.equals(types)) {
                return Relation.of(
                        new Recursion(
                                cast(seed, columns, types), cast(step, columns, types), lastRound, !recursion.all),
                        columns);
            }
            types = widened;
            known = Relation.of(new Recursion.LastRound(types), columns);
        }
    }

    /** A column that is a bare NULL in all inputs stays one, so that a further UNION can give it any type. */
    private static Relation keepingBareNulls(Relation union, List<Relation> inputs) {
        Map<Integer, Expression> columns = new HashMap<>(union.columns());
        columns.replaceAll(
                (column, value) -> inputs.stream().allMatch(input -> ExpressionBuilder.isBareNull(input.column(column)))
                        ? ExpressionBuilder.NULL
                        : value);
        return new Relation(union.operator(), columns);
    }

    private static List<DataType> commonTypes(List<Relation> inputs, List<Integer> columns) {
        List<DataType> types = new ArrayList<>();
        for (int column : columns) {
            List<Expression> values =
                    inputs.stream().map(input -> input.column(column)).toList();
            types.add(commonType("Column " + (column + 1) + " of a set operation", values));
        }
        return types;
    }

    /** The binder has checked the types, except for those that the parameters have in this run. */
    static DataType commonType(String operation, List<Expression> values) {
        return Objects.requireNonNullElse(
                ExpressionBuilder.commonType(operation, values), ExpressionBuilder.NULL.type());
    }

    private static Operator cast(Relation input, List<Integer> columns, List<DataType> types) {
        return input.project(IntStream.range(0, columns.size())
                .mapToObj(place -> Expressions.cast(input.column(columns.get(place)), types.get(place)))
                .toList());
    }

    private static Operator distinct(Operator input) {
        return new Aggregate(input, ColumnLists.range(0, input.types().size()), List.of());
    }

    private static Operator numbered(Operator input) {
        return new Window(
                input,
                ColumnLists.range(0, input.types().size()),
                List.of(),
                List.of(WindowCall.of(WindowFunction.ROW_NUMBER, List.of(), false, Frame.DEFAULT)));
    }
}
