package io.sluice.plan.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query: anything that gives rows and can stand in parentheses. */
public sealed interface QueryNode {
    Position at();

    /** One SELECT, without the ORDER BY and LIMIT that may follow it. */
    record Select(
            Position at,
            boolean distinct,
            List<ExpressionNode> distinctOn,
            @Nullable ExpressionNode top,
            List<Item> items,
            @Nullable TableNode from,
            @Nullable ExpressionNode where,
            @Nullable GroupByNode groupBy,
            @Nullable ExpressionNode having,
            List<NamedWindow> windows,
            @Nullable ExpressionNode qualify)
            implements QueryNode {
        /** {@code SELECT * FROM table}. */
        public static Select allOf(TableNode table) {
            List<Item> star = List.of(Item.star(table.at()));
            return new Select(table.at(), false, List.of(), null, star, table, null, null, null, List.of(), null);
        }
    }

    /** An item of a select list; its {@code text} is the label if it has no alias and is no column. */
    record Item(ExpressionNode value, @Nullable String alias, String text) {
        public static Item star(Position at) {
            return new Item(new ExpressionNode.Star(at, List.of(), List.of()), null, "*");
        }
    }

    /** A definition of the WINDOW clause. */
    record NamedWindow(String name, WindowNode window) {}

    /** A query with ORDER BY, a row limit, or both. */
    record Ordered(
            Position at,
            QueryNode query,
            List<SortNode> keys,
            @Nullable ExpressionNode offset,
            @Nullable ExpressionNode limit)
            implements QueryNode {}

    /** Two or more queries, combined from left to right. */
    record SetOperation(Position at, Kind kind, boolean all, List<QueryNode> operands) implements QueryNode {
        public enum Kind {
            UNION,
            INTERSECT,
            EXCEPT
        }
    }

    record Values(Position at, List<ExpressionNode.Row> rows) implements QueryNode {}

    record With(Position at, boolean recursive, List<Definition> definitions, QueryNode body) implements QueryNode {}

    /** A query that WITH names; {@code columns} is empty if they keep the query's labels. */
    record Definition(Position at, String name, List<String> columns, QueryNode query) {}
}
