package io.sluice.exec;

import io.sluice.column.Batch;
import java.util.List;
import java.util.function.UnaryOperator;

/** Takes in one thread's share of a {@link Source}. */
public interface Sink {
    /**
     * Takes a batch, which lasts only for the call.
     *
     * @param position a number for the batch's first row; the next rows have the next numbers. Positions rise with the
     *     order of the source's rows, but have gaps.
     */
    void accept(Batch batch, long position);

    /** Called on the same thread after its last batch, if nothing failed. */
    default void finish() {}

    /** About how much memory this sink holds until it is finished. See {@link MorselCursor#bufferBytes}. */
    default long bufferBytes() {
        return 0;
    }

    /** A sink that changes each batch and hands it to this one. */
    default Sink after(UnaryOperator<Batch> change) {
        return new Sink() {
            @Override
            public void accept(Batch batch, long position) {
                Sink.this.accept(change.apply(batch), position);
            }

            @Override
            public void finish() {
                Sink.this.finish();
            }

            @Override
            public long bufferBytes() {
                return Sink.this.bufferBytes();
            }
        };
    }

    /** A sink that hands each batch to several. */
    static Sink all(List<Sink> sinks) {
        return new Sink() {
            @Override
            public void accept(Batch batch, long position) {
                sinks.forEach(sink -> sink.accept(batch, position));
            }

            @Override
            public void finish() {
                sinks.forEach(Sink::finish);
            }

            @Override
            public long bufferBytes() {
                return sinks.stream().mapToLong(Sink::bufferBytes).sum();
            }
        };
    }
}
