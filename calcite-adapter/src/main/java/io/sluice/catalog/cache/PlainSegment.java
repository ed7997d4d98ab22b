package io.sluice.catalog.cache;

import io.sluice.column.Vector;
import org.jspecify.annotations.Nullable;

/** A compact copy of the vector itself: strings that seldom repeat, and decimals past 64 bits. */
final class PlainSegment extends Segment {
    private final Vector copy;

    PlainSegment(Vector values) {
        super(values, values);
        copy = Vector.create(values.type());
        copy.append(values);
    }

    @Override
    void read(int @Nullable [] rows, int count, Vector target) {
        if (rows == null) {
            target.slice(copy, 0, count);
        } else {
            target.gather(copy, rows, count);
        }
    }

    @Override
    long valueBytes() {
        return copy.retainedBytes();
    }
}
