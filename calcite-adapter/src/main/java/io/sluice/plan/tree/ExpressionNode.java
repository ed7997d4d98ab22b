package io.sluice.plan.tree;

import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression. */
public sealed interface ExpressionNode {
    /** Where it starts. */
    Position at();

    /** A column or an alias; {@code quoted} tells of its last part. */
    record Name(Position at, List<String> parts, boolean quoted) implements ExpressionNode {}

    /** {@code *} or {@code table.*}, which only a select list and COUNT take. */
    record Star(Position at, List<String> table, List<Name> excluded) implements ExpressionNode {}

    /** A Boolean, an Integer, a Long, a BigDecimal, a Double, a String, or null. */
    record Literal(Position at, @Nullable Object value) implements ExpressionNode {}

    /** A {@code ?}, counted from 0. */
    record Parameter(Position at, int index) implements ExpressionNode {}

    /** An interval that a text spells, such as {@code INTERVAL '1 month 2 days'}. */
    record IntervalLiteral(Position at, int months, long micros) implements ExpressionNode {}

    /** A number of units, such as {@code INTERVAL (n + 1) DAY}. */
    record IntervalCount(Position at, ExpressionNode count, String unit) implements ExpressionNode {}

    record Operation(Position at, Kind kind, List<ExpressionNode> operands) implements ExpressionNode {
        public enum Kind {
            AND,
            OR,
            NOT,
            NEGATE,
            /** The sign that changes nothing. */
            PLUS,
            CONCAT,
            /** Of the value, the pattern and perhaps the escape, as are the next two. */
            LIKE,
            ILIKE,
            SIMILAR,
            IS_NULL,
            IS_NOT_NULL,
            IS_TRUE,
            IS_FALSE
        }

        public static Operation of(Kind kind, ExpressionNode... operands) {
            return new Operation(operands[0].at(), kind, List.of(operands));
        }
    }

    record Calculation(Position at, Arithmetic operator, ExpressionNode left, ExpressionNode right)
            implements ExpressionNode {}

    record Compared(Position at, Comparison comparison, ExpressionNode left, ExpressionNode right)
            implements ExpressionNode {}

    record Between(Position at, ExpressionNode value, ExpressionNode low, ExpressionNode high, boolean symmetric)
            implements ExpressionNode {}

    /** A comparison with ANY or ALL of some values, or of the rows of a single {@link Subquery}. IN is {@code = ANY}. */
    record Quantified(Position at, Comparison comparison, boolean all, ExpressionNode value, List<ExpressionNode> items)
            implements ExpressionNode {}

    /** A query in parentheses, with its text. */
    record Subquery(Position at, QueryNode query, String text) implements ExpressionNode {}

    record Exists(Position at, Subquery subquery) implements ExpressionNode {}

    /** Several values in parentheses. */
    record Row(Position at, List<ExpressionNode> fields) implements ExpressionNode {}

    /** With a {@code subject}, each test is a value to compare it with. */
    record CaseWhen(
            Position at,
            @Nullable ExpressionNode subject,
            List<ExpressionNode> tests,
            List<ExpressionNode> results,
            ExpressionNode otherwise)
            implements ExpressionNode {}

    /** A lenient cast gives NULL for a value that does not convert. */
    record Cast(Position at, ExpressionNode value, TypeNode type, boolean lenient) implements ExpressionNode {}

    /** A call of a function, whose name is in upper case. */
    record FunctionCall(Position at, String name, List<ExpressionNode> arguments, Clauses clauses)
            implements ExpressionNode {
        public static FunctionCall of(Position at, String name, ExpressionNode... arguments) {
            return new FunctionCall(at, name, List.of(arguments), Clauses.NONE);
        }
    }

    /**
     * What only aggregate and window functions take.
     *
     * @param order from ORDER BY among the arguments, or from WITHIN GROUP
     * @param ignoreNulls null if neither IGNORE NULLS nor RESPECT NULLS is written
     */
    record Clauses(
            boolean distinct,
            List<SortNode> order,
            @Nullable ExpressionNode filter,
            @Nullable Boolean ignoreNulls,
            @Nullable WindowNode window) {
        public static final Clauses NONE = new Clauses(false, List.of(), null, null, null);

        public boolean isEmpty() {
            return !distinct && order.isEmpty() && filter == null && ignoreNulls == null && window == null;
        }
    }
}
