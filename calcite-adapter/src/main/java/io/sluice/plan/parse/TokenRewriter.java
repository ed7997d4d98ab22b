package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.AS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.AT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.BOTH;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CASE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COLON;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMA;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DATE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DECIMAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DECIMAL_NUMERIC_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DELETE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DOT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DOUBLE_QUOTE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.END;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FOR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FROM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.GROUP;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.INSERT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.INTERVAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.INTO;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LBRACKET;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LEADING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.MINUS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ORDER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PLUS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PREFIXED_STRING_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_STRING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RBRACKET;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ROWS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SEPARATOR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TIME;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TIMESTAMP;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TO;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TRAILING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TRIM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNSIGNED_INTEGER_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UPDATE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.VALUES;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WHERE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WITHIN;

import io.sluice.error.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.parser.impl.Token;

/**
 * Prepares a query's tokens for Calcite's parser. Words that are no {@linkplain Keywords keywords} become names, and
 * the special syntax of functions becomes plain arguments, so that the grammar's own idea of a function never applies:
 *
 * <pre>
 * CAST(x AS t), DATE 'x'     CAST(x, 't'), CAST('x', 'DATE')
 * x::t                       x['t']
 * EXTRACT(year FROM d)       EXTRACT('year', d)
 * FLOOR(d TO day)            "FLOOR TO"(d, 'day')
 * INTERVAL (n) DAY           "INTERVAL OF"(n, 'DAY')
 * f(x ORDER BY y)            f(x) WITHIN GROUP (ORDER BY y)
 * t AT TIME ZONE z           t[TIMEZONE(z)]
 * a JOIN b JOIN c ON x ON y  a JOIN (b JOIN c ON x) ON y
 * </pre>
 */
final class TokenRewriter {
    private static final Set<String> UNIT_FIRST = Set.of(
            "EXTRACT",
            "TIMESTAMPADD",
            "TIMESTAMPDIFF",
            "DATEADD",
            "DATEDIFF",
            "DATE_DIFF",
            "DATEPART",
            "DATE_PART",
            "DATE_TRUNC");
    private static final Set<String> SEPARATORS = Set.of(
            "EXTRACT FROM",
            "POSITION IN",
            "POSITION FROM",
            "SUBSTRING FROM",
            "SUBSTRING FOR",
            "OVERLAY PLACING",
            "OVERLAY FROM",
            "OVERLAY FOR");

    private final Tokens input;
    private final List<Token> output = new ArrayList<>();
    private final Token start = new Tokens(List.of()).peek(0);
    private Nesting nesting = new Nesting(start);

    private TokenRewriter(List<Token> tokens) {
        input = new Tokens(tokens);
    }

    static List<Token> rewrite(List<Token> tokens) {
        TokenRewriter rewriter =
                new TokenRewriter(Shorthands.rewrite(OtherOperators.rewrite(JdbcEscapes.remove(tokens))));
        while (!rewriter.input.atEnd()) {
            rewriter.next(rewriter.input.take());
        }
        return rewriter.output;
    }

    private void next(Token token) {
        if (Tokens.isWord(token)) {
            word(token);
        } else if (token.kind == COLON && input.skip(":")) {
            emit(LBRACKET, "[", token);
            emit(typeName());
            emit(RBRACKET, "]", token);
        } else if (token.kind == COMMA && nesting.function().equals("CONVERT")) {
            nesting.opener().image = "CAST";
            emit(token);
            emit(typeName());
        } else if (token.kind == LBRACKET) {
            throw SqlText.error(ErrorCode.UNSUPPORTED, "Arrays and subscripts are not supported.", token);
        } else if (token.kind == COLON || token.kind == QUOTE || token.kind == DOUBLE_QUOTE) {
            throw Tokens.unexpected(
                    token, token.kind == COLON ? "A parameter is written ?." : "This is an unclosed quote.");
        } else if (token.kind == RPAREN && nesting.function().equals("INTERVAL")) {
            closeInterval();
        } else if (token.kind == PREFIXED_STRING_LITERAL && Tokens.upper(token).startsWith("N'")) {
            emit(QUOTED_STRING, token.image.substring(1), token);
        } else {
            emit(token);
        }
    }

    private void word(Token word) {
        if (previous().kind != DOT && (literal(word) || timeZone(word) || argumentSyntax(word))) {
            return;
        }
        if (!Keywords.isKeyword(word, previous(), input, nesting)) {
            if ((word.kind == DELETE || word.kind == INSERT || word.kind == UPDATE)
                    && nesting.awaitsQuery()
                    && previous().kind == RPAREN) {
                throw StatementParser.readOnly(Tokens.upper(word));
            }
            word.kind = IDENTIFIER;
        } else if (Tokens.upper(word).equals("GROUPS")) {
            word.kind = ROWS;
        } else if (word.kind == INTO) {
            throw StatementParser.readOnly("SELECT INTO");
        } else if (word.kind == WHERE && nesting.lacksFrom()) {
            emit(FROM, "FROM", word);
            emit(LPAREN, "(", word);
            emit(VALUES, "VALUES", word);
            emit(UNSIGNED_INTEGER_LITERAL, "0", word);
            emit(RPAREN, ")", word);
        }
        emit(word);
    }

    /** Rewrites a literal that starts with the name of its type. */
    private boolean literal(Token word) {
        String type = Tokens.upper(word);
        if (word.kind == INTERVAL) {
            boolean inSum = (previous().kind == PLUS || previous().kind == MINUS)
                    && !Keywords.expectsOperand(output.get(output.size() - 2));
            List<Token> tokens = Intervals.literal(word, input, inSum ? previous() : null);
            tokens.forEach(this::emit);
            return !tokens.isEmpty();
        } else if (word.kind == DECIMAL && input.peek(0).image.matches("'[0-9]+\\.?[0-9]*'")) {
            Token number = input.take();
            emit(DECIMAL_NUMERIC_LITERAL, number.image.replace("'", ""), number);
            return true;
        } else if (word.kind == TIMESTAMP
                && input.peek(3).kind == QUOTED_STRING
                && input.skip("WITH", "TIME", "ZONE")) {
            type = "TIMESTAMP WITH TIME ZONE";
        } else if (word.kind != DATE && word.kind != TIME && word.kind != TIMESTAMP && !type.equals("TIMESTAMPTZ")) {
            return false;
        }
        if (input.peek(0).kind != QUOTED_STRING) {
            return false;
        }
        Token value = input.take();
        emit(IDENTIFIER, "CAST", word);
        emit(LPAREN, "(", word);
        emit(value);
        emit(COMMA, ",", value);
        emit(text(type, value));
        emit(RPAREN, ")", value);
        return true;
    }

    private boolean timeZone(Token word) {
        if (word.kind != AT || !input.skip("TIME", "ZONE")) {
            return false;
        }
        emit(LBRACKET, "[", word);
        emit(IDENTIFIER, "TIMEZONE", word);
        emit(LPAREN, "(", word);
        next(input.take());
        while (input.at(".")) {
            next(input.take());
            next(input.take());
        }
        if (previous().kind == LPAREN || input.at("(") || input.at(":")) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED,
                    "AT TIME ZONE takes a text, a column or a parameter. For anything else, write TIMEZONE(zone, value).",
                    word);
        }
        Token end = previous();
        emit(RPAREN, ")", end);
        emit(RBRACKET, "]", end);
        return true;
    }

    /** Rewrites a word that is part of the syntax of the function whose parentheses it is in. */
    private boolean argumentSyntax(Token word) {
        String function = nesting.function();
        String upper = Tokens.upper(word);
        boolean afterOperand = !Keywords.expectsOperand(previous());
        boolean beforeSeparator = word.kind == SEPARATOR && afterOperand && input.peek(0).kind == QUOTED_STRING;
        if (beforeSeparator && nesting.opener().kind == GROUP) {
            // It follows the order, but belongs among the arguments, which were closed before WITHIN.
            output.addAll(
                    output.lastIndexOf(nesting.opener()) - 2, List.of(Tokens.make(COMMA, ",", word), input.take()));
        } else if (function.isEmpty()) {
            return false;
        } else if (previous().kind == LPAREN && UNIT_FIRST.contains(function) && isUnit(word, function)) {
            emit(text(upper.replace("SQL_TSI_", ""), word));
        } else if (word.kind == AS && function.matches("(TRY_|SAFE_)?CAST")) {
            emit(COMMA, ",", word);
            emit(typeName());
        } else if (afterOperand && SEPARATORS.contains(function + " " + upper)) {
            separator(word, function);
        } else if (afterOperand && word.kind == TO && function.matches("FLOOR|CEIL(ING)?")) {
            nesting.opener().image = function.equals("FLOOR") ? "FLOOR TO" : "CEIL TO";
            emit(COMMA, ",", word);
            emit(text(input.takeName(), word));
        } else if (function.equals("TRIM") && (word.kind == FROM || isTrimSide(word))) {
            nesting.opener().kind = TRIM;
            emit(word);
        } else if (beforeSeparator && function.equals("GROUP_CONCAT")) {
            emit(COMMA, ",", word);
        } else if (word.kind == ORDER && input.at("BY") && afterOperand) {
            emit(RPAREN, ")", word);
            emit(WITHIN, "WITHIN", word);
            emit(GROUP, "GROUP", word);
            emit(LPAREN, "(", word);
            emit(word);
        } else {
            return false;
        }
        return true;
    }

    private void separator(Token word, String function) {
        if (function.equals("SUBSTRING") && word.kind == FOR && !nesting.hasComma()) {
            emit(COMMA, ",", word);
            emit(UNSIGNED_INTEGER_LITERAL, "1", word);
        }
        emit(COMMA, ",", word);
    }

    private boolean isUnit(Token word, String function) {
        if (function.equals("EXTRACT")) {
            return input.at("FROM");
        }
        return input.at(",")
                && (Intervals.unit(word.image) != null || Tokens.upper(word).matches("SQL_TSI_.*|FRAC_SECOND"));
    }

    private boolean isTrimSide(Token word) {
        return previous().kind == LPAREN
                && (word.kind == BOTH || word.kind == LEADING || word.kind == TRAILING)
                && !input.at(")")
                && !input.at(",");
    }

    private void closeInterval() {
        Token word = input.take();
        String unit = Intervals.unit(word.image);
        if (unit == null) {
            throw Tokens.unexpected(word, "Expected a unit of time, such as DAY.");
        }
        nesting.opener().image = Intervals.FUNCTION;
        Intervals.ending(unit, word).forEach(this::emit);
    }

    /** Takes the name of a type, and gives it as a text literal. */
    private Token typeName() {
        Token first = input.peek(0);
        StringBuilder name = new StringBuilder(input.takeName());
        if (input.at("PRECISION")
                || input.at("VARYING")
                || (Tokens.upper(first).equals("SIGNED") && input.at("INTEGER"))) {
            name.append(' ').append(input.take().image);
        }
        if (input.at("(")) {
            while (!input.atEnd() && name.charAt(name.length() - 1) != ')') {
                name.append(input.take().image);
            }
        }
        if (input.skip("WITH", "TIME", "ZONE") || input.skip("WITH", "LOCAL", "TIME", "ZONE")) {
            name.append(" WITH TIME ZONE");
        }
        input.skip("WITHOUT", "TIME", "ZONE");
        return text(name.toString(), first);
    }

    private static Token text(String value, Token at) {
        return Tokens.make(QUOTED_STRING, "'" + value.replace("'", "''") + "'", at);
    }

    private Token previous() {
        return output.isEmpty() ? start : output.get(output.size() - 1);
    }

    private void emit(int kind, String image, Token at) {
        emit(Tokens.make(kind, image, at));
    }

    private void emit(Token token) {
        int nestedJoin = nesting.nestedJoinBefore(token, output.size());
        if (nestedJoin >= 0) {
            output.add(nestedJoin, Tokens.make(LPAREN, "(", output.get(nestedJoin)));
            output.add(Tokens.make(RPAREN, token.image, token));
        }
        if (token.kind == LPAREN
                && previous().kind == IDENTIFIER
                && nesting.function().equals("GENERATE_SERIES")
                && output.get(output.size() - 2).kind == LPAREN) {
            // The grammar fails on a table function whose first argument starts with a call. A plus means nothing.
            output.add(output.size() - 1, Tokens.make(PLUS, "+", previous()));
        }
        switch (token.kind) {
            case LPAREN -> nesting = nesting.enter(previous().kind == CASE ? token : previous());
            case CASE -> nesting = nesting.enter(token);
            case RPAREN, END -> nesting = nesting.leave();
            default -> nesting.see(token);
        }
        output.add(token);
    }
}
