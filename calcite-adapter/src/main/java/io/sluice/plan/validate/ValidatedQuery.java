package io.sluice.plan.validate;

import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.plan.parse.ParsedQuery;
import io.sluice.plan.rel.Origin;
import io.sluice.plan.rel.SourceTable;
import io.sluice.plan.rel.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.prepare.CalciteCatalogReader;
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

    public static ValidatedQuery of(ParsedQuery query, Namespace namespace) {
        QueryRewriter.Context context = new QueryRewriter.Context(namespace);
        QueryRewriter.Rewritten rewritten =
                new QueryRewriter(context, query, namespace.schema()).query(query.tree(), Scope.TOP);
        UsedTables tables = context.tables();
        CalciteCatalogReader reader =
                new CalciteCatalogReader(tables.root(), List.of(), Types.FACTORY, CalciteConnectionConfig.DEFAULT);
        Validator validator = new Validator(reader, context);
        try {
            SqlNode validated = validator.validate(rewritten.node());
            validator.findParameters(validated);
            RelNode algebra = new Converter(validator, reader).convertQuery(validated, false, false).rel;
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
            List<DataType> parameters = IntStream.range(0, query.parameterCount())
                    .mapToObj(validator::parameterType)
                    .toList();
            return new ValidatedQuery(algebra, outputs, parameters, tables.all());
        } catch (CalciteContextException e) {
            throw Validator.explain(e);
        }
    }

    private static @Nullable Table origin(RelNode algebra, int column, UsedTables tables) {
        Origin origin = Origin.of(algebra, column);
        return origin == null ? null : tables.all().get(origin.table());
    }
}
