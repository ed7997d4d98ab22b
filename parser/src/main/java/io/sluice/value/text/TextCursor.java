package io.sluice.value.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A range of UTF-8 bytes that a scanner consumes from either end. */
public final class TextCursor {
    private static final int NO_BREAK_SPACE = 0xA0;
    private static final int THIN_SPACE = 0x2009;
    private static final int NARROW_NO_BREAK_SPACE = 0x202F;

    public byte[] bytes = {};
    public int at;
    public int end;

    /** Points this cursor at a range of bytes, without the spaces at either end. */
    public TextCursor over(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        at = from;
        end = to;
        return trim();
    }

    public TextCursor trim() {
        skipSpaces();
        while (isSpace(last())) {
            dropLast();
        }
        return this;
    }

    public static boolean isSpace(int character) {
        return character == ' '
                || character == '\t'
                || character == NO_BREAK_SPACE
                || character == THIN_SPACE
                || character == NARROW_NO_BREAK_SPACE;
    }

    public static byte[] word(String lowerCase) {
        return lowerCase.getBytes(UTF_8);
    }

    public boolean isEmpty() {
        return at >= end;
    }

    /** The next code point, or -1. */
    public int first() {
        return isEmpty() ? -1 : codePointAt(at);
    }

    /** The last code point, or -1. */
    public int last() {
        return isEmpty() ? -1 : codePointAt(lastStart());
    }

    public void dropFirst() {
        do {
            at++;
        } while (at < end && isContinuation(at));
    }

    public void dropLast() {
        end = lastStart();
    }

    public boolean skipSpaces() {
        int from = at;
        while (isSpace(first())) {
            dropFirst();
        }
        return at > from;
    }

    public boolean skip(char ascii) {
        boolean found = at < end && bytes[at] == ascii;
        at += found ? 1 : 0;
        return found;
    }

    /** Skips a {@link #word} in any letter case. */
    public boolean skip(byte[] word) {
        boolean found = startsWith(word);
        at += found ? word.length : 0;
        return found;
    }

    public boolean skipAny(byte[][] words) {
        for (byte[] word : words) {
            if (skip(word)) {
                return true;
            }
        }
        return false;
    }

    /** Whether all that is left is a {@link #word}, in any letter case. */
    public boolean is(byte[] word) {
        return end - at == word.length && startsWith(word);
    }

    public boolean isAny(byte[][] words) {
        for (byte[] word : words) {
            if (is(word)) {
                return true;
            }
        }
        return false;
    }

    /** How many digits come next. */
    public int digitCount() {
        int to = at;
        while (to < end && Digits.isDigit(bytes[to])) {
            to++;
        }
        return to - at;
    }

    /** Consumes from {@code fewest} to {@code most} digits and returns their value, or else returns -1. */
    public int number(int fewest, int most) {
        int count = digitCount();
        return count < fewest || count > most ? -1 : takeDigits(count);
    }

    /** Consumes up to nine digits that are known to come next. */
    public int takeDigits(int count) {
        at += count;
        return (int) Digits.digits(bytes, at - count, count);
    }

    private boolean startsWith(byte[] word) {
        if (end - at < word.length) {
            return false;
        }
        for (int i = 0; i < word.length; i++) {
            int actual = bytes[at + i];
            if ((actual >= 'A' && actual <= 'Z' ? actual + 'a' - 'A' : actual) != word[i]) {
                return false;
            }
        }
        return true;
    }

    private int lastStart() {
        int start = end - 1;
        while (start > at && isContinuation(start)) {
            start--;
        }
        return start;
    }

    private boolean isContinuation(int place) {
        return (bytes[place] & 0xC0) == 0x80;
    }

    private int codePointAt(int start) {
        if (bytes[start] >= 0) {
            return bytes[start];
        }
        int length = Math.min(4, Integer.numberOfLeadingZeros(~bytes[start] << 24));
        int codePoint = bytes[start] & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            codePoint = codePoint << 6 | (bytes[start + i] & 0x3F);
        }
        return codePoint;
    }
}
