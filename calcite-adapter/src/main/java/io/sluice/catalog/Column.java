package io.sluice.catalog;

import io.sluice.column.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table. Any column may hold NULL.
 *
 * @param hidden whether {@code *} and metadata leave it out, as they do {@code _file} and {@code _line}
 * @param doubt why the column is text although it looks like numbers or dates, if it does
 */
public record Column(
        String name,
        DataType type,
        boolean hidden,
        @Nullable Doubt doubt) {
    public Column(String name, DataType type) {
        this(name, type, false, null);
    }

    /** What kept a column text. */
    public interface Doubt {
        /** Whether its order as text may differ from that of what it looks like. Not so for codes of one length. */
        boolean misleads();

        /** Whether CAST reads the other values as they are meant. It does not know a decimal comma, for one. */
        boolean isCastable();

        /**
         * Whole sentences that name the column, the value, its file and line, and the mend. The first call reads the
         * file up to that line.
         */
        String explanation();

        /** A sentence that names just the value, and reads nothing. */
        String summary();
    }
}
