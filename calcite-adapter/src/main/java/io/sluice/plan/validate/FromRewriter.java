package io.sluice.plan.validate;

import static java.util.Objects.requireNonNull;

import io.sluice.error.ErrorCode;
import io.sluice.exec.Columns;
import io.sluice.plan.parse.Limits;
import io.sluice.plan.parse.SqlText;
import io.sluice.plan.rel.Operators;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Rewrites one FROM clause: each table gets a unique alias, and USING and NATURAL become ON. */
@SuppressWarnings("ReferenceEquality")
final class FromRewriter {
    private final QueryRewriter queries;
    private final Scope outer;
    private int tables;

    /** A copy of some of the clause, with the names that it brings into sight. */
    record From(SqlNode node, List<Scope.Range> ranges, List<Field> fields) {}

    FromRewriter(QueryRewriter queries, Scope outer) {
        this.queries = queries;
        this.outer = outer;
    }

    From rewrite(SqlNode from) {
        return from(from, null, outer);
    }

    /**
     * Rewrites a table or a join.
     *
     * @param comma a comma within it whose left side is taken care of, or null
     * @param before what LATERAL can see
     */
    private From from(SqlNode node, @Nullable SqlJoin comma, Scope before) {
        if (!(node instanceof SqlJoin join)) {
            return table(node, before);
        } else if (join == comma) {
            return from(join.getRight(), null, before);
        }
        return queries.context.budget().within(Limits.LEVELS_PER_JOIN, () -> {
            // The parser joins from left to right, but a comma binds less tightly than JOIN.
            SqlJoin last = keepsRight(join) || join.isNatural() || isUsing(join) ? lastComma(join) : null;
            boolean regroups = last != null && last != comma;
            SqlJoin top = regroups ? requireNonNull(last) : join;
            From left = from(top.getLeft(), comma, before);
            Scope lateral = before.inner(left.ranges, left.fields);
            return join(top, left, regroups ? from(join, last, lateral) : from(join.getRight(), null, lateral));
        });
    }

    private static @Nullable SqlJoin lastComma(SqlJoin join) {
        if (join.getJoinType() == JoinType.COMMA) {
            return join;
        }
        return join.getLeft() instanceof SqlJoin left ? lastComma(left) : null;
    }

    private From join(SqlJoin join, From left, From right) {
        SqlParserPos position = join.getParserPosition();
        if (keepsRight(join) && withoutAlias(join.getRight()).getKind() == SqlKind.LATERAL) {
            throw SqlText.error(ErrorCode.UNSUPPORTED, "LATERAL cannot follow RIGHT or FULL JOIN.", position);
        }
        for (Scope.Range range : right.ranges) {
            if (left.ranges.stream().anyMatch(other -> clash(range, other))) {
                throw SqlText.error(
                        ErrorCode.INVALID_QUERY, "FROM names " + range.name() + " twice. Give one an alias.", position);
            }
        }
        List<Scope.Range> ranges = Columns.concat(left.ranges, right.ranges);
        List<Field> fields = Columns.concat(left.fields, right.fields);
        SqlNode condition = join.getCondition();
        if (join.isNatural() || isUsing(join)) {
            List<SqlNode> equalities = new ArrayList<>(List.of(SqlLiteral.createBoolean(true, position)));
            fields = share(join, new Fields(left.fields), new Fields(right.fields), equalities);
            condition = Operators.AND.createCall(position, equalities);
        } else if (condition != null) {
            condition = new ExpressionRewriter(queries, outer.inner(ranges, fields)).condition(condition);
        }
        boolean cross = join.getJoinType() == JoinType.COMMA || join.getJoinType() == JoinType.CROSS;
        return new From(
                new SqlJoin(
                        position,
                        left.node,
                        SqlLiteral.createBoolean(false, position),
                        cross && condition != null ? JoinType.INNER.symbol(position) : join.getJoinTypeNode(),
                        right.node,
                        (condition == null ? JoinConditionType.NONE : JoinConditionType.ON).symbol(position),
                        condition),
                ranges,
                fields);
    }

    /** The columns of a join by name: first those that the sides share, once each. Adds the equalities of those. */
    private static List<Field> share(SqlJoin join, Fields left, Fields right, List<SqlNode> equalities) {
        SqlParserPos position = join.getParserPosition();
        List<String> names = isUsing(join)
                ? SqlIdentifier.simpleNames((SqlNodeList) requireNonNull(join.getCondition()))
                : left.visible().stream()
                        .map(Field::name)
                        .filter(name -> right.find(name, position) != null)
                        .toList();
        List<Field> shared = new ArrayList<>();
        Set<Field> others = new LinkedHashSet<>(Columns.concat(left.all(), right.all()));
        for (String name : names) {
            Field one = left.find(name, position);
            Field other = right.find(name, position);
            if (one == null || other == null) {
                throw SqlText.error(
                        ErrorCode.UNKNOWN_COLUMN,
                        "USING names " + name + ", which the " + (one == null ? "left" : "right") + " side lacks.",
                        position);
            }
            equalities.add(Operators.of(SqlKind.EQUALS)
                    .createCall(position, one.reference(position), other.reference(position)));
            others.removeAll(List.of(one, other));
            shared.add(join.getJoinType() == JoinType.FULL ? one.orElse(other) : keepsRight(join) ? other : one);
        }
        shared.addAll(others);
        return shared;
    }

    private From table(SqlNode node, Scope before) {
        SqlParserPos position = node.getParserPosition();
        String alias = outer.innerAlias(tables++);
        SqlNode source = withoutAlias(node);
        String schema = null;
        String name = "";
        QueryRewriter.Rewritten table;
        if (source instanceof SqlIdentifier identifier) {
            schema = identifier.isSimple() ? queries.schema : identifier.names.get(0);
            name = Util.last(identifier.names);
            table = named(identifier, schema);
        } else if (source.getKind() == SqlKind.COLLECTION_TABLE) {
            name = Series.NAME;
            String column = node.getKind() == SqlKind.AS ? ExpressionRewriter.aliasOf((SqlCall) node) : name;
            table = queries.query(Series.query((SqlCall) source, column), outer);
        } else if (source.getKind() == SqlKind.LATERAL) {
            QueryRewriter.Rewritten query = queries.query(((SqlCall) source).operand(0), before);
            table = new QueryRewriter.Rewritten(
                    SqlStdOperatorTable.LATERAL.createCall(position, query.node()), query.fields());
        } else {
            table = queries.query(source, outer);
        }
        List<Field> fields = table.fields();
        if (node.getKind() == SqlKind.AS) {
            List<String> names = SqlIdentifier.simpleNames(Util.skip(((SqlCall) node).getOperandList()));
            schema = null;
            name = names.get(0);
            fields = Field.renamed(fields, Util.skip(names), position);
        }
        fields = fields.stream().map(field -> field.in(alias)).toList();
        List<SqlNode> aliased = new ArrayList<>(List.of(table.node(), new SqlIdentifier(alias, position)));
        if (fields.size() == 1) {
            // Calcite would name the only column of VALUES after the table.
            aliased.add(new SqlIdentifier(fields.get(0).column(), position));
        }
        return new From(
                SqlStdOperatorTable.AS.createCall(position, aliased),
                name.isEmpty() ? List.of() : List.of(new Scope.Range(schema, name, new Fields(fields))),
                fields);
    }

    private QueryRewriter.Rewritten named(SqlIdentifier identifier, String schema) {
        SqlParserPos position = identifier.getParserPosition();
        if (identifier.names.size() > 2) {
            throw SqlText.error(
                    ErrorCode.UNKNOWN_TABLE,
                    "There are no catalogs: write " + identifier + " as schema.table.",
                    position);
        }
        QueryRewriter.Rewritten with = queries.withQuery(identifier);
        if (with != null) {
            return with;
        }
        QueryRewriter.Context context = queries.context;
        Namespace.View view = context.namespace().view(schema, Util.last(identifier.names));
        if (view == null) {
            context.budget().spend(new Budget.Cost(0, 0, 1));
            return context.tables().add(schema, Util.last(identifier.names), position);
        }
        QueryRewriter.Rewritten query = new QueryRewriter(context, view.query(), view.schema())
                .query(view.query().tree(), outer.closed());
        return new QueryRewriter.Rewritten(query.node(), Field.renamed(query.fields(), view.columns(), position));
    }

    private static SqlNode withoutAlias(SqlNode table) {
        return table.getKind() == SqlKind.AS ? ((SqlCall) table).operand(0) : table;
    }

    private static boolean isUsing(SqlJoin join) {
        return join.getConditionType() == JoinConditionType.USING;
    }

    private static boolean keepsRight(SqlJoin join) {
        return join.getJoinType() == JoinType.RIGHT || join.getJoinType() == JoinType.FULL;
    }

    /** Tables of one name may stand together if they are of different schemas. */
    private static boolean clash(Scope.Range one, Scope.Range other) {
        return one.name().equalsIgnoreCase(other.name())
                && (one.schema() == null
                        || other.schema() == null
                        || one.schema().equalsIgnoreCase(other.schema()));
    }
}
