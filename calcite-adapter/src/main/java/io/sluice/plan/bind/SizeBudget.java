package io.sluice.plan.bind;

import io.sluice.exec.task.Cancellation;
import io.sluice.plan.tree.StatementLimits;

/** Measures a statement while its views, aliases and WITH queries are written out, and stops at the first limit. */
final class SizeBudget {
    private final Cancellation cancellation;
    private int depth;
    private int deepest;
    private long expressions;
    private int tables;

    /** What a part of a statement adds wherever it is used. */
    record Cost(int depth, long expressions, int tables) {}

    SizeBudget(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    /** Goes that many levels further down, until {@link #leave}. */
    void enter(int levels) {
        spend(levels, 1, 0);
        depth += levels;
    }

    void leave(int levels) {
        depth -= levels;
    }

    /** Starts to measure a part that may be used again. The result is for {@link #costSince}. */
    Cost mark() {
        Cost mark = new Cost(deepest, expressions, tables);
        deepest = depth;
        return mark;
    }

    Cost costSince(Cost mark) {
        Cost cost = new Cost(deepest - depth, expressions - mark.expressions, tables - mark.tables);
        deepest = Math.max(deepest, mark.depth);
        return cost;
    }

    void spend(Cost cost) {
        spend(cost.depth, cost.expressions, cost.tables);
    }

    void spend(int levels, long moreExpressions, int moreTables) {
        cancellation.check();
        deepest = Math.max(deepest, depth + levels);
        expressions += moreExpressions;
        tables += moreTables;
        if (deepest > StatementLimits.MAX_DEPTH) {
            throw StatementLimits.tooDeep();
        } else if (expressions > StatementLimits.MAX_EXPRESSIONS) {
            throw StatementLimits.exceeded("has", StatementLimits.MAX_EXPRESSIONS, "expressions");
        } else if (tables > StatementLimits.MAX_TABLES) {
            throw StatementLimits.exceeded("reads", StatementLimits.MAX_TABLES, "tables");
        }
    }
}
