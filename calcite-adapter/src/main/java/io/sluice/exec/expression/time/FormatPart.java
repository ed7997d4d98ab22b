package io.sluice.exec.expression.time;

import io.sluice.value.text.Digits;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A field of a format, or text that stands for itself.
 *
 * @param field null for such text
 * @param spelling that text, or the field as the format has it
 * @param width the digits that leading zeros fill
 * @param words for a field that is no number, what it can show, in the letter case that the format asks for
 * @param ordinal {@code th} or {@code TH} for a number such as 3rd, and otherwise empty
 */
record FormatPart(@Nullable FormatField field, String spelling, int width, List<String> words, String ordinal) {
    static FormatPart literal(String text) {
        return new FormatPart(null, text, 0, List.of(), "");
    }

    /** Adds the text for one of the field's {@linkplain FormatField#valueAt values}. */
    StringBuilder write(long value, StringBuilder text) {
        if (!words.isEmpty()) {
            return text.append(words.get((int) value));
        }
        long magnitude = Math.abs(value);
        text.append(value < 0 ? "-" : "");
        for (int digits = width - 1; digits > 0 && magnitude < Digits.powerOfTen(digits); digits--) {
            text.append('0');
        }
        text.append(magnitude);
        if (ordinal.isEmpty()) {
            return text;
        }
        String suffix = switch (magnitude / 10 % 10 == 1 ? 0 : (int) (magnitude % 10)) {
            case 1 -> "st";
            case 2 -> "nd";
            case 3 -> "rd";
            default -> "th";
        };
        return text.append(ordinal.equals("TH") ? suffix.toUpperCase(Locale.ROOT) : suffix);
    }
}
