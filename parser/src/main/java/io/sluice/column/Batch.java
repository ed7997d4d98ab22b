package io.sluice.column;

/**
 * A group of rows, stored column by column. A column may be produced only when it is first asked for, and then only for
 * the rows that are asked for: this is how a filter, a join or a top-N spares the scan from converting what it would
 * discard.
 *
 * <p>A batch and its vectors belong to whoever made it. They are read-only to others, and last until the maker's next
 * batch.
 */
public interface Batch {
    /** The number of rows that operators aim for in a batch. A batch may have any number. */
    int PREFERRED_ROWS = 2048;

    int size();

    /** The number of columns. */
    int width();

    /** All {@link #size()} values of a column. */
    Vector column(int column);

    /** Fills the target with the rows {@code rows[0..count)} of a column. Rows may repeat and come in any order. */
    default void gather(int column, int[] rows, int count, Vector target) {
        target.gather(column(column), rows, count);
    }
}
