package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.Conditions;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.OrderBy;
import io.sluice.plan.algebra.OrderKey;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.algebra.ValuesList;
import io.sluice.plan.parse.Lexer;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.GroupByNode;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.SortNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * Binds one SELECT, with the ORDER BY and row limits that follow it. All clauses are first bound over the rows of FROM.
 * Then each step, in the order in which SQL runs them, puts a node on top and rewrites the later clauses to read from it.
 */
final class SelectBinder {
    private final BindContext context;
    private final QueryNode.Select select;
    private final QueryNode.@Nullable Ordered ordered;
    private final ExpressionBinder expressions;
    private final SelectList items;

    private RelNode rows;

    // The clauses that are still to come, over the columns of those rows.
    private final List<RexNode> values;
    private final List<RexNode> having = new ArrayList<>();
    private final List<RexNode> qualify = new ArrayList<>();
    private final List<RexNode> distinctOn = new ArrayList<>();
    private final List<OrderKey> order = new ArrayList<>();

    SelectBinder(
            QueryBinder queries,
            QueryNode.Select select,
            QueryNode.@Nullable Ordered ordered,
            @Nullable OuterQuery outer) {
        context = queries.context;
        this.select = select;
        this.ordered = ordered;
        FromBinder.From from = select.from() == null ? null : new FromBinder(queries, outer).bind(select.from(), outer);
        rows = from == null ? ValuesList.oneRow() : from.rows();
        expressions =
                new ExpressionBinder(queries, from == null ? Scope.empty(outer) : from.scope(outer), select.windows());
        if (select.groupBy() != null
                && !select.groupBy().elements().stream().allMatch(GroupByNode.Keys.class::isInstance)) {
            expressions.expectGroupingSets();
        }
        items = new SelectList(expressions, select.items());
        values = items.values();
    }

    BoundTable bind() {
        ExpressionNode where = select.where();
        if (where != null) {
            rows = VolatileCalls.filter(
                    rows, AggregateBinder.requirePlain(expressions.condition(where), "WHERE", where.at()));
        }
        Groups groups = select.groupBy() == null ? null : GroupByBinder.bind(select.groupBy(), expressions, items);
        if (groups == null && (select.having() != null || hasAggregates())) {
            groups = Groups.by(context, List.of());
        }
        if (groups != null) {
            expressions.setGrouped(groups.columns());
        }
        bindLaterClauses();
        if (groups != null || hasAggregates()) {
            group(groups != null ? groups : Groups.by(context, List.of()), this::ungrouped);
            filter(having);
        }
        computeWindows();
        filter(qualify);
        if (!distinctOn.isEmpty()) {
            keepFirstOfEach();
        } else if (select.distinct()) {
            group(
                    Groups.by(context, values),
                    _ -> select.at().invalid("With DISTINCT, ORDER BY can use only the items of the select list."));
        }
        return BoundTable.like(items.columns(), projectAndSort());
    }

    private void bindLaterClauses() {
        if (select.having() != null) {
            having.add(AggregateBinder.requireNoWindow(
                    expressions.condition(select.having()),
                    "HAVING",
                    select.having().at()));
        }
        if (select.qualify() != null) {
            qualify.add(expressions.condition(select.qualify()));
        }
        for (ExpressionNode key : select.distinctOn()) {
            distinctOn.add(key(key, "DISTINCT ON"));
        }
        for (SortNode key : ordered == null ? List.<SortNode>of() : ordered.keys()) {
            for (RexNode value : sortValues(key)) {
                order.add(new OrderKey(value, key.descending(), key.nullsFirst()));
            }
        }
    }

    private List<RexNode> sortValues(SortNode key) {
        if (key.value() == null) {
            return values;
        }
        // The ORDER BY of a set operation may repeat an expression of its first select list.
        QueryNode first = requireNonNull(ordered).query();
        while (first instanceof QueryNode.SetOperation operation) {
            first = operation.operands().getFirst();
        }
        boolean isSimple = key.value() instanceof ExpressionNode.Literal
                || (key.value() instanceof ExpressionNode.Name name
                        && name.parts().size() == 1);
        if (ordered.query() instanceof QueryNode.SetOperation
                && !isSimple
                && first instanceof QueryNode.Select model
                && model.items().size() == values.size()) {
            List<String> spelling = Lexer.spelling(key.text());
            for (int index = 0; index < values.size(); index++) {
                if (!spelling.contains("?")
                        && spelling.equals(
                                Lexer.spelling(model.items().get(index).text()))) {
                    return List.of(values.get(index));
                }
            }
        }
        return List.of(key(key.value(), "ORDER BY"));
    }

    /** An item of the select list wins over a column of the same name. */
    private RexNode key(ExpressionNode key, String clause) {
        RexNode item = items.find(key, clause);
        return item != null ? item : expressions.bind(key);
    }

    private boolean hasAggregates() {
        return anyClause(AggregateExpression::hasAggregate);
    }

    private boolean anyClause(Predicate<RexNode> test) {
        boolean[] found = {false};
        rewriteClauses(expression -> {
            found[0] = found[0] || test.test(expression);
            return expression;
        });
        return found[0];
    }

    private void rewriteClauses(UnaryOperator<RexNode> rewrite) {
        for (List<RexNode> clause : List.of(values, having, qualify, distinctOn)) {
            clause.replaceAll(rewrite);
        }
        order.replaceAll(key -> key.map(rewrite));
    }

    private void group(Groups groups, Function<RexInputRef, SluiceException> ungrouped) {
        rewriteClauses(expression -> groups.rewrite(expression, ungrouped));
        rows = groups.rows(rows);
    }

    private SluiceException ungrouped(RexInputRef column) {
        BindContext.Mention mention = context.mention(column);
        String name = mention == null
                ? "A row that COUNT counts"
                : "The column " + mention.column().name();
        return (mention == null ? select.at() : mention.at())
                .invalid(name + " must be in GROUP BY, or within an aggregate such as MAX or ANY_VALUE.");
    }

    /** Keeps the rows that meet a clause, which is then done with. */
    private void filter(List<RexNode> clause) {
        if (!clause.isEmpty()) {
            rows = VolatileCalls.filter(rows, clause.removeFirst());
        }
    }

    /** Gives each window function a column, so that conditions and subqueries can read it like any other. */
    private void computeWindows() {
        if (anyClause(AggregateExpression::hasWindow)) {
            ProjectList columns = new ProjectList(Algebra.fields(rows));
            rewriteClauses(expression -> Algebra.rewrite(
                    expression, call -> AggregateExpression.isWindow(call) ? columns.refer(call) : null));
            rows = VolatileCalls.project(rows, columns.expressions());
        }
    }

    private void keepFirstOfEach() {
        // A random key must be the same value in the numbering as in the result.
        VolatileCalls calls = new VolatileCalls(rows);
        rewriteClauses(calls::extract);
        rows = calls.rows();
        qualify.add(Conditions.compare(
                Comparison.EQUAL, AggregateExpression.rowNumber(distinctOn, order), Literals.natural(1)));
        computeWindows();
        filter(qualify);
    }

    private RelNode projectAndSort() {
        ExpressionNode limit = ordered == null ? null : ordered.limit();
        ExpressionNode offset = ordered == null ? null : ordered.offset();
        if (limit != null && select.top() != null) {
            throw select.at().invalid("A query cannot have both TOP and LIMIT.");
        }
        limit = limit != null ? limit : select.top();
        // A constant orders nothing.
        order.removeIf(key -> Literals.constant(key.value()) != null || key.value() instanceof RexDynamicParam);
        ProjectList columns = new ProjectList(values);
        RelCollation collation = columns.order(order);
        RelNode projected = VolatileCalls.project(rows, columns.expressions());
        if (order.isEmpty() && limit == null && offset == null) {
            return projected;
        }
        RelNode sorted = new OrderBy(
                projected,
                collation,
                offset == null ? null : expressions.count(offset, "OFFSET"),
                limit == null ? null : expressions.count(limit, "LIMIT"));
        return Algebra.project(sorted, Algebra.fields(sorted, 0, values.size()));
    }
}
