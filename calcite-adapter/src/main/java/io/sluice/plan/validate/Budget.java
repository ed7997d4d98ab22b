package io.sluice.plan.validate;

import io.sluice.exec.Cancellation;
import io.sluice.plan.parse.Limits;
import java.util.function.Supplier;

/** Measures a statement while its views and WITH queries are written out, and stops at the first limit. */
final class Budget {
    private final Cancellation cancellation;
    private int depth;
    private int deepest;
    private int expressions;
    private int tables;

    /** What a WITH query adds wherever it is used. */
    record Cost(int depth, int expressions, int tables) {}

    /** The result of some work, and its cost. */
    record Measured<T>(T result, Cost cost) {}

    Budget(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    /** Does work on one node of the statement, that many levels further down. */
    <T> T within(int levels, Supplier<T> work) {
        spend(new Cost(levels, 1, 0));
        depth += levels;
        T result = work.get();
        depth -= levels;
        return result;
    }

    <T> Measured<T> measure(Supplier<T> work) {
        Cost before = new Cost(deepest, expressions, tables);
        deepest = depth;
        T result = work.get();
        Cost cost = new Cost(deepest - depth, expressions - before.expressions, tables - before.tables);
        deepest = Math.max(deepest, before.depth);
        tables = before.tables;
        return new Measured<>(result, cost);
    }

    void spend(Cost cost) {
        cancellation.check();
        deepest = Math.max(deepest, depth + cost.depth);
        expressions += cost.expressions;
        tables += cost.tables;
        if (deepest > Limits.MAX_DEPTH) {
            throw Limits.exceeded("nests operators, joins and queries", Limits.MAX_DEPTH, "deep");
        } else if (expressions > Limits.MAX_EXPRESSIONS) {
            throw Limits.exceeded("has", Limits.MAX_EXPRESSIONS, "expressions");
        } else if (tables > Limits.MAX_TABLES) {
            throw Limits.exceeded("reads", Limits.MAX_TABLES, "tables");
        }
    }
}
