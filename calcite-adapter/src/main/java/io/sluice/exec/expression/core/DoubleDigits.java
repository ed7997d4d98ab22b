package io.sluice.exec.expression.core;

import static io.sluice.value.text.Digits.LONG_DIGITS;
import static io.sluice.value.text.Digits.powerOfTen;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Rounds a double by the digits that it prints with, for ROUND and for CAST to DECIMAL alike. So 1.275 rounds to 1.28,
 * although its binary value is a little less.
 */
public final class DoubleDigits {
    /** Two decimals of up to 15 digits are never the same double. This leaves one of those digits for a half. */
    private static final double DISTINCT_UNITS = 1e14;

    private DoubleDigits() {}

    /** Whether {@link #toUnits} takes the value. */
    public static boolean hasFewUnits(double value, int digits) {
        return Math.abs(digits) <= LONG_DIGITS && shift(Math.abs(value), digits) < DISTINCT_UNITS;
    }

    /** The value as a whole number of tenths, hundredths and so on, rounded HALF_UP or DOWN. */
    public static double toUnits(double value, int digits, RoundingMode mode) {
        double magnitude = Math.abs(value);
        double half = mode == RoundingMode.HALF_UP ? 0.5 : 0;
        double upper = Math.rint(shift(magnitude, digits) + half);
        // Shifting back gives the double that prints as the boundary between the two candidates.
        return Math.copySign(magnitude >= shift(upper - half, -digits) ? upper : upper - 1, value);
    }

    /** The same for any finite value, as a decimal. */
    public static BigDecimal toDecimal(double value, int digits, RoundingMode mode) {
        return BigDecimal.valueOf(value).setScale(digits, mode);
    }

    /** Digits other than 0 take only the modes HALF_UP and DOWN. */
    public static double round(double value, int digits, RoundingMode mode) {
        if (mode == RoundingMode.FLOOR || mode == RoundingMode.CEILING) {
            return mode == RoundingMode.FLOOR ? Math.floor(value) : Math.ceil(value);
        } else if (hasFewUnits(value, digits)) {
            return shift(toUnits(value, digits, mode), -digits);
        } else if (!Double.isFinite(value) || (digits >= 0 && value == Math.rint(value))) {
            return value;
        }
        double rounded = toDecimal(value, digits, mode).doubleValue();
        return Double.isFinite(rounded) ? rounded : value;
    }

    /** Moves the decimal point to the right, with one rounding. */
    private static double shift(double value, int digits) {
        return digits < 0 ? value / (double) powerOfTen(-digits) : value * (double) powerOfTen(digits);
    }
}
