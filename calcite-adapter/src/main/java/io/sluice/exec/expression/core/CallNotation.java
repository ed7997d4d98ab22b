package io.sluice.exec.expression.core;

import io.sluice.exec.Expression;
import java.util.List;
import java.util.StringJoiner;

/** How EXPLAIN writes a call: what comes before, between and after its arguments. */
public record CallNotation(String prefix, String separator, String suffix) {
    public static CallNotation function(String name) {
        return new CallNotation(name + "(", ", ", ")");
    }

    public static CallNotation infix(String operator) {
        return new CallNotation("(", " " + operator + " ", ")");
    }

    public static CallNotation postfix(String operator) {
        return new CallNotation("", "", " " + operator);
    }

    public String format(List<Expression> arguments) {
        StringJoiner text = new StringJoiner(separator, prefix, suffix);
        for (Expression argument : arguments) {
            text.add(argument.toString());
        }
        return text.toString();
    }
}
