package io.sluice.exec.expression.core;

/** The binary arithmetic operators. */
public enum Arithmetic {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    MODULO("%");

    private final String symbol;

    Arithmetic(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
