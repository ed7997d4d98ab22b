package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMA;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DECIMAL_NUMERIC_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HOOK;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_STRING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNSIGNED_INTEGER_LITERAL;

import io.sluice.error.ErrorCode;
import io.sluice.exec.Columns;
import io.sluice.exec.expression.cast.IntervalText;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.sql.parser.impl.Token;
import org.jspecify.annotations.Nullable;

/** Brings the spellings of an interval to a call on a count and a unit, as in {@code "INTERVAL OF"('3', 'DAY')}. */
final class Intervals {
    static final String FUNCTION = "INTERVAL OF";

    private static final Pattern UNIT =
            Pattern.compile("(YEAR|QUARTER|MONTH|WEEK|DAY|HOUR|MINUTE|(?:MILLI|MICRO)?SECOND)S?");

    private Intervals() {}

    /** The unit that a word such as {@code days} names, in upper case and in the singular, or null. */
    static @Nullable String unit(String word) {
        Matcher unit = UNIT.matcher(word.toUpperCase(Locale.ROOT));
        return unit.matches() ? unit.group(1) : null;
    }

    /**
     * Reads what follows the word INTERVAL if that is a literal; otherwise takes nothing and returns no tokens.
     *
     * @param operator the token before the word if it adds to or subtracts from an operand, or else null
     */
    static List<Token> literal(Token keyword, Tokens input, @Nullable Token operator) {
        int signs = input.at("-") || input.at("+") ? 1 : 0;
        Token value = input.peek(signs);
        String unit = unit(input.peek(signs + 1).image);
        boolean number =
                value.kind == UNSIGNED_INTEGER_LITERAL || value.kind == DECIMAL_NUMERIC_LITERAL || value.kind == HOOK;
        boolean name = signs == 0 && (value.kind == IDENTIFIER || value.kind == QUOTED_IDENTIFIER);
        if (unit == null || !(number || name || value.kind == QUOTED_STRING)) {
            return signs == 0 && value.kind == QUOTED_STRING ? spelledOut(keyword, input, operator) : List.of();
        }
        List<Token> count = signs > 0 ? List.of(input.take(), input.take()) : List.of(input.take());
        Token unitWord = input.take();
        if (input.at("(") && input.peek(2).kind == RPAREN) {
            // A precision changes nothing.
            input.skip("(", input.peek(1).image, ")");
        }
        if (input.at("TO") && unit(input.peek(1).image) != null) {
            // The parser reads several fields, as in '1:30' HOUR TO MINUTE.
            return Columns.concat(
                    Columns.concat(List.of(keyword), count), List.of(unitWord, input.take(), input.take()));
        }
        return call(keyword, signs > 0 ? List.of(count.get(0), asNumber(value)) : count, unit, unitWord);
    }

    /** The tokens that close a call of {@link #FUNCTION} after its count. */
    static List<Token> ending(String unit, Token at) {
        return List.of(
                Tokens.make(COMMA, ",", at),
                Tokens.make(QUOTED_STRING, "'" + unit + "'", at),
                Tokens.make(RPAREN, ")", at));
    }

    private static Token asNumber(Token value) {
        return value.image.matches("'[0-9]+\\.?[0-9]*'")
                ? Tokens.make(DECIMAL_NUMERIC_LITERAL, value.image.replace("'", ""), value)
                : value;
    }

    private static List<Token> call(Token keyword, List<Token> count, String unit, Token end) {
        List<Token> start = List.of(Tokens.make(IDENTIFIER, FUNCTION, keyword), Tokens.make(LPAREN, "(", keyword));
        return Columns.concat(Columns.concat(start, count), ending(unit, end));
    }

    /** No interval has both months and days, so {@code + INTERVAL '1 month 2 days'} adds one and then the other. */
    private static List<Token> spelledOut(Token keyword, Tokens input, @Nullable Token operator) {
        Token text = input.take();
        IntervalText length = IntervalText.parse(text.image.substring(1, text.image.length() - 1));
        if (length == null) {
            throw Tokens.unexpected(text, "Write an interval as INTERVAL '3' DAY or INTERVAL '3 days'.");
        }
        List<Token> months = call(keyword, quoted(length.months(), text), "MONTH", text);
        List<Token> rest = call(keyword, quoted(length.micros(), text), "MICROSECOND", text);
        if (length.months() == 0 || length.micros() == 0) {
            return length.months() == 0 ? rest : months;
        } else if (operator == null || input.at("*") || input.at("/")) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED,
                    "An interval of both months and shorter units can only be added to or subtracted from a date.",
                    text);
        }
        return Columns.concat(Columns.concat(months, List.of(operator)), rest);
    }

    private static List<Token> quoted(long count, Token at) {
        return List.of(Tokens.make(QUOTED_STRING, "'" + count + "'", at));
    }
}
