package io.sluice.exec;

import java.util.ArrayList;
import java.util.List;

/** Writes a plan as an indented tree. */
public final class Explain {
    private Explain() {}

    /** One line an operator, inputs beneath. */
    public static List<String> lines(Operator plan) {
        List<String> lines = new ArrayList<>();
        add(plan, 0, lines);
        return lines;
    }

    private static void add(Operator operator, int depth, List<String> lines) {
        lines.add("  ".repeat(depth) + operator.describe());
        for (Operator input : operator.inputs()) {
            add(input, depth + 1, lines);
        }
    }
}
