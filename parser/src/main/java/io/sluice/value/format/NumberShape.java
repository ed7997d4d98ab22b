package io.sluice.value.format;

import static io.sluice.value.text.Digits.powerOfTen;

import io.sluice.column.LongVector;
import io.sluice.value.number.NumberScanner;
import io.sluice.value.text.Digits;
import java.util.stream.IntStream;

/** Reads the integers or decimals of one {@linkplain ShapeCache shape}, such as {@code ($0,000.00)}. */
final class NumberShape implements LongColumnFormat.Reader {
    /** Where the digits stand in a field. */
    private final int[] places;
    /** The least number that the digits may spell. A lower one has a leading zero. */
    private final long least;
    /** The multiplier that applies the sign and the type's scale. */
    private final long factor;

    /** Records the shape of a field that was just scanned, and whose digits fit a long. */
    NumberShape(byte[] bytes, int from, int to, NumberScanner number, int scale) {
        places = IntStream.range(0, to - from)
                .filter(place -> Digits.isDigit(bytes[from + place]))
                .toArray();
        least = number.wholeDigits > 1 ? powerOfTen(places.length - 1) : 0;
        factor = powerOfTen(scale - number.scale) * (number.has(NumberScanner.NEGATIVE) ? -1 : 1);
    }

    @Override
    public boolean read(byte[] bytes, int from, int to, LongVector target, int row) {
        long digits = 0;
        for (int place : places) {
            digits = 10 * digits + (bytes[from + place] - '0');
        }
        long low = digits * factor;
        target.setWide(row, low, Math.multiplyHigh(digits, factor) - (low >> 63));
        return digits >= least;
    }
}
