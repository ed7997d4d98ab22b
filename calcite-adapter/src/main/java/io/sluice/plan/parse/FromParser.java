package io.sluice.plan.parse;

import io.sluice.error.ErrorCode;
import io.sluice.plan.tree.Position;
import io.sluice.plan.tree.TableNode;
import io.sluice.plan.tree.TableNode.Joined;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The productions for tables and joins. */
final class FromParser {
    private static final List<String> OTHER_JOINS = List.of("SEMI", "ANTI", "ASOF", "POSITIONAL");
    private static final List<String> OTHER_TABLE_CLAUSES =
            List.of("TABLESAMPLE", "PIVOT", "UNPIVOT", "MATCH_RECOGNIZE");

    private FromParser() {}

    /** A comma binds less tightly than JOIN. */
    static TableNode from(TokenStream in) {
        TableNode from = joins(in, table(in));
        while (in.accept(",")) {
            from = Joined.comma(in.position(), from, joins(in, table(in)));
        }
        return from;
    }

    static TableNode named(TokenStream in) {
        Position at = in.position();
        return in.at(Token.Kind.STRING)
                ? new TableNode.Named(at, List.of(LiteralParser.string(in)), true)
                : new TableNode.Named(at, in.qualifiedName(), false);
    }

    private static TableNode joins(TokenStream in, TableNode first) {
        TableNode table = first;
        for (TableNode next = join(in, table); next != null; next = join(in, table)) {
            table = next;
        }
        return table;
    }

    /** Null if no join starts here. */
    private static @Nullable TableNode join(TokenStream in, TableNode left) {
        Position at = in.position();
        if (in.at("CROSS", "APPLY") || in.at("OUTER", "APPLY")) {
            Joined.Kind kind = in.take().is("CROSS") ? Joined.Kind.INNER : Joined.Kind.LEFT;
            in.take();
            return new Joined(at, kind, left, aliased(in, source(in, true)), null, List.of(), false);
        } else if (in.accept("CROSS", "JOIN")) {
            return new Joined(at, Joined.Kind.INNER, left, table(in), null, List.of(), false);
        }
        boolean natural = in.accept("NATURAL");
        Joined.Kind kind = kind(in);
        for (String other : OTHER_JOINS) {
            if (in.at(other)) {
                throw in.position().unsupported(other + " JOIN");
            }
        }
        if (!natural && kind == null && !in.at("JOIN")) {
            return null;
        }
        in.expect("JOIN");
        kind = kind == null ? Joined.Kind.INNER : kind;
        if (natural) {
            return new Joined(at, kind, left, table(in), null, List.of(), true);
        }
        // Joins before this one's condition belong to its right side, as in a JOIN b JOIN c ON x ON y.
        in.enterNesting();
        TableNode right = joins(in, table(in));
        in.leaveNesting();
        if (in.accept("ON")) {
            return new Joined(at, kind, left, right, ExpressionParser.expression(in), List.of(), false);
        } else if (in.peek(1).is("(") && in.accept("USING")) {
            return new Joined(at, kind, left, right, null, in.names(), false);
        }
        throw in.unexpected("A join needs ON or USING. For all pairs of rows, write CROSS JOIN.");
    }

    private static Joined.@Nullable Kind kind(TokenStream in) {
        if (in.at("LEFT") || in.at("RIGHT") || in.at("FULL")) {
            Joined.Kind kind = Joined.Kind.valueOf(in.take().key());
            in.accept("OUTER");
            return kind;
        }
        return in.accept("INNER") ? Joined.Kind.INNER : null;
    }

    private static TableNode table(TokenStream in) {
        TableNode table = aliased(in, source(in, in.accept("LATERAL")));
        for (String clause : OTHER_TABLE_CLAUSES) {
            in.refuse(clause);
        }
        return table;
    }

    private static TableNode source(TokenStream in, boolean lateral) {
        if (in.accept("{", "OJ")) {
            in.enterNesting();
            TableNode joined = joins(in, table(in));
            in.leaveNesting();
            in.expect("}");
            return joined;
        } else if (in.at("(")) {
            return parenthesized(in, lateral);
        } else if (in.accept("TABLE", "(")) {
            TableNode function = function(in);
            in.expect(")");
            return function;
        }
        return in.peek(1).is("(") ? function(in) : named(in);
    }

    private static TableNode function(TokenStream in) {
        Position at = in.position();
        String name = in.name();
        if (!name.equalsIgnoreCase("generate_series")) {
            throw at.error(
                    ErrorCode.UNSUPPORTED,
                    "Table functions other than GENERATE_SERIES are not supported. A file is a table.");
        }
        return new TableNode.TableFunction(at, name.toLowerCase(Locale.ROOT), OperandParser.parenthesizedList(in));
    }

    private static TableNode parenthesized(TokenStream in, boolean lateral) {
        Position at = in.position();
        in.open();
        TableNode inner =
                QueryParser.startsQuery(in) ? new TableNode.Derived(at, QueryParser.query(in), lateral) : from(in);
        TableNode table = inner instanceof TableNode.Derived derived
                ? new TableNode.Derived(at, QueryParser.continued(in, derived.query()), lateral || derived.lateral())
                : new TableNode.Nested(at, inner);
        in.close();
        return table;
    }

    private static TableNode aliased(TokenStream in, TableNode table) {
        if (!in.accept("AS") && !Keywords.isAlias(in.peek(), in.peek(1))) {
            return table;
        }
        return new TableNode.Aliased(table.at(), table, in.anyName(), in.names());
    }
}
