package io.sluice.exec.expression.text;

import io.sluice.column.Slice;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.RowKernel;
import io.sluice.exec.task.CancellationScope;

/** Functions that give a part of their first argument. */
public final class TextParts {
    private TextParts() {}

    /** A negative start counts from the end. Positions before the first use up length and give nothing. */
    public static void substring(RowKernel row) {
        Slice text = row.getText(0);
        long start = Math.max(row.getLong(1), Integer.MIN_VALUE);
        long length = row.argumentCount() > 2 ? row.getLong(2) : Long.MAX_VALUE;
        if (length < 0) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT, "SUBSTRING cannot take the negative length " + length);
        }
        long skipped = start < 0 ? Utf8.count(text.bytes(), text.offset(), text.end()) + start : start - 1;
        int from = Utf8.skip(text.bytes(), text.offset(), text.end(), skipped);
        long wanted = length + Math.min(skipped, 0);
        row.setText(
                text,
                from,
                wanted >= text.end() - from ? text.end() : Utf8.skip(text.bytes(), from, text.end(), wanted));
    }

    public static void left(RowKernel row) {
        Slice text = row.getText(0);
        long count = Math.max(row.getLong(1), Integer.MIN_VALUE);
        row.setText(text, text.offset(), count >= 0 ? afterFirst(text, count) : beforeLast(text, -count));
    }

    public static void right(RowKernel row) {
        Slice text = row.getText(0);
        long count = Math.max(row.getLong(1), Integer.MIN_VALUE);
        row.setText(text, count >= 0 ? beforeLast(text, count) : afterFirst(text, -count), text.end());
    }

    /** Removes any of the second argument's characters from one or both ends. */
    public static void trim(RowKernel row, boolean leading, boolean trailing) {
        Slice text = row.getText(0);
        Slice unwanted = row.getText(1);
        byte[] bytes = text.bytes();
        int from = text.offset();
        int to = text.end();
        int unchecked = 0;
        while (leading && from < to && isAmong(unwanted, bytes, from)) {
            unchecked = CancellationScope.afterSteps(unchecked, unwanted.length());
            from += Utf8.width(bytes[from]);
        }
        while (trailing && from < to && isAmong(unwanted, bytes, Utf8.skipBack(bytes, from, to, 1))) {
            unchecked = CancellationScope.afterSteps(unchecked, unwanted.length());
            to = Utf8.skipBack(bytes, from, to, 1);
        }
        row.setText(text, from, to);
    }

    /** A negative number counts parts from the end. An empty separator cuts nothing. */
    public static void splitPart(RowKernel row) {
        Slice text = row.getText(0);
        Slice separator = row.getText(1);
        long wanted = row.getLong(2);
        if (wanted < 0) {
            wanted += countParts(text, separator) + 1;
        }
        int from = startOfPart(text, separator, wanted);
        if (wanted < 1 || from > text.end()) {
            row.setText(text, 0, 0);
        } else {
            row.setText(text, from, endOfPart(text, from, separator));
        }
    }

    /** The text before that many separators, or after them if the count is negative and so runs from the end. */
    public static void substringIndex(RowKernel row) {
        Slice text = row.getText(0);
        Slice separator = row.getText(1);
        long count = separator.length() == 0 ? 0 : row.getLong(2);
        if (count < 0) {
            row.setText(text, startOfPart(text, separator, countParts(text, separator) + count + 1), text.end());
        } else {
            int last = Math.min(startOfPart(text, separator, count), text.end());
            row.setText(text, text.offset(), count == 0 ? text.offset() : endOfPart(text, last, separator));
        }
    }

    private static int countParts(Slice text, Slice separator) {
        int count = 0;
        for (int at = text.offset(); at <= text.end(); at = afterPart(text, at, separator)) {
            count++;
        }
        return count;
    }

    /** Where the part of that number, from 1, starts; past the end of the text if there are fewer. */
    private static int startOfPart(Slice text, Slice separator, long number) {
        int from = text.offset();
        for (long part = 1; part < number && from <= text.end(); part++) {
            from = afterPart(text, from, separator);
        }
        return from;
    }

    static int afterFirst(Slice text, long count) {
        return Utf8.skip(text.bytes(), text.offset(), text.end(), count);
    }

    /** The place of the next separator, or the end of the text. */
    static int endOfPart(Slice text, int from, Slice separator) {
        int found = separator.length() == 0 ? -1 : Utf8.indexOf(text.bytes(), from, text.end(), separator);
        return found < 0 ? text.end() : found;
    }

    /** Where the next part starts; past the end of the text if there is none. */
    private static int afterPart(Slice text, int from, Slice separator) {
        return endOfPart(text, from, separator) + Math.max(1, separator.length());
    }

    private static int beforeLast(Slice text, long count) {
        return Utf8.skipBack(text.bytes(), text.offset(), text.end(), count);
    }

    private static boolean isAmong(Slice characters, byte[] bytes, int at) {
        return Utf8.indexOf(
                        characters.bytes(),
                        characters.offset(),
                        characters.end(),
                        bytes,
                        at,
                        at + Utf8.width(bytes[at]))
                >= 0;
    }
}
