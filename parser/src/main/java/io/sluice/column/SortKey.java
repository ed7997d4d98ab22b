package io.sluice.column;

import java.util.List;

/** A column to order rows by. {@code nullsFirst} applies to the final order, whether ascending or descending. */
public record SortKey(int column, boolean descending, boolean nullsFirst) {
    /** Ascending, with nulls last. */
    public static SortKey ascending(int column) {
        return new SortKey(column, false, false);
    }

    public SortKey reversed() {
        return new SortKey(column, !descending, !nullsFirst);
    }

    /** Returns this key for a batch of just the given columns, which include its own. */
    public SortKey among(List<Integer> columns) {
        return new SortKey(columns.indexOf(column), descending, nullsFirst);
    }

    /** Orders two values of this key's column. */
    public int compare(Vector left, int leftRow, Vector right, int rightRow) {
        boolean leftNull = left.isNull(leftRow);
        boolean rightNull = right.isNull(rightRow);
        if (leftNull || rightNull) {
            return nullsFirst ? Boolean.compare(rightNull, leftNull) : Boolean.compare(leftNull, rightNull);
        }
        int order = left.compare(leftRow, right, rightRow);
        return descending ? -order : order;
    }

    /** Orders two rows by several keys. */
    public static int compare(List<SortKey> keys, Batch left, int leftRow, Batch right, int rightRow) {
        for (int i = 0; i < keys.size(); i++) {
            SortKey key = keys.get(i);
            int order = key.compare(left.column(key.column), leftRow, right.column(key.column), rightRow);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    @Override
    public String toString() {
        return "$" + column + (descending ? " DESC" : "") + (nullsFirst ? " NULLS FIRST" : "");
    }
}
