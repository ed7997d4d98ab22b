package io.sluice.value.format;

import io.sluice.column.DataType;
import io.sluice.column.Vector;
import io.sluice.scan.Fields;
import org.jspecify.annotations.Nullable;

/**
 * Converts the fields of one column of one file to values. A format is immutable, equal by value, and safe to share
 * among threads.
 *
 * <p>A field that a format refuses is called a misfit. An inferred format refuses every value that would have changed
 * the inference, so reading all rows without a misfit proves that the type is right. A declared format accepts any
 * spelling of a value that its type holds exactly.
 */
public interface ColumnFormat {
    /** What {@link #read} returns if every field fits. */
    int ALL_FIT = -1;

    DataType type();

    /** The spelling in a few words, such as {@code "day first"}. It names the decimal mark or the order of dates. */
    String description();

    /**
     * Resets a vector of this format's type to the values of the fields. Text points into their buffer.
     *
     * @return the first field that does not fit, or {@link #ALL_FIT}. The rows from that one on are not set.
     */
    int read(Fields fields, Vector target);

    /** Why a field that does not fit can be read in two ways, or null if it cannot. */
    default TextCause.@Nullable Reason ambiguity(Fields fields, int field) {
        return null;
    }

    /** Continues {@link #read} at field {@code first}, after a misfit. Returns the next misfit, or {@link #ALL_FIT}. */
    int readFrom(Fields fields, int first, Vector target);
}
