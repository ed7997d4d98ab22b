package io.sluice.value.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Vector;
import io.sluice.scan.Fields;
import io.sluice.value.text.TextCursor;
import java.util.Arrays;
import java.util.List;

/** Decides which fields stand for NULL. */
public final class NullSpellings {
    /** These words are NULL only in columns that are not text, because NA is also the code of Namibia. */
    private static final byte[][] MARKERS = {
        TextCursor.word("na"), TextCursor.word("n/a"), TextCursor.word("#n/a"), TextCursor.word("null")
    };

    private final byte[][] configured;
    private final boolean haveDigits;

    NullSpellings(List<String> configured) {
        this.configured = configured.stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
        haveDigits = configured.stream().anyMatch(text -> text.chars().anyMatch(Character::isDigit));
    }

    /** Whether a configured spelling has digits, such as -999, so that fields of one shape may differ in being NULL. */
    boolean haveDigits() {
        return haveDigits;
    }

    /** Whether a trimmed field is NULL in a column that is not text. */
    public boolean isNull(TextCursor field) {
        return field.isEmpty()
                || field.isAny(MARKERS)
                || (field.end - field.at == 2 && field.bytes[field.at] == '\\' && field.bytes[field.at + 1] == 'N')
                || isConfigured(field.bytes, field.at, field.end);
    }

    /** Sets to NULL the rows {@code from..to} whose fields are listed in the {@code nulls} setting. */
    void applyConfigured(Fields fields, int from, int to, Vector target) {
        if (configured.length == 0) {
            return;
        }
        for (int field = from; field < to; field++) {
            if (isConfigured(fields.bytes(), fields.start(field), fields.end(field))) {
                target.setNull(field);
            }
        }
    }

    public boolean isConfigured(byte[] bytes, int from, int to) {
        for (byte[] spelling : configured) {
            if (Arrays.equals(bytes, from, to, spelling, 0, spelling.length)) {
                return true;
            }
        }
        return false;
    }
}
