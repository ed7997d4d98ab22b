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
import org.apache.calcite.config.CalciteConnectionProperty;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.util.Util;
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
        QueryRewriter rewriter = new QueryRewriter(query, namespace);
        SqlNode tree = rewriter.rewrite();
        UsedTables tables = rewriter.tables();
        CalciteCatalogReader reader = new CalciteCatalogReader(
                tables.root(),
                List.of(),
                Types.FACTORY,
                CalciteConnectionConfig.DEFAULT.set(CalciteConnectionProperty.CASE_SENSITIVE, "false"));
        Validator validator = new Validator(reader, tables, rewriter.aliases());
        try {
            SqlNode validated = validator.validate(tree);
            validator.findParameters(validated);
            RelNode algebra = new Converter(validator, reader).convertQuery(validated, false, false).rel;
            List<Output> outputs = new ArrayList<>();
            for (RelDataTypeField field :
                    validator.getValidatedNodeType(validated).getFieldList()) {
                Table origin = origin(algebra, field.getIndex(), tables);
                outputs.add(new Output(
                        label(validated, field),
                        field.getType().isNullable(),
                        origin == null ? "" : origin.schema(),
                        origin == null ? "" : origin.name()));
            }
            List<DataType> parameters = IntStream.range(0, query.parameterCount())
                    .mapToObj(validator::parameterType)
                    .toList();
            return new ValidatedQuery(algebra, outputs, parameters, tables.all());
        } catch (CalciteContextException e) {
            throw validator.explain(e);
        }
    }

    /** A column that the user gave no alias keeps its table's spelling, even if another has the same. */
    private static String label(SqlNode query, RelDataTypeField field) {
        if (query instanceof SqlWith with) {
            return label(with.body, field);
        } else if (query.isA(SqlKind.SET_QUERY)) {
            return label(((SqlCall) query).operand(0), field);
        } else if (query instanceof SqlSelect select
                && select.getSelectList().get(field.getIndex()) instanceof SqlCall alias
                && alias.getKind() == SqlKind.AS
                && alias.operand(0) instanceof SqlIdentifier column
                && alias.operand(1).getParserPosition().getLineNum() == 0) {
            return Util.last(column.names);
        }
        return field.getName();
    }

    private static @Nullable Table origin(RelNode algebra, int column, UsedTables tables) {
        Origin origin = Origin.of(algebra, column);
        return origin == null ? null : tables.all().get(origin.table());
    }
}
