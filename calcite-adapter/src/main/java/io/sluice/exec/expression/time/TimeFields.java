package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_SECOND;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.RowKernel;

/** Makes dates and times of a row's arguments. */
public final class TimeFields {
    private TimeFields() {}

    /** The day that the first three arguments name as year, month and day. */
    public static long date(RowKernel row) {
        int year = Math.toIntExact(row.getLong(0));
        long month = row.getLong(1);
        long day = row.getLong(2);
        long first = month < 1 || month > 12 ? 0 : EpochDays.firstDayOfMonth(year * 12L + month - 1);
        if (month < 1 || month > 12 || day < 1 || day > EpochDays.lastDayOfMonth(first) - first + 1) {
            throw new SluiceException(ErrorCode.INVALID_ARGUMENT, "There is no date " + year + "-" + month + "-" + day);
        }
        return TimeArithmetic.checked(first + day - 1, DataType.DATE);
    }

    /** The time of day that three arguments name as hour, minute and seconds. */
    public static long time(RowKernel row, int firstArgument) {
        long hour = row.getLong(firstArgument);
        long minute = row.getLong(firstArgument + 1);
        double seconds = row.getDouble(firstArgument + 2);
        long micros = TimeArithmetic.nearestLong(seconds * MICROS_PER_SECOND);
        if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || micros < 0 || micros >= DatePart.MINUTE.micros) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT, "There is no time " + hour + ":" + minute + ":" + seconds);
        }
        return hour * DatePart.HOUR.micros + minute * DatePart.MINUTE.micros + micros;
    }
}
