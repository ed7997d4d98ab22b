package io.sluice.value.format;

import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.scan.Fields;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A format of any type but text: a tight loop over the usual spelling, which leaves all others to a slower reader. */
interface LongColumnFormat extends ColumnFormat {
    /** Reads any spelling that the format takes. Not for several threads. */
    interface Reader {
        boolean read(byte[] bytes, int from, int to, LongVector target, int row);

        /**
         * A quicker reader for fields that differ only in their digits from this one, which was just read. It may refuse
         * any of them.
         */
        default @Nullable Reader forShape(byte[] bytes, int from, int to) {
            return null;
        }
    }

    Spellings spellings();

    /** Reads the fields that have the usual spelling, and tells whether all do. The others become {@code UNPARSED}. */
    boolean readUsual(Fields fields, long[] values);

    Reader newReader();

    /** What {@link #readUsual} does in a format that has no usual spelling. */
    default boolean noneUsual(Fields fields, long[] values) {
        Arrays.fill(values, 0, fields.count(), UNPARSED);
        return false;
    }

    @Override
    default int read(Fields fields, Vector target) {
        target.reset(fields.count());
        long[] values = ((LongVector) target).values();
        if (type().kind() != DataType.Kind.BOOLEAN && SparseFields.areMany(fields)) {
            SparseFields.readBetween(fields, this, values);
        } else if (readUsual(fields, values)) {
            spellings().nulls().applyConfigured(fields, 0, fields.count(), target);
            return ALL_FIT;
        }
        return readFrom(fields, 0, target);
    }

    @Override
    default int readFrom(Fields fields, int first, Vector target) {
        int misfit = new FallbackReader(this).read(fields, first, (LongVector) target);
        spellings().nulls().applyConfigured(fields, first, misfit, target);
        return misfit < fields.count() ? misfit : ALL_FIT;
    }
}
