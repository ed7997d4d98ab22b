package io.sluice.exec.expression.text;

import io.sluice.column.DataType;
import io.sluice.column.Slice;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.cast.Casts;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.RowKernel;
import io.sluice.exec.task.CancellationScope;
import java.util.List;

/** Functions that build new text. */
public final class TextEdits {
    private TextEdits() {}

    /** The operator {@code ||}. */
    public static Expression concat(Expression left, Expression right) {
        List<Expression> parts = List.of(Casts.cast(left, DataType.VARCHAR), Casts.cast(right, DataType.VARCHAR));
        return KernelCall.strict(
                CallNotation.infix("||"), DataType.VARCHAR, parts, new RowKernel(TextEdits::concatAll, false));
    }

    /** A NULL argument adds nothing, since a NULL row of a vector holds the empty string. */
    public static void concatAll(RowKernel row) {
        for (int i = 0; i < row.argumentCount(); i++) {
            row.append(row.getText(i));
        }
        row.setAppended();
    }

    public static void concatWithSeparator(RowKernel row) {
        if (row.isNull(0)) {
            row.setObject(null);
            return;
        }
        boolean first = true;
        for (int i = 1; i < row.argumentCount(); i++) {
            if (!row.isNull(i)) {
                if (!first) {
                    row.append(row.getText(0));
                }
                row.append(row.getText(i));
                first = false;
            }
        }
        row.setAppended();
    }

    public static void replace(RowKernel row) {
        Slice text = row.getText(0);
        Slice unwanted = row.getText(1);
        int from = text.offset();
        for (int to = TextParts.endOfPart(text, from, unwanted);
                to < text.end();
                to = TextParts.endOfPart(text, from, unwanted)) {
            row.append(text.bytes(), from, to);
            row.append(row.getText(2));
            from = to + unwanted.length();
        }
        row.append(text.bytes(), from, text.end());
        row.setAppended();
    }

    /** Takes the text, the part to put in, its position, and how many characters it replaces: by default its own length. */
    public static void overlay(RowKernel row) {
        Slice text = row.getText(0);
        Slice part = row.getText(1);
        long start = row.getLong(2);
        long replaced = row.argumentCount() > 3 ? row.getLong(3) : Utf8.count(part.bytes(), part.offset(), part.end());
        if (start < 1 || replaced < 0) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT, "Cannot replace " + replaced + " characters from position " + start);
        }
        int from = TextParts.afterFirst(text, start - 1);
        row.append(text.bytes(), text.offset(), from);
        row.append(part);
        row.append(text.bytes(), Utf8.skip(text.bytes(), from, text.end(), replaced), text.end());
        row.setAppended();
    }

    /** Replaces each character of the second argument with that at its position in the third, or with none. */
    public static void translate(RowKernel row) {
        Slice text = row.getText(0);
        Slice from = row.getText(1);
        Slice to = row.getText(2);
        byte[] bytes = text.bytes();
        int unchecked = 0;
        for (int at = text.offset(); at < text.end(); at += Utf8.width(bytes[at])) {
            unchecked = CancellationScope.afterSteps(unchecked, from.length());
            int end = at + Utf8.width(bytes[at]);
            int found = Utf8.indexOf(from.bytes(), from.offset(), from.end(), bytes, at, end);
            if (found < 0) {
                row.append(bytes, at, end);
            } else {
                int image = TextParts.afterFirst(to, Utf8.count(from.bytes(), from.offset(), found));
                row.append(to.bytes(), image, Utf8.skip(to.bytes(), image, to.end(), 1));
            }
        }
        row.setAppended();
    }

    /** Fills or cuts text to a length. An empty filler adds nothing. */
    public static void pad(RowKernel row, boolean before) {
        Slice text = row.getText(0);
        long length = Math.max(row.getLong(1), 0);
        Slice filler = row.getText(2);
        int end = TextParts.afterFirst(text, length);
        long missing = length - Utf8.count(text.bytes(), text.offset(), end);
        if (!before) {
            row.append(text.bytes(), text.offset(), end);
        }
        if (filler.length() > 0) {
            int fillerLength = Utf8.count(filler.bytes(), filler.offset(), filler.end());
            appendRepeated(row, filler, missing / fillerLength);
            row.append(filler.bytes(), filler.offset(), TextParts.afterFirst(filler, missing % fillerLength));
        }
        if (before) {
            row.append(text.bytes(), text.offset(), end);
        }
        row.setAppended();
    }

    public static void repeat(RowKernel row) {
        appendRepeated(row, row.getText(0), row.getLong(1));
        row.setAppended();
    }

    public static void reverse(RowKernel row) {
        Slice text = row.getText(0);
        int to = text.end();
        while (to > text.offset()) {
            int from = Utf8.skipBack(text.bytes(), text.offset(), to, 1);
            row.append(text.bytes(), from, to);
            to = from;
        }
        row.setAppended();
    }

    public static void capitalizeWords(RowKernel row) {
        Slice text = row.getText(0);
        byte[] letter = new byte[Integer.BYTES];
        boolean inWord = false;
        for (int at = text.offset(); at < text.end(); at += Utf8.width(text.bytes()[at])) {
            int codePoint = Utf8.decode(text.bytes(), at);
            row.append(
                    letter,
                    0,
                    Utf8.encode((inWord ? LetterCase.LOWER : LetterCase.UPPER).change(codePoint), letter, 0));
            inWord = Character.isLetterOrDigit(codePoint);
        }
        row.setAppended();
    }

    public static void character(RowKernel row) {
        long code = row.getLong(0);
        if (code < 0 || code > Character.MAX_CODE_POINT || Character.getType((int) code) == Character.SURROGATE) {
            throw new SluiceException(ErrorCode.INVALID_ARGUMENT, "No character has the code " + code);
        }
        row.setObject(Character.toString((int) code));
    }

    private static void appendRepeated(RowKernel row, Slice text, long times) {
        if (text.length() > 0 && times > 0) {
            row.reserve(Math.min(times, Integer.MAX_VALUE) * text.length());
            for (long i = 0; i < times; i++) {
                row.append(text);
            }
        }
    }
}
