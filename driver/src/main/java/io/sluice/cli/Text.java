package io.sluice.cli;

import org.jline.utils.WCWidth;

/** Text as a terminal shows it. */
final class Text {
    private Text() {}

    /** Spells out the characters that would steer a terminal, as {@code \n} and the like. */
    static String visible(String text) {
        StringBuilder escaped = null;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (isControl(character)) {
                escaped = escaped == null ? new StringBuilder().append(text, 0, at) : escaped;
                escaped.append(escape(character));
            } else if (escaped != null) {
                escaped.append(character);
            }
        }
        return escaped == null ? text : escaped.toString();
    }

    /** The cells that {@linkplain #visible visible} text takes: two for most CJK and emoji, none for accents. */
    static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); ) {
            int codePoint = text.codePointAt(at);
            width += codePoint < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
            at += Character.charCount(codePoint);
        }
        return width;
    }

    /** Control codes, and Unicode's line separators and overrides of the writing direction. */
    private static boolean isControl(char character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }

    /** JSON's spelling, so that JSON output can use it too. */
    private static String escape(char character) {
        return switch (character) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format("\\u%04x", (int) character);
        };
    }
}
