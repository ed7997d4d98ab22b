package io.sluice.value.format;

/**
 * Why a column is text.
 *
 * @param value the start of the first value that rules out another type, safe to print
 * @param offset where that value's row starts in the input; {@link io.sluice.scan.Lines} turns it into a line
 * @param doubtful whether the column looks like numbers or dates all the same, so that its order as text may mislead
 */
public record TextCause(Reason reason, String value, long offset, boolean doubtful) {
    /** What is the matter with the value. */
    public enum Reason {
        NOT_A_NUMBER("is not a number", "nulls"),
        NOT_A_DATE("is not a date or time like the others", "nulls"),
        TEXT("is text", "nulls"),
        CODE("would lose its leading zero or plus sign as a number", "types"),
        LIKE_CODE("may be a code rather than a number", "types"),
        QUOTED("is quoted, while the file leaves other numbers bare", "types"),
        TOO_PRECISE("has more digits than any type holds", "types"),
        MIXED_UNITS("has a percent sign, or a currency sign that not all values have", "types"),
        UNDECIDED_DECIMAL_SEPARATOR("reads differently with a decimal point and a decimal comma", "decimalSeparator"),
        UNDECIDED_DATE_ORDER("does not show the order of its day, month and year", "dateFormat"),
        UNKNOWN_MONTH("looks like a date whose month has a name in another language", "locale"),
        UNLIKE_OTHER_FILES("has another type or currency than the values in other files", "types"),
        UNKNOWN_TIME("is a date with a time or zone in no common spelling", "timestampFormat");

        private final String phrase;
        private final String setting;

        Reason(String phrase, String setting) {
            this.phrase = phrase;
            this.setting = setting;
        }

        /** Words that follow the value in a message. */
        public String phrase() {
            return phrase;
        }

        /** The setting most likely to give the column its type. */
        public String setting() {
            return setting;
        }
    }
}
