package io.sluice.plan.validate;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Column;
import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.SourceTable;
import io.sluice.plan.rel.Types;
import io.sluice.settings.Nearest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.config.NullCollation;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.sql.validate.SelectScope;
import org.apache.calcite.sql.validate.SqlConformanceEnum;
import org.apache.calcite.sql.validate.SqlValidatorImpl;
import org.apache.calcite.sql.validate.SqlValidatorNamespace;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.sql.validate.SqlValidatorTable;
import org.apache.calcite.sql.validate.implicit.TypeCoercion;
import org.apache.calcite.sql.validate.implicit.TypeCoercions;
import org.apache.calcite.util.Litmus;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Calcite's validator, with no casts of its own, and with messages that say what would mend the statement. */
final class Validator extends SqlValidatorImpl {
    private static final Pattern UNKNOWN_NAME =
            Pattern.compile("(Column|Table|Unknown identifier|Unknown field) '(.*?)'(?: not found.*)?", Pattern.DOTALL);
    private static final Config CONFIG = Config.DEFAULT
            .withConformance(SqlConformanceEnum.LENIENT)
            .withIdentifierExpansion(true)
            .withTypeCoercionEnabled(false)
            .withDefaultNullCollation(NullCollation.LAST);

    private final UsedTables tables;
    private final Set<String> aliases;
    private final Map<Integer, DataType> parameterTypes = new HashMap<>();

    /** A failure that already says where it is. */
    private static final class Located extends SluiceException {
        private static final long serialVersionUID = 1L;

        Located(SluiceException located) {
            super(located.code(), requireNonNull(located.getMessage()));
        }
    }

    Validator(CalciteCatalogReader reader, UsedTables tables, Set<String> aliases) {
        super(SqlStdOperatorTable.instance(), reader, Types.FACTORY, CONFIG);
        this.tables = tables;
        this.aliases = aliases;
    }

    DataType parameterType(int index) {
        return parameterTypes.getOrDefault(index, DataType.VARCHAR);
    }

    /** Restates one of Calcite's own complaints. */
    SluiceException explain(CalciteContextException failure) {
        String message = String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
        SqlParserPos position = new SqlParserPos(failure.getPosLine(), failure.getPosColumn());
        Matcher unknown = UNKNOWN_NAME.matcher(message);
        if (!unknown.matches()) {
            return SqlText.error(ErrorCode.INVALID_QUERY, message + ".", position);
        }
        String name = unknown.group(2);
        List<String> known = new ArrayList<>();
        boolean table = unknown.group(1).equals("Table");
        if (table) {
            tables.all().keySet().forEach(source -> known.add(source.name()));
        } else {
            tables.columns().forEach(column -> known.add(column.name()));
        }
        known.addAll(aliases);
        String advice = known.stream().anyMatch(name::equalsIgnoreCase)
                ? " The name exists, but cannot be seen from this part of the statement."
                : Nearest.suggestion(name, known);
        return table
                ? SqlText.error(ErrorCode.UNKNOWN_TABLE, "There is no table " + name + " in FROM." + advice, position)
                : SqlText.error(ErrorCode.UNKNOWN_COLUMN, "There is no column " + name + "." + advice, position);
    }

    @Override
    public RelDataType deriveType(SqlValidatorScope scope, SqlNode node) {
        if (node instanceof SqlDynamicParam && getValidatedNodeTypeIfKnown(node) == null) {
            setValidatedNodeType(node, Types.nullable(typeFactory.createSqlType(SqlTypeName.ANY)));
        }
        try {
            return super.deriveType(scope, node);
        } catch (Located e) {
            throw e;
        } catch (SluiceException e) {
            throw new Located(SqlText.error(e.code(), e.getMessage() + doubt(node), node.getParserPosition()));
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

    /** Notes the types of the parameters in a validated tree. */
    void findParameters(SqlNode tree) {
        tree.accept(new SqlBasicVisitor<@Nullable Void>() {
            @Override
            public @Nullable Void visit(SqlDynamicParam parameter) {
                RelDataType type = getValidatedNodeTypeIfKnown(parameter);
                if (type != null) {
                    parameterTypes.put(parameter.getIndex(), Types.dataType(type));
                }
                return null;
            }
        });
    }

    /** Conversion of USING asks for this although coercion is off. Lowering ignores the casts that it adds. */
    @Override
    public TypeCoercion getTypeCoercion() {
        return TypeCoercions.createTypeCoercion(typeFactory, this);
    }

    /** A name is never a call of a function such as USER or PI. */
    @Override
    public @Nullable SqlCall makeNullaryCall(SqlIdentifier identifier) {
        return null;
    }

    /** Leaves hidden columns out of {@code *}. */
    @Override
    protected void addToSelectList(
            List<SqlNode> list,
            Set<String> names,
            List<Map.Entry<String, RelDataType>> fields,
            SqlNode item,
            SelectScope scope,
            boolean includeSystemVariables) {
        if (!(item instanceof SqlIdentifier name
                && name.names.get(name.names.size() - 1).startsWith("_")
                && isHidden(name, scope))) {
            super.addToSelectList(list, names, fields, item, scope, includeSystemVariables);
        }
    }

    @Override
    protected void validateGroupClause(SqlSelect select) {
        SqlNodeList group = select.getGroup();
        if (group != null) {
            select.setGroupBy((SqlNodeList) group.accept(new ColumnsFirst(select, name -> true)));
        }
        super.validateGroupClause(select);
    }

    @Override
    protected void validateHavingClause(SqlSelect select) {
        SqlNode having = select.getHaving();
        if (having != null) {
            List<SqlNode> group = Objects.requireNonNullElse(select.getGroup(), List.of());
            select.setHaving(having.accept(new ColumnsFirst(
                    select, name -> group.stream().anyMatch(key -> key.equalsDeep(name, Litmus.IGNORE)))));
        }
        super.validateHavingClause(select);
    }

    private boolean isHidden(SqlIdentifier name, SelectScope scope) {
        SqlValidatorNamespace namespace = scope.fullyQualify(name).namespace;
        SqlValidatorTable table = namespace == null ? null : namespace.getTable();
        SourceTable source = table == null ? null : table.unwrap(SourceTable.class);
        return source != null
                && source.columns().stream()
                        .anyMatch(column -> column.hidden() && column.name().equals(Util.last(name.names)));
    }

    /** Why a column that a failed call names is text, if it looks like something else. */
    private String doubt(SqlNode node) {
        List<SqlNode> operands = node instanceof SqlCall call ? call.getOperandList() : List.of();
        if (node.getKind() == SqlKind.OVER) {
            return doubt(operands.get(0));
        }
        for (SqlNode operand : operands) {
            if (operand instanceof SqlIdentifier name) {
                for (Column column : tables.columns().toList()) {
                    if (column.doubt() != null && column.name().equalsIgnoreCase(Util.last(name.names))) {
                        return "\n" + column.doubt().explanation();
                    }
                }
            }
        }
        return "";
    }

    /** Qualifies the names of columns, which Calcite would take for aliases of the select list where both exist. */
    private final class ColumnsFirst extends SqlShuttle {
        private final SelectScope scope;
        private final Predicate<SqlIdentifier> outsideAggregates;
        private int aggregates;

        ColumnsFirst(SqlSelect select, Predicate<SqlIdentifier> outsideAggregates) {
            scope = requireNonNull(getRawSelectScope(select));
            this.outsideAggregates = outsideAggregates;
        }

        @Override
        public @Nullable SqlNode visit(SqlCall call) {
            if (call.isA(SqlKind.QUERY) || call.getKind() == SqlKind.SCALAR_QUERY) {
                return call;
            }
            int step = call.getOperator().isAggregator() || call.getKind() == SqlKind.FILTER ? 1 : 0;
            aggregates += step;
            SqlNode visited = super.visit(call);
            aggregates -= step;
            return visited;
        }

        @Override
        public SqlNode visit(SqlIdentifier name) {
            long owners = scope.getChildren().stream()
                    .filter(child ->
                            name.isSimple() && child.getRowType().getField(name.getSimple(), false, false) != null)
                    .count();
            if (owners != 1) {
                return name;
            }
            SqlIdentifier qualified = scope.fullyQualify(name).identifier;
            return aggregates > 0 || outsideAggregates.test(qualified) ? qualified : name;
        }
    }
}
