package io.sluice.exec.aggregate;

import static io.sluice.exec.aggregate.MantissaDigits.FRACTION_BITS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sums the {@link MantissaDigits} of many doubles without shifting any: mantissas of one sign and exponent can be added where
 * they stand. Their bin takes the middle digit in one word and the outer two in another, so no carry moves between
 * digits.
 */
final class ExponentBins {
    /** Takes the sums of three digits, of doubles that have the sign and exponent of {@code bits}. */
    interface Sink {
        void accept(long bits, long low, long middle, long high);
    }

    private static final int BINS = 1 << (Long.SIZE - FRACTION_BITS);
    /** So many mantissas add up to an unsigned word. */
    private static final int CAPACITY = BINS / 2;
    /** Bins are made so many at a time, since the values of a column use few. */
    private static final int PAGE = 64;

    /** For each bin, what a double's bits hold beside its mantissa, and a mask over the middle digit of that. */
    private static final long[] CUTS = new long[2 * BINS];

    static {
        for (int bin = 0; bin < BINS; bin++) {
            long bits = (long) bin << FRACTION_BITS;
            CUTS[2 * bin] = bits - MantissaDigits.mantissa(bits);
            CUTS[2 * bin + 1] = MantissaDigits.MASK << (MantissaDigits.BITS - MantissaDigits.shift(bits));
        }
    }

    private ExponentBins() {}

    /** Sums the first of some doubles, given as bits. Infinities and NaNs share the bins of the highest exponent. */
    static void sum(long[] terms, int count, Sink sink) {
        long[] @Nullable [] pages = new long[BINS / PAGE][];
        for (int from = 0; from < count; from += CAPACITY) {
            fill(terms, from, Math.min(count, from + CAPACITY), pages);
            for (int number = 0; number < pages.length; number++) {
                long[] page = pages[number];
                if (page != null) {
                    empty(page, number * PAGE, sink);
                }
            }
        }
    }

    private static void fill(long[] terms, int from, int to, long[] @Nullable [] pages) {
        for (int row = from; row < to; row++) {
            long bits = terms[row];
            int bin = (int) (bits >>> FRACTION_BITS);
            long[] page = pages[bin / PAGE];
            if (page == null) {
                page = new long[2 * PAGE];
                pages[bin / PAGE] = page;
            }
            long mantissa = bits - CUTS[2 * bin];
            long middle = mantissa & CUTS[2 * bin + 1];
            int at = 2 * (bin & (PAGE - 1));
            page[at + 1] += mantissa - middle;
            page[at] += middle;
        }
    }

    private static void empty(long[] page, int firstBin, Sink sink) {
        for (int bin = 0; bin < PAGE; bin++) {
            long middle = page[2 * bin];
            long outer = page[2 * bin + 1];
            if ((middle | outer) != 0) {
                long bits = (long) (firstBin + bin) << FRACTION_BITS;
                int shift = MantissaDigits.shift(bits);
                long low = (outer << shift) & ((1L << (2 * MantissaDigits.BITS)) - 1);
                sink.accept(
                        bits,
                        low,
                        middle >>> (MantissaDigits.BITS - shift),
                        outer >>> (2 * MantissaDigits.BITS - shift));
            }
        }
        Arrays.fill(page, 0);
    }
}
