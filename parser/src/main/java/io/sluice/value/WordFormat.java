package io.sluice.value;

import static io.sluice.value.PlainNumbers.OTHER;

import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.scan.Fields;
import java.util.Arrays;

/** A format of any type but text: a tight loop over the usual spelling, which leaves all others to a slower reader. */
interface WordFormat extends ColumnFormat {
    /** Reads any spelling that the format takes. Not for several threads. */
    interface Reader {
        boolean read(byte[] bytes, int from, int to, LongVector target, int row);
    }

    Spellings spellings();

    /** Reads the fields that have the usual spelling, and tells whether all do. The others become {@code OTHER}. */
    boolean readUsual(Fields fields, long[] values);

    Reader newReader();

    /** What {@link #readUsual} does in a format that has no usual spelling. */
    default boolean noneUsual(Fields fields, long[] values) {
        Arrays.fill(values, 0, fields.count(), OTHER);
        return false;
    }

    @Override
    default int read(Fields fields, Vector target) {
        target.reset(fields.count());
        if (!readUsual(fields, ((LongVector) target).values())) {
            return readFrom(fields, 0, target);
        }
        spellings().nulls().applyConfigured(fields, 0, fields.count(), target);
        return ALL_FIT;
    }

    @Override
    default int readFrom(Fields fields, int first, Vector target) {
        LongVector longs = (LongVector) target;
        long[] values = longs.values();
        NullSpellings nulls = spellings().nulls();
        Reader reader = null;
        Cursor text = new Cursor();
        int count = fields.count();
        int field = nextOther(values, first, count);
        for (; field < count; field = nextOther(values, field + 1, count)) {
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

    private static int nextOther(long[] values, int first, int count) {
        for (int field = first; field < count; field++) {
            if (values[field] == OTHER) {
                return field;
            }
        }
        return count;
    }
}
