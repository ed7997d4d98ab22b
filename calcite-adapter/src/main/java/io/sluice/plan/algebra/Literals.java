package io.sluice.plan.algebra;

import io.sluice.column.DataType;
import io.sluice.exec.expression.core.Constant;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/** Constants in the algebra. Each is a call without operands that holds the executor's own value, so none is converted. */
public final class Literals {
    public static final RexNode TRUE = of(Constant.TRUE);
    public static final RexNode FALSE = of(Constant.FALSE);

    /** A NULL that takes the type of what it meets. */
    public static final RexNode NULL = call(Constant.of(DataType.INTEGER, null), AlgebraTypes.NULL);

    /** The key of a constant's operator. Constants are equal if they are written alike, as "1.50 AS DECIMAL(3, 2)" is. */
    private static final class Value {
        final Constant constant;
        final String text;

        Value(Constant constant) {
            this.constant = constant;
            text = constant + " AS " + constant.type();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Value value && text.equals(value.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    private Literals() {}

    public static RexNode of(Constant constant) {
        RelDataType type = AlgebraTypes.of(constant.type());
        return call(constant, Constant.isNull(constant) ? type : AlgebraTypes.notNull(type));
    }

    /** A constant of the type that its class and digits give it. */
    public static RexNode natural(@Nullable Object value) {
        return value == null ? NULL : of(ExpressionBuilder.natural(value));
    }

    /** The constant that a node is, or null. */
    public static @Nullable Constant constant(RexNode node) {
        return ScalarOperator.keyOf(node) instanceof Value value ? value.constant : null;
    }

    /** The value of a node that is a constant; null for NULL and for any other node. */
    public static @Nullable Object value(@Nullable RexNode node) {
        Constant constant = node == null ? null : constant(node);
        return constant == null ? null : constant.value();
    }

    private static RexNode call(Constant constant, RelDataType type) {
        Value value = new Value(constant);
        return Algebra.call(
                type, new ScalarOperator(value.text, SqlKind.OTHER_FUNCTION, value, _ -> constant), List.of());
    }
}
