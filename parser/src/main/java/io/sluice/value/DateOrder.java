package io.sluice.value;

/** How to read a date such as 03/04/2021. */
enum DateOrder {
    UNKNOWN,
    DAY_FIRST,
    MONTH_FIRST;

    static DateOrder of(boolean dayFirst, boolean monthFirst) {
        if (dayFirst == monthFirst) {
            return UNKNOWN;
        }
        return dayFirst ? DAY_FIRST : MONTH_FIRST;
    }

    DateOrder orElse(DateOrder other) {
        return this == UNKNOWN ? other : this;
    }
}
