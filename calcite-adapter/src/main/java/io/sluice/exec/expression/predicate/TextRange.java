package io.sluice.exec.expression.predicate;

import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.Views;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Comparison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A range of text. One pass without branches tests the views; bytes are read only where those do not decide. */
final class TextRange extends Range {
    private static final long AFTER_ALL_PREFIXES = 1L << 32;

    private final @Nullable StringVector point;
    private final Side low;
    private final Side high;

    /** One end of the range. A value passes if the sign of its comparison with the limit, times {@code inward}, is at least {@code margin}. */
    private record Side(StringVector limit, long prefix, int inward, int margin) {
        static Side open(long prefix) {
            return new Side(new StringVector(), prefix, 0, 0);
        }

        static Side of(Bound bound, int inward) {
            StringVector limit = (StringVector) bound.constant().vector();
            return new Side(limit, Views.orderedPrefix(limit.head(0)), inward, bound.isInclusive() ? 0 : 1);
        }

        boolean excludes(Vector values, int row) {
            return inward != 0 && inward * values.compare(row, limit, 0) < margin;
        }

        /** For a row whose prefix is not outside the range. */
        boolean admits(StringVector values, int row) {
            return Views.orderedPrefix(values.head(row)) != prefix || inward * values.compare(row, limit, 0) >= margin;
        }
    }

    TextRange(List<Bound> bounds) {
        super(bounds);
        Side from = Side.open(-1);
        Side to = Side.open(AFTER_ALL_PREFIXES);
        for (Bound bound : bounds) {
            from = bound.limitsBelow() ? Side.of(bound, 1) : from;
            to = bound.limitsAbove() ? Side.of(bound, -1) : to;
        }
        low = from;
        high = to;
        point = bounds.getFirst().comparison() == Comparison.EQUAL ? from.limit() : null;
    }

    @Override
    public int cost() {
        return point != null ? Call.CHEAP : 2 * Call.CHEAP;
    }

    @Override
    public int select(Vector values, int[] rows) {
        StringVector strings = (StringVector) values;
        return point != null ? selectEqual(strings, point, rows) : selectBetween(strings, rows);
    }

    @Override
    public int locate(Vector values, int row) {
        return low.excludes(values, row) ? -1 : high.excludes(values, row) ? 1 : 0;
    }

    private static int selectEqual(StringVector values, StringVector wanted, int[] rows) {
        long[] views = values.views();
        long head = wanted.head(0);
        long tail = wanted.tail(0);
        long tailMask = Views.isInline(head) ? -1 : 0;
        int size = values.size();
        int count = 0;
        for (int row = 0; row < size; row++) {
            rows[count] = row;
            count += Bits.isZero((views[2 * row] ^ head) | ((views[2 * row + 1] ^ tail) & tailMask));
        }
        if (Views.isInline(head)) {
            return count;
        }
        // Long values that are alike, such as URLs and ids, mostly differ in their last bytes.
        int lastWord = Views.length(head) - Long.BYTES;
        long ending = wanted.word(0, lastWord);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (values.word(rows[i], lastWord) == ending && values.equalAt(rows[i], wanted, 0)) {
                rows[kept++] = rows[i];
            }
        }
        return kept;
    }

    private int selectBetween(StringVector values, int[] rows) {
        long first = low.prefix();
        long last = high.prefix();
        long[] views = values.views();
        int size = values.size();
        int count = 0;
        for (int row = 0; row < size; row++) {
            long prefix = Views.orderedPrefix(views[2 * row]);
            rows[count] = row;
            count += (int) (~((prefix - first) | (last - prefix)) >>> 63);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (low.admits(values, rows[i]) && high.admits(values, rows[i])) {
                rows[kept++] = rows[i];
            }
        }
        return kept;
    }
}
