package io.sluice.exec.expression.core;

import io.sluice.column.DataType;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import java.util.ArrayList;
import java.util.List;

/** An expression over other expressions. */
public abstract class Call implements Expression {
    /** The unit of costs: a few instructions for each row. */
    public static final int CHEAP = 1;

    public static final int MODERATE = 4;
    public static final int EXPENSIVE = 16;

    private final DataType type;
    private final List<Expression> arguments;
    private final long cost;
    private final boolean canFail;

    /** The cost, and whether some value makes it fail, are those of this step alone. */
    protected Call(DataType type, List<Expression> arguments, int ownCost, boolean ownCanFail) {
        this.type = type;
        this.arguments = List.copyOf(arguments);
        long totalCost = ownCost;
        boolean anyCanFail = ownCanFail;
        for (Expression argument : arguments) {
            totalCost += cost(argument);
            anyCanFail |= canFail(argument);
        }
        cost = totalCost;
        canFail = anyCanFail;
    }

    /** A rough cost for each row. A column costs what it takes to make from the file's bytes. */
    public static long cost(Expression expression) {
        if (expression instanceof Call call) {
            return call.cost;
        } else if (expression instanceof Constant) {
            return 0;
        }
        return expression.type().isText() ? CHEAP : 2 * CHEAP;
    }

    public static boolean canFail(Expression expression) {
        return expression instanceof Call call && call.canFail;
    }

    /** The columns that an expression reads, each as often as it is named. */
    public static List<ColumnReference> references(Expression expression) {
        List<ColumnReference> references = new ArrayList<>();
        collect(expression, references);
        return references;
    }

    @Override
    public final DataType type() {
        return type;
    }

    @Override
    public final List<Expression> arguments() {
        return arguments;
    }

    /** This call as a constant, if all its arguments are constants and computing it succeeds; otherwise this call. */
    public final Expression folded() {
        for (Expression argument : arguments) {
            if (!(argument instanceof Constant)) {
                return this;
            }
        }
        try {
            return arguments.isEmpty() ? this : Constant.computed(this);
        } catch (SluiceException _) {
            // The call fails again if a row reaches it.
            return this;
        }
    }

    protected static Evaluator[] evaluators(List<Expression> expressions) {
        Evaluator[] evaluators = new Evaluator[expressions.size()];
        for (int i = 0; i < evaluators.length; i++) {
            evaluators[i] = expressions.get(i).newEvaluator();
        }
        return evaluators;
    }

    private static void collect(Expression expression, List<ColumnReference> references) {
        if (expression instanceof ColumnReference reference) {
            references.add(reference);
        } else if (expression instanceof Call call) {
            for (Expression argument : call.arguments) {
                collect(argument, references);
            }
        }
    }
}
