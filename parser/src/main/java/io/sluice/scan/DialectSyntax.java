package io.sluice.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Bytes;
import java.util.Arrays;

/** Applies a {@link Dialect}'s rules at single positions of a padded buffer. */
final class DialectSyntax {
    final Dialect dialect;
    final int quote;
    final int escape;
    final int comment;
    final byte[] separator;

    DialectSyntax(Dialect dialect) {
        this.dialect = dialect;
        quote = dialect.quote();
        escape = dialect.escape();
        comment = dialect.comment();
        separator = dialect.separator().getBytes(UTF_8);
    }

    /** The first place in a range that is not a line end. */
    static int skipLineEnds(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && Lines.isLineEnd(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The first line end in a range, or the range's end. */
    static int endOfLine(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && !Lines.isLineEnd(bytes[at])) {
            at++;
        }
        return at;
    }

    /** The first place in a range that is not a space. */
    static int skipSpaces(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] == ' ') {
            at++;
        }
        return at;
    }

    /** Where a range ends once its trailing spaces are left off. */
    static int dropSpaces(byte[] bytes, int from, int to) {
        int at = to;
        while (at > from && bytes[at - 1] == ' ') {
            at--;
        }
        return at;
    }

    /**
     * Whether a separator starts here. One that the end of the buffer cuts short counts too, so that a closing quote
     * before it is not reported as broken.
     */
    boolean isSeparatorAt(byte[] bytes, int at, int to) {
        if (separator.length == 1) {
            return bytes[at] == separator[0];
        }
        int length = Math.min(separator.length, to - at);
        return Arrays.equals(bytes, at, at + length, separator, 0, length);
    }

    /** Whether a field can end here: only spaces lie before the next separator, line end or the end of the data. */
    boolean isFieldEndAt(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && !Lines.isLineEnd(bytes[at]) && !isSeparatorAt(bytes, at, to)) {
            if (bytes[at++] != ' ') {
                return false;
            }
        }
        return true;
    }

    /** Whether a quote here opens the field that starts at {@code fieldStart}. */
    boolean opensField(byte[] bytes, int fieldStart, int at) {
        return at == fieldStart
                || (dialect.spaces() != Dialect.Spaces.KEEP && dropSpaces(bytes, fieldStart, at) == fieldStart);
    }

    /** Whether an odd run of escape characters precedes a place inside quotes. */
    boolean isEscaped(byte[] bytes, int from, int at) {
        int run = at;
        while (run > from && bytes[run - 1] == escape) {
            run--;
        }
        return ((at - run) & 1) != 0;
    }

    /** Whether the content of a quoted field may differ from its value. */
    boolean hasEscapes(byte[] bytes, int from, int to) {
        return Bytes.indexOf(bytes, from, to, (byte) quote) >= 0
                || (escape != Dialect.NONE && Bytes.indexOf(bytes, from, to, (byte) escape) >= 0);
    }

    /**
     * Copies the content of a quoted field to a padded buffer without its escapes, and returns the length of the copy.
     */
    int unescape(byte[] bytes, int from, int to, byte[] output, int offset) {
        int written = offset;
        int at = from;
        long quotes = (quote & 0xFF) * Bytes.ONES;
        long escapes = escape == Dialect.NONE ? quotes : (escape & 0xFF) * Bytes.ONES;
        while (at < to) {
            long word = Bytes.getLong(bytes, at);
            long special = Bytes.zeroBytes(word ^ quotes) | Bytes.zeroBytes(word ^ escapes);
            if (special == 0 && at + Long.BYTES <= to) {
                Bytes.putLong(output, written, word);
                at += Long.BYTES;
                written += Long.BYTES;
                continue;
            }
            int plain = Math.min(Long.numberOfTrailingZeros(special) >>> 3, to - at - 1);
            Bytes.putLong(output, written, word);
            at += plain;
            written += plain;
            byte value = bytes[at++];
            if (at < to
                    && (value == quote
                            ? bytes[at] == quote
                            : value == escape && (bytes[at] == quote || bytes[at] == escape))) {
                value = bytes[at++];
            }
            output[written++] = value;
        }
        return written - offset;
    }
}
