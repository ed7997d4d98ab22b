package io.sluice.exec.expression;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.function.CallArguments;
import io.sluice.exec.expression.function.FunctionDefinition;
import java.util.ArrayList;
import java.util.List;

/** A SQL function of the {@linkplain Functions registry}. */
public final class ScalarFunction {
    /** The lists of functions that JDBC's metadata has. */
    public enum Category {
        NUMERIC,
        STRING,
        TIME_DATE,
        SYSTEM
    }

    private final FunctionDefinition definition;
    private final Category category;

    ScalarFunction(FunctionDefinition definition, Category category) {
        this.definition = definition;
        this.category = category;
    }

    /** In upper case. */
    public String name() {
        return definition.name();
    }

    /** The name and then its aliases, in upper case. */
    public List<String> names() {
        List<String> names = new ArrayList<>(definition.signature().aliases());
        names.addFirst(name());
        return names;
    }

    public Category category() {
        return category;
    }

    /** The parameters as the manual shows them, such as {@code text, start[, length]}. */
    public String parameters() {
        return definition.signature().parameters();
    }

    public String description() {
        return definition.signature().description();
    }

    public int minArguments() {
        return definition.signature().minArguments();
    }

    /** {@link Integer#MAX_VALUE} if there is no limit. */
    public int maxArguments() {
        return definition.signature().maxArguments();
    }

    /** Whether equal arguments may give different results. */
    public boolean isVolatile() {
        return definition.isVolatile();
    }

    /** Whether the result is NULL whenever an argument is. */
    public boolean isStrict() {
        return definition.isStrict();
    }

    /**
     * Whether some call can raise an error for some row's values. Running out of time or memory does not count. Where
     * the arguments are known, {@link #isFallible(List)} says no more often.
     */
    public boolean isFallible() {
        return definition.isFallible();
    }

    /**
     * Whether a call with these arguments can raise an error for some row, in the function or in converting an argument
     * for it. Of an argument that is not a constant only the type counts, so its own errors are left out.
     *
     * @throws SluiceException if the function does not take them
     */
    public boolean isFallible(List<Expression> arguments) {
        List<Expression> standIns = new ArrayList<>();
        for (Expression argument : arguments) {
            standIns.add(
                    argument instanceof Constant
                            ? argument
                            : new ColumnReference(standIns.size(), argument.type(), argument.toString()));
        }
        return Call.canFail(build(standIns));
    }

    /**
     * A call of this function, which coerces its arguments itself.
     *
     * @throws SluiceException if the function does not take them
     */
    public Expression build(List<Expression> arguments) {
        if (arguments.size() < minArguments() || arguments.size() > maxArguments()) {
            throw new SluiceException(
                    ErrorCode.INVALID_QUERY,
                    "Wrong number of arguments: expected " + this + ", but found " + arguments.size());
        }
        return definition.build(new CallArguments(name(), arguments, isFallible()));
    }

    @Override
    public String toString() {
        return name() + "(" + parameters() + ")";
    }
}
