package io.sluice.value.format;

import io.sluice.column.DataType;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.Views;
import io.sluice.scan.Fields;
import io.sluice.value.text.TextCursor;

/**
 * The format of a text column. Every field fits it.
 *
 * @param padded whether the column is padded to one width, so that the spaces around its values are padding to be
 *     dropped
 */
public record TextFormat(Spellings spellings, boolean padded) implements ColumnFormat {
    /** The first word of the {@linkplain Views string view} of {@code \N}. */
    private static final long BACKSLASH_N = (long) ('N' << 8 | '\\') << 32 | 2;

    @Override
    public DataType type() {
        return DataType.VARCHAR;
    }

    @Override
    public String description() {
        return padded ? "padded to one width" : "as spelled";
    }

    @Override
    public int read(Fields fields, Vector target) {
        StringVector strings = (StringVector) target;
        int shortest = fields.toViews(strings);
        if (padded) {
            trim(fields, strings);
        }
        long[] views = strings.views();
        int count = fields.count();
        for (int first = firstCandidate(views, count, padded ? 0 : shortest); first < count; first += Long.SIZE) {
            // Collect possible NULLs in a bit mask, because a branch would often be mispredicted on scattered ones.
            long candidates = 0;
            for (int field = first; field < Math.min(count, first + Long.SIZE); field++) {
                candidates |= (isZero(views[2 * field]) | isZero(views[2 * field] ^ BACKSLASH_N)) << (field - first);
            }
            for (; candidates != 0; candidates &= candidates - 1) {
                int field = first + Long.numberOfTrailingZeros(candidates);
                if (!fields.isQuoted(field)) {
                    strings.setNull(field);
                }
            }
        }
        spellings.nulls().applyConfigured(fields, 0, count, target);
        return ALL_FIT;
    }

    @Override
    public int readFrom(Fields fields, int first, Vector target) {
        return read(fields, target);
    }

    /** Returns the first field that may be NULL: no earlier one is empty or {@code \N}. */
    private static int firstCandidate(long[] views, int count, int shortest) {
        if (shortest == 0 || shortest > Views.length(BACKSLASH_N)) {
            return shortest == 0 ? 0 : count;
        }
        for (int field = 0; field < count; field++) {
            if (views[2 * field] == BACKSLASH_N) {
                return field;
            }
        }
        return count;
    }

    private static long isZero(long word) {
        return ((word - 1) & ~word) >>> 63;
    }

    private void trim(Fields fields, StringVector strings) {
        byte[] bytes = fields.bytes();
        int buffer = strings.borrow(bytes);
        TextCursor text = new TextCursor();
        for (int field = 0; field < fields.count(); field++) {
            if (!fields.isQuoted(field)) {
                text.over(bytes, fields.start(field), fields.end(field));
                boolean isNull = spellings.nulls().isConfigured(bytes, text.at, text.end);
                strings.point(field, bytes, buffer, text.at, isNull ? 0 : text.end - text.at);
            }
        }
    }
}
