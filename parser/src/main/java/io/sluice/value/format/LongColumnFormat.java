package io.sluice.value.format;

import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.scan.Fields;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The format of any type that is stored in a {@link LongVector}, which is every type but text. A fast loop reads the
 * usual spelling, and a {@link FallbackReader} the fields that are left.
 */
interface LongColumnFormat extends ColumnFormat {
    /** Reads one field in any spelling that the format accepts. An instance serves one thread. */
    interface Reader {
        boolean read(byte[] bytes, int from, int to, LongVector target, int row);

        /**
         * Returns a quicker reader for fields that differ from the one just read only in their digits, or null if there
         * is none. That reader may refuse any field.
         */
        default @Nullable Reader forShape(byte[] bytes, int from, int to) {
            return null;
        }
    }

    Spellings spellings();

    /** Reads the fields that have the usual spelling, and tells whether all do. The others become {@code UNPARSED}. */
    boolean readUsual(Fields fields, long[] values);

    Reader newReader();

    /** Marks all fields as UNPARSED. It implements {@link #readUsual} for formats that have no fast loop. */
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
