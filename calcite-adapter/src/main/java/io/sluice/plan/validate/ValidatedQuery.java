package io.sluice.plan.validate;

import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.plan.parse.ParsedQuery;
import io.sluice.plan.rel.Origin;
import io.sluice.plan.rel.SourceTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/**
 * A query as relational algebra, not yet optimized.
 *
 * @param tables the tables that it reads, as they are now
 */
public record ValidatedQuery(
        RelNode algebra, List<Output> outputs, List<DataType> parameterTypes, Map<SourceTable, Table> tables) {
    /** A column of the result; {@code schema} and {@code table} are "" unless it comes straight from a table. */
    public record Output(String label, boolean nullable, String schema, String table) {}

    /** Takes the values to put in the place of the parameters, or none. */
    public static ValidatedQuery of(ParsedQuery query, Namespace namespace, List<@Nullable Object> values) {
        QueryRewriter.Context context = new QueryRewriter.Context(namespace, values, false);
        QueryRewriter.Rewritten rewritten =
                new QueryRewriter(context, query, namespace.schema()).query(query.tree(), Scope.TOP);
        UsedTables tables = context.tables();
        Validator validator = new Validator(context);
        try {
            SqlNode validated = validator.validate(rewritten.node());
            List<DataType> parameters = validator.parameterTypes(validated, query.parameterCount());
            RelNode algebra = new Converter(validator).convertQuery(validated, false, false).rel;
            List<Output> outputs = new ArrayList<>();
            for (RelDataTypeField field :
                    validator.getValidatedNodeType(validated).getFieldList()) {
                Table origin = origin(algebra, field.getIndex(), tables);
                outputs.add(new Output(
                        rewritten.fields().get(field.getIndex()).name(),
                        field.getType().isNullable(),
                        origin == null ? "" : origin.schema(),
                        origin == null ? "" : origin.name()));
            }

            return new ValidatedQuery(algebra, outputs, parameters, tables.all());
        } catch (CalciteContextException e) {
            throw Validator.explain(e);
        }
    }

    /** The types of the parameters of a query that is not valid without their values, as far as they can be told. */
    public static List<DataType> guessParameterTypes(ParsedQuery query, Namespace namespace) {
        QueryRewriter.Context context = new QueryRewriter.Context(namespace, List.of(), true);
        SqlNode tree = new QueryRewriter(context, query, namespace.schema())
                .query(query.tree(), Scope.TOP)
                .node();
        Validator validator = new Validator(context);
        try {
            tree = validator.validate(tree);
        } catch (CalciteContextException e) {
            // If the values do not mend it, the run reports it.
        }
        return validator.parameterTypes(tree, query.parameterCount());
    }

    private static @Nullable Table origin(RelNode algebra, int column, UsedTables tables) {
        Origin origin = Origin.of(algebra, column);
        return origin == null ? null : tables.all().get(origin.table());
    }
}
