package io.sluice.exec.expression.function;

import io.sluice.exec.Expression;

/** The declaration of a function. Each family of functions is an enum that builds calls in one switch, so that a new JVM can list them without linking a lambda for each. */
public interface FunctionDefinition {
    String name();

    Signature signature();

    /** Whether equal arguments may give different results. */
    default boolean isVolatile() {
        return false;
    }

    /** Whether the result is NULL whenever an argument is. */
    default boolean isStrict() {
        return true;
    }

    /** False only if no value of any argument, whatever its type, raises an error. */
    default boolean isFallible() {
        return true;
    }

    /** Builds a call. The number of arguments has been checked against the signature. */
    Expression build(CallArguments arguments);
}
