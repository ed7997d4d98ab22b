package io.sluice.value.format;

import static io.sluice.value.text.Digits.UNPARSED;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.scan.Fields;
import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;

/**
 * The format of a BOOLEAN column: true and false, in any letter case.
 *
 * @param declared whether yes and no, their initials, 1 and 0 count too
 */
public record BooleanFormat(Spellings spellings, boolean declared) implements LongColumnFormat {
    private static final long LOWER_CASE = 0x20 * Bytes.ONES;
    /** The bytes of "true" and "false", first byte lowest. */
    private static final long TRUE = 0x65757274L;

    private static final long FALSE = 0x65736C6166L;
    private static final byte[][] YES = {
        TextCursor.word("t"), TextCursor.word("yes"), TextCursor.word("y"), TextCursor.word("1")
    };
    private static final byte[][] NO = {
        TextCursor.word("f"), TextCursor.word("no"), TextCursor.word("n"), TextCursor.word("0")
    };

    /** Returns 1 for true, 0 for false, and {@link Digits#UNPARSED} for anything else. */
    public static long parsePlain(byte[] bytes, int from, int to) {
        int length = to - from;
        long word = (Bytes.getLong(bytes, from) | LOWER_CASE) & Bytes.firstBytes(Math.min(length, Long.BYTES));
        // The length selects the word to compare with. A branch would often be mispredicted on mixed values.
        long isTrue = ~length & 1;
        return word == (FALSE ^ ((TRUE ^ FALSE) & -isTrue)) ? isTrue : UNPARSED;
    }

    public static long parse(TextCursor text, boolean lenient) {
        if (lenient && (text.isAny(YES) || text.isAny(NO))) {
            return text.isAny(YES) ? 1 : 0;
        }
        return parsePlain(text.bytes, text.at, text.end);
    }

    @Override
    public DataType type() {
        return DataType.BOOLEAN;
    }

    @Override
    public String description() {
        return declared ? "true, yes, 1 or false, no, 0" : "true or false";
    }

    @Override
    public boolean readUsual(Fields fields, long[] values) {
        byte[] bytes = fields.bytes();
        int count = fields.count();
        boolean allUsual = true;
        for (int field = 0; field < count; field++) {
            long value = parsePlain(bytes, fields.start(field), fields.end(field));
            if (value == UNPARSED) {
                allUsual = false;
            }
            values[field] = value;
        }
        return allUsual;
    }

    @Override
    public Reader newReader() {
        TextCursor text = new TextCursor();
        return (bytes, from, to, target, row) -> {
            target.set(row, parse(text.over(bytes, from, to), declared));
            return target.get(row) != UNPARSED;
        };
    }
}
