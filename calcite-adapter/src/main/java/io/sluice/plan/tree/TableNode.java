package io.sluice.plan.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Anything that can stand in FROM. */
public sealed interface TableNode {
    Position at();

    /**
     * A table, a view or a WITH query.
     *
     * @param isFile whether the name was given as text, as in {@code FROM 'sales.csv'}
     */
    record Named(Position at, List<String> parts, boolean isFile) implements TableNode {}

    /** A query in parentheses. A lateral one can read the tables before it. */
    record Derived(Position at, QueryNode query, boolean lateral) implements TableNode {}

    record TableFunction(Position at, String name, List<ExpressionNode> arguments) implements TableNode {}

    /** A table under another name; {@code columns} renames its first columns. */
    record Aliased(Position at, TableNode table, String alias, List<String> columns) implements TableNode {}

    /** A join in parentheses, whose conditions see no table outside them. */
    record Nested(Position at, TableNode table) implements TableNode {}

    /** A join has at most one of {@code on}, {@code using} and {@code natural}. */
    record Joined(
            Position at,
            Kind kind,
            TableNode left,
            TableNode right,
            @Nullable ExpressionNode on,
            List<String> using,
            boolean natural)
            implements TableNode {
        public enum Kind {
            COMMA,
            INNER,
            LEFT,
            RIGHT,
            FULL
        }

        public static Joined comma(Position at, TableNode left, TableNode right) {
            return new Joined(at, Kind.COMMA, left, right, null, List.of(), false);
        }

        /** Whether the sides are matched by the names of their columns. */
        public boolean isByName() {
            return natural || !using.isEmpty();
        }

        /** Whether rows of the left side that match nothing are kept. */
        public boolean keepsLeft() {
            return kind == Kind.LEFT || kind == Kind.FULL;
        }

        public boolean keepsRight() {
            return kind == Kind.RIGHT || kind == Kind.FULL;
        }
    }
}
