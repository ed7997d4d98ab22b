package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ALL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.AND;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.APPLY;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.AS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.BETWEEN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.BY;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMA;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CONCAT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CROSS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CURRENT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DECIMAL_NUMERIC_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DOT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EOF;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EQ;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EXCLUDE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FETCH;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FIRST;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FOLLOWING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FROM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.GE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.GROUP;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.GROUPING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.GT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.HOOK;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IGNORE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.JOIN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LAST;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.MINUS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NE2;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NEXT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NOT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NULLS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.OUTER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PERCENT_REMAINDER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PLUS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.PRECEDING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.QUOTED_STRING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RESPECT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RLIKE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ROW;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ROWS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.RPAREN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SETS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SIMILAR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SLASH;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.STAR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.TO;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.UNSIGNED_INTEGER_LITERAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WHERE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WITH;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WITHIN;

import io.sluice.error.ErrorCode;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.sql.parser.impl.Token;

/**
 * Decides which words are keywords. Calcite's grammar reserves about 380, among them everyday column names. Here a few
 * are reserved, some are keywords only where nothing else would make sense, and every other word is a name.
 */
public final class Keywords {
    private static final Set<String> RESERVED =
            words("ALL AND AS BETWEEN BY CASE DISTINCT ELSE EXCEPT FALSE FROM HAVING"
                    + " ILIKE IN INTERSECT INTO IS JOIN LATERAL LIKE NATURAL NOT NULL ON OR QUALIFY SELECT THEN TRUE UNION USING"
                    + " WHEN WHERE WITH");

    private static final Set<String> BEFORE_OPERAND =
            words("ALL AND AS BETWEEN BY CASE DISTINCT ELSE ESCAPE FROM HAVING"
                    + " ILIKE IN JOIN LIKE NOT ON OR QUALIFY SELECT THEN WHEN WHERE WITH");

    private static final Set<String> UNSUPPORTED = words("COLLATE TABLESAMPLE");

    private Keywords() {}

    /** The words that need double quotes to be used as names, in upper case and in order. */
    public static List<String> reserved() {
        Set<String> clock = words("CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP LOCALTIME LOCALTIMESTAMP");
        return Stream.concat(RESERVED.stream(), clock.stream()).sorted().toList();
    }

    static boolean isReserved(Token token) {
        return token.kind != IDENTIFIER && RESERVED.contains(Tokens.upper(token));
    }

    /**
     * Whether a word is a keyword where it stands.
     *
     * @param previous the token before it, whose kind is already settled
     * @param rest the tokens after it
     */
    static boolean isKeyword(Token word, Token previous, Tokens rest, Nesting nesting) {
        String upper = Tokens.upper(word);
        if (previous.kind == DOT || (previous.kind == AS && word.kind != FROM)) {
            return false;
        } else if (RESERVED.contains(upper)) {
            return true;
        }
        boolean afterOperand = !expectsOperand(previous);
        int next = rest.peek(0).kind;
        boolean beforeCount = next == UNSIGNED_INTEGER_LITERAL || next == HOOK;
        if (afterOperand && UNSUPPORTED.contains(upper) && !isReserved(rest.peek(0)) && !expectsOperand(rest.peek(0))) {
            throw SqlText.error(ErrorCode.UNSUPPORTED, upper + " is not supported.", word);
        }
        if (afterOperand
                && upper.equals("LIMIT")
                && (next == MINUS || next == DECIMAL_NUMERIC_LITERAL || next == LPAREN)) {
            throw Tokens.unexpected(rest.peek(0), "LIMIT takes a whole number of 0 or more, or a parameter.");
        }
        return switch (upper) {
            case "ORDER", "PARTITION" -> next == BY;
            case "GROUP" -> next == BY || previous.kind == WITHIN || previous.kind == EXCLUDE;
            case "LEFT", "RIGHT", "FULL" -> afterOperand && (next == JOIN || next == OUTER);
            case "INNER", "CROSS", "OUTER" -> afterOperand && (next == JOIN || next == APPLY);
            case "APPLY" -> previous.kind == CROSS || previous.kind == OUTER;
            case "GROUPS" -> afterOperand && nesting.isWindow();
            case "ANY", "SOME", "EXISTS", "ROLLUP", "CUBE" -> next == LPAREN;
            case "VALUES" -> next == LPAREN || next == QUOTED_STRING || beforeCount;
            case "GROUPING" -> next == SETS;
            case "SETS" -> previous.kind == GROUPING;
            case "RECURSIVE" -> previous.kind == WITH && next != AS;
            case "END" -> afterOperand && nesting.isCase();
            case "ASC", "DESC" -> afterOperand;
            case "NULLS" -> afterOperand && (next == FIRST || next == LAST || isNullTreatment(previous.kind));
            case "IGNORE", "RESPECT" -> previous.kind == RPAREN && next == NULLS;
            case "FIRST", "LAST", "NEXT" -> previous.kind == NULLS || previous.kind == FETCH;
            case "LIMIT" -> beforeCount || next == ALL;
            case "OFFSET" -> beforeCount;
            case "FETCH" -> afterOperand && (next == FIRST || next == NEXT);
            case "ONLY" -> previous.kind == ROW || previous.kind == ROWS;
            case "ROW" -> next == LPAREN || previous.kind == CURRENT || isCount(previous, nesting);
            case "ROWS" -> isCount(previous, nesting) || startsFrame(previous, afterOperand, nesting);
            case "RANGE" -> startsFrame(previous, afterOperand, nesting) && next != IDENTIFIER;
            case "CURRENT" -> nesting.isWindow() && next == ROW;
            case "UNBOUNDED" -> next == PRECEDING || next == FOLLOWING;
            case "PRECEDING", "FOLLOWING", "EXCLUDE", "TIES", "NO", "OTHERS" -> afterOperand && nesting.isWindow();
            case "FILTER" -> previous.kind == RPAREN && next == LPAREN && rest.peek(1).kind == WHERE;
            case "OVER" -> previous.kind == RPAREN || previous.kind == NULLS;
            case "WITHIN" -> previous.kind == RPAREN && next == GROUP;
            case "WINDOW" -> afterOperand && rest.peek(1).kind == AS && rest.peek(2).kind == LPAREN;
            case "ESCAPE" -> afterOperand && (next == QUOTED_STRING || next == HOOK);
            case "SIMILAR" -> next == TO;
            case "TO" -> previous.kind == SIMILAR;
            case "SYMMETRIC", "ASYMMETRIC" -> previous.kind == BETWEEN && next != AND;
            case "UNKNOWN" -> previous.kind == IS || (previous.kind == NOT && nesting.afterIs());
            default -> false;
        };
    }

    /** Whether an expression, and not an operator or the next clause, must follow a token. */
    static boolean expectsOperand(Token token) {
        return switch (token.kind) {
            case EOF, LPAREN, COMMA, DOT, EQ, NE, NE2, LT, LE, GT, GE -> true;
            case PLUS, MINUS, STAR, SLASH, PERCENT_REMAINDER, CONCAT -> true;
            case RLIKE -> !Tokens.isWord(token);
            case IDENTIFIER -> false;
            default -> BEFORE_OPERAND.contains(Tokens.upper(token));
        };
    }

    private static boolean isNullTreatment(int kind) {
        return kind == IGNORE || kind == RESPECT;
    }

    private static boolean isCount(Token previous, Nesting nesting) {
        return nesting.inRowLimit() && (previous.kind == UNSIGNED_INTEGER_LITERAL || previous.kind == HOOK);
    }

    private static boolean startsFrame(Token previous, boolean afterOperand, Nesting nesting) {
        return nesting.isWindow() && (afterOperand || previous.kind == LPAREN);
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }
}
