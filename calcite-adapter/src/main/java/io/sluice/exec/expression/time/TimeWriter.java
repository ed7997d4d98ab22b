package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_DAY;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.DataType;
import io.sluice.column.DataType.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes dates, times and timestamps in a format, and caches the texts that it wrote. Not for several threads. */
public final class TimeWriter {
    /** Eleven years of days. */
    private static final int MOST_CACHED = 1 << 12;

    private static final int LONGEST_CACHED = 64;

    private final List<FormatPart> parts;
    private final long microsPerUnit;
    /** The text stays the same for periods this long, so most rows find theirs in the cache. */
    private final long periodMicros;

    private final StringBuilder pending = new StringBuilder();
    private long[] periods = new long[1];
    private byte[] @Nullable [] texts = new byte[1][];
    private int cached;

    /** For values of the given type. */
    public TimeWriter(TimeFormat format, DataType type) {
        parts = format.parts();
        microsPerUnit = type.kind() == Kind.DATE ? MICROS_PER_DAY : 1;
        long shortest = MICROS_PER_DAY;
        for (FormatPart part : parts) {
            FormatField field = part.field();
            if (field != null) {
                if (field.isOfDate() && type.kind() == Kind.TIME) {
                    throw format.refusal("a TIME has no " + part.spelling());
                }
                shortest = Math.min(shortest, field.periodMicros());
            }
        }
        periodMicros = shortest;
    }

    /** The text of a value as a vector holds it, in UTF-8. The result must not be changed. */
    public byte[] write(long word) {
        long timestamp = word * microsPerUnit;
        long period = Math.floorDiv(timestamp, periodMicros);
        int slot = (int) period & (periods.length - 1);
        byte[] text = texts[slot];
        if (text != null && periods[slot] == period) {
            return text;
        }
        long days = Math.floorDiv(timestamp, MICROS_PER_DAY);
        pending.setLength(0);
        for (FormatPart part : parts) {
            FormatField field = part.field();
            if (field == null) {
                pending.append(part.spelling());
            } else {
                part.write(field.valueAt(days, timestamp - days * MICROS_PER_DAY), pending);
            }
        }
        text = pending.toString().getBytes(UTF_8);
        if (text.length <= LONGEST_CACHED) {
            cache(period, text);
        }
        return text;
    }

    /** The cache grows with use, since a format may differ from row to row. */
    private void cache(long period, byte[] text) {
        if (periods.length < MOST_CACHED && ++cached > periods.length) {
            periods = new long[4 * periods.length];
            texts = new byte[periods.length][];
        }
        int slot = (int) period & (periods.length - 1);
        periods[slot] = period;
        texts[slot] = text;
    }
}
