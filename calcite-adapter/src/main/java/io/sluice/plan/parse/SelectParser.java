package io.sluice.plan.parse;

import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.GroupByNode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.TableNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The productions for the clauses of one SELECT. */
final class SelectParser {
    private SelectParser() {}

    /** FROM may come first, and then the select list may be left out. */
    static QueryNode select(TokenStream in) {
        Position at = in.position();
        TableNode from = in.accept("FROM") ? FromParser.from(in) : null;
        boolean distinct = false;
        List<ExpressionNode> distinctOn = List.of();
        ExpressionNode top = null;
        List<QueryNode.Item> items = List.of(QueryNode.Item.star(at));
        if (from == null || in.at("SELECT")) {
            in.expect("SELECT");
            if (in.accept("DISTINCT", "ON")) {
                distinctOn = OperandParser.parenthesizedList(in);
            } else {
                distinct = !in.accept("ALL") && in.accept("DISTINCT");
            }
            top = top(in);
            items = items(in);
        }
        if (in.at("INTO")) {
            throw StatementParser.readOnly("SELECT INTO");
        }
        from = from == null && in.accept("FROM") ? FromParser.from(in) : from;
        ExpressionNode where = condition(in, "WHERE");
        GroupByNode groupBy = in.accept("GROUP", "BY") ? groupBy(in) : null;
        ExpressionNode having = condition(in, "HAVING");
        List<QueryNode.NamedWindow> windows = in.accept("WINDOW") ? windows(in) : List.of();
        ExpressionNode qualify = condition(in, "QUALIFY");
        in.refuse("USING", "SAMPLE");
        return new QueryNode.Select(
                at, distinct, distinctOn, top, items, from, where, groupBy, having, windows, qualify);
    }

    private static @Nullable ExpressionNode condition(TokenStream in, String keyword) {
        return in.accept(keyword) ? ExpressionParser.expression(in) : null;
    }

    /** A column named top is never followed by a number or a parenthesis. */
    private static @Nullable ExpressionNode top(TokenStream in) {
        Token next = in.peek(1);
        if (!(next.kind() == Token.Kind.NUMBER || next.is("?") || next.is("(")) || !in.accept("TOP")) {
            return null;
        }
        ExpressionNode count = QueryParser.count(in, "TOP");
        if (!Keywords.endsItem(in.peek(1))) {
            in.refuse("PERCENT");
        }
        in.refuse("WITH", "TIES");
        return count;
    }

    private static List<QueryNode.Item> items(TokenStream in) {
        List<QueryNode.Item> items = new ArrayList<>();
        do {
            Token first = in.peek();
            ExpressionNode value = ExpressionParser.expression(in);
            String text = in.textSince(first);
            items.add(
                    value instanceof ExpressionNode.Star star
                            ? new QueryNode.Item(excluding(in, star), null, text)
                            : new QueryNode.Item(value, alias(in), text));
        } while (in.acceptComma());
        return items;
    }

    private static ExpressionNode excluding(TokenStream in, ExpressionNode.Star star) {
        in.refuse("REPLACE", "(");
        boolean except = in.at("EXCEPT", "(") && in.peek(2).isName() && !Keywords.isReserved(in.peek(2));
        if (!except && !in.at("EXCLUDE")) {
            return star;
        }
        in.take();
        List<ExpressionNode.Name> excluded = new ArrayList<>();
        boolean several = in.accept("(");
        do {
            excluded.add(OperandParser.name(in));
        } while (several && in.acceptComma());
        if (several) {
            in.expect(")");
        }
        in.refuse("REPLACE", "(");
        return new ExpressionNode.Star(star.at(), star.table(), excluded);
    }

    private static @Nullable String alias(TokenStream in) {
        boolean marked = in.accept("AS");
        // A text right after a word is a literal of some other database, such as b'01', and no alias.
        if (in.at(Token.Kind.STRING)
                && (marked || in.previous().end() < in.peek().start())) {
            return LiteralParser.string(in);
        } else if (marked) {
            return in.at("FROM") ? in.name() : in.anyName();
        }
        return Keywords.isAlias(in.peek(), in.peek(1)) ? in.name() : null;
    }

    private static GroupByNode groupBy(TokenStream in) {
        Position at = in.position();
        boolean distinct = in.accept("DISTINCT");
        if (!distinct && in.accept("ALL") && !startsElement(in)) {
            return new GroupByNode(at, true, false, List.of());
        }
        List<GroupByNode.Element> elements = elements(in);
        boolean rollup = in.accept("WITH", "ROLLUP");
        return new GroupByNode(at, false, distinct, rollup ? List.of(new GroupByNode.Rollup(elements)) : elements);
    }

    /** In the standard, ALL before the elements is the opposite of DISTINCT, and the default. */
    private static boolean startsElement(TokenStream in) {
        return in.at("(") || Keywords.isAlias(in.peek(), in.peek(1));
    }

    private static List<GroupByNode.Element> elements(TokenStream in) {
        List<GroupByNode.Element> elements = new ArrayList<>();
        do {
            elements.add(element(in));
        } while (in.acceptComma());
        return elements;
    }

    private static GroupByNode.Element element(TokenStream in) {
        if (in.accept("(", ")")) {
            return new GroupByNode.Keys(List.of());
        } else if (in.accept("GROUPING", "SETS")) {
            return new GroupByNode.GroupingSets(nestedElements(in));
        } else if (in.at("ROLLUP", "(") || in.at("CUBE", "(")) {
            return in.take().is("CUBE")
                    ? new GroupByNode.Cube(nestedElements(in))
                    : new GroupByNode.Rollup(nestedElements(in));
        }
        ExpressionNode key = ExpressionParser.expression(in);
        return new GroupByNode.Keys(key instanceof ExpressionNode.Row row ? row.fields() : List.of(key));
    }

    private static List<GroupByNode.Element> nestedElements(TokenStream in) {
        in.open();
        List<GroupByNode.Element> elements = elements(in);
        in.close();
        return elements;
    }

    private static List<QueryNode.NamedWindow> windows(TokenStream in) {
        List<QueryNode.NamedWindow> windows = new ArrayList<>();
        do {
            String name = in.name();
            in.expect("AS");
            windows.add(new QueryNode.NamedWindow(name, WindowParser.window(in)));
        } while (in.accept(","));
        return windows;
    }
}
