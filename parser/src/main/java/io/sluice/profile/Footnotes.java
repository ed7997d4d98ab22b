package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.util.regex.Pattern;

/** Tells the prose at the end of a file from rows, before the separator is known. */
final class Footnotes {
    private static final Pattern SEPARATOR = Pattern.compile("[\t|]|[,;](?! )");
    private static final CharMatcher PUNCTUATION = CharMatcher.anyOf(",;");
    private static final int SPACES_IN_SENTENCE = 4;

    private Footnotes() {}

    /** Returns where the trailing lines of prose and blanks start, or {@code to} if there is no prose. */
    static int start(byte[] bytes, int from, int to) {
        int start = to;
        boolean prose = false;
        while (start > from) {
            int above = Head.lineBefore(bytes, from, start);
            String line = new String(bytes, above, start - above, UTF_8);
            if (!isProse(line)) {
                break;
            }
            prose |= !line.isBlank();
            start = above;
        }
        return prose ? start : to;
    }

    private static boolean isProse(String line) {
        String text = line.strip();
        if (text.startsWith("\"") && text.indexOf('"', 1) == text.length() - 1) {
            return true;
        }
        return !SEPARATOR.matcher(line).find()
                && (PUNCTUATION.matchesNoneOf(text)
                        || text.contains(": ")
                        || CharMatcher.is(' ').countIn(text) >= SPACES_IN_SENTENCE);
    }
}
