package io.sluice.exec.expression.function;

import io.sluice.exec.Expression;

/** The declaration of a function. Families are enums that build in a switch, so that listing them links no lambda. */
public interface Definition {
    String name();

    Signature signature();

    /** Is given a number of arguments that the signature allows. */
    Expression build(Arguments arguments);
}
