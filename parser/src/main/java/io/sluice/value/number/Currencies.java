package io.sluice.value.number;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;
import java.util.Arrays;

/**
 * Recognizes the currency signs beside amounts. A sign is identified by its code point or, if it is a word such as EUR,
 * by a number above all code points.
 */
public final class Currencies {
    public static final int NONE = 0;

    /** The signs that follow an amount although Unicode does not class them as currency symbols. */
    private static final String LAST_SIGNS = "%円元원";

    private static final int FIRST_WORD = Character.MAX_CODE_POINT + 1;
    private static final String[] WORDS = {
        "R$", "US$", "A$", "AU$", "C$", "CA$", "NZ$", "HK$", "S$", "MX$", "NT$", "zł", "Kč", "kr.", "kr", "Ft", "lei",
        "CHF", "Fr.", "руб.", "EUR", "USD", "GBP"
    };
    private static final byte[][] SPELLED = new byte[WORDS.length][];

    static {
        for (int word = 0; word < WORDS.length; word++) {
            SPELLED[word] = WORDS[word].getBytes(UTF_8);
        }
    }

    private Currencies() {}

    /**
     * Consumes a currency sign at either end of the text, or a percent sign at its end, and returns it or
     * {@link #NONE}.
     */
    static int take(TextCursor text) {
        int first = text.first();
        int last = text.last();
        int sign;
        if (isSymbol(first)) {
            sign = first;
            text.dropFirst();
        } else if (isSymbol(last) || LAST_SIGNS.indexOf(last) >= 0) {
            sign = last;
            text.dropLast();
        } else {
            sign = (first >= 'A') != (last >= 'A' || last == '.') ? takeWord(text, first >= 'A') : NONE;
        }
        if (sign != NONE) {
            text.trim();
        }
        return sign;
    }

    public static String name(int sign) {
        return sign < FIRST_WORD ? Character.toString(sign) : WORDS[sign - FIRST_WORD];
    }

    private static boolean isSymbol(int character) {
        return character == '$' || (character > '~' && Character.getType(character) == Character.CURRENCY_SYMBOL);
    }

    /** Consumes a currency word, unless its letters touch the digits: EUR12 is a code, not an amount. */
    private static int takeWord(TextCursor text, boolean leading) {
        for (int word = 0; word < SPELLED.length; word++) {
            int length = SPELLED[word].length;
            int from = leading ? text.at : text.end - length;
            if (length < text.end - text.at
                    && text.bytes[from] == SPELLED[word][0]
                    && Arrays.equals(text.bytes, from, from + length, SPELLED[word], 0, length)
                    && (SPELLED[word][length - 1] == '$'
                            || !Digits.isDigit(text.bytes[leading ? from + length : from - 1]))) {
                text.at += leading ? length : 0;
                text.end -= leading ? 0 : length;
                return FIRST_WORD + word;
            }
        }
        return NONE;
    }
}
