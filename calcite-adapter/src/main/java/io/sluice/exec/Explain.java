package io.sluice.exec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Writes a plan as an indented tree. */
public final class Explain {
    private Explain() {}

    /** Each operator gets a line, with its inputs beneath it. The inputs of a shared operator are shown only once. */
    public static List<String> lines(Operator plan, Function<Operator, String> describe) {
        List<String> lines = new ArrayList<>();
        add(plan, 0, describe, Collections.newSetFromMap(new IdentityHashMap<>()), lines);
        return lines;
    }

    private static void add(
            Operator operator,
            int depth,
            Function<Operator, String> describe,
            Set<Operator> shown,
            List<String> lines) {
        boolean first = shown.add(operator);
        lines.add("  ".repeat(depth) + describe.apply(operator) + (first ? "" : " (as above)"));
        if (first) {
            operator.inputs().forEach(input -> add(input, depth + 1, describe, shown, lines));
        }
    }
}
