package io.sluice.value;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.scan.Fields;

/** A format of any type but text: a tight loop over the usual spelling, which leaves all others to a slower reader. */
interface WordFormat extends ColumnFormat {
    /** Reads any spelling that the format takes. Not for several threads. */
    interface Reader {
        boolean read(byte[] bytes, int from, int to, LongVector target, int row);
    }

    Spellings spellings();

    /** Reads fields from {@code first} on while they have the usual spelling, and returns the first that has not. */
    int readUsual(Fields fields, int first, long[] values);

    Reader newReader();

    @Override
    default int readFrom(Fields fields, int first, Vector target) {
        LongVector longs = (LongVector) target;
        NullSpellings nulls = spellings().nulls();
        Reader reader = null;
        Cursor text = new Cursor();
        int count = fields.count();
        int field = readUsual(fields, first, longs.values());
        for (; field < count; field = readUsual(fields, field + 1, longs.values())) {
            int start = fields.start(field);
            int end = fields.end(field);
            if (start == end || nulls.isNull(text.over(fields.bytes(), start, end))) {
                target.setNull(field);
                continue;
            }
            reader = reader == null ? newReader() : reader;
            if (!reader.read(fields.bytes(), text.at, text.end, longs, field)) {
                break;
            }
        }
        nulls.applyConfigured(fields, first, field, target);
        return field < count ? field : ALL_FIT;
    }
}
