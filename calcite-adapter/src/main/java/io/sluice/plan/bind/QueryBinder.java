package io.sluice.plan.bind;

import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.PreviousRound;
import io.sluice.plan.algebra.ValuesList;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.QueryNode.SetOperation;
import io.sluice.plan.tree.StatementLimits;
import io.sluice.plan.tree.TableNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.logical.LogicalIntersect;
import org.apache.calcite.rel.logical.LogicalMinus;
import org.apache.calcite.rel.logical.LogicalRepeatUnion;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** Binds whole queries: WITH, set operations and VALUES. It leaves the clauses of a SELECT to {@link SelectBinder}. */
final class QueryBinder {
    final BindContext context;

    /** The schema for tables that have none. */
    final String schema;

    /** The WITH queries in sight, innermost first. */
    private final Deque<WithQuery> withQueries = new ArrayDeque<>();

    private static final class WithQuery {
        final QueryNode.Definition definition;

        /** Within a recursive query's step, the previous round. Null before that. */
        @Nullable
        BoundTable table;

        /** Null while the query itself is being bound. */
        SizeBudget.@Nullable Cost cost;

        boolean readsItself;

        WithQuery(QueryNode.Definition definition) {
            this.definition = definition;
        }

        void setTable(BoundTable result) {
            table = result.renamed(definition.columns(), definition.at());
        }
    }

    QueryBinder(BindContext context, String schema) {
        this.context = context;
        this.schema = schema;
    }

    BoundTable query(QueryNode node, @Nullable OuterQuery outer) {
        return node instanceof QueryNode.Ordered ordered
                ? query(ordered.query(), ordered, outer)
                : query(node, null, outer);
    }

    /** The WITH query of that name, or null. */
    @Nullable
    BoundTable withQuery(String name, Position at) {
        boolean withinRecursion = false;
        for (WithQuery with : withQueries) {
            if (!with.definition.name().equalsIgnoreCase(name)) {
                withinRecursion |= with.cost == null && with.table != null;
                continue;
            } else if (with.table == null) {
                throw at.invalid("The recursive query " + name + " must have the form: start UNION [ALL] step.");
            } else if (with.cost != null) {
                context.budget.spend(with.cost);
            } else if (withinRecursion) {
                throw at.unsupported("Reading " + name + " in a recursive query within its own step");
            } else {
                with.readsItself = true;
            }
            return with.table;
        }
        return null;
    }

    /** Takes the ORDER BY and the row limits that follow the query, if there are any. */
    private BoundTable query(QueryNode node, QueryNode.@Nullable Ordered ordered, @Nullable OuterQuery outer) {
        context.budget.enter(StatementLimits.LEVELS_PER_QUERY);
        BoundTable result;
        if (node instanceof QueryNode.Select select) {
            result = new SelectBinder(this, select, ordered, outer).bind();
        } else if (node instanceof QueryNode.With with) {
            result = with(with, ordered, outer);
        } else if (ordered != null) {
            QueryNode.Select all = QueryNode.Select.allOf(new TableNode.Derived(node.at(), node, false));
            result = new SelectBinder(this, all, ordered, outer).bind();
        } else if (node instanceof SetOperation operation) {
            result = combine(operation, operands(operation.operands(), outer));
        } else {
            result = node instanceof QueryNode.Values values ? values(values, outer) : query(node, outer);
        }
        context.budget.leave(StatementLimits.LEVELS_PER_QUERY);
        return result;
    }

    private BoundTable with(QueryNode.With with, QueryNode.@Nullable Ordered ordered, @Nullable OuterQuery outer) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (QueryNode.Definition definition : with.definitions()) {
            if (!names.add(definition.name())) {
                throw definition.at().invalid("WITH names " + definition.name() + " twice.");
            }
            WithQuery query = new WithQuery(definition);
            SizeBudget.Cost mark = context.budget.mark();
            query.setTable(with.recursive() ? recursive(query, outer) : query(definition.query(), outer));
            query.cost = context.budget.costSince(mark);
            // It counts where it is used.
            context.budget.spend(0, -query.cost.expressions(), -query.cost.tables());
            withQueries.push(query);
        }
        BoundTable body = ordered == null ? query(with.body(), outer) : query(with.body(), ordered, outer);
        names.forEach(_ -> withQueries.pop());
        return body;
    }

    /** The last operand of a UNION is the step, if it reads the query itself. */
    private BoundTable recursive(WithQuery with, @Nullable OuterQuery outer) {
        withQueries.push(with);
        BoundTable result;
        if (with.definition.query() instanceof SetOperation union && union.kind() == SetOperation.Kind.UNION) {
            List<BoundTable> first =
                    operands(union.operands().subList(0, union.operands().size() - 1), outer);
            BoundTable seed = first.size() == 1 ? first.getFirst() : combine(union, first);
            with.setTable(BoundTable.like(seed.columns(), new PreviousRound(seed.rows())));
            List<BoundTable> both = List.of(seed, query(union.operands().getLast(), outer));
            if (with.readsItself) {
                List<RelNode> rows = new RowUnifier(context).alike("UNION", both, union.at());
                result = BoundTable.like(
                        seed.columns(), LogicalRepeatUnion.create(rows.get(0), rows.get(1), union.all(), null));
            } else {
                result = combine(union, both);
            }
        } else {
            result = query(with.definition.query(), outer);
        }
        withQueries.pop();
        return result;
    }

    private List<BoundTable> operands(List<QueryNode> operands, @Nullable OuterQuery outer) {
        List<BoundTable> bound = new ArrayList<>();
        for (QueryNode operand : operands) {
            bound.add(query(operand, outer));
        }
        return bound;
    }

    private BoundTable combine(SetOperation operation, List<BoundTable> operands) {
        List<RelNode> inputs = new RowUnifier(context).alike(operation.kind().name(), operands, operation.at());
        RelNode rows = switch (operation.kind()) {
            case UNION -> LogicalUnion.create(inputs, operation.all());
            case INTERSECT -> LogicalIntersect.create(inputs, operation.all());
            case EXCEPT -> LogicalMinus.create(inputs, operation.all());
        };
        return BoundTable.like(operands.getFirst().columns(), rows);
    }

    private BoundTable values(QueryNode.Values values, @Nullable OuterQuery outer) {
        ExpressionBinder expressions = new ExpressionBinder(this, Scope.empty(outer), List.of());
        List<List<RexNode>> rows = new ArrayList<>();
        boolean constant = true;
        for (ExpressionNode.Row written : values.rows()) {
            List<RexNode> row = new ArrayList<>();
            for (ExpressionNode cell : written.fields()) {
                row.add(expressions.plain(cell, "VALUES"));
                constant &= ExpressionBinder.isConstant(row.getLast());
            }
            rows.add(row);
        }
        new RowUnifier(context).unifyValues(rows, values.at());
        RelNode table;
        if (constant && rows.size() > 1) {
            table = new ValuesList(rows);
        } else {
            List<RelNode> selects = rows.stream()
                    .map(row -> VolatileCalls.project(ValuesList.oneRow(), row))
                    .toList();
            table = selects.size() == 1 ? selects.getFirst() : LogicalUnion.create(selects, true);
        }
        List<ColumnBinding> columns = new ArrayList<>();
        for (RexNode field : Algebra.fields(table)) {
            columns.add(ColumnBinding.of("column" + (columns.size() + 1), field, null));
        }
        return new BoundTable(table, columns);
    }
}
