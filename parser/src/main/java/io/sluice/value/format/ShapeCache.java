package io.sluice.value.format;

import static io.sluice.column.Hashing.GOLDEN_RATIO;

import io.sluice.column.Bytes;
import io.sluice.value.format.LongColumnFormat.Reader;
import io.sluice.value.text.Digits;
import io.sluice.value.text.SwarLoops;
import org.jspecify.annotations.Nullable;

/**
 * Caches a reader for each shape of field. A shape is a field's bytes with every digit replaced by zero, such as
 * {@code $0,000.00}. A column has few shapes, so the slow scanner runs once for each shape and not for each value.
 */
final class ShapeCache {
    private static final int LONGEST = 4 * Long.BYTES;
    private static final int SLOT_BITS = 8;
    private static final int SLOTS = 1 << SLOT_BITS;

    /** One shape, and how to read it once that is known. */
    static final class Shape {
        private final long first;
        private final long second;
        private final long third;
        private final long fourth;
        private final int length;

        boolean isNew = true;

        @Nullable
        Reader reader;

        private Shape(long first, long second, long third, long fourth, int length) {
            this.first = first;
            this.second = second;
            this.third = third;
            this.fourth = fourth;
            this.length = length;
        }
    }

    private final @Nullable Shape[] slots = new Shape[SLOTS];
    private int count;

    /** Returns the shape of a field, or null if the field is too long or the cache is full. */
    @Nullable
    Shape of(byte[] bytes, int from, int to) {
        int length = to - from;
        if (length > LONGEST) {
            return null;
        }
        long first = word(bytes, from, length);
        long second = word(bytes, from + Long.BYTES, length - Long.BYTES);
        long third = 0;
        long fourth = 0;
        if (length > LONGEST / 2) {
            third = word(bytes, from + 2 * Long.BYTES, length - 2 * Long.BYTES);
            fourth = word(bytes, from + 3 * Long.BYTES, length - 3 * Long.BYTES);
        }
        long mixed = first + Long.rotateLeft(second, 13) + Long.rotateLeft(third, 26) + Long.rotateLeft(fourth, 39);
        int slot = (int) (((mixed + length) * GOLDEN_RATIO) >>> (Long.SIZE - SLOT_BITS));
        for (Shape shape = slots[slot]; shape != null; shape = slots[slot]) {
            if (((shape.first ^ first) | (shape.second ^ second) | (shape.third ^ third) | (shape.fourth ^ fourth)) == 0
                    && shape.length == length) {
                return shape;
            }
            slot = (slot + 1) % SLOTS;
        }
        if (count < SLOTS / 2) {
            count++;
            slots[slot] = new Shape(first, second, third, fourth, length);
        }
        return slots[slot];
    }

    /** Returns one word of a shape, in which the digits and the bytes past the field are zero. */
    private static long word(byte[] bytes, int from, int length) {
        long values = Bytes.getLong(bytes, from) ^ Digits.ZEROS;
        long others = (Digits.nonDigits(values) >>> 7) * 0xFF;
        return values & others & SwarLoops.firstBytes(length);
    }
}
