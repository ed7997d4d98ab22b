package io.sluice.plan.parse;

import io.sluice.plan.tree.ExpressionNode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.SortNode;
import io.sluice.plan.tree.WindowNode;
import io.sluice.plan.tree.WindowNode.Bound;
import io.sluice.plan.tree.WindowNode.Side;
import java.util.ArrayList;
import java.util.List;

/** The productions for windows and their frames. */
final class WindowParser {
    private WindowParser() {}

    /** A window's name, or its definition in parentheses. */
    static WindowNode window(TokenStream in) {
        Position at = in.position();
        if (!in.at("(")) {
            return new WindowNode(at, in.name(), List.of(), List.of(), null);
        }
        in.open();
        boolean atClause =
                in.at(")") || in.peek(1).is("BY") || (atFrame(in) && !in.peek(1).is(")"));
        String base = atClause ? null : in.name();
        List<ExpressionNode> partition = new ArrayList<>();
        if (in.accept("PARTITION", "BY")) {
            for (ExpressionNode key : ExpressionParser.list(in)) {
                partition.addAll(key instanceof ExpressionNode.Row row ? row.fields() : List.of(key));
            }
        }
        List<SortNode> order = in.accept("ORDER", "BY") ? QueryParser.sortKeys(in) : List.of();
        WindowNode.Frame frame = atFrame(in) ? frame(in) : null;
        in.close();
        return new WindowNode(at, base, partition, order, frame);
    }

    private static boolean atFrame(TokenStream in) {
        return in.at("ROWS") || in.at("RANGE") || in.at("GROUPS");
    }

    private static WindowNode.Frame frame(TokenStream in) {
        Token unit = in.take();
        boolean between = in.accept("BETWEEN");
        Bound start = bound(in);
        Bound end = new Bound(Side.CURRENT_ROW, null);
        if (between) {
            in.expect("AND");
            end = bound(in);
        }
        if (!in.accept("EXCLUDE", "NO", "OTHERS") && in.at("EXCLUDE")) {
            throw in.position().unsupported("EXCLUDE in a window frame");
        }
        return new WindowNode.Frame(unit.at(), WindowNode.Unit.valueOf(unit.key()), start, end);
    }

    private static Bound bound(TokenStream in) {
        if (in.accept("CURRENT", "ROW")) {
            return new Bound(Side.CURRENT_ROW, null);
        }
        ExpressionNode offset =
                in.accept("UNBOUNDED") ? null : ExpressionParser.expression(in, ExpressionParser.Precedence.PREDICATE);
        if (in.accept("PRECEDING")) {
            return new Bound(offset == null ? Side.UNBOUNDED_PRECEDING : Side.PRECEDING, offset);
        } else if (in.accept("FOLLOWING")) {
            return new Bound(offset == null ? Side.UNBOUNDED_FOLLOWING : Side.FOLLOWING, offset);
        }
        throw in.unexpected("Expected PRECEDING or FOLLOWING.");
    }
}
