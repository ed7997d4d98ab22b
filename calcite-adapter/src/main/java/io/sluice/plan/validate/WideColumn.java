package io.sluice.plan.validate;

import static java.util.Objects.requireNonNull;

import io.sluice.plan.rel.Types;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.OperandTypes;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;

/**
 * A column among very many in a select list, as a call without arguments. For each name, Calcite would search
 * the whole table several times.
 */
final class WideColumn extends SqlFunction {
    /** Fewer columns are left as names. */
    static final int LEAST_WIDTH = 200;

    private final String table;
    private final String column;

    WideColumn(Field field) {
        super(
                field.table() + "." + field.column(),
                SqlKind.OTHER_FUNCTION,
                null,
                null,
                OperandTypes.NILADIC,
                SqlFunctionCategory.SYSTEM);
        table = field.table();
        column = field.column();
    }

    String table() {
        return table;
    }

    SqlIdentifier name(SqlParserPos position) {
        return new SqlIdentifier(List.of(table, column), position);
    }

    /** Its place and type in its table. */
    RelDataTypeField field(SqlValidatorScope scope) {
        SqlValidatorScope.ResolvedImpl resolved = new SqlValidatorScope.ResolvedImpl();
        scope.resolve(List.of(table), scope.getValidator().getCatalogReader().nameMatcher(), false, resolved);
        return requireNonNull(resolved.only().namespace.getRowType().getField(column, true, false));
    }

    @Override
    public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
        return Types.nullable(field(scope).getType());
    }
}
