package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CONCAT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DISTINCT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FROM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HOOK;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NOT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_STRING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RLIKE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNSIGNED_INTEGER_LITERAL;

import io.sluice.error.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.parser.impl.Token;

/** Replaces the infix operators that Calcite's grammar lacks, or says what to write instead. */
final class OtherOperators {
    private OtherOperators() {}

    static List<Token> rewrite(List<Token> tokens) {
        Tokens input = new Tokens(tokens);
        List<Token> output = new ArrayList<>();
        while (!input.atEnd()) {
            Token token = input.take();
            int next = input.peek(0).kind;
            switch (Tokens.upper(token)) {
                case "~", "~*", "!~", "!~*" -> addMatch(token, output);
                case "REGEXP", "RLIKE" ->
                    output.add(next == QUOTED_STRING || next == HOOK ? Tokens.make(RLIKE, "~", token) : token);
                case "<=" -> output.addAll(input.skip(">") ? notDistinct(token) : List.of(token));
                default -> {
                    refuseUnsupported(token, input);
                    output.add(token);
                }
            }
        }
        return output;
    }

    private static void addMatch(Token operator, List<Token> output) {
        if (operator.image.startsWith("!")) {
            output.add(Tokens.make(NOT, "NOT", operator));
        }
        output.add(Tokens.make(RLIKE, "~", operator));
        if (operator.image.endsWith("*")) {
            output.add(Tokens.make(QUOTED_STRING, "'(?i)'", operator));
            output.add(Tokens.make(CONCAT, "||", operator));
        }
    }

    private static List<Token> notDistinct(Token at) {
        return List.of(
                Tokens.make(IS, "IS", at),
                Tokens.make(NOT, "NOT", at),
                Tokens.make(DISTINCT, "DISTINCT", at),
                Tokens.make(FROM, "FROM", at));
    }

    private static void refuseUnsupported(Token token, Tokens rest) {
        String advice = switch (Tokens.upper(token)) {
            case "//" -> " Write DIV(a, b) to divide, or -- to start a comment.";
            case "DIV" -> rest.peek(0).kind == UNSIGNED_INTEGER_LITERAL ? " Write DIV(a, b)." : null;
            case "^" -> " Write POWER(a, b).";
            case "<<", "&", "|" -> "";
            default -> null;
        };
        if (advice != null) {
            throw SqlText.error(
                    ErrorCode.UNSUPPORTED, "The operator " + token.image + " is not supported." + advice, token);
        }
    }
}
