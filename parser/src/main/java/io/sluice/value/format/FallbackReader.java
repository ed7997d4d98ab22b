package io.sluice.value.format;

import io.sluice.column.LongVector;
import io.sluice.scan.Fields;
import io.sluice.value.format.LongColumnFormat.Reader;
import io.sluice.value.format.ShapeCache.Shape;
import io.sluice.value.text.TextCursor;
import org.jspecify.annotations.Nullable;

/** Reads the fields that a format's fast loop left UNPARSED: NULLs, and values in less usual spellings. */
final class FallbackReader {
    private static final Reader NULL = (_, _, _, target, row) -> {
        target.setNull(row);
        return true;
    };

    private final NullSpellings nulls;
    private final Reader reader;
    private final ShapeCache shapes = new ShapeCache();
    private final TextCursor text = new TextCursor();

    FallbackReader(LongColumnFormat format) {
        nulls = format.spellings().nulls();
        reader = format.newReader();
    }

    /** Reads the fields from {@code first} on whose value is UNPARSED. Returns the first misfit, or their count. */
    int read(Fields fields, int first, LongVector target) {
        int count = fields.count();
        for (int from = first; from < count; from += Long.SIZE) {
            long left = others(target.values(), from, Math.min(count, from + Long.SIZE));
            for (; left != 0; left &= left - 1) {
                int field = from + Long.numberOfTrailingZeros(left);
                if (!read(fields.bytes(), fields.start(field), fields.end(field), target, field)) {
                    return field;
                }
            }
        }
        return count;
    }

    /** Returns a bit mask of the UNPARSED values in a range. It has no branch, because NULLs are scattered. */
    private static long others(long[] values, int from, int to) {
        long found = 0;
        for (int field = to - 1; field >= from; field--) {
            long value = values[field];
            found = (found << 1) | ((value & ~(value - 1)) >>> 63);
        }
        return found;
    }

    private boolean read(byte[] bytes, int from, int to, LongVector target, int row) {
        if (from == to) {
            return NULL.read(bytes, from, to, target, row);
        }
        Shape shape = nulls.haveDigits() ? null : shapes.of(bytes, from, to);
        return (shape != null && shape.reader != null && shape.reader.read(bytes, from, to, target, row))
                || takeApart(bytes, from, to, target, row, shape);
    }

    private boolean takeApart(byte[] bytes, int from, int to, LongVector target, int row, @Nullable Shape shape) {
        boolean isNull = nulls.isNull(text.over(bytes, from, to));
        if (!(isNull ? NULL : reader).read(bytes, text.at, text.end, target, row)) {
            return false;
        }
        if (shape != null && shape.isNew) {
            shape.isNew = false;
            shape.reader = isNull ? NULL : reader.forShape(bytes, from, to);
        }
        return true;
    }
}
