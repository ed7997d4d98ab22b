package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DAY;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DECIMAL_NUMERIC_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HOUR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.INTERVAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.MINUTE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.MONTH;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PLUS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUARTER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_STRING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SECOND;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNSIGNED_INTEGER_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WEEK;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.YEAR;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.sql.parser.impl.Token;
import org.jspecify.annotations.Nullable;

/** Brings the spellings of an interval to the one that the parser knows, {@code INTERVAL '3' DAY}. */
final class Intervals {
    private static final Map<String, Integer> UNITS = Map.of(
            "YEAR", YEAR, "QUARTER", QUARTER, "MONTH", MONTH, "WEEK", WEEK, "DAY", DAY, "HOUR", HOUR, "MINUTE", MINUTE,
            "SECOND", SECOND);
    private static final Pattern PART = Pattern.compile("\\G\\s*([-+]?[0-9.]+)\\s*([A-Za-z]+)\\s*");

    private Intervals() {}

    /** The keyword for a word such as {@code days}, or null if it is no unit. */
    static @Nullable Token unit(String word, Token at) {
        String upper = word.toUpperCase(Locale.ROOT);
        String singular = upper.endsWith("S") ? upper.substring(0, upper.length() - 1) : upper;
        Integer kind = UNITS.get(singular);
        return kind == null ? null : Tokens.make(kind, singular, at);
    }

    /** Reads what follows the word INTERVAL if that is a literal; otherwise takes nothing and returns no tokens. */
    static List<Token> literal(Token keyword, Tokens input) {
        int signs = input.at("-") || input.at("+") ? 1 : 0;
        Token value = input.peek(signs);
        Token unit = unit(input.peek(signs + 1).image, input.peek(signs + 1));
        boolean number = value.kind == UNSIGNED_INTEGER_LITERAL || value.kind == DECIMAL_NUMERIC_LITERAL;
        if (unit == null || !(number || value.kind == QUOTED_STRING)) {
            return signs == 0 && value.kind == QUOTED_STRING ? spelledOut(keyword, input.take()) : List.of();
        }
        List<Token> tokens = new ArrayList<>(List.of(keyword));
        if (signs > 0) {
            tokens.add(input.take());
        }
        input.take();
        input.take();
        tokens.add(number ? Tokens.make(QUOTED_STRING, "'" + value.image + "'", value) : value);
        tokens.add(unit);
        if (input.at("(") && input.peek(2).kind == RPAREN) {
            tokens.addAll(List.of(input.take(), input.take(), input.take()));
        }
        Token lastUnit = unit(input.peek(1).image, input.peek(1));
        if (input.at("TO") && lastUnit != null) {
            tokens.addAll(List.of(input.take(), lastUnit));
            input.take();
        }
        return tokens;
    }

    /** Makes a sum of {@code '1 day 2 hours'}. */
    private static List<Token> spelledOut(Token keyword, Token text) {
        String parts = text.image.substring(1, text.image.length() - 1);
        List<Token> tokens = new ArrayList<>();
        Matcher matcher = PART.matcher(parts);
        int end = 0;
        while (matcher.find()) {
            Token unit = unit(matcher.group(2), text);
            if (unit == null) {
                break;
            }
            tokens.add(end == 0 ? Tokens.make(LPAREN, "(", keyword) : Tokens.make(PLUS, "+", text));
            tokens.add(Tokens.make(INTERVAL, "INTERVAL", keyword));
            tokens.add(Tokens.make(QUOTED_STRING, "'" + matcher.group(1) + "'", text));
            tokens.add(unit);
            end = matcher.end();
        }
        if (end == 0 || end < parts.length()) {
            throw Tokens.unexpected(text, "Write an interval as INTERVAL '3' DAY or INTERVAL '3 days'.");
        }
        tokens.add(Tokens.make(RPAREN, ")", text));
        return tokens;
    }
}
