package io.sluice.exec.expression.text;

import io.sluice.column.Slice;
import io.sluice.exec.expression.core.RowKernel;
import java.util.Arrays;

/** Functions that measure text or look for one text in another. The text searched is always the first argument. */
public final class TextSearch {
    private TextSearch() {}

    public static void length(RowKernel row) {
        Slice text = row.getText(0);
        row.setLong(Utf8.count(text.bytes(), text.offset(), text.end()));
    }

    public static void firstCodePoint(RowKernel row) {
        Slice text = row.getText(0);
        row.setLong(text.length() == 0 ? 0 : Utf8.decode(text.bytes(), text.offset()));
    }

    /** The position of a part, from 1, or 0. A third argument is the position at which to start looking. */
    public static void position(RowKernel row) {
        Slice text = row.getText(0);
        long start = row.argumentCount() > 2 ? row.getLong(2) : 1;
        int from = Utf8.skip(text.bytes(), text.offset(), text.end(), Math.max(start, 1) - 1);
        int found = Utf8.indexOf(text.bytes(), from, text.end(), row.getText(1));
        long position = found < 0 ? 0 : Utf8.count(text.bytes(), text.offset(), found) + 1;
        row.setLong(start < 1 || position < start ? 0 : position);
    }

    public static void contains(RowKernel row) {
        Slice text = row.getText(0);
        row.setBoolean(Utf8.indexOf(text.bytes(), text.offset(), text.end(), row.getText(1)) >= 0);
    }

    public static void startsWith(RowKernel row) {
        Slice text = row.getText(0);
        row.setBoolean(hasAt(text, text.offset(), row.getText(1)));
    }

    public static void endsWith(RowKernel row) {
        Slice text = row.getText(0);
        Slice part = row.getText(1);
        row.setBoolean(hasAt(text, text.end() - part.length(), part));
    }

    /** The first argument's place, from 1, in the second, which is a list with commas; or 0. */
    public static void findInSet(RowKernel row) {
        String list = row.getString(1);
        row.setLong(list.isEmpty() ? 0 : Arrays.asList(list.split(",", -1)).indexOf(row.getString(0)) + 1);
    }

    private static boolean hasAt(Slice text, int at, Slice part) {
        return part.length() <= text.length()
                && Arrays.equals(text.bytes(), at, at + part.length(), part.bytes(), part.offset(), part.end());
    }
}
