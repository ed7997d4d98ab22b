package io.sluice.exec.expression.core;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import java.util.Collections;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The same value in every row. */
public final class Constant implements Expression {
    public static final Constant TRUE = of(DataType.BOOLEAN, true);
    public static final Constant FALSE = of(DataType.BOOLEAN, false);

    private final Vector value;

    private Constant(Vector value) {
        this.value = value;
    }

    /** Takes an object of a class that {@link Values} names. */
    public static Constant of(DataType type, @Nullable Object value) {
        return new Constant(Values.vectorOf(type, Collections.singletonList(value)));
    }

    /** Computes an expression that reads no column. */
    public static Constant computed(Expression expression) {
        return new Constant(expression.newEvaluator().evaluate(new VectorBatch(1)));
    }

    public static boolean isNull(Expression expression) {
        return expression instanceof Constant constant && constant.value.isNull(0);
    }

    /** The value as a vector of one row. */
    public Vector vector() {
        return value;
    }

    public @Nullable Object value() {
        return Values.get(value, 0);
    }

    @Override
    public DataType type() {
        return value.type();
    }

    @Override
    public Evaluator newEvaluator() {
        return new Evaluator() {
            private final Vector repeated = Vector.create(type());
            private int[] zeros = {};

            @Override
            public Vector evaluate(Batch batch) {
                if (repeated.size() != batch.size()) {
                    zeros = Scratch.atLeast(zeros, batch.size());
                    repeated.gather(value, zeros, batch.size());
                }
                return repeated;
            }
        };
    }

    @Override
    public String toString() {
        String text = Values.format(value, 0);
        if (text == null) {
            return "NULL";
        }
        return switch (type().kind()) {
            case VARCHAR -> "'" + text.replace("'", "''") + "'";
            case BOOLEAN -> text.toUpperCase(Locale.ROOT);
            case INTEGER, BIGINT, DECIMAL, DOUBLE -> text;
            case INTERVAL_MONTHS, INTERVAL_MICROS -> "INTERVAL '" + text + "'";
            default -> type() + " '" + text + "'";
        };
    }
}
