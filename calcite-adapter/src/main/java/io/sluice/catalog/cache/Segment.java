package io.sluice.catalog.cache;

import io.sluice.column.LongVector;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.exec.expression.predicate.Restriction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values of one column in one chunk, of which there is at least one. Immutable. */
abstract sealed class Segment permits DictionarySegment, PackedSegment, PlainSegment {
    /** About what the objects of a segment take, their arrays' contents aside. */
    private static final int OVERHEAD = 400;

    final int size;
    final int nullCount;

    /** The least and the greatest value; no rows if all are NULL. */
    final Vector bounds;

    /** Whether no value is NULL, and none is less than the one before. */
    final boolean ascending;

    final boolean descending;

    /** One bit a row; empty if none is set. */
    private final long[] nulls;

    /** Each of the values must occur in {@code distinct}, which is searched for the bounds. */
    Segment(Vector values, Vector distinct) {
        size = values.size();
        nulls = new long[values.mayHaveNulls() ? (size + 63) >>> 6 : 0];
        Arrays.setAll(nulls, values::nullWord);
        nullCount = Arrays.stream(nulls).mapToInt(Long::bitCount).sum();
        ascending = nullCount == 0 && isSorted(values, 1);
        descending = nullCount == 0 && isSorted(values, -1);
        bounds = Vector.create(values.type());
        if (ascending) {
            bounds.append(values, new int[] {0, size - 1}, 0, 2);
        } else if (nullCount < size) {
            bounds.append(distinct, extremes(distinct), 0, 2);
        }
    }

    /** A copy of some values, in the most compact form that suits them. */
    static Segment of(Vector values) {
        if (values instanceof LongVector longs) {
            return longs.isWide() ? new PlainSegment(values) : PackedSegment.of(longs);
        }
        Segment coded = DictionarySegment.tryOf((StringVector) values);
        return coded != null ? coded : new PlainSegment(values);
    }

    /** Fills the target with the rows {@code rows[0..count)}, or with all if that is null. It may share bytes. */
    abstract void read(int @Nullable [] rows, int count, Vector target);

    /** False if the bounds show that no value passes. */
    final boolean mayMeet(Restriction restriction) {
        return nullCount < size && restriction.overlaps(bounds, 0, 1);
    }

    final long bytes() {
        return OVERHEAD + (long) nulls.length * Long.BYTES + bounds.retainedBytes() + valueBytes();
    }

    abstract long valueBytes();

    /** Sets the NULLs of the target, for the forms whose values do not tell which rows are NULL. */
    final void markNulls(int @Nullable [] rows, int count, Vector target) {
        if (rows == null) {
            for (int index = 0; index < nulls.length; index++) {
                for (long word = nulls[index]; word != 0; word &= word - 1) {
                    target.setNull((index << 6) + Long.numberOfTrailingZeros(word));
                }
            }
        } else if (nullCount > 0) {
            for (int i = 0; i < count; i++) {
                if ((nulls[rows[i] >>> 6] >>> rows[i] & 1) != 0) {
                    target.setNull(i);
                }
            }
        }
    }

    private static boolean isSorted(Vector values, int direction) {
        for (int row = 1; row < values.size(); row++) {
            if (direction * values.compare(row - 1, values, row) > 0) {
                return false;
            }
        }
        return true;
    }

    private static int[] extremes(Vector values) {
        int least = -1;
        int greatest = -1;
        for (int row = 0; row < values.size(); row++) {
            if (values.isNull(row)) {
                continue;
            }
            if (least < 0) {
                least = row;
                greatest = row;
            } else if (values.compare(row, values, least) < 0) {
                least = row;
            } else if (values.compare(row, values, greatest) > 0) {
                greatest = row;
            }
        }
        return new int[] {least, greatest};
    }
}
