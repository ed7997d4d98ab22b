package io.sluice.plan.algebra;

import io.sluice.column.DataType;
import io.sluice.exec.expression.core.Constant;
import java.util.Arrays;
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
    public static final RexNode NULL = call(Constant.of(DataType.INTEGER, null), ValueType.NULL);

    /** The key of a constant's operator. */
    private static final class Value {
        final Constant constant;
        private final List<@Nullable Object> identity;

        Value(Constant constant) {
            this.constant = constant;
            identity = Arrays.asList(constant.type(), constant.value());
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Value value && identity.equals(value.identity);
        }

        @Override
        public int hashCode() {
            return identity.hashCode();
        }
    }

    private Literals() {}

    public static RexNode of(Constant constant) {
        return call(constant, ValueType.of(constant.type()).withNullable(Constant.isNull(constant)));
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
        return Algebra.call(
                type,
                new ScalarOperator("CONSTANT", SqlKind.OTHER_FUNCTION, new Value(constant), _ -> constant),
                List.of());
    }
}
