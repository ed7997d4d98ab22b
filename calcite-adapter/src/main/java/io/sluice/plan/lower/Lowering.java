package io.sluice.plan.lower;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.column.VectorBatch;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.streaming.ConstantRows;
import io.sluice.exec.streaming.Filter;
import io.sluice.exec.streaming.Limit;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ExpressionBuilder;
import io.sluice.plan.algebra.OrderBy;
import io.sluice.plan.algebra.PreviousRound;
import io.sluice.plan.algebra.SourceTable;
import io.sluice.plan.algebra.ValuesList;
import io.sluice.plan.optimize.OptimizedQuery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.RepeatUnion;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds the operators for one run. Each node is asked for just the columns, and the first so many rows, that the nodes
 * above it need; that is how projections and limits reach the scans.
 */
public final class Lowering {
    final OptimizedQuery query;
    final ExpressionBuilder builder;
    private final Map<SourceTable, Table> tables;
    private final SetLowering sets = new SetLowering(this);
    private final Reuse reuse = new Reuse(this);

    private Lowering(OptimizedQuery query, Map<SourceTable, Table> tables, ExpressionBuilder builder) {
        this.query = query;
        this.tables = tables;
        this.builder = builder;
    }

    /** The operator for a query's first rows, or for {@link Limit#ALL}. */
    public static Operator lower(
            OptimizedQuery query, Map<SourceTable, Table> tables, ExpressionBuilder builder, long rows) {
        Lowering lowering = new Lowering(query, tables, builder);
        ImmutableBitSet all = ImmutableBitSet.range(Algebra.width(query.algebra()));
        Relation result = lowering.reuse
                .around(() -> lowering.lower(query.algebra(), all, rows))
                .limited(0, rows);
        return result.project(result.columns(all.asList()));
    }

    Relation lower(RelNode node, ImmutableBitSet needed) {
        return lower(node, needed, Limit.ALL);
    }

    /** The result may have more columns and rows than are asked for. */
    Relation lower(RelNode node, ImmutableBitSet needed, long rows) {
        Relation shared = rows == Limit.ALL ? reuse.find(node, needed, sets.isInRecursion()) : null;
        return shared != null ? shared : compute(node, needed, rows);
    }

    Relation compute(RelNode node, ImmutableBitSet needed, long rows) {
        return switch (node) {
            case SourceTable source -> scan(source, needed, null, rows);
            case LogicalFilter filter -> filter(filter, needed, rows);
            case LogicalProject project -> project(project, needed, rows);
            case OrderBy sort -> sort(sort, needed, rows);
            case LogicalAggregate aggregate -> new AggregateLowering(this, aggregate, needed).lower();
            case LogicalJoin join -> new JoinLowering(this, join, needed).lower();
            case SetOp operation -> sets.lower(operation, needed, rows);
            case RepeatUnion recursion -> sets.lower(recursion);
            case PreviousRound _ -> sets.previousRound();
            case ValuesList values -> values(values);
            default ->
                throw new SluiceException(
                        ErrorCode.UNSUPPORTED, node.getRelTypeName().replace("Logical", "") + " is not supported.");
        };
    }

    private Relation scan(SourceTable source, ImmutableBitSet needed, @Nullable RexNode condition, long rows) {
        ImmutableBitSet read = condition == null ? needed : needed.union(Algebra.columns(condition));
        Expression filter = condition == null
                ? null
                : condition(condition, column -> reference(source, column, read.indexOf(column)));
        Map<Integer, Expression> columns = new HashMap<>();
        List<Integer> output = new ArrayList<>();
        List<Integer> places = read.toList();
        for (int place = 0; place < places.size(); place++) {
            int column = places.get(place);
            if (needed.get(column)) {
                columns.put(column, reference(source, column, output.size()));
                output.add(place);
            }
        }
        long limit = filter instanceof Constant ? 0 : rows;
        return new Relation(requireNonNull(tables.get(source)).scan(places, filter, output, limit), columns, limit);
    }

    private static Expression reference(SourceTable source, int column, int place) {
        return new ColumnReference(
                place,
                source.columns().get(column).type(),
                source.columns().get(column).name());
    }

    /** Null if it is always true. So a constant is one that no row meets. */
    @Nullable
    Expression condition(RexNode condition, IntFunction<Expression> columns) {
        Expression built = Coercion.condition(builder.build(condition, columns));
        return Expressions.conjuncts(built).isEmpty() ? null : built;
    }

    private Relation filter(LogicalFilter filter, ImmutableBitSet needed, long rows) {
        if (filter.getInput() instanceof SourceTable source) {
            return scan(source, needed, filter.getCondition(), rows);
        }
        Relation input = lower(filter.getInput(), needed.union(Algebra.columns(filter.getCondition())));
        Expression condition = condition(filter.getCondition(), input::column);
        if (condition == null) {
            return input;
        }
        return condition instanceof Constant
                ? input.limited(0, 0)
                : input.through(new Filter(input.operator(), condition));
    }

    private Relation project(LogicalProject project, ImmutableBitSet needed, long rows) {
        List<Integer> wanted = needed.toList();
        List<RexNode> expressions =
                wanted.stream().map(project.getProjects()::get).toList();
        ImmutableBitSet read = Algebra.columns(expressions);
        Relation input;
        if (expressions.stream().anyMatch(AggregateExpression::hasWindow)) {
            WindowLowering windows = new WindowLowering(builder, Algebra.width(project.getInput()), expressions);
            input = windows.over(lower(project.getInput(), read));
            expressions = windows.expressions();
        } else {
            input = lower(project.getInput(), read, rows);
        }
        Inputs inputs = new Inputs(input, builder);
        List<Expression> built = expressions.stream().map(inputs::build).toList();
        boolean computes =
                built.stream().anyMatch(value -> !(value instanceof ColumnReference || value instanceof Constant));
        Map<Integer, Expression> columns = new HashMap<>();
        for (int i = 0; i < built.size(); i++) {
            Expression value = built.get(i);
            columns.put(wanted.get(i), computes && !(value instanceof Constant) ? inputs.carry(value, 0) : value);
        }
        return new Relation(computes ? inputs.operator() : input.operator(), columns, input.mostRows());
    }

    private Relation sort(OrderBy sort, ImmutableBitSet needed, long rows) {
        long offset = count(sort.offset, 0);
        long fetch = Math.min(rows, count(sort.fetch, Limit.ALL));
        long first = LongMath.saturatedAdd(offset, fetch);
        RelCollation collation = sort.getCollation();
        if (collation.getKeys().isEmpty()) {
            return lower(sort.getInput(), needed, first).limited(offset, fetch);
        }
        Inputs inputs =
                new Inputs(lower(sort.getInput(), needed.union(ImmutableBitSet.of(collation.getKeys()))), builder);
        Map<Integer, Expression> columns = inputs.carry(needed);
        List<SortKey> keys = inputs.order(collation);
        return new Relation(Sorting.of(inputs.operator(), keys, first), columns, first).limited(offset, fetch);
    }

    private long count(@Nullable RexNode given, long otherwise) {
        return given == null ? otherwise : builder.count(given, "LIMIT or OFFSET", otherwise);
    }

    private Relation values(ValuesList values) {
        List<DataType> types = new ArrayList<>();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        values.rows().forEach(_ -> rows.add(new ArrayList<>()));
        for (int column : ColumnLists.range(0, Algebra.width(values))) {
            List<Expression> cells = values.rows().stream()
                    .map(row -> builder.build(row.get(column)))
                    .toList();
            types.add(SetLowering.commonType("Column " + (column + 1) + " of VALUES", cells));
            for (int row = 0; row < rows.size(); row++) {
                rows.get(row).add(Expressions.valueOf(Expressions.cast(cells.get(row), types.getLast())));
            }
        }
        Operator constants = new ConstantRows(types, VectorBatch.of(types, rows));
        Map<Integer, Expression> columns = new HashMap<>();
        for (RexNode field : Algebra.fields(values)) {
            // A column of bare NULLs stays one, so that a UNION can give it any type.
            columns.put(columns.size(), builder.build(field, column -> new ColumnReference(column, types.get(column))));
        }
        return new Relation(constants, columns, rows.size());
    }
}
