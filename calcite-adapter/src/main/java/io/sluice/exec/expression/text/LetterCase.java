package io.sluice.exec.expression.text;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.Views;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.KernelCall;
import io.sluice.exec.expression.core.ScalarKernel;
import java.util.List;

/** LOWER and UPPER, by Unicode's one-to-one mappings and in no locale. ASCII is changed eight bytes at a time. */
public enum LetterCase implements ScalarKernel {
    LOWER('A', 'Z'),
    UPPER('a', 'z');

    /** Added to an ASCII byte, these set its high bit if it is at least the first letter, or past the last. */
    private final long fromFirst;

    private final long pastLast;

    LetterCase(char first, char last) {
        fromFirst = (0x80 - first) * Bytes.ONES;
        pastLast = (0x7F - last) * Bytes.ONES;
    }

    public Expression of(Expression text) {
        return KernelCall.strict(CallNotation.function(name()), DataType.VARCHAR, List.of(text), this);
    }

    @Override
    public void apply(Vector[] arguments, Vector result) {
        StringVector source = (StringVector) arguments[0];
        StringVector target = (StringVector) result;
        long[] input = source.views();
        long[] output = target.views();
        Slice slice = new Slice();
        for (int row = 0; row < target.size(); row++) {
            long head = input[2 * row];
            long tail = input[2 * row + 1];
            if (Views.isInline(head) && ((head | tail) & Bytes.HIGH_BITS) == 0) {
                // A length of up to 12 is no letter, so the head can be changed whole.
                output[2 * row] = changeAscii(head);
                output[2 * row + 1] = changeAscii(tail);
            } else {
                change(source.read(row, slice), target, row);
            }
        }
    }

    @Override
    public int cost() {
        return Call.MODERATE;
    }

    @Override
    public boolean canFail() {
        return false;
    }

    int change(int codePoint) {
        return this == LOWER ? Character.toLowerCase(codePoint) : Character.toUpperCase(codePoint);
    }

    private long changeAscii(long word) {
        return word ^ (((word + fromFirst) & ~(word + pastLast) & Bytes.HIGH_BITS) >>> 2);
    }

    private void change(Slice text, StringVector target, int row) {
        // At worst, letters of two bytes become letters of three.
        int start = target.allocate(text.length() + text.length() / 2);
        byte[] block = target.block();
        byte[] bytes = text.bytes();
        int written = start;
        int at = text.offset();
        while (at < text.end()) {
            long word = Bytes.getLong(bytes, at);
            int ascii = Math.min(Long.numberOfTrailingZeros(word & Bytes.HIGH_BITS) >>> 3, text.end() - at);
            // Bytes outside ASCII spoil only those after them, which are written again.
            Bytes.putLong(block, written, changeAscii(word));
            written += ascii;
            at += ascii;
            while (at < text.end() && bytes[at] < 0) {
                written = Utf8.encode(change(Utf8.decode(bytes, at)), block, written);
                at += Utf8.width(bytes[at]);
            }
        }
        target.setFromBlock(row, written - start);
    }
}
