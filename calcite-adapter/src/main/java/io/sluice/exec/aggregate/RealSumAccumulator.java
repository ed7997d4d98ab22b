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
 * Sums doubles to the same result in any order, which plain addition does not. A group keeps one integer sum for each
 * of the five highest {@link MantissaDigits} that its values reach, so at least 112 bits. No carry moves between those sums, so
 * dropping a low one when a larger value arrives loses just what would have been dropped had that value come first.
 */
final class RealSumAccumulator extends Accumulator {
    private static final int DIGITS = 5;
    // The state's columns after the digits: the place of digit 0, and flags for infinities and NaN.
    private static final int LOWEST_PLACE = DIGITS;
    private static final int SPECIALS = DIGITS + 1;

    private static final int POSITIVE_INFINITY = 1;
    private static final int NEGATIVE_INFINITY = 2;
    private static final int NOT_A_NUMBER = POSITIVE_INFINITY | NEGATIVE_INFINITY;

    /** Fewer values are added faster one by one than through {@link ExponentBins}. */
    private static final int FEWEST_TO_BIN = 128;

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
                    (double) (half % 2 == 0 ? digit & MantissaDigits.MASK : digit & ~MantissaDigits.MASK),
                    half / 2 * MantissaDigits.BITS);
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
            sum = sum.shiftLeft(MantissaDigits.BITS).add(BigInteger.valueOf(get(state, digit, group)));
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
        long[] terms = DoubleConversion.toDoubleBits((LongVector) arguments[0], count);
        if (arguments.length == 1) {
            addTerms(terms, groups, count);
            return;
        }
        long[] factors = DoubleConversion.toDoubleBits((LongVector) arguments[1], count);
        long[] products = new long[count];
        // Variance also needs the rounding errors of the products, when the mean is far larger than the spread.
        long[] losses = new long[count];
        for (int row = 0; row < count; row++) {
            double term = Double.longBitsToDouble(terms[row]);
            double factor = Double.longBitsToDouble(factors[row]);
            double product = term * factor;
            products[row] = Double.doubleToRawLongBits(product);
            losses[row] = Double.isFinite(product) ? Double.doubleToRawLongBits(Math.fma(term, factor, -product)) : 0;
        }
        addTerms(products, groups, count);
        addTerms(losses, groups, count);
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

    private void addTerms(long[] terms, int[] groups, int count) {
        if (state[0].size() > 1 || count < FEWEST_TO_BIN) {
            for (int row = 0; row < count; row++) {
                add(groups[row], terms[row]);
            }
            return;
        }
        ExponentBins.sum(terms, count, (bits, low, middle, high) -> {
            if (isFinite(bits)) {
                addDigits(0, bits, low, middle, high);
            } else {
                Arrays.stream(terms, 0, count).filter(term -> !isFinite(term)).forEach(term -> add(0, term));
            }
        });
    }

    private void add(int group, long bits) {
        if (isFinite(bits)) {
            addDigits(
                    group,
                    bits,
                    MantissaDigits.digit(bits, 0),
                    MantissaDigits.digit(bits, 1),
                    MantissaDigits.digit(bits, 2));
        } else {
            double value = Double.longBitsToDouble(bits);
            columns[SPECIALS][group] |= value > 0 ? POSITIVE_INFINITY : value < 0 ? NEGATIVE_INFINITY : NOT_A_NUMBER;
        }
    }

    private static boolean isFinite(long bits) {
        return Double.isFinite(Double.longBitsToDouble(bits));
    }

    /** Adds three digits with the sign, and at the places, of a double. */
    private void addDigits(int group, long bits, long low, long middle, long high) {
        raise(group, MantissaDigits.place(bits) + MantissaDigits.SPAN - DIGITS);
        int lowest = MantissaDigits.place(bits) - (int) columns[LOWEST_PLACE][group];
        long sign = bits >> 63 | 1;
        addDigit(group, lowest, sign * low);
        addDigit(group, lowest + 1, sign * middle);
        addDigit(group, lowest + 2, sign * high);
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
        return (int) get(state, LOWEST_PLACE, group) * MantissaDigits.BITS + MantissaDigits.LEAST_EXPONENT;
    }

    private static long get(Vector[] state, int column, int group) {
        return ((LongVector) state[column]).get(group);
    }
}
