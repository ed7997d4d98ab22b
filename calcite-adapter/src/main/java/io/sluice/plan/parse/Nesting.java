package io.sluice.plan.parse;

import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.AND;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.APPLY;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.AS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CASE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.COMMA;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.CROSS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DISTINCT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.DOT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.EQ;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FETCH;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.FROM;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.GE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.GT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IDENTIFIER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.IS;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.JOIN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.LT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NATURAL;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NE;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NE2;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.NOT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.OFFSET;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.ON;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.OR;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.OVER;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.SELECT;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.USING;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WHEN;
import static org.apache.calcite.sql.parser.impl.SqlParserImplConstants.WINDOW;

import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.calcite.sql.parser.impl.Token;
import org.jspecify.annotations.Nullable;

/** What is known inside one pair of parentheses, or one CASE, of the tokens read so far. */
final class Nesting {
    private final @Nullable Nesting outer;
    private final int depth;
    private final Token opener;
    private final boolean window;

    private boolean query;
    private boolean lacksFrom;
    private boolean rowLimit;
    private boolean windowClause;
    private boolean afterIs;
    private boolean hasComma;
    private boolean afterComparison;
    private boolean afterDistinct;
    private int chainLength;

    /** Where the right sides of the joins that still lack their condition start, innermost first. */
    private final Deque<Integer> openJoins = new ArrayDeque<>();

    private int lastJoin;
    private boolean needsNoCondition;

    /** The statement's own level. */
    Nesting(Token start) {
        this(null, 0, start, false);
    }

    private Nesting(@Nullable Nesting outer, int depth, Token opener, boolean window) {
        this.outer = outer;
        this.depth = depth;
        this.opener = opener;
        this.window = window;
    }

    /** Takes the CASE, or the token before the parenthesis. */
    Nesting enter(Token opener) {
        if (depth == Limits.MAX_NESTING) {
            throw Limits.exceeded("nests parentheses and CASE", Limits.MAX_NESTING, "deep");
        }
        return new Nesting(this, depth + 1, opener, opener.kind == OVER || (opener.kind == AS && windowClause));
    }

    Nesting leave() {
        return outer == null ? this : outer;
    }

    /** Notes a token at this level. */
    void see(Token token) {
        afterIs = token.kind == IS || (afterIs && token.kind == NOT);
        refuseChainedComparison(token);
        switch (token.kind) {
            case SELECT -> {
                query = true;
                lacksFrom = true;
                rowLimit = false;
                windowClause = false;
            }
            case FROM -> lacksFrom = false;
            case OFFSET, FETCH -> rowLimit = true;
            case WINDOW -> windowClause = true;
            case WHEN, AND, OR -> chainLength = 0;
            case COMMA -> {
                chainLength = 0;
                hasComma = true;
            }
            default -> {}
        }
        // The parser takes quadratic time over a chain of operators, unless Chains can split it.
        if (Keywords.expectsOperand(token) && token.kind != DOT && ++chainLength > Limits.MAX_CHAIN) {
            throw Limits.exceeded("has", Limits.MAX_CHAIN, "operators in a row");
        }
    }

    /**
     * Follows the joins at this level, given each token and its index.
     *
     * @return for the ON or USING of a join whose right side is itself a join, where that side starts; otherwise -1
     */
    int nestedJoinBefore(Token token, int index) {
        switch (token.kind) {
            case SELECT, COMMA -> openJoins.clear();
            case NATURAL, CROSS -> needsNoCondition = true;
            case JOIN, APPLY -> {
                lastJoin = index + 1;
                if (token.kind == JOIN && !needsNoCondition) {
                    openJoins.push(lastJoin);
                }
                needsNoCondition = false;
                if (depth + openJoins.size() > Limits.MAX_NESTING + 1) {
                    throw Limits.exceeded("nests joins", Limits.MAX_NESTING, "deep");
                }
            }
            case ON, USING -> {
                int start = openJoins.isEmpty() ? lastJoin : openJoins.pop();
                return start == lastJoin ? -1 : start;
            }
            default -> {}
        }
        return -1;
    }

    /** The parser would compare the truth of {@code 1 < x} with the 5 of {@code 1 < x < 5}. */
    private void refuseChainedComparison(Token token) {
        boolean inequality = token.kind == LT || token.kind == LE || token.kind == GT || token.kind == GE;
        if (inequality && afterComparison) {
            throw Tokens.unexpected(
                    token, "Comparisons cannot be chained. Join them with AND, or put one in parentheses.");
        }
        afterComparison = switch (token.kind) {
            case LT, LE, GT, GE, EQ, NE, NE2 -> true;
            case FROM -> afterDistinct;
            case COMMA -> false;
            default -> afterComparison && !Keywords.isReserved(token);
        };
        afterDistinct = token.kind == DISTINCT;
    }

    Token opener() {
        return opener;
    }

    /** The function whose arguments these are, in upper case, or "". */
    String function() {
        return opener.kind == IDENTIFIER && !query ? Tokens.upper(opener) : "";
    }

    /** Whether this is the statement's own level, and no SELECT has come in it. */
    boolean awaitsQuery() {
        return outer == null && !query;
    }

    boolean isCase() {
        return opener.kind == CASE;
    }

    boolean isWindow() {
        return window;
    }

    boolean hasComma() {
        return hasComma;
    }

    boolean lacksFrom() {
        return lacksFrom;
    }

    boolean inRowLimit() {
        return rowLimit;
    }

    boolean afterIs() {
        return afterIs;
    }
}
