package io.sluice.plan.parse;

import io.sluice.plan.parse.Token.Kind;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts SQL into tokens, and passes over blanks and comments. It never fails: the parser refuses what makes no sense. */
public final class Lexer {
    /** None is listed after one that it begins with. */
    private static final List<String> LONG_SYMBOLS =
            List.of("<=>", "!~*", "->>", "<=", ">=", "<>", "!=", "==", "||", "::", "!~", "~*", "//", "<<", ">>", "->");

    private static final List<String> STRING_PREFIXES = List.of("E'", "N'", "X'", "U&'");
    private static final String BARE_TIMESTAMP =
            "\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d(:\\d\\d(\\.\\d+)?)?(Z| ?[-+]\\d\\d:?\\d\\d)";
    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private final String sql;
    private int offset;
    private int line = 1;
    private int lineStart;

    public Lexer(String sql) {
        this(sql, 0);
    }

    /** Starts at an offset that lies between tokens. */
    public Lexer(String sql, int offset) {
        this.sql = sql;
        this.offset = offset;
        lineStart = offset;
    }

    /** All tokens of a text, without the END. */
    public static List<Token> tokens(String sql) {
        List<Token> tokens = new ArrayList<>();
        Lexer lexer = new Lexer(sql);
        for (Token token = lexer.next(); token.kind() != Kind.END; token = lexer.next()) {
            tokens.add(token);
        }
        return tokens;
    }

    /** Equal for two texts that differ only in blanks, comments and the letter case of their words. */
    public static List<String> spelling(String sql) {
        return tokens(sql).stream()
                .map(token -> token.key().isEmpty() ? token.text() : token.key())
                .toList();
    }

    /** The next token, or one of the kind END. */
    public Token next() {
        skipBlanks();
        if (offset == sql.length()) {
            return take(Kind.END, offset);
        }
        int first = sql.codePointAt(offset);
        int quote = stringQuote();
        if (quote >= 0) {
            return takeQuoted(Kind.STRING, quote, '\'', first == 'E' || first == 'e');
        } else if (first == '"' || first == '`') {
            return takeQuoted(Kind.QUOTED_NAME, offset, (char) first, false);
        } else if (first == '[' && !followsOperand()) {
            return takeQuoted(Kind.QUOTED_NAME, offset, ']', false);
        } else if (isDigit(offset) || (first == '.' && isDigit(offset + 1))) {
            int end = endOfBareTimestamp();
            return end > offset ? take(Kind.BARE_TIMESTAMP, end) : take(Kind.NUMBER, endOfNumber());
        } else if (Character.isUnicodeIdentifierStart(first) || first == '_' || first == '$') {
            return take(Kind.WORD, endOfWord());
        } else if (sql.startsWith("/*", offset)) {
            return take(Kind.UNCLOSED, sql.length());
        }
        for (String symbol : LONG_SYMBOLS) {
            if (sql.startsWith(symbol, offset)) {
                return take(Kind.SYMBOL, offset + symbol.length());
            }
        }
        return take(Kind.SYMBOL, offset + Character.charCount(first));
    }

    private void skipBlanks() {
        while (offset < sql.length()) {
            char next = sql.charAt(offset);
            int end = offset + 1;
            if (sql.startsWith("--", offset)) {
                while (end < sql.length() && !endsLine(end)) {
                    end++;
                }
            } else if (sql.startsWith("/*", offset)) {
                end = sql.indexOf("*/", offset + 2) + 2;
                if (end < offset + 2) {
                    return;
                }
            } else if (!Character.isWhitespace(next) && !Character.isSpaceChar(next) && next != BYTE_ORDER_MARK) {
                return;
            }
            advanceTo(end);
        }
    }

    /** The offset of the opening quote if a text literal starts here, or else -1. */
    private int stringQuote() {
        for (String prefix : STRING_PREFIXES) {
            if (sql.regionMatches(true, offset, prefix, 0, prefix.length())) {
                return offset + prefix.length() - 1;
            }
        }
        return isAt(offset, '\'') ? offset : -1;
    }

    /** A bracket right after a value is a subscript, and any other starts a name. */
    private boolean followsOperand() {
        return offset > 0 && (isWordPart(sql.codePointBefore(offset)) || ")]'\"".indexOf(sql.charAt(offset - 1)) >= 0);
    }

    /** A closer that is written twice stands for itself. */
    private Token takeQuoted(Kind kind, int opener, char closer, boolean backslashEscapes) {
        int at = opener + 1;
        while (at < sql.length()) {
            if (isAt(at, closer) && !isAt(at + 1, closer)) {
                return take(kind, at + 1);
            }
            at += isAt(at, closer) || (backslashEscapes && isAt(at, '\\')) ? 2 : 1;
        }
        return take(Kind.UNCLOSED, sql.length());
    }

    private int endOfWord() {
        int end = offset;
        while (end < sql.length() && isWordPart(sql.codePointAt(end))) {
            end = sql.offsetByCodePoints(end, 1);
        }
        return end;
    }

    /** The present offset if none starts here. No other valid SQL has such a text outside of quotes. */
    private int endOfBareTimestamp() {
        if (!isAt(offset + "2024-01-31 10".length(), ':')) {
            return offset;
        }
        Matcher timestamp = Pattern.compile(BARE_TIMESTAMP).matcher(sql).region(offset, sql.length());
        return timestamp.lookingAt() ? timestamp.end() : offset;
    }

    private int endOfNumber() {
        int end = endOfDigits(offset);
        end = isAt(end, '.') ? endOfDigits(end + 1) : end;
        int exponent = end + (isAt(end + 1, '+') || isAt(end + 1, '-') ? 2 : 1);
        return (isAt(end, 'e') || isAt(end, 'E')) && isDigit(exponent) ? endOfDigits(exponent) : end;
    }

    private int endOfDigits(int from) {
        int end = from;
        while (isDigit(end)) {
            end++;
        }
        return end;
    }

    private Token take(Kind kind, int end) {
        String text = sql.substring(offset, end);
        String key = kind == Kind.SYMBOL ? text : kind == Kind.WORD ? keyOf(text) : "";
        Token token = new Token(kind, text, key, offset, new Position(line, offset - lineStart + 1));
        advanceTo(end);
        return token;
    }

    /** Keywords are ASCII. In upper case, the Turkish word with a dotless i would be taken for IN. */
    private static String keyOf(String word) {
        for (int index = 0; index < word.length(); index++) {
            if (word.charAt(index) > Byte.MAX_VALUE) {
                return "";
            }
        }
        return word.toUpperCase(Locale.ROOT);
    }

    private void advanceTo(int end) {
        for (; offset < end; offset++) {
            if (endsLine(offset)) {
                line++;
                lineStart = offset + 1;
            }
        }
    }

    private boolean endsLine(int at) {
        return isAt(at, '\n') || (isAt(at, '\r') && !isAt(at + 1, '\n'));
    }

    private boolean isAt(int at, char character) {
        return at < sql.length() && sql.charAt(at) == character;
    }

    private boolean isDigit(int at) {
        return at < sql.length() && sql.charAt(at) >= '0' && sql.charAt(at) <= '9';
    }

    private static boolean isWordPart(int character) {
        return (Character.isUnicodeIdentifierPart(character) && !Character.isISOControl(character)) || character == '$';
    }
}
