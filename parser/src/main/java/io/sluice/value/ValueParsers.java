package io.sluice.value;

import io.sluice.column.LongVector;

/** Parses the plain and ISO spellings of values, as a CAST from text does. */
@SuppressWarnings("DoNotCallSuggester")
public final class ValueParsers {
    private ValueParsers() {}

    /**
     * Sets a row to the value that {@code bytes[from..to)} of a padded buffer spell, in the target's type: any but
     * text and intervals. Spaces around the value are ignored. Digits past an integer's or a decimal's scale are
     * rounded half up, and those past a microsecond dropped. A timestamp may lack its time or its offset (then UTC).
     *
     * @return false, with the row's value undefined, if they spell no such value or it is out of the type's range
     */
    public static boolean parse(byte[] bytes, int from, int to, LongVector target, int row) {
        throw new UnsupportedOperationException();
    }
}
