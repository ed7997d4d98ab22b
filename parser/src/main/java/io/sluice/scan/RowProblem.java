package io.sluice.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.Locale;

/**
 * A row that is malformed, or that was padded, cut or left out.
 *
 * @param offset where in the input the trouble is; {@link Lines} turns it into a line
 * @param fields how many fields the row has
 * @param excerpt the start of the line, with control characters spelled out
 */
public record RowProblem(Kind kind, long offset, int fields, String excerpt) {
    private static final int EXCERPT_BYTES = 120;

    /** What is wrong with the row. */
    public enum Kind {
        /** Padded with NULL. */
        SHORT_ROW,
        /** Only separators; left out. */
        EMPTY_ROW,
        EXTRA_FIELDS,
        UNCLOSED_QUOTE,
        TEXT_AFTER_QUOTE,
        INVALID_UTF8
    }

    /** The cause in words, for a table with that many columns. */
    public String cause(int columns) {
        return switch (kind) {
            case SHORT_ROW, EXTRA_FIELDS ->
                "the row has " + fields + (fields == 1 ? " field" : " fields") + " but the table has " + columns
                        + (columns == 1 ? " column" : " columns");
            case EMPTY_ROW -> "the row is empty";
            case UNCLOSED_QUOTE -> "a quote opens and is never closed";
            case TEXT_AFTER_QUOTE ->
                "a quoted field holds a quote that is neither doubled nor at its end, or lacks its closing quote";
            case INVALID_UTF8 -> "the text is not UTF-8";
        };
    }

    /** The error that names file, line, cause and mend. Reads the input up to the problem to find its line. */
    public SluiceException toException(Input input, int columns) {
        String setting = input.settingPrefix();
        String mend = switch (kind) {
            case SHORT_ROW, EMPTY_ROW -> "Mend the row, or set " + setting + "strict=false.";
            case EXTRA_FIELDS ->
                "Quote the field that holds the separator, or set " + setting
                        + "badRows=skip to leave such rows out or " + setting
                        + "badRows=truncate to drop the extra fields.";
            case UNCLOSED_QUOTE, TEXT_AFTER_QUOTE ->
                "Mend the quote, or set " + setting + "badRows=skip to leave such rows out or " + setting
                        + "quote=none if the file does not use quotes."
                        + (columns > 1
                                ? ""
                                : " If its separator is not a comma, semicolon, tab or pipe, set " + setting
                                        + "separator.");
            case INVALID_UTF8 -> "Name the file's encoding, for example " + setting + "charset=windows-1252.";
        };
        return new SluiceException(
                kind == Kind.INVALID_UTF8 ? ErrorCode.INVALID_ENCODING : ErrorCode.MALFORMED_FILE,
                input.name() + ", line " + Lines.at(input, offset) + ": " + cause(columns) + ": " + excerpt + "\n"
                        + mend);
    }

    /** The line that starts at {@code from}, cut short and safe to print. */
    public static String excerpt(byte[] bytes, int from, int to) {
        int end = DialectSyntax.endOfLine(bytes, from, Math.min(to, from + EXCERPT_BYTES));
        boolean cut = end < to && !Lines.isLineEnd(bytes[end]);
        while (cut && end > from && (bytes[end] & 0xC0) == 0x80) {
            end--;
        }
        StringBuilder text = new StringBuilder();
        for (char character : new String(bytes, from, end - from, UTF_8).toCharArray()) {
            if (Character.isISOControl(character) && character != '\t') {
                text.append(String.format(Locale.ROOT, "\\x%02X", (int) character));
            } else {
                text.append(character);
            }
        }
        return cut ? text + "..." : text.toString();
    }
}
