package io.sluice.plan.bind;

import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ColumnOrigin;
import io.sluice.plan.algebra.SourceTable;
import io.sluice.plan.tree.ParsedQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.RelNode;
import org.jspecify.annotations.Nullable;

/**
 * A query as relational algebra, not yet optimized.
 *
 * @param tables the tables that it reads, as they are now
 */
public record BoundQuery(
        RelNode algebra, List<Output> outputs, List<DataType> parameterTypes, Map<SourceTable, Table> tables) {
    /** A column of the result; {@code schema} and {@code table} are "" unless it comes straight from a table. */
    public record Output(String label, boolean nullable, String schema, String table) {}

    /** Takes the values to put in the place of the parameters, or none. */
    public static BoundQuery of(ParsedQuery query, Namespace namespace, List<@Nullable Object> values) {
        BindContext context = new BindContext(namespace, query.parameterCount(), values, false);
        BoundTable result = new QueryBinder(context, namespace.schema()).query(query.tree(), null);
        List<Output> outputs = new ArrayList<>();
        for (ColumnBinding column : result.columns()) {
            ColumnOrigin origin = ColumnOrigin.of(result.rows(), outputs.size());
            Table table = origin == null ? null : context.tables.get(origin.table());
            outputs.add(new Output(
                    column.name(),
                    Algebra.field(result.rows(), outputs.size()).getType().isNullable(),
                    table == null ? "" : table.schema(),
                    table == null ? "" : table.name()));
        }
        return new BoundQuery(result.rows(), outputs, context.parameterTypes(), context.tables);
    }

    /** The types of the parameters of a query that is not valid without their values, as far as they can be told. */
    public static List<DataType> guessParameterTypes(ParsedQuery query, Namespace namespace) {
        BindContext context = new BindContext(namespace, query.parameterCount(), List.of(), true);
        try {
            new QueryBinder(context, namespace.schema()).query(query.tree(), null);
        } catch (SluiceException e) {
            // If the values do not mend it, the run reports it.
            if (e.code() != ErrorCode.INVALID_QUERY) {
                throw e;
            }
        }
        return context.parameterTypes();
    }
}
