package io.sluice.plan.bind;

import io.sluice.plan.algebra.Correlation;
import io.sluice.plan.algebra.ProjectList;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import java.util.List;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** The query around a subquery, as the subquery sees it. Each column that is named there becomes an argument. */
final class OuterQuery {
    private final BindContext context;
    private final Scope scope;
    private final int id;
    private final ProjectList arguments = new ProjectList();

    OuterQuery(BindContext context, Scope scope) {
        this.context = context;
        this.scope = scope;
        id = context.nextNumber();
    }

    Scope scope() {
        return scope;
    }

    /** The subquery's number, for {@link Correlation}. */
    int id() {
        return id;
    }

    /** The values of the outer row that the subquery has read so far. */
    List<RexNode> arguments() {
        return arguments.expressions();
    }

    /** A column of this query or of one around it, with an argument for its value; or null. */
    @Nullable
    ColumnBinding find(ExpressionNode.Name name) {
        ColumnBinding column = scope.own(name);
        if (column != null) {
            return column.withValue(context.note(argument(context.use(column, name.at())), column, name.at()));
        }
        return scope.outer() == null ? null : scope.outer().find(name);
    }

    /** A table of this query or of one around it, with an argument for each column. */
    Scope.NamedTable table(List<String> name, Position at) {
        Scope.NamedTable table = scope.ownTable(name);
        if (table == null) {
            return scope.table(name, at);
        }
        List<ColumnBinding> columns = table.columns().visible().stream()
                .map(column -> column.withValue(argument(context.use(column, at))))
                .toList();
        return new Scope.NamedTable(table.schema(), table.name(), new ColumnList(columns), argument(table.presence()));
    }

    /** What reads, within the subquery, a value of the outer row. */
    RexNode argument(RexNode value) {
        return Correlation.argument(id, arguments.add(value), ValueType.of(value));
    }
}
