package io.sluice.plan.bind;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Column;
import io.sluice.column.DataType;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.Constant;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.CastTarget;
import io.sluice.plan.algebra.ExpressionBuilder;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ScalarOperator;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** Makes the calls of scalar operators: finds their types and those of their parameters, and folds constants. */
final class TypeChecker {
    /** What a parameter is tried as when nothing beside it fits. */
    private static final List<DataType> PARAMETER_TYPES =
            List.of(DataType.VARCHAR, DataType.BIGINT, DataType.TIMESTAMP, DataType.BOOLEAN);

    /** Past this many operands, as in a long IN list, trying types for each parameter would take quadratic time. */
    private static final int MOST_TRIED_OPERANDS = 16;

    private final BindContext context;

    TypeChecker(BindContext context) {
        this.context = context;
    }

    RexNode call(BuiltIn operator, Position at, RexNode... operands) {
        return call(operator.operator, List.of(operands), at);
    }

    /** A parameter among the operands most likely has the type of one beside it. */
    RexNode call(ScalarOperator operator, List<RexNode> operands, Position at) {
        return call(operator, operands, operands, at);
    }

    /** The same, but only the {@code peers} tell of the parameters' types. */
    RexNode call(ScalarOperator operator, List<RexNode> operands, List<RexNode> peers, Position at) {
        List<Expression> untyped = standIns(operands);
        List<RexNode> typed = typeParameters(operator, operands, peers, untyped);
        try {
            List<Expression> arguments = standIns(typed);
            // Where a constant is needed, as after ESCAPE, a parameter's value will be one.
            boolean needsValues =
                    !typed.equals(operands) && !accepts(operator, arguments) && accepts(operator, untyped);
            Expression built = operator.build(needsValues ? untyped : arguments);
            if (built instanceof Constant constant && areConstants(typed)) {
                return Literals.of(constant);
            }
            return Algebra.call(ValueType.of(built.type()), operator, typed);
        } catch (SluiceException e) {
            return Algebra.call(failed(e, operands, at), operator, typed);
        }
    }

    /** A value that is used as a condition. */
    RexNode condition(RexNode value, Position at) {
        RexNode condition = context.expect(value, DataType.BOOLEAN);

        return ValueType.of(condition).dataType().equals(DataType.BOOLEAN)
                ? condition
                : call(BuiltIn.AS_CONDITION, at, condition);
    }

    /** The type of a column that has these values, which the parameters among them are given; null if none has a type. */
    @Nullable
    DataType commonType(String operation, List<RexNode> values, Position at) {
        try {
            DataType common = ExpressionBuilder.commonType(operation, standIns(values));
            if (common != null) {
                values.forEach(value -> context.expect(value, common));
            }
            return common;
        } catch (SluiceException e) {
            throw located(e, values, at);
        }
    }

    /** Whether all texts among some values are constants, and one is a label, as 'Total' is among years. */
    boolean hasLabel(List<RexNode> values) {
        List<Expression> standIns = standIns(values);
        List<Expression> texts =
                standIns.stream().filter(value -> value.type().isText()).toList();
        Optional<Expression> other = standIns.stream()
                .filter(value -> !value.type().isText() && !Constant.isNull(value))
                .findFirst();
        return other.isPresent()
                && texts.stream().allMatch(Constant.class::isInstance)
                && !texts.stream()
                        .allMatch(text -> Coercion.adopt(text, other.get().type()) instanceof Constant);
    }

    /** A value of a column of that type. Only text is converted here: lowering widens numbers and dates by itself. */
    RexNode inColumn(RexNode value, @Nullable DataType type, Position at) {
        ValueType own = ValueType.of(value);
        if (type == null || own.isOpen() || own.dataType().isText() == type.isText()) {
            return type == null ? value : context.expect(value, type);
        }
        return type.isText()
                ? Algebra.call(ValueType.of(type), BuiltIn.BESIDE_LABEL.operator, List.of(value))
                : call(CastTarget.of(type).operator(), List.of(value), at);
    }

    /** Throws the error of a call, unless errors are passed over: then the call has an open type. */
    RelDataType failed(SluiceException error, List<RexNode> operands, Position at) {
        if (!context.lenient) {
            throw located(error, operands, at);
        }
        return ValueType.ANY;
    }

    /** Adds the place to a message, and why a column among the operands is text if it looks like something else. */
    private SluiceException located(SluiceException error, List<RexNode> operands, Position at) {
        String message = requireNonNull(error.getMessage()).replaceFirst("(?<![.?])\\z", ".");
        for (RexNode operand : operands) {
            BindContext.Mention mention = context.mention(operand);
            Column.Doubt doubt = mention == null ? null : mention.column().doubt();
            if (doubt != null) {
                return at.error(error.code(), message + "\n" + doubt.explanation());
            }
        }
        return at.error(error.code(), message);
    }

    private List<Expression> standIns(List<RexNode> operands) {
        List<Expression> standIns = new ArrayList<>();
        for (RexNode operand : operands) {
            BindContext.Mention mention = context.mention(operand);
            String name =
                    mention != null ? mention.column().name() : operand instanceof RexDynamicParam ? "?" : "a value";
            standIns.add(ExpressionBuilder.standIn(operand, standIns.size(), name));
        }
        return standIns;
    }

    private List<RexNode> typeParameters(
            ScalarOperator operator, List<RexNode> operands, List<RexNode> peers, List<Expression> standIns) {
        List<RexNode> typed = new ArrayList<>(operands);
        List<Expression> trial = new ArrayList<>(standIns);
        List<DataType> candidates = List.of();
        for (int index = 0; index < typed.size(); index++) {
            if (typed.get(index) instanceof RexDynamicParam parameter
                    && ValueType.of(parameter).isOpen()) {
                candidates = candidates.isEmpty() ? candidates(peers) : candidates;
                DataType type = typed.size() > MOST_TRIED_OPERANDS
                        ? candidates.getFirst()
                        : firstAccepted(operator, trial, index, candidates);
                trial.set(index, new ColumnReference(index, type, "?"));
                typed.set(index, context.expect(parameter, type));
            }
        }
        return typed;
    }

    private static List<DataType> candidates(List<RexNode> peers) {
        Set<DataType> types = new LinkedHashSet<>();
        for (RexNode peer : peers) {
            if (!ValueType.of(peer).isOpen()) {
                types.add(ValueType.of(peer).dataType());
            }
        }
        types.addAll(PARAMETER_TYPES);
        return List.copyOf(types);
    }

    private static DataType firstAccepted(
            ScalarOperator operator, List<Expression> trial, int index, List<DataType> candidates) {
        for (DataType candidate : candidates) {
            trial.set(index, new ColumnReference(index, candidate, "?"));
            if (accepts(operator, trial)) {
                return candidate;
            }
        }
        return candidates.getFirst();
    }

    private static boolean accepts(ScalarOperator operator, List<Expression> arguments) {
        try {
            operator.build(arguments);
            return true;
        } catch (SluiceException e) {
            return false;
        }
    }

    private static boolean areConstants(List<RexNode> operands) {
        for (RexNode operand : operands) {
            if (Literals.constant(operand) == null) {
                return false;
            }
        }
        return true;
    }
}
