package io.sluice.exec.expression.core;

import io.sluice.exec.Expression;
import java.util.List;
import java.util.StringJoiner;

/** How EXPLAIN writes a call: what comes before, between and after its arguments. */
public record Syntax(String prefix, String separator, String suffix) {
    public static Syntax function(String name) {
        return new Syntax(name + "(", ", ", ")");
    }

    public static Syntax infix(String operator) {
        return new Syntax("(", " " + operator + " ", ")");
    }

    public static Syntax postfix(String operator) {
        return new Syntax("", "", " " + operator);
    }

    public String format(List<Expression> arguments) {
        StringJoiner text = new StringJoiner(separator, prefix, suffix);
        for (Expression argument : arguments) {
            text.add(argument.toString());
        }
        return text.toString();
    }
}
