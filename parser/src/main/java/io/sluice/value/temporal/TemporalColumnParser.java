package io.sluice.value.temporal;

import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.scan.Fields;
import io.sluice.value.text.Digits;

/** Parses a column of dates or times, in a loop for the spelling that its first value has. */
public record TemporalColumnParser(Fields fields, DataType.Kind kind, DateOrder order) {
    /** Writes the values, and tells whether none came out as {@link Digits#UNPARSED}. */
    public boolean parse(long[] values) {
        if (kind != DataType.Kind.TIMESTAMP_WITH_TIME_ZONE && !startsWithIso()) {
            return parseAsSheet(values);
        }
        return switch (kind) {
            case DATE, TIME -> parseDatesOrTimes(values);
            default -> parseTimestamps(values);
        };
    }

    private boolean startsWithIso() {
        for (int field = 0; field < fields.count(); field++) {
            if (Digits.isDigit(fields.bytes()[fields.start(field)])) {
                return IsoTimes.parse(kind, fields.bytes(), fields.start(field), fields.end(field)) != UNPARSED;
            }
        }
        return true;
    }

    private boolean parseAsSheet(long[] values) {
        byte[] bytes = fields.bytes();
        boolean allUsual = true;
        for (int field = 0; field < fields.count(); field++) {
            allUsual &= set(
                    values, field, SpreadsheetTimes.parse(kind, order, bytes, fields.start(field), fields.end(field)));
        }
        return allUsual;
    }

    private boolean parseDatesOrTimes(long[] values) {
        boolean dates = kind == DataType.Kind.DATE;
        byte[] bytes = fields.bytes();
        boolean allUsual = true;
        for (int field = 0; field < fields.count(); field++) {
            int from = fields.start(field);
            int to = fields.end(field);
            allUsual &= set(values, field, dates ? IsoTimes.date(bytes, from, to) : IsoTimes.time(bytes, from, to));
        }
        return allUsual;
    }

    /** Most files are in order of time, so a date is parsed only if it differs from the one before. */
    private boolean parseTimestamps(long[] values) {
        byte[] bytes = fields.bytes();
        boolean allUsual = true;
        long knownStart = 0;
        long knownEnd = 0;
        long days = UNPARSED;
        for (int field = 0; field < fields.count(); field++) {
            int from = fields.start(field);
            long end = Bytes.getLong(bytes, from + IsoTimes.DATE_LENGTH - Long.BYTES);
            long start = Bytes.getLong(bytes, from);
            if (((start ^ knownStart) | (end ^ knownEnd)) != 0) {
                knownStart = start;
                knownEnd = end;
                days = IsoTimes.date(bytes, from);
            }
            allUsual &= set(values, field, IsoTimes.withTime(kind, days, bytes, from, fields.end(field)));
        }
        return allUsual;
    }

    private static boolean set(long[] values, int field, long value) {
        values[field] = value;
        return value != UNPARSED;
    }
}
