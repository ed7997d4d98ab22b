package io.sluice.jdbc.types;

import static io.sluice.column.Values.MICROS_PER_SECOND;

import io.sluice.column.Values;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the engine's dates and times, which have no time zone, and those of {@code java.sql}, which hold an
 * instant. Both then show the same digits in this clock's zone. It uses {@link TimeZone} and the Julian calendar as
 * {@code java.sql} does, because {@code java.time} gives other results before 1900.
 */
@SuppressWarnings("JavaUtilDate")
public final class WallClock {
    private static final long MILLIS_PER_DAY = 86_400_000;
    private static final long FIRST_GREGORIAN_MILLIS = LocalDate.of(1583, 1, 1).toEpochDay() * MILLIS_PER_DAY;

    private final TimeZone zone;

    private WallClock(TimeZone zone) {
        this.zone = zone;
    }

    /** The clock of the calendar's time zone, or of the JVM's if there is no calendar. */
    public static WallClock of(@Nullable Calendar calendar) {
        return new WallClock(calendar == null ? TimeZone.getDefault() : calendar.getTimeZone());
    }

    public Date date(long epochDay) {
        return new Date(instantOf(epochDay * MILLIS_PER_DAY));
    }

    Time time(long microsOfDay) {
        return new Time(instantOf(microsOfDay / 1_000));
    }

    public Timestamp timestamp(long micros) {
        Timestamp timestamp = new Timestamp(instantOf(Math.floorDiv(micros, MICROS_PER_SECOND) * 1_000));
        timestamp.setNanos((int) Math.floorMod(micros, MICROS_PER_SECOND) * 1_000);
        return timestamp;
    }

    /** What the clock shows at an instant. */
    LocalDateTime read(java.util.Date instant) {
        Calendar calendar = new GregorianCalendar(zone);
        calendar.setTime(instant);
        int year = calendar.get(Calendar.YEAR);
        return LocalDateTime.of(
                calendar.get(Calendar.ERA) == GregorianCalendar.AD ? year : 1 - year,
                calendar.get(Calendar.MONTH) + 1,
                calendar.get(Calendar.DAY_OF_MONTH),
                calendar.get(Calendar.HOUR_OF_DAY),
                calendar.get(Calendar.MINUTE),
                calendar.get(Calendar.SECOND),
                instant instanceof Timestamp precise
                        ? precise.getNanos()
                        : calendar.get(Calendar.MILLISECOND) * 1_000_000);
    }

    private long instantOf(long wallMillis) {
        if (wallMillis >= FIRST_GREGORIAN_MILLIS) {
            // Away from a change of offset, which is nearly always, the costly calendar is not needed.
            int offset = zone.getOffset(wallMillis + MILLIS_PER_DAY);
            if (zone.getOffset(wallMillis - offset) == offset) {
                return wallMillis - offset;
            }
        }
        LocalDateTime wall = Values.toDateTime(wallMillis * 1_000);
        Calendar calendar = new GregorianCalendar(zone);
        calendar.set(Calendar.ERA, wall.getYear() > 0 ? GregorianCalendar.AD : GregorianCalendar.BC);
        calendar.set(wall.get(ChronoField.YEAR_OF_ERA), wall.getMonthValue() - 1, wall.getDayOfMonth());
        calendar.set(Calendar.HOUR_OF_DAY, wall.getHour());
        calendar.set(Calendar.MINUTE, wall.getMinute());
        calendar.set(Calendar.SECOND, wall.getSecond());
        calendar.set(Calendar.MILLISECOND, wall.get(ChronoField.MILLI_OF_SECOND));
        return calendar.getTimeInMillis();
    }
}
