package io.sluice.exec.expression.function;

import io.sluice.exec.Expression;

/** The declaration of a function. Families are enums that build in a switch, so that listing them links no lambda. */
public interface Definition {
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

    /** Is given a number of arguments that the signature allows. */
    Expression build(Arguments arguments);
}
