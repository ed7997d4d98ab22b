package io.sluice.scan;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;

/**
 * How a file marks its fields. Lines may end in LF, CRLF or CR in any dialect.
 *
 * @param separator one or more characters
 * @param quote an ASCII character, or {@link #NONE}
 * @param escape an ASCII character that, inside quotes, makes the next quote or escape literal; or {@link #NONE}.
 *     A doubled quote is a literal one either way.
 * @param comment an ASCII character that marks a comment at the start of a line, or {@link #NONE}
 */
public record Dialect(String separator, int quote, int escape, int comment, Spaces spaces) {
    public static final int NONE = 0x100;
    public static final Dialect RFC_4180 = new Dialect(",", '"', NONE, NONE, Spaces.KEEP);

    /**
     * Which spaces around a field are dropped. Spaces inside quotes are always kept, and those after a closing quote
     * always dropped.
     */
    public enum Spaces {
        KEEP,
        /** Drops the spaces before a field, so that a quote may open after them. */
        SKIP_LEADING,
        TRIM
    }

    public Dialect {
        if (separator.isEmpty()
                || separator.contains("\n")
                || separator.contains("\r")
                || separator.indexOf(quote) >= 0) {
            throw new SluiceException(
                    ErrorCode.INVALID_SETTING, "The separator must not be empty, nor hold a line end or the quote.");
        }
        for (int mark : new int[] {quote, escape, comment}) {
            if (mark != NONE && (mark <= ' ' || mark > '~')) {
                throw new SluiceException(
                        ErrorCode.INVALID_SETTING, "The quote, escape and comment must be visible ASCII characters.");
            }
        }
        escape = escape == quote ? NONE : escape;
    }

    public Dialect withSeparator(String separator) {
        return new Dialect(separator, quote, escape, comment, spaces);
    }

    public Dialect withQuote(int quote) {
        return new Dialect(separator, quote, escape, comment, spaces);
    }

    public Dialect withEscape(int escape) {
        return new Dialect(separator, quote, escape, comment, spaces);
    }

    public Dialect withSpaces(Spaces spaces) {
        return new Dialect(separator, quote, escape, comment, spaces);
    }
}
