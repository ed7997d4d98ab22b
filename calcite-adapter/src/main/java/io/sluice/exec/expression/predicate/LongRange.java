package io.sluice.exec.expression.predicate;

import static io.sluice.column.Values.MICROS_PER_DAY;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.TypeRules;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;

/** A range of any type but text. The bounds are turned once into the first and last word that pass. */
final class LongRange extends Range {
    /** Beyond every value of every type. */
    static final BigInteger INFINITY = BigInteger.TEN.pow(DataType.MAX_PRECISION);

    private final Int128 first;
    private final Int128 last;
    /** The part of the range that lies within 64 bits; empty if {@code low > high}. */
    private final long low;

    private final long high;

    LongRange(DataType type, List<Bound> bounds) {
        super(bounds);
        BigInteger from = INFINITY.negate();
        BigInteger to = INFINITY;
        for (Bound bound : bounds) {
            BigInteger floor = word(type, bound.constant(), RoundingMode.FLOOR);
            BigInteger ceiling = word(type, bound.constant(), RoundingMode.CEILING);
            if (bound.limitsBelow()) {
                from = bound.isInclusive() ? ceiling : floor.add(BigInteger.ONE);
            }
            if (bound.limitsAbove()) {
                to = bound.isInclusive() ? floor : ceiling.subtract(BigInteger.ONE);
            }
        }
        first = withinInfinity(from);
        last = withinInfinity(to);
        from = from.max(BigInteger.valueOf(Long.MIN_VALUE));
        to = to.min(BigInteger.valueOf(Long.MAX_VALUE));
        boolean empty = from.compareTo(to) > 0;
        low = empty ? 1 : from.longValue();
        high = empty ? 0 : to.longValue();
    }

    /** Whether {@link #word} can place the constant among the values of a type, without a cast of those. */
    static boolean canPlace(DataType type, Constant constant) {
        if (type.isExact()) {
            return constant.type().isExact() || (constant.value() instanceof Double number && Double.isFinite(number));
        }
        return type.kind() == Kind.DATE && TypeRules.hasDate(constant.type());
    }

    /** The {@linkplain LongVector#orderedValue ordered word} of the type's nearest value on one side of a constant. */
    static BigInteger word(DataType type, Constant constant, RoundingMode side) {
        LongVector vector = (LongVector) constant.vector();
        if (type.isExact()) {
            BigDecimal number =
                    constant.type().isExact() ? vector.getBigDecimal(0) : BigDecimal.valueOf(vector.getDouble(0));
            return number.setScale(type.scale(), side).unscaledValue();
        } else if (type.kind() == Kind.DATE && TypeRules.isTimestamp(constant.type())) {
            return BigDecimal.valueOf(vector.get(0))
                    .divide(BigDecimal.valueOf(MICROS_PER_DAY), 0, side)
                    .unscaledValue();
        }
        return BigInteger.valueOf(vector.orderedValue(0));
    }

    @Override
    public int select(Vector values, int[] rows) {
        LongVector longs = (LongVector) values;
        if (longs.isWide()) {
            return selectWide(longs, rows);
        } else if (low > high) {
            return 0;
        }
        int size = values.size();
        int count = 0;
        if (longs.isPlain()) {
            long[] words = longs.values();
            for (int row = 0; row < size; row++) {
                rows[count] = row;
                count += Bits.isWithin(words[row], low, high);
            }
        } else {
            for (int row = 0; row < size; row++) {
                rows[count] = row;
                count += Bits.isWithin(longs.orderedValue(row), low, high);
            }
        }
        return count;
    }

    @Override
    public int locate(Vector values, int row) {
        LongVector longs = (LongVector) values;
        return locate(longs.isWide() ? new Int128().load(longs, row) : new Int128().set(longs.orderedValue(row)));
    }

    private int locate(Int128 word) {
        return word.compare(first) < 0 ? -1 : word.compare(last) > 0 ? 1 : 0;
    }

    private int selectWide(LongVector values, int[] rows) {
        Int128 word = new Int128();
        int count = 0;
        for (int row = 0; row < values.size(); row++) {
            rows[count] = row;
            count += Bits.isZero(locate(word.load(values, row)));
        }
        return count;
    }

    private static Int128 withinInfinity(BigInteger word) {
        return new Int128().set(word.max(INFINITY.negate()).min(INFINITY));
    }
}
