package io.sluice.plan.rel;

import io.sluice.column.DataType;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Constant;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.calcite.plan.Strong;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.type.OperandTypes;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.util.Util;

/**
 * A scalar operator or function, defined by how its {@link Expression} is built. Calcite learns its type by building
 * one on stand-ins for the arguments, so validation and execution cannot disagree.
 */
public final class ScalarOperator extends SqlFunction {
    private static final List<DataType> PARAMETER_TYPES =
            List.of(DataType.VARCHAR, DataType.BIGINT, DataType.TIMESTAMP, DataType.BOOLEAN);
    /** Past this many operands, as in a long IN list, trying types for each parameter would take quadratic time. */
    private static final int MAX_TRIED_OPERANDS = 16;

    private final Function<List<Expression>, Expression> builder;
    private final Nature nature;

    /** What the optimizer may assume. */
    public enum Nature {
        PLAIN,
        /** NULL whenever an argument is. */
        STRICT,
        /** May differ from call to call. */
        VOLATILE
    }

    /** Operators are equal if their names are. */
    public ScalarOperator(String name, Nature nature, Function<List<Expression>, Expression> builder) {
        super(name, SqlKind.OTHER_FUNCTION, null, null, OperandTypes.VARIADIC, SqlFunctionCategory.SYSTEM);
        this.builder = builder;
        this.nature = nature;
    }

    public Expression build(List<Expression> arguments) {
        return builder.apply(arguments);
    }

    @Override
    public boolean isDeterministic() {
        return nature != Nature.VOLATILE;
    }

    @Override
    public Supplier<Strong.Policy> getStrongPolicyInference() {
        return () -> nature == Nature.STRICT ? Strong.Policy.ANY : Strong.Policy.AS_IS;
    }

    @Override
    public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
        List<SqlNode> operands = call.getOperandList();
        List<Expression> arguments = new ArrayList<>();
        for (SqlNode operand : operands) {
            arguments.add(operand instanceof SqlDynamicParam ? Scalars.NULL : standIn(validator, scope, operand));
        }
        List<Expression> typed = new ArrayList<>(arguments);
        List<DataType> candidates = null;
        for (int i = 0; i < operands.size(); i++) {
            if (operands.get(i) instanceof SqlDynamicParam parameter) {
                candidates = candidates == null ? candidates(arguments) : candidates;
                DataType type = parameterType(typed, i, candidates);
                validator.setValidatedNodeType(parameter, Types.of(type));
                typed.set(i, new ColumnReference(i, type, "?"));
            }
        }
        // Where a constant is needed, as after ESCAPE, a parameter's value will be one.
        return Types.of(build(candidates == null || accepts(typed) || !accepts(arguments) ? typed : arguments)
                .type());
    }

    private static Expression standIn(SqlValidator validator, SqlValidatorScope scope, SqlNode operand) {
        RelDataType type = validator.deriveType(scope, operand);
        if (Types.isOpen(type)) {
            return Scalars.NULL;
        }
        DataType dataType = Types.dataType(type);
        if (operand instanceof SqlCharStringLiteral text) {
            return Expressions.constant(dataType, text.getValueAs(String.class));
        } else if (operand instanceof SqlNumericLiteral number) {
            return Scalars.number(dataType, number.getValueAs(BigDecimal.class));
        }
        return new ColumnReference(
                0, dataType, operand instanceof SqlIdentifier name ? Util.last(name.names) : "a value");
    }

    /** A parameter most likely has the type of the operands beside it, or else that of the result, as in a cast. */
    private List<DataType> candidates(List<Expression> arguments) {
        Set<DataType> types = new LinkedHashSet<>();
        arguments.stream()
                .filter(argument -> !Constant.isNull(argument))
                .forEach(argument -> types.add(argument.type()));
        if (types.isEmpty() && getName().contains("CAST")) {
            types.add(build(arguments).type());
        } else if (getName().equals("CASE")) {
            types.remove(DataType.BOOLEAN);
        }
        types.addAll(PARAMETER_TYPES);
        return List.copyOf(types);
    }

    private DataType parameterType(List<Expression> arguments, int index, List<DataType> candidates) {
        if (arguments.size() > MAX_TRIED_OPERANDS && getName().equals("IN")) {
            return candidates.get(0);
        }
        List<Expression> trial = new ArrayList<>(arguments);
        for (DataType candidate : candidates) {
            trial.set(index, new ColumnReference(index, candidate, "?"));
            if (accepts(trial)) {
                return candidate;
            }
        }
        return candidates.get(0);
    }

    private boolean accepts(List<Expression> arguments) {
        try {
            build(arguments);
            return true;
        } catch (SluiceException e) {
            return false;
        }
    }
}
