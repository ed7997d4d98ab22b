package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Sums doubles to the same result in any order, which plain addition does not. The number line is cut into digits of
 * {@link #DIGIT_BITS} bits at fixed places. A group keeps one integer sum for each of the {@link #DIGITS} highest
 * places that its values reach, so at least 112 bits. No carry moves between those sums, so dropping a low one when a
 * larger value arrives loses just what would have been dropped had that value come first.
 */
final class RealSumAccumulator extends Accumulator {
    /** Leaves room in a long for 2^35 additions. */
    private static final int DIGIT_BITS = 28;

    private static final long DIGIT_MASK = (1L << DIGIT_BITS) - 1;
    private static final int DIGITS = 5;
    // The state's columns after the digits: the place of digit 0, and the kinds of value that have no digits.
    private static final int LOWEST_PLACE = DIGITS;
    private static final int SPECIALS = DIGITS + 1;

    private static final int POSITIVE_INFINITY = 1;
    private static final int NEGATIVE_INFINITY = 2;
    private static final int NOT_A_NUMBER = POSITIVE_INFINITY | NEGATIVE_INFINITY;

    private static final int FRACTION_BITS = 52;
    /** Place 0 starts at this power of two: that of the last bit of the smallest double. */
    private static final int LEAST_EXPONENT = Double.MIN_EXPONENT - FRACTION_BITS;

    /** A mantissa spans this many digits at most. */
    private static final int SPAN = 3;

    private static final int PLACES = (Double.MAX_EXPONENT - Double.MIN_EXPONENT) / DIGIT_BITS + SPAN;

    private final long[][] columns = new long[SPECIALS + 1][];

    RealSumAccumulator() {
        super(Collections.nCopies(SPECIALS + 1, DataType.BIGINT));
    }

    /** A group's sum, rounded once. */
    static double toDouble(Vector[] state, int group) {
        long specials = get(state, SPECIALS, group);
        if (specials != 0) {
            return specials == NOT_A_NUMBER
                    ? Double.NaN
                    : specials == POSITIVE_INFINITY ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        // Two doubles hold the leading bits exactly enough; each digit goes in as two halves that convert exactly.
        double sum = 0;
        double error = 0;
        for (int half = 0; half < 2 * DIGITS; half++) {
            long digit = get(state, half / 2, group);
            double part = Math.scalb(
                    (double) (half % 2 == 0 ? digit & DIGIT_MASK : digit & ~DIGIT_MASK), half / 2 * DIGIT_BITS);
            double next = sum + part;
            double taken = next - sum;
            error += (sum - (next - taken)) + (part - taken);
            sum = next;
        }
        return Math.scalb(sum + error, exponent(state, group));
    }

    /** A group's sum with all its bits, or null if it is not finite. */
    static @Nullable BigDecimal toExact(Vector[] state, int group) {
        if (get(state, SPECIALS, group) != 0) {
            return null;
        }
        BigInteger sum = BigInteger.ZERO;
        for (int digit = DIGITS - 1; digit >= 0; digit--) {
            sum = sum.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(get(state, digit, group)));
        }
        if (sum.signum() == 0) {
            return BigDecimal.ZERO;
        }
        int exponent = exponent(state, group) + sum.getLowestSetBit();
        BigInteger odd = sum.shiftRight(sum.getLowestSetBit());
        return exponent >= 0
                ? new BigDecimal(odd.shiftLeft(exponent))
                : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
    }

    @Override
    void add(Vector[] arguments, int[] groups, int count) {
        Arrays.setAll(columns, this::longs);
        LongVector first = (LongVector) arguments[0];
        if (state[0].size() == 1 && arguments.length == 1 && count > PLACES) {
            addToOnlyGroup(first, count);
            return;
        }
        for (int row = 0; row < count; row++) {
            double value = Numbers.toDouble(first, row);
            if (arguments.length == 1) {
                add(groups[row], value);
            } else {
                double factor = Numbers.toDouble((LongVector) arguments[1], row);
                double product = value * factor;
                add(groups[row], product);
                // What rounding the product lost, which variance needs when the mean dwarfs the spread.
                add(groups[row], Double.isFinite(product) ? Math.fma(value, factor, -product) : 0);
            }
        }
    }

    @Override
    void merge(Vector[] others, int[] groups, int count) {
        Arrays.setAll(columns, this::longs);
        for (int row = 0; row < count; row++) {
            int group = groups[row];
            int place = (int) get(others, LOWEST_PLACE, row);
            raise(group, place);
            int offset = place - (int) columns[LOWEST_PLACE][group];
            for (int digit = 0; digit < DIGITS; digit++) {
                addDigit(group, offset + digit, get(others, digit, row));
            }
            columns[SPECIALS][group] |= get(others, SPECIALS, row);
        }
    }

    /** Sums a batch at all places at once, so that no value has to look at the group's own. */
    private void addToOnlyGroup(LongVector values, int count) {
        long[] sums = new long[PLACES];
        int highest = 0;
        for (int row = 0; row < count; row++) {
            double value = Numbers.toDouble(values, row);
            if (!Double.isFinite(value)) {
                add(0, value);
                continue;
            }
            long bits = Double.doubleToRawLongBits(value);
            int place = place(bits);
            highest = Math.max(highest, place);
            sums[place] += digit(bits, 0);
            sums[place + 1] += digit(bits, 1);
            sums[place + 2] += digit(bits, 2);
        }
        raise(0, highest + SPAN - DIGITS);
        for (int place = 0; place < highest + SPAN; place++) {
            addDigit(0, place - (int) columns[LOWEST_PLACE][0], sums[place]);
        }
    }

    private void add(int group, double value) {
        if (!Double.isFinite(value)) {
            columns[SPECIALS][group] |= value > 0 ? POSITIVE_INFINITY : value < 0 ? NEGATIVE_INFINITY : NOT_A_NUMBER;
            return;
        }
        long bits = Double.doubleToRawLongBits(value);
        raise(group, place(bits) + SPAN - DIGITS);
        int lowest = place(bits) - (int) columns[LOWEST_PLACE][group];
        addDigit(group, lowest, digit(bits, 0));
        addDigit(group, lowest + 1, digit(bits, 1));
        addDigit(group, lowest + 2, digit(bits, 2));
    }

    /** Where a finite double's last bit lies on the number line. */
    private static int lowestBit(long bits) {
        return Math.max((int) (bits << 1 >>> (FRACTION_BITS + 1)) - 1, 0);
    }

    private static int place(long bits) {
        return lowestBit(bits) / DIGIT_BITS;
    }

    /** One of the digits that a finite double spans, with its sign. */
    private static long digit(long bits, int index) {
        long mantissa = (bits & Long.MAX_VALUE) - ((long) lowestBit(bits) << FRACTION_BITS);
        int shift = lowestBit(bits) - place(bits) * DIGIT_BITS;
        long aligned =
                index == 0 ? mantissa << shift : mantissa >>> (DIGIT_BITS - shift) >>> ((index - 1) * DIGIT_BITS);
        return (bits >> 63 | 1) * (aligned & DIGIT_MASK);
    }

    private void addDigit(int group, int digit, long amount) {
        if (digit >= 0) {
            columns[digit][group] += amount;
        }
    }

    /** Moves a group's digits up so that the lowest is at the given place or higher. */
    private void raise(int group, int place) {
        int by = place - (int) columns[LOWEST_PLACE][group];
        if (by > 0) {
            for (int digit = 0; digit < DIGITS; digit++) {
                columns[digit][group] = digit + by < DIGITS ? columns[digit + by][group] : 0;
            }
            columns[LOWEST_PLACE][group] = place;
        }
    }

    private static int exponent(Vector[] state, int group) {
        return (int) get(state, LOWEST_PLACE, group) * DIGIT_BITS + LEAST_EXPONENT;
    }

    private static long get(Vector[] state, int column, int group) {
        return ((LongVector) state[column]).get(group);
    }
}
