package io.sluice.plan.validate;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.config.NullCollation;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.apache.calcite.sql.validate.SqlValidatorImpl;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.jspecify.annotations.Nullable;

/** Calcite's validator, with no casts of its own, for a tree whose names are {@linkplain QueryRewriter resolved}. */
final class Validator extends SqlValidatorImpl {
    private static final Config CONFIG = Config.DEFAULT
            .withIdentifierExpansion(true)
            .withTypeCoercionEnabled(false)
            .withDefaultNullCollation(NullCollation.LAST);

    private final QueryRewriter.Context context;

    /** A failure that already says where it is. */
    private static final class Located extends SluiceException {
        private static final long serialVersionUID = 1L;

        Located(SluiceException located) {
            super(located.code(), requireNonNull(located.getMessage()));
        }
    }

    Validator(QueryRewriter.Context context) {
        super(
                SqlStdOperatorTable.instance(),
                new CalciteCatalogReader(
                        context.tables().root(), List.of(), Types.FACTORY, CalciteConnectionConfig.DEFAULT),
                Types.FACTORY,
                CONFIG);
        this.context = context;
    }

    /** Restates one of Calcite's own complaints. */
    static SluiceException explain(CalciteContextException failure) {
        String message = String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
        if (message.contains("$SCALAR_QUERY")) {
            message = "A subquery that is used as a value must have one column";
        } else if (message.startsWith("Values passed to IN")) {
            message = "The subquery after IN must have one column for each value before it, of a type that fits";
        } else if (message.equals("Aggregate expression is illegal in WHERE clause")) {
            message = "WHERE cannot have an aggregate. Test it in HAVING";
        } else if (message.equals("Windowed aggregate expression is illegal in WHERE clause")) {
            message = "WHERE cannot have a window function. Test it in QUALIFY";
        }
        // The unique aliases of tables mean nothing to the user.
        return SqlText.error(
                ErrorCode.INVALID_QUERY,
                message.replaceAll("(?<=')\\d+\\.\\d+\\.|`\\d+\\.\\d+`\\.", "") + ".",
                new SqlParserPos(failure.getPosLine(), failure.getPosColumn()));
    }

    @Override
    public RelDataType deriveType(SqlValidatorScope scope, SqlNode node) {
        context.namespace().cancellation().check();
        if (node instanceof SqlDynamicParam && getValidatedNodeTypeIfKnown(node) == null) {
            leaveOpen(node);
        }
        try {
            return super.deriveType(scope, node);
        } catch (Located e) {
            throw e;
        } catch (SluiceException e) {
            if (context.lenient()) {
                return leaveOpen(node);
            }
            String sentence = requireNonNull(e.getMessage()).replaceFirst("(?<![.?])\\z", ".");
            throw new Located(SqlText.error(e.code(), sentence + doubt(node), node.getParserPosition()));
        }
    }

    @Override
    protected void inferUnknownTypes(RelDataType inferred, SqlValidatorScope scope, SqlNode node) {
        boolean open = node instanceof SqlDynamicParam || SqlUtil.isNullLiteral(node, false);
        if (open && inferred.equals(unknownType)) {
            deriveType(scope, node);
        } else {
            super.inferUnknownTypes(inferred, scope, node);
        }
    }

    /** The types that the parameters in a tree have been given; text for those that have none. */
    List<DataType> parameterTypes(SqlNode tree, int count) {
        List<DataType> types = new ArrayList<>(Collections.nCopies(count, DataType.VARCHAR));
        tree.accept(new SqlBasicVisitor<@Nullable Void>() {
            @Override
            public @Nullable Void visit(SqlDynamicParam parameter) {
                RelDataType type = getValidatedNodeTypeIfKnown(parameter);
                if (type != null) {
                    types.set(parameter.getIndex(), Types.dataType(type));
                }
                return null;
            }
        });
        return List.copyOf(types);
    }

    /** Every query that aggregates has been given a GROUP BY. Calcite would search the select list for each item. */
    @Override
    public boolean isAggregate(SqlSelect select) {
        return select.getGroup() != null;
    }

    /** A name is never a call of a function such as USER or PI. */
    @Override
    public @Nullable SqlCall makeNullaryCall(SqlIdentifier identifier) {
        return null;
    }

    private RelDataType leaveOpen(SqlNode node) {
        RelDataType open = Types.nullable(typeFactory.createSqlType(SqlTypeName.ANY));
        setValidatedNodeType(node, open);
        return open;
    }

    /** Why a column that a failed call names is text, if it looks like something else. */
    private String doubt(SqlNode node) {
        List<SqlNode> operands = node instanceof SqlCall call ? call.getOperandList() : List.of();
        if (node.getKind() == SqlKind.OVER || node.getKind() == SqlKind.FILTER) {
            return doubt(operands.get(0));
        }
        return operands.stream()
                .filter(Objects::nonNull)
                .map(operand -> context.doubts().get(operand.getParserPosition()))
                .filter(Objects::nonNull)
                .findFirst()
                .map(doubt -> "\n" + doubt.explanation())
                .orElse("");
    }
}
