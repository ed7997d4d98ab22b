package io.sluice.plan.parse;

import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.QueryNode;
import io.sluice.plan.tree.QueryNode.SetOperation;
import io.sluice.plan.tree.SortNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The productions that make queries of other queries: WITH, set operations, ORDER BY and row limits. */
final class QueryParser {
    private QueryParser() {}

    /** Whether a query starts here, not counting one that starts with a parenthesis. */
    static boolean startsQuery(TokenStream in) {
        Token next = in.peek(1);
        boolean beforeRow = next.is("(")
                || next.is("?")
                || next.is("ROW")
                || next.kind() == Token.Kind.STRING
                || next.kind() == Token.Kind.NUMBER;
        return in.at("SELECT") || in.at("WITH") || in.at("FROM") || (in.at("VALUES") && beforeRow);
    }

    static QueryNode query(TokenStream in) {
        return in.at("WITH") ? with(in) : continued(in, operand(in));
    }

    /**
     * The query whose first operand has been read. In {@code ((SELECT 1) UNION ...)}, only the UNION shows that the outer
     * parenthesis holds a query, and not an expression or a join.
     */
    static QueryNode continued(TokenStream in, QueryNode first) {
        QueryNode query = intersection(in, first);
        while (in.at("UNION") || in.at("EXCEPT") || in.at("MINUS")) {
            SetOperation.Kind kind = in.take().is("UNION") ? SetOperation.Kind.UNION : SetOperation.Kind.EXCEPT;
            boolean all = quantifier(in);
            query = combined(kind, all, query, intersection(in, operand(in)));
        }
        return ordered(in, query);
    }

    private static QueryNode intersection(TokenStream in, QueryNode first) {
        QueryNode query = first;
        while (in.accept("INTERSECT")) {
            boolean all = quantifier(in);
            query = combined(SetOperation.Kind.INTERSECT, all, query, operand(in));
        }
        return query;
    }

    private static boolean quantifier(TokenStream in) {
        boolean all = !in.accept("DISTINCT") && in.accept("ALL");
        in.refuse("BY", "NAME");
        return all;
    }

    /** Makes one node of a chain of UNION, which may be far longer than any recursion could be deep. */
    private static QueryNode combined(SetOperation.Kind kind, boolean all, QueryNode left, QueryNode right) {
        if (kind == SetOperation.Kind.UNION
                && left instanceof SetOperation chain
                && chain.kind() == kind
                && (chain.all() || !all)) {
            chain.operands().add(right);
            return new SetOperation(chain.at(), kind, all, chain.operands());
        }
        return new SetOperation(left.at(), kind, all, new ArrayList<>(List.of(left, right)));
    }

    private static QueryNode operand(TokenStream in) {
        StatementParser.refuseWrite(in);
        if (in.at("(")) {
            return parenthesized(in);
        }
        return in.at("VALUES") ? values(in) : SelectParser.select(in);
    }

    static QueryNode parenthesized(TokenStream in) {
        in.open();
        QueryNode query = query(in);
        in.close();
        // An ORDER BY after the parenthesis must not decide which rows a TOP within it keeps.
        return query instanceof QueryNode.Select select && select.top() != null
                ? new QueryNode.Ordered(query.at(), query, List.of(), null, null)
                : query;
    }

    private static QueryNode with(TokenStream in) {
        Position at = in.take().at();
        boolean recursive = !in.peek(1).is("AS") && in.accept("RECURSIVE");
        List<QueryNode.Definition> definitions = new ArrayList<>();
        do {
            Position start = in.position();
            String name = in.name();
            List<String> columns = in.names();
            in.expect("AS");
            // These hints change no result: all uses of a WITH query see the same rows.
            if (!in.accept("MATERIALIZED")) {
                in.accept("NOT", "MATERIALIZED");
            }
            definitions.add(new QueryNode.Definition(start, name, columns, parenthesized(in)));
        } while (in.accept(","));
        return new QueryNode.With(at, recursive, definitions, continued(in, operand(in)));
    }

    private static QueryNode values(TokenStream in) {
        Position at = in.take().at();
        List<ExpressionNode.Row> rows = new ArrayList<>();
        for (ExpressionNode row : ExpressionParser.list(in)) {
            rows.add(row instanceof ExpressionNode.Row cells ? cells : new ExpressionNode.Row(row.at(), List.of(row)));
        }
        return new QueryNode.Values(at, rows);
    }

    private static QueryNode ordered(TokenStream in, QueryNode query) {
        List<SortNode> keys = List.of();
        if (in.accept("ORDER", "BY")) {
            keys = in.accept("ALL") ? List.of(direction(in, null, "ALL")) : sortKeys(in);
        }
        boolean escaped = in.peek(1).is("LIMIT") && in.accept("{");
        ExpressionNode offset = offset(in);
        ExpressionNode limit = null;
        if (in.accept("LIMIT")) {
            limit = in.accept("ALL") ? null : count(in, "LIMIT");
            if (offset == null && in.accept(",")) {
                offset = limit;
                limit = count(in, "LIMIT");
            }
        } else if (in.accept("FETCH", "FIRST") || in.accept("FETCH", "NEXT")) {
            limit = in.at("ROW") || in.at("ROWS") ? new ExpressionNode.Literal(in.position(), 1) : count(in, "FETCH");
            in.refuse("PERCENT");
            acceptRows(in);
            in.refuse("WITH", "TIES");
            in.expect("ONLY");
        }
        offset = offset == null ? offset(in) : offset;
        if (escaped) {
            in.expect("}");
        }
        in.refuse("FOR", "UPDATE");
        return keys.isEmpty() && offset == null && limit == null
                ? query
                : new QueryNode.Ordered(query.at(), query, keys, offset, limit);
    }

    private static @Nullable ExpressionNode offset(TokenStream in) {
        if (!in.accept("OFFSET")) {
            return null;
        }
        ExpressionNode offset = count(in, "OFFSET");
        acceptRows(in);
        return offset;
    }

    private static void acceptRows(TokenStream in) {
        if (!in.accept("ROWS")) {
            in.accept("ROW");
        }
    }

    /** A number of rows: a whole number, a parameter, or a constant expression in parentheses. */
    static ExpressionNode count(TokenStream in, String clause) {
        if (!in.at("?")
                && !in.at("(")
                && !(in.at(Token.Kind.NUMBER) && in.peek().text().indexOf('.') < 0)) {
            throw in.unexpected(clause + " takes a whole number of 0 or more, or a parameter.");
        }
        return OperandParser.operand(in);
    }

    static List<SortNode> sortKeys(TokenStream in) {
        List<SortNode> keys = new ArrayList<>();
        do {
            Token first = in.peek();
            ExpressionNode value = ExpressionParser.expression(in);
            keys.add(direction(in, value, in.textSince(first)));
        } while (in.accept(","));
        return keys;
    }

    private static SortNode direction(TokenStream in, @Nullable ExpressionNode value, String text) {
        boolean descending = !in.accept("ASC") && in.accept("DESC");
        boolean nullsFirst = !in.accept("NULLS", "LAST") && in.accept("NULLS", "FIRST");
        return new SortNode(value, text, descending, nullsFirst);
    }
}
