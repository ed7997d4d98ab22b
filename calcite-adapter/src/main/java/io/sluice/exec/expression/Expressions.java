package io.sluice.exec.expression;

import io.sluice.column.DataType;
import io.sluice.column.Values;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.cast.Coercion;
import io.sluice.exec.expression.conditional.Case;
import io.sluice.exec.expression.conditional.Coalesce;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.expression.numeric.ArithmeticCalls;
import io.sluice.exec.expression.predicate.Comparisons;
import io.sluice.exec.expression.predicate.LenientCondition;
import io.sluice.exec.expression.predicate.Logic;
import io.sluice.exec.expression.text.Like;
import io.sluice.exec.expression.text.RegularExpressions;
import io.sluice.exec.expression.text.TextEdits;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds expressions. Arguments of mixed types are coerced without loss; a text constant takes the type of what it
 * meets, and so does a NULL constant of any type. Types that do not fit together are a {@link SluiceException} at once.
 * A call on constants is folded to a {@link Constant}, unless that fails: then it fails when a row reaches it.
 */
public final class Expressions {
    private Expressions() {}

    /** Takes null, or an object of a class that {@link Values} names. */
    public static Expression constant(DataType type, @Nullable Object value) {
        return Constant.of(type, value);
    }

    /** The value of an expression that reads no column. */
    public static @Nullable Object valueOf(Expression expression) {
        return Constant.computed(expression).value();
    }

    /** The input columns that an expression reads. */
    public static BitSet columns(Expression expression) {
        BitSet columns = new BitSet();
        for (ColumnReference reference : Call.references(expression)) {
            columns.set(reference.column());
        }
        return columns;
    }

    public static Expression cast(Expression value, DataType type) {
        return Casts.cast(value, type);
    }

    /** Gives NULL where {@link #cast} would fail. */
    public static Expression tryCast(Expression value, DataType type) {
        return Casts.tryCast(value, type);
    }

    /** Whether some row can make an expression, or any part of it, raise an error. */
    public static boolean isFallible(Expression expression) {
        return Call.canFail(expression);
    }

    public static Expression compare(Comparison comparison, Expression left, Expression right) {
        return Comparisons.compare(comparison, left, right);
    }

    /** TRUE if there are no operands. An operand that can fail sees only rows that those before it let through. */
    public static Expression and(List<Expression> operands) {
        return Logic.and(operands);
    }

    /** FALSE if there are no operands. */
    public static Expression or(List<Expression> operands) {
        return Logic.or(operands);
    }

    public static Expression not(Expression condition) {
        return Logic.not(condition);
    }

    /** The conditions whose {@link #and} is this one, in the order in which to test them; none for TRUE. */
    public static List<Expression> conjuncts(Expression condition) {
        return Logic.conjuncts(condition);
    }

    /** The condition, but true for all rows of a batch in which it would fail. */
    public static Expression screen(Expression condition) {
        return LenientCondition.of(Coercion.condition(condition));
    }

    public static Expression isNull(Expression value) {
        return Logic.isNull(value);
    }

    public static Expression isNotNull(Expression value) {
        return not(isNull(value));
    }

    public static Expression isTrue(Expression condition) {
        return Logic.is(condition, true);
    }

    public static Expression isNotTrue(Expression condition) {
        return not(isTrue(condition));
    }

    public static Expression isFalse(Expression condition) {
        return Logic.is(condition, false);
    }

    /** The items need not be constants. */
    public static Expression in(Expression value, List<Expression> items) {
        return Comparisons.in(value, items);
    }

    /** LIKE or ILIKE. Without an escape, no character is one. */
    public static Expression like(
            Expression value, Expression pattern, @Nullable Expression escape, boolean ignoreCase) {
        return Like.of(value, pattern, escape, ignoreCase);
    }

    public static Expression similarTo(Expression value, Expression pattern, @Nullable Expression escape) {
        return RegularExpressions.similarTo(value, pattern, escape);
    }

    /** The operator {@code ||}, which unlike CONCAT is NULL if either side is. */
    public static Expression concat(Expression left, Expression right) {
        return TextEdits.concat(left, right);
    }

    /** The result of the first condition that is true; NULL if none is and there is no {@code otherwise}. */
    public static Expression caseWhen(
            List<Expression> conditions, List<Expression> results, @Nullable Expression otherwise) {
        return Case.of(conditions, results, otherwise);
    }

    public static Expression coalesce(List<Expression> values) {
        return Coalesce.of(values);
    }

    /** For numbers, dates, times, timestamps and intervals, with the types of {@link TypeRules#arithmetic}. */
    public static Expression arithmetic(Arithmetic operator, Expression left, Expression right) {
        return ArithmeticCalls.apply(operator, left, right);
    }

    public static Expression negate(Expression value) {
        return ArithmeticCalls.negate(value);
    }

    /**
     * Calls Java code for each row, with objects of the classes that {@link Values} names. The result is NULL, with no
     * call, where an argument is. The code must be safe for threads, and give equal results for equal arguments.
     */
    public static Expression rowByRow(
            String name, DataType type, List<Expression> arguments, Function<List<Object>, @Nullable Object> function) {
        return KernelCall.byRow(
                CallNotation.function(name), type, arguments, row -> row.setObject(function.apply(row.getObjects())));
    }
}
