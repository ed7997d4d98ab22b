package io.sluice.value.temporal;

import io.sluice.value.text.TextCursor;
import java.util.Arrays;

/**
 * The layout of a date or time: where its numbers stand, and what its words (a month's name, AM or PM) say. Fields that
 * differ only in their digits share one layout.
 */
public final class TemporalShape {
    // The indexes of the numbers. In 01/02/2024 the first number counts as DAY until the order is known.
    static final int YEAR = 0;
    static final int MONTH = 1;
    static final int DAY = 2;
    static final int HOUR = 3;
    static final int MINUTE = 4;
    static final int SECOND = 5;
    static final int FRACTION = 6;
    static final int OFFSET_HOURS = 7;
    static final int OFFSET_MINUTES = 8;

    private static final int NUMBERS = 9;

    enum Clock {
        FULL_DAY,
        MORNING,
        AFTERNOON
    }

    /** The trait of {@link TemporalScanner} that tells a date from a time, or 0 if no shape is known. */
    int kind;

    /** The month that is named, or 0. */
    int namedMonth;

    boolean mayHaveMonthFirst;
    boolean mayHaveYearFirst;
    Clock clock = Clock.FULL_DAY;
    byte offsetSign;

    private final int[] places = new int[NUMBERS];
    private final int[] widths = new int[NUMBERS];

    void clear() {
        kind = 0;
        namedMonth = 0;
        mayHaveMonthFirst = false;
        mayHaveYearFirst = false;
        clock = Clock.FULL_DAY;
        Arrays.fill(widths, 0);
    }

    /** Records and consumes the next digits, if their count is from {@code fewest} to {@code most}. */
    boolean take(int number, TextCursor text, int fewest, int most) {
        int count = text.digitCount();
        return count >= fewest && count <= most && take(number, text, count);
    }

    /** Notes and skips some digits that are known to come next. */
    boolean take(int number, TextCursor text, int count) {
        places[number] = text.at;
        widths[number] = count;
        text.at += count;
        return true;
    }

    /** A copy whose places count from the start of the field, and that reads dates in one order if that is known. */
    TemporalShape within(int field, DateOrder order) {
        TemporalShape copy = new TemporalShape();
        copy.kind = kind;
        copy.namedMonth = namedMonth;
        copy.mayHaveMonthFirst = mayHaveMonthFirst && order == DateOrder.UNKNOWN;
        copy.clock = clock;
        copy.offsetSign = offsetSign;
        boolean swap = mayHaveMonthFirst && order == DateOrder.MONTH_FIRST;
        for (int number = 0; number < NUMBERS; number++) {
            int source = swap && (number == MONTH || number == DAY) ? MONTH + DAY - number : number;
            copy.places[number] = places[source] - field;
            copy.widths[number] = widths[source];
        }
        return copy;
    }

    int place(int number) {
        return places[number];
    }

    /** How many digits a number has: 0 if it is left out. */
    int width(int number) {
        return widths[number];
    }

    /** The value of a number of up to two digits. */
    int small(int number, byte[] bytes, int field) {
        int tens = widths[number] - 1;
        int at = field + places[number];
        return tens < 0 ? 0 : 10 * tens * (bytes[at] - '0') + bytes[at + tens] - '0';
    }
}
