package io.sluice.value.temporal;

/** How to read a date such as 03/04/2021. */
public enum DateOrder {
    UNKNOWN,
    DAY_FIRST,
    MONTH_FIRST;

    public static DateOrder of(boolean dayFirst, boolean monthFirst) {
        if (dayFirst == monthFirst) {
            return UNKNOWN;
        }
        return dayFirst ? DAY_FIRST : MONTH_FIRST;
    }

    public DateOrder orElse(DateOrder other) {
        return this == UNKNOWN ? other : this;
    }
}
