package io.sluice.exec.expression.text;

import io.sluice.column.Bytes;
import io.sluice.column.Slice;
import io.sluice.exec.task.CancellationScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A LIKE pattern, cut at its percent signs. The first segment must start the text and the last must end it. Each
 * segment between them is matched at its first occurrence, which leaves the most room for the rest, so no search goes back.
 */
final class LikePattern {
    /** Stands for an underscore in a segment. UTF-8 has no such byte. */
    private static final byte ANY = (byte) 0xFF;

    private final Segment[] segments;
    private final int minLength;

    /** Bytes to match, of which the first {@code literal} have no {@link #ANY}. */
    private static final class Segment {
        final byte[] bytes;
        final int literal;
        final int codePoints;

        Segment(byte[] padded, int length) {
            bytes = Arrays.copyOf(padded, length);
            int any = Bytes.indexOf(padded, 0, length, ANY);
            literal = any < 0 ? length : any;
            codePoints = Utf8.count(padded, 0, length);
        }

        boolean isLiteral() {
            return literal == bytes.length;
        }

        /** Where a match that starts at {@code from} ends, or -1. */
        int matchAt(byte[] text, int from, int to) {
            if (from + bytes.length > to || !Arrays.equals(text, from, from + literal, bytes, 0, literal)) {
                return -1;
            }
            int at = from + literal;
            for (int i = literal; i < bytes.length; i++) {
                if (at >= to || (bytes[i] != ANY && bytes[i] != text[at])) {
                    return -1;
                }
                at += bytes[i] == ANY ? Utf8.width(text[at]) : 1;
            }
            return at;
        }

        /** Where the first match ends, or -1. */
        int find(byte[] text, int from, int to) {
            int unchecked = 0;
            for (int at = from; at + bytes.length <= to; at += Utf8.width(text[at])) {
                at = Utf8.indexOf(text, at, to, bytes, 0, literal);
                if (at < 0) {
                    return -1;
                }
                int end = isLiteral() ? at + literal : matchAt(text, at, to);
                if (end >= 0) {
                    return end;
                }
                unchecked = CancellationScope.afterSteps(unchecked, bytes.length);
            }
            return -1;
        }
    }

    /** The escape is a code point or -1. With {@code lowered}, the pattern is for text in lower case. */
    LikePattern(String pattern, int escape, boolean lowered) {
        List<Segment> parts = new ArrayList<>();
        byte[] pending = new byte[3 * pattern.length() + Bytes.PADDING];
        int length = 0;
        int total = 0;
        boolean escaped = false;
        for (int at = 0; at < pattern.length(); at = pattern.offsetByCodePoints(at, 1)) {
            int codePoint = pattern.codePointAt(at);
            if (!escaped && codePoint == escape) {
                escaped = true;
            } else if (!escaped && codePoint == '%') {
                parts.add(new Segment(pending, length));
                total += length;
                length = 0;
            } else if (!escaped && codePoint == '_') {
                pending[length++] = ANY;
            } else {
                length = Utf8.encode(lowered ? LetterCase.LOWER.change(codePoint) : codePoint, pending, length);
                escaped = false;
            }
        }
        if (escaped) {
            throw Like.endsInEscape(pattern);
        }
        parts.add(new Segment(pending, length));
        segments = parts.toArray(new Segment[0]);
        minLength = total + length;
    }

    /** The fewest bytes that a matching text has. */
    int minLength() {
        return minLength;
    }

    /** The bytes that every matching text starts with. */
    byte[] prefix() {
        return Arrays.copyOf(segments[0].bytes, segments[0].literal);
    }

    /** Whether only the {@link #prefix} itself matches. */
    boolean isLiteral() {
        return segments.length == 1 && segments[0].isLiteral();
    }

    /** Whether every text with the {@link #prefix} matches. */
    boolean isPrefix() {
        return segments.length > 1 && segments[0].literal == minLength;
    }

    boolean matches(Slice text) {
        byte[] bytes = text.bytes();
        int end = text.end();
        int at = segments[0].matchAt(bytes, text.offset(), end);
        if (segments.length == 1) {
            return at == end;
        }
        for (int i = 1; i < segments.length - 1 && at >= 0; i++) {
            at = segments[i].find(bytes, at, end);
        }
        Segment last = segments[segments.length - 1];
        if (at < 0 || end - at < last.bytes.length) {
            return false;
        }
        int start = last.isLiteral() ? end - last.literal : Utf8.skipBack(bytes, at, end, last.codePoints);
        return last.matchAt(bytes, start, end) == end;
    }
}
