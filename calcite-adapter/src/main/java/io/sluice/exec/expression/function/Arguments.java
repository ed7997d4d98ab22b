package io.sluice.exec.expression.function;

import io.sluice.exec.Expression;
import java.util.List;

/** The arguments of a call. */
public record Arguments(String name, List<Expression> given) {}
