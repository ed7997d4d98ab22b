package io.sluice.plan.parse;

import io.sluice.plan.tree.Position;

/**
 * A word, a literal or a symbol.
 *
 * @param text as it was written, with any quotes
 * @param key what the grammar matches: a word in upper case, a symbol, or "" for anything else
 * @param start its offset in the text that was read
 */
public record Token(Kind kind, String text, String key, int start, Position at) {
    public enum Kind {
        /** A keyword, or a name without quotes. */
        WORD,
        /** A name in double quotes, backticks or square brackets. */
        QUOTED_NAME,
        /** Text in single quotes, perhaps after a prefix such as E. */
        STRING,
        NUMBER,
        /** A timestamp with its offset and no quotes, as DBeaver writes one into a filter. */
        BARE_TIMESTAMP,
        /** An operator, a mark of punctuation, or a character that SQL does not use. */
        SYMBOL,
        /** A quote or a comment that is still open at the end of the text. */
        UNCLOSED,
        END
    }

    /** The offset after it. */
    public int end() {
        return start + text.length();
    }

    public boolean is(String wordOrSymbol) {
        return key.equals(wordOrSymbol);
    }

    /** Whether it is a word or a quoted name. */
    public boolean isName() {
        return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
    }

    /** The name that it spells, without quotes. */
    public String name() {
        if (kind != Kind.QUOTED_NAME) {
            return text;
        }
        String quote = text.substring(text.length() - 1);
        return text.substring(1, text.length() - 1).replace(quote + quote, quote);
    }
}
