package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ALL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMA;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DISTINCT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EOF;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EXCEPT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EXCLUDE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FROM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HOOK;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NOT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NULL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ROW;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ROWS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SELECT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.STAR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNSIGNED_INTEGER_LITERAL;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.parser.impl.Token;
import org.apache.calcite.util.Util;

/** Replaces the syntax of other databases with standard tokens or a {@link Marker}, or refuses it by name. */
@SuppressWarnings("MixedMutabilityReturnType")
final class Shorthands {
    private static final List<String[]> UNSUPPORTED = Stream.of(
                    "SEMI JOIN",
                    "ANTI JOIN",
                    "ASOF JOIN",
                    "POSITIONAL JOIN",
                    "FOR UPDATE",
                    "ROW WITH TIES",
                    "ROWS WITH TIES",
                    "UNION BY NAME",
                    "UNION ALL BY NAME",
                    "PIVOT (",
                    "UNPIVOT (",
                    "MATCH_RECOGNIZE (",
                    "OVERLAPS (",
                    "USING SAMPLE",
                    "* REPLACE (",
                    "ARRAY [")
            .map(phrase -> phrase.split(" "))
            .toList();

    private final Tokens input;
    private final List<Token> output = new ArrayList<>();

    private Shorthands(List<Token> tokens) {
        input = new Tokens(tokens);
    }

    static List<Token> rewrite(List<Token> tokens) {
        Shorthands shorthands = new Shorthands(tokens);
        while (!shorthands.input.atEnd()) {
            shorthands.refuseUnsupported();
            shorthands.next();
        }
        return shorthands.output;
    }

    private void refuseUnsupported() {
        for (String[] phrase : UNSUPPORTED) {
            // A product such as 2 * replace(...) has an operand before its star.
            if (input.at(phrase) && (input.peek(0).kind != STAR || startsItem())) {
                throw unsupported(String.join(" ", phrase).replaceAll(" [(\\[]", ""), input.peek(0));
            }
        }
    }

    private void next() {
        Token token = input.peek(0);
        boolean afterOperand = !output.isEmpty() && !Keywords.expectsOperand(Util.last(output));
        if (input.at("BY", "ALL") && input.peek(2).kind != LPAREN && endsKey(input.peek(2))) {
            output.add(input.take());
            marker(Marker.ALL, input.take(), List.of());
        } else if (afterOperand && input.skip("WITH", "ROLLUP")) {
            add(COMMA, ",", token);
            marker(Marker.WITH_ROLLUP, token, List.of());
        } else if (input.at("DISTINCT", "ON", "(")) {
            input.take();
            leadingItem(Marker.DISTINCT_ON, input.take());
        } else if (input.at("TOP") && isTop()) {
            leadingItem(Marker.TOP, input.take());
            if (input.at("PERCENT") && input.peek(1).kind != FROM && input.peek(1).kind != COMMA) {
                throw unsupported("TOP with PERCENT", token);
            }
        } else if (token.kind == STAR && startsItem() && isExclusion(input.peek(1), input.peek(2))) {
            output.add(input.take());
            add(COMMA, ",", input.peek(0));
            marker(Marker.EXCLUDE, input.take(), argument());
        } else if (input.at("AS", "MATERIALIZED", "(") || input.at("AS", "NOT", "MATERIALIZED", "(")) {
            output.add(input.take());
            input.skip("NOT");
            input.take();
        } else if (input.at("MINUS", "SELECT") || input.at("MINUS", "ALL") || input.at("MINUS", "(", "SELECT")) {
            add(EXCEPT, "EXCEPT", input.take());
        } else if ((input.at("IGNORE", "NULLS", ")") || input.at("RESPECT", "NULLS", ")")) && afterOperand) {
            add(RPAREN, ")", token);
            output.addAll(List.of(input.take(), input.take()));
            input.take();
        } else if ((input.at("FETCH", "FIRST") || input.at("FETCH", "NEXT"))
                && (input.peek(2).kind == ROW || input.peek(2).kind == ROWS)) {
            output.addAll(List.of(input.take(), input.take()));
            add(UNSIGNED_INTEGER_LITERAL, "1", token);
        } else if (input.at("LATERAL", "GENERATE_SERIES", "(")) {
            input.take();
        } else if (input.skip("=", "=")) {
            output.add(token);
        } else if (afterOperand && (input.at("ISNULL") || input.at("NOTNULL"))) {
            add(IS, "IS", token);
            if (input.at("NOTNULL")) {
                add(NOT, "NOT", token);
            }
            add(NULL, "NULL", input.take());
        } else {
            output.add(input.take());
        }
    }

    private boolean startsItem() {
        return !output.isEmpty() && Keywords.expectsOperand(Util.last(output));
    }

    private static boolean endsKey(Token token) {
        return token.kind == EOF
                || token.kind == RPAREN
                || Keywords.isReserved(token)
                || Tokens.upper(token).matches("ORDER|LIMIT|OFFSET|FETCH|WINDOW|ASC|DESC|NULLS");
    }

    /** A column named top is never followed by a number or a parenthesis. */
    private boolean isTop() {
        int next = input.peek(1).kind;
        int before = output.size() - 1;
        before -= before > 0 && (output.get(before).kind == DISTINCT || output.get(before).kind == ALL) ? 1 : 0;
        return before >= 0
                && output.get(before).kind == SELECT
                && (next == UNSIGNED_INTEGER_LITERAL || next == HOOK || next == LPAREN);
    }

    private static boolean isExclusion(Token word, Token next) {
        return word.kind == EXCLUDE || (word.kind == EXCEPT && next.kind == LPAREN);
    }

    private void leadingItem(Marker marker, Token word) {
        marker(marker, word, argument());
        add(COMMA, ",", Util.last(output));
    }

    /** Takes one token, or all within a pair of parentheses and the closing one. */
    private List<Token> argument() {
        if (!input.skip("(")) {
            Token only = input.take();
            return List.of(only, Tokens.make(RPAREN, ")", only));
        }
        List<Token> tokens = new ArrayList<>();
        for (int depth = 1; depth > 0; ) {
            if (input.atEnd() || (tokens.isEmpty() && input.at(")"))) {
                throw Tokens.unexpected(input.peek(0), "");
            }
            depth += input.at("(") ? 1 : input.at(")") ? -1 : 0;
            tokens.add(input.take());
        }
        return tokens;
    }

    /** Takes the {@link #argument}, or no tokens for a call without one. */
    private void marker(Marker marker, Token at, List<Token> argument) {
        add(QUOTED_IDENTIFIER, '"' + marker.function() + '"', at);
        add(LPAREN, "(", at);
        output.addAll(argument.isEmpty() ? List.of(Tokens.make(RPAREN, ")", at)) : argument);
    }

    private void add(int kind, String image, Token at) {
        output.add(Tokens.make(kind, image, at));
    }

    private static SluiceException unsupported(String what, Token at) {
        return SqlText.error(ErrorCode.UNSUPPORTED, what + " is not supported.", at);
    }
}
