package io.sluice.plan.tree;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.Locale;

/** The bounds on a statement's size, which keep planning quick and every recursion within a small stack. */
public final class StatementLimits {
    /** The characters of a statement. */
    public static final int MAX_LENGTH = 2_000_000;

    /** Parentheses and CASE within each other. */
    public static final int MAX_NESTING = 200;

    /** The depth of a tree of operators, where a chain of AND, of OR or of UNION counts as one level. */
    public static final int MAX_DEPTH = 500;

    /** How many levels of depth a query within another counts as. */
    public static final int LEVELS_PER_QUERY = 4;

    public static final int LEVELS_PER_JOIN = 2;
    public static final int MAX_GROUPING_SETS = 4_096;

    /** The aggregates in one SELECT. */
    public static final int MAX_AGGREGATES = 5_000;

    /** The expressions in a statement once its views and WITH queries are written out. */
    public static final int MAX_EXPRESSIONS = 500_000;

    /** The tables in a statement once its views and WITH queries are written out. */
    public static final int MAX_TABLES = 1_000;

    private StatementLimits() {}

    /** The refusal "The statement <i>verb</i> more than <i>limit</i> <i>unit</i>". */
    public static SluiceException exceeded(String verb, int limit, String unit) {
        return new SluiceException(
                ErrorCode.LIMIT_EXCEEDED,
                String.format(
                        Locale.ROOT, "The statement %s more than %,d %s, which is the limit.", verb, limit, unit));
    }

    public static SluiceException tooDeep() {
        return exceeded("nests operators, joins and queries", MAX_DEPTH, "deep");
    }
}
