package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMENT_END;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DECIMAL_NUMERIC_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EOF;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HINT_BEG;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PERCENT_REMAINDER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SEMICOLON;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNSIGNED_INTEGER_LITERAL;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.calcite.sql.parser.SqlAbstractParserImpl;
import org.apache.calcite.sql.parser.impl.SqlParserImpl;
import org.apache.calcite.sql.parser.impl.Token;
import org.apache.calcite.sql.parser.impl.TokenMgrError;

/** A cursor over tokens of Calcite's lexer. */
final class Tokens {
    private final List<Token> tokens;
    private final Token end;
    private int next;

    Tokens(List<Token> tokens) {
        this.tokens = tokens;
        end = new Token();
        end.kind = EOF;
        end.image = "";
        if (!tokens.isEmpty()) {
            Token last = tokens.get(tokens.size() - 1);
            end.beginLine = last.endLine;
            end.endLine = last.endLine;
            end.beginColumn = last.endColumn + 1;
            end.endColumn = last.endColumn + 1;
        }
    }

    /** The tokens of one statement, without comments, hints and closing semicolons. */
    static Tokens of(SqlText text) {
        SqlParserImpl lexer = new SqlParserImpl(new StringReader(Masks.apply(text.toString())));
        lexer.setTabSize(1);
        lexer.switchTo(SqlAbstractParserImpl.LexicalState.DQID);
        List<Token> tokens = new ArrayList<>();
        boolean inHint = false;
        boolean closed = false;
        try {
            for (Token token = lexer.token_source.getNextToken();
                    token.kind != EOF;
                    token = lexer.token_source.getNextToken()) {
                if (inHint || token.kind == HINT_BEG) {
                    inHint = token.kind != COMMENT_END;
                } else if (token.kind == SEMICOLON) {
                    closed = true;
                } else if (closed) {
                    throw SqlText.error(ErrorCode.SYNTAX, "Only one statement can be run at a time.", token);
                } else {
                    tokens.add(unmask(token, text));
                    requireApart(tokens, text);
                }
            }
        } catch (TokenMgrError e) {
            throw SqlText.error(
                    ErrorCode.SYNTAX,
                    "Syntax error: an unclosed quote or comment, or a character that SQL does not use."
                            + " Quotes must be straight ones, and names with unusual characters go in double quotes.",
                    new Tokens(tokens).end);
        }
        return new Tokens(tokens);
    }

    private static Token unmask(Token token, SqlText text) {
        if (token.kind == QUOTED_IDENTIFIER) {
            token.image = Masks.inDoubleQuotes(text.substring(text.start(token), text.end(token)));
        } else if (token.kind == PERCENT_REMAINDER) {
            token.image = Masks.operatorAt(text.toString(), text.start(token));
        }
        return token;
    }

    /** Checks the last two tokens. The parser would read {@code 1_000} as 1 with an alias. */
    private static void requireApart(List<Token> tokens, SqlText text) {
        Token last = tokens.get(tokens.size() - 1);
        Token before = tokens.get(Math.max(0, tokens.size() - 2));
        if (last.kind == IDENTIFIER
                && (before.kind == UNSIGNED_INTEGER_LITERAL || before.kind == DECIMAL_NUMERIC_LITERAL)
                && text.end(before) == text.start(last)) {
            throw unexpected(
                    make(IDENTIFIER, before.image + last.image, before),
                    "A number has only digits, and a name that starts with a digit goes in double quotes.");
        }
    }

    /** A new token that has the position of another. */
    static Token make(int kind, String image, Token at) {
        Token token = new Token();
        token.kind = kind;
        token.image = image;
        token.beginLine = at.beginLine;
        token.beginColumn = at.beginColumn;
        token.endLine = at.endLine;
        token.endColumn = at.endColumn;
        return token;
    }

    /** Whether this is a keyword or a name without quotes. */
    static boolean isWord(Token token) {
        return token.kind == IDENTIFIER
                || (token.kind != EOF && Character.isLetter(token.image.charAt(0)) && !token.image.endsWith("'"));
    }

    static String upper(Token token) {
        return token.image.toUpperCase(Locale.ROOT);
    }

    /** The token that many places ahead, or an EOF token. */
    Token peek(int ahead) {
        return next + ahead < tokens.size() ? tokens.get(next + ahead) : end;
    }

    Token take() {
        Token token = peek(0);
        next++;
        return token;
    }

    boolean atEnd() {
        return next >= tokens.size();
    }

    /** Whether the next tokens are spelled so, in any letter case. */
    boolean at(String... words) {
        for (int i = 0; i < words.length; i++) {
            if (!peek(i).image.equalsIgnoreCase(words[i])) {
                return false;
            }
        }
        return true;
    }

    /** Takes the next tokens if they are spelled so. */
    boolean skip(String... words) {
        boolean found = at(words);
        next += found ? words.length : 0;
        return found;
    }

    void expect(String word) {
        if (!skip(word)) {
            throw unexpected(peek(0), "Expected " + word + ".");
        }
    }

    void expectEnd() {
        if (!atEnd()) {
            throw unexpected(peek(0), "The statement should end here.");
        }
    }

    String takeName() {
        Token token = take();
        if (token.kind == QUOTED_IDENTIFIER) {
            return token.image.substring(1, token.image.length() - 1).replace("\"\"", "\"");
        } else if (isWord(token)) {
            return token.image;
        }
        throw unexpected(token, "Expected a name.");
    }

    /** The tokens not yet taken. */
    List<Token> rest() {
        return tokens.subList(Math.min(next, tokens.size()), tokens.size());
    }

    static SluiceException unexpected(Token token, String advice) {
        String where = token.kind == EOF ? "the end of the statement" : token.image;
        return SqlText.error(ErrorCode.SYNTAX, ("Syntax error at " + where + ". " + advice).strip(), token);
    }
}
