package io.sluice.value.inference;

import io.sluice.value.temporal.TemporalScanner;

/**
 * Detects dates such as 24/01/05 that start with their year. The sign of it is that the first part hardly changes while
 * the last part does.
 */
final class YearFirstEvidence {
    private static final int FEW_YEARS = 2;
    private static final int MANY_DAYS = 7;

    /** One bit for each value of the first and of the last part. Bit 0 is for a date of any other form. */
    private int firstParts;

    private int lastParts;

    void add(TemporalScanner date) {
        firstParts |= 1 << date.firstOfShortDate;
        lastParts |= 1 << date.lastOfShortDate;
    }

    void merge(YearFirstEvidence other) {
        firstParts |= other.firstParts;
        lastParts |= other.lastParts;
    }

    /** Once false, this stays so whatever further values show. */
    boolean mayStartWithYear() {
        return (firstParts & 1) == 0 && span(firstParts) <= FEW_YEARS;
    }

    boolean seemToStartWithYear() {
        return mayStartWithYear() && span(lastParts) >= MANY_DAYS;
    }

    private static int span(int values) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(values) - Integer.numberOfTrailingZeros(values);
    }
}
