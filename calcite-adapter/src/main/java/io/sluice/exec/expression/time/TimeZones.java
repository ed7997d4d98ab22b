package io.sluice.exec.expression.time;

import static io.sluice.column.Values.MICROS_PER_SECOND;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.KernelCall;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Map;

/** AT TIME ZONE: between instants and what the clocks of a zone show. */
public final class TimeZones {
    /** Offsets such as +02 are left out, since databases disagree about their sign. */
    private static final Map<String, String> NAMES = ImmutableSortedMap.copyOf(
            Maps.toMap(ZoneId.getAvailableZoneIds(), name -> name), String.CASE_INSENSITIVE_ORDER);

    private TimeZones() {}

    /** Gives a timestamp with a time zone for one without, and the reverse. */
    public static Expression convert(CallNotation notation, Expression zone, Expression timestamp) {
        boolean local = timestamp.type().equals(DataType.TIMESTAMP);
        DataType type = local ? DataType.TIMESTAMP_WITH_TIME_ZONE : DataType.TIMESTAMP;
        return KernelCall.byRow(notation, type, List.of(zone, timestamp), row -> {
            ZoneRules rules = row.compiled(0, TimeZones::rules);
            long seconds = Math.floorDiv(row.getLong(1), MICROS_PER_SECOND);
            long shift = local
                    ? -offsetOfLocal(rules, seconds).getTotalSeconds()
                    : rules.getOffset(Instant.ofEpochSecond(seconds)).getTotalSeconds();
            row.setLong(Math.addExact(row.getLong(1), shift * MICROS_PER_SECOND));
        });
    }

    /** A time that the clocks skip, or show twice, is the later of the instants that it could mean. */
    private static ZoneOffset offsetOfLocal(ZoneRules rules, long seconds) {
        LocalDateTime time = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
        ZoneOffsetTransition change = rules.getTransition(time);
        return change != null && change.isOverlap() ? change.getOffsetAfter() : rules.getOffset(time);
    }

    private static ZoneRules rules(String zone) {
        String name = NAMES.get(zone);
        if (name == null) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT,
                    "There is no time zone '" + zone + "'. Write a name such as 'UTC' or 'America/New_York'.");
        }
        return ZoneId.of(name).getRules();
    }
}
