package io.sluice.exec.expression.predicate;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import io.sluice.exec.expression.core.TypeRules;
import java.util.ArrayList;
import java.util.List;

/** Chooses how two values are compared. */
public final class Comparisons {
    private Comparisons() {}

    public static Expression compare(Comparison comparison, Expression first, Expression second) {
        if (Constant.isNull(first) || Constant.isNull(second)) {
            return withNull(comparison, Constant.isNull(first) ? second : first);
        }
        Expression left = Coercion.adopt(first, second.type());
        Expression right = Coercion.adopt(second, left.type());
        left = asTruthBeside(left, right);
        right = asTruthBeside(right, left);
        left = asNumberBeside(left, right);
        right = asNumberBeside(right, left);
        DataType common = TypeRules.common(left.type(), right.type());
        if (common == null) {
            throw Coercion.mismatch(comparison.symbol(), left, right);
        }
        if (!ComparisonKernel.seesNulls(comparison)) {
            if (right instanceof Constant constant) {
                return withConstant(comparison, left, constant, common);
            } else if (left instanceof Constant constant) {
                return withConstant(comparison.mirrored(), right, constant, common);
            }
        }
        List<Expression> operands =
                common.isExact() ? List.of(left, right) : List.of(Casts.cast(left, common), Casts.cast(right, common));
        CallNotation notation = new CallNotation("", " " + comparison.symbol() + " ", "");
        ScalarKernel kernel = new ComparisonKernel(comparison);
        return ComparisonKernel.seesNulls(comparison)
                ? KernelCall.seeingNulls(notation, DataType.BOOLEAN, operands, kernel)
                : KernelCall.strict(notation, DataType.BOOLEAN, operands, kernel);
    }

    /** An OR of equalities, of which those with constants become one {@link InList}. */
    public static Expression in(Expression value, List<Expression> items) {
        List<Expression> equalities = new ArrayList<>();
        for (Expression item : items) {
            equalities.add(compare(Comparison.EQUAL, value, item));
        }
        return Logic.or(equalities);
    }

    private static Expression withNull(Comparison comparison, Expression other) {
        return switch (comparison) {
            case NOT_DISTINCT -> Logic.isNull(other);
            case DISTINCT -> Logic.not(Logic.isNull(other));
            default -> Constant.of(DataType.BOOLEAN, null);
        };
    }

    /** Tools write {@code active = 1} for {@code active = TRUE}, which leaves the column bare for the scan. */
    private static Expression asTruthBeside(Expression value, Expression other) {
        boolean bit = other.type().kind() == Kind.BOOLEAN
                && TypeRules.isInteger(value.type())
                && value instanceof Constant constant
                && constant.value() instanceof Number number
                && (number.longValue() == 0 || number.longValue() == 1);
        return bit ? Casts.cast(value, DataType.BOOLEAN) : value;
    }

    /** Beside any other number, a boolean is 0 or 1. */
    private static Expression asNumberBeside(Expression value, Expression other) {
        return value.type().kind() == Kind.BOOLEAN && other.type().isNumeric()
                ? Casts.cast(value, DataType.INTEGER)
                : value;
    }

    private static Expression withConstant(
            Comparison comparison, Expression value, Constant constant, DataType common) {
        if (comparison == Comparison.NOT_EQUAL) {
            return Logic.not(withConstant(Comparison.EQUAL, value, constant, common));
        } else if (LongRange.canPlace(value.type(), constant)) {
            return Range.match(value, List.of(new Bound(comparison, constant)));
        }
        // What remains are casts to DOUBLE and to timestamps, which always succeed and so fold.
        Bound bound = new Bound(comparison, (Constant) Casts.cast(constant, common));
        return Range.match(Casts.cast(value, common), List.of(bound));
    }
}
