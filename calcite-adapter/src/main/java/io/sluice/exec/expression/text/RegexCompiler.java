package io.sluice.exec.expression.text;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.cast.Casts;
import java.util.function.Function;

/** Compiles regular expressions for RE2/J, which matches in linear time but does not bound the program it builds. */
final class RegexCompiler implements Function<String, Regex> {
    /** The most characters in a pattern, with counted repeats written out. */
    private static final int MAX_SIZE = 10_000;

    private static final int MAX_DEPTH = 100;

    private final boolean whole;
    private int flags;

    /** Takes the letters of a function's options, and whether patterns have to match whole texts. */
    RegexCompiler(String options, boolean whole) {
        this.whole = whole;
        for (int i = 0; i < options.length(); i++) {
            switch (options.charAt(i)) {
                case 'i' -> flags |= Pattern.CASE_INSENSITIVE;
                case 'c' -> flags &= ~Pattern.CASE_INSENSITIVE;
                case 's' -> flags |= Pattern.DOTALL;
                case 'm' -> flags |= Pattern.MULTILINE;
                default ->
                    throw new SluiceException(
                            ErrorCode.INVALID_ARGUMENT,
                            "Unknown option in " + Casts.excerpt(options)
                                    + "; expected any of c, i, m and s, or g for REGEXP_REPLACE");
            }
        }
    }

    @Override
    public Regex apply(String source) {
        if (!isWithinLimits(source)) {
            throw new SluiceException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The regular expression " + Casts.excerpt(source) + " is too large: the limits are " + MAX_SIZE
                            + " characters with repeats written out, and groups " + MAX_DEPTH + " deep");
        }
        try {
            return new Regex(Pattern.compile(source, flags), whole);
        } catch (PatternSyntaxException e) {
            throw new SluiceException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Invalid regular expression " + Casts.excerpt(source) + ": " + e.getDescription(),
                    e);
        }
    }

    /** The place of the bracket that closes the character class opened at {@code open}, or the last place. */
    static int endOfClass(String source, int open, int escape) {
        int at = open + (source.startsWith("[^", open) ? 2 : 1);
        at += source.startsWith("]", at) ? 1 : 0;
        while (at < source.length() && source.charAt(at) != ']') {
            int named = source.startsWith("[:", at) ? source.indexOf(":]", at) : -1;
            at = named >= 0 ? named + 2 : at + (source.charAt(at) == escape ? 2 : 1);
        }
        return Math.min(at, source.length() - 1);
    }

    private static boolean isWithinLimits(String source) {
        if (source.length() > MAX_SIZE) {
            return false;
        }
        int[] sizeBeforeGroup = new int[MAX_DEPTH];
        int depth = 0;
        long size = 0;
        long lastItem = 0;
        int at = 0;
        while (at < source.length() && size <= MAX_SIZE) {
            char c = source.charAt(at);
            int repeats = c == '{' ? mostRepeats(source, at) : 0;
            if (c == '(') {
                if (depth == MAX_DEPTH) {
                    return false;
                }
                sizeBeforeGroup[depth++] = (int) size++;
            } else if (c == ')' && depth > 0) {
                lastItem = size - sizeBeforeGroup[--depth];
            } else if (repeats > 0) {
                size += lastItem * (repeats - 1);
                lastItem *= repeats;
                at = source.indexOf('}', at);
            } else {
                at = endOfItem(source, at);
                lastItem = 1;
                size++;
            }
            at++;
        }
        return size <= MAX_SIZE;
    }

    private static int endOfItem(String source, int at) {
        if (source.startsWith("\\Q", at)) {
            int close = source.indexOf("\\E", at);
            return close < 0 ? source.length() : close + 1;
        } else if (source.startsWith("\\x{", at)) {
            return Math.max(at + 1, source.indexOf('}', at));
        }
        return source.charAt(at) == '[' ? endOfClass(source, at, '\\') : source.charAt(at) == '\\' ? at + 1 : at;
    }

    /** The larger count of a repeat such as {@code {2,5}}, or 0 if the brace opens none. */
    private static int mostRepeats(String source, int open) {
        int most = 0;
        int count = 0;
        for (int at = open + 1; at < source.length(); at++) {
            char c = source.charAt(at);
            if (c != ',' && (c < '0' || c > '9')) {
                return c == '}' ? most : 0;
            }
            count = c == ',' ? 0 : Math.min(10 * count + c - '0', MAX_SIZE);
            most = Math.max(most, count);
        }
        return 0;
    }
}
