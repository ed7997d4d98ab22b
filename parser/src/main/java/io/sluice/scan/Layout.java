package io.sluice.scan;

/**
 * Where the table lies in a file, and what its rows look like.
 *
 * @param columns the fields that a row should have
 * @param spareFields how many more it may have if they are empty: a trailing separator, unused spreadsheet columns
 * @param skipEmptyRows whether rows of bare separators are left out, rather than read as all NULL
 * @param start the offset at which the line after the header starts
 * @param end the offset at which the rows end, or {@link ByteSource#UNKNOWN} for the end of the input
 * @param typicalRecordBytes a rough length of a row, which sizes the chunks
 */
public record Layout(
        Dialect dialect,
        int columns,
        int spareFields,
        boolean skipEmptyRows,
        long start,
        long end,
        int typicalRecordBytes) {
    /** Rows of exactly that many columns, from an offset to the end of the input. */
    public static Layout of(Dialect dialect, int columns, long start) {
        return new Layout(dialect, columns, 0, false, start, ByteSource.UNKNOWN, 0);
    }

    /** Returns this layout for another range of offsets. */
    public Layout between(long from, long to) {
        return new Layout(dialect, columns, spareFields, skipEmptyRows, from, to, typicalRecordBytes);
    }
}
