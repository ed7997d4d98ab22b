package io.sluice.plan.validate;

import io.sluice.catalog.Column;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.plan.parse.Limits;
import io.sluice.plan.parse.ParsedQuery;
import io.sluice.plan.parse.SqlText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * Makes the copy of a syntax tree that is validated. Tables are looked up, views written out, expressions labelled with
 * their text, and every call given {@linkplain CallRewriter Sluice's operator}.
 */
final class QueryRewriter {
    private final Namespace namespace;
    private final UsedTables tables;
    private final CallRewriter calls = new CallRewriter(this::copy);
    private final Set<String> aliases = new LinkedHashSet<>();

    private ParsedQuery query;
    private String schema;
    /** The WITH queries in sight, innermost first. */
    private Deque<WithName> withNames = new ArrayDeque<>();

    private int depth;
    private int expressions;
    private boolean hasNaturalJoin;

    private static final class WithName {
        final String name;
        boolean used;

        WithName(String name) {
            this.name = name;
        }
    }

    QueryRewriter(ParsedQuery query, Namespace namespace) {
        this.query = query;
        this.namespace = namespace;
        schema = namespace.schema();
        tables = new UsedTables(
                namespace,
                name -> query.mentions(name)
                        || namespace.views().stream()
                                .anyMatch(view -> view.query().mentions(name)));
    }

    SqlNode rewrite() {
        SqlNode tree = copy(query.tree());
        if (hasNaturalJoin && tables.columns().anyMatch(Column::hidden)) {
            throw new SluiceException(
                    ErrorCode.UNSUPPORTED,
                    "NATURAL JOIN cannot be used together with _file or _line. Join with USING.");
        }
        return tree;
    }

    UsedTables tables() {
        return tables;
    }

    /** The names that the statement gives to columns and tables. */
    Set<String> aliases() {
        return aliases;
    }

    private SqlNode copy(SqlNode node) {
        enter();
        SqlNode copy;
        if (node instanceof SqlSelect select) {
            copy = select(select);
        } else if (node instanceof SqlWith with) {
            copy = with(with);
        } else if (node instanceof SqlCall call) {
            copy = calls.rewrite(call);
        } else if (node instanceof SqlNodeList list) {
            copy = new SqlNodeList(list.stream().map(this::copy).toList(), list.getParserPosition());
        } else if (node instanceof SqlIdentifier name) {
            copy = calls.rewrite(name);
        } else {
            copy = node.clone(node.getParserPosition());
        }
        depth--;
        return copy;
    }

    private @Nullable SqlNode copyIfAny(@Nullable SqlNode node) {
        return node == null ? null : copy(node);
    }

    private void enter() {
        if (++depth > Limits.MAX_DEPTH) {
            throw Limits.exceeded("nests operators", Limits.MAX_DEPTH, "deep");
        } else if (++expressions > Limits.MAX_EXPRESSIONS) {
            throw Limits.exceeded("has", Limits.MAX_EXPRESSIONS, "expressions");
        }
    }

    private SqlNode select(SqlSelect select) {
        SqlNode from = select.getFrom();
        return new SqlSelect(
                select.getParserPosition(),
                (SqlNodeList) copy(select.operand(0)),
                items(select.getSelectList()),
                from == null ? null : from(from, true),
                copyIfAny(select.getWhere()),
                (SqlNodeList) copyIfAny(select.getGroup()),
                copyIfAny(select.getHaving()),
                (SqlNodeList) copy(select.getWindowList()),
                copyIfAny(select.getQualify()),
                null,
                null,
                null,
                null);
    }

    private SqlNodeList items(SqlNodeList written) {
        SqlNodeList items = new SqlNodeList(written.getParserPosition());
        Set<String> labels = new HashSet<>();
        for (SqlNode item : written) {
            SqlNode copy = copy(item);
            if (item.getKind() == SqlKind.AS) {
                aliases.add(((SqlCall) item).operand(1).toString());
            } else if (!(copy instanceof SqlIdentifier)) {
                SqlParserPos position = item.getParserPosition();
                // Only the outermost list may repeat a label, since no query has to tell its columns apart.
                String label = depth > 2
                        ? SqlValidatorUtil.uniquify(query.textOf(item), labels, SqlValidatorUtil.EXPR_SUGGESTER)
                        : query.textOf(item);
                copy = SqlStdOperatorTable.AS.createCall(position, copy, new SqlIdentifier(label, position));
            }
            items.add(copy);
        }
        return items;
    }

    private SqlNode with(SqlWith with) {
        SqlNodeList items = new SqlNodeList(with.withList.getParserPosition());
        for (SqlNode node : with.withList) {
            SqlWithItem item = (SqlWithItem) node;
            WithName name = new WithName(item.name.getSimple());
            boolean recursive = item.recursive.booleanValue();
            if (recursive) {
                withNames.push(name);
            }
            SqlNode definition = copy(item.query);
            if (!recursive) {
                withNames.push(name);
            }
            if (name.used && definition.getKind() != SqlKind.UNION) {
                throw SqlText.error(
                        ErrorCode.INVALID_QUERY,
                        "The recursive query " + name.name + " must have the form: start UNION [ALL] step.",
                        item.getParserPosition());
            }
            items.add(new SqlWithItem(
                    item.getParserPosition(),
                    item.name,
                    item.columnList,
                    definition,
                    SqlLiteral.createBoolean(name.used, SqlParserPos.ZERO)));
        }
        SqlNode body = copy(with.body);
        items.forEach(item -> withNames.pop());
        return new SqlWith(with.getParserPosition(), items, body);
    }

    private SqlNode from(SqlNode node, boolean needsAlias) {
        enter();
        SqlNode copy;
        if (node instanceof SqlIdentifier name) {
            copy = table(name, needsAlias);
        } else if (node instanceof SqlJoin join) {
            hasNaturalJoin |= join.isNatural();
            copy = new SqlJoin(
                    join.getParserPosition(),
                    from(join.getLeft(), true),
                    join.isNaturalNode(),
                    join.getJoinTypeNode(),
                    from(join.getRight(), true),
                    join.getConditionTypeNode(),
                    copyIfAny(join.getCondition()));
        } else if (node.getKind() == SqlKind.AS) {
            List<SqlNode> operands = new ArrayList<>(((SqlCall) node).getOperandList());
            Util.skip(operands).forEach(alias -> aliases.add(alias.toString()));
            operands.set(0, from(operands.get(0), false));
            copy = SqlStdOperatorTable.AS.createCall(node.getParserPosition(), operands);
        } else {
            copy = copy(node);
        }
        depth--;
        return copy;
    }

    private SqlNode table(SqlIdentifier identifier, boolean needsAlias) {
        SqlParserPos position = identifier.getParserPosition();
        if (identifier.names.size() > 2) {
            throw SqlText.error(
                    ErrorCode.UNKNOWN_TABLE,
                    "There are no catalogs: write " + identifier + " as schema.table.",
                    position);
        }
        String name = Util.last(identifier.names);
        for (WithName with : withNames) {
            if (identifier.isSimple() && with.name.equalsIgnoreCase(name)) {
                with.used = true;
                return identifier.clone(position);
            }
        }
        String inSchema = identifier.isSimple() ? schema : identifier.names.get(0);
        Namespace.View view = namespace.view(inSchema, name);
        if (view == null) {
            return tables.add(inSchema, name, position);
        }
        SqlNode expanded = expand(view, position);
        return needsAlias
                ? SqlStdOperatorTable.AS.createCall(position, expanded, new SqlIdentifier(name, position))
                : expanded;
    }

    private SqlNode expand(Namespace.View view, SqlParserPos position) {
        ParsedQuery outerQuery = query;
        String outerSchema = schema;
        Deque<WithName> outerNames = withNames;
        query = view.query();
        schema = view.schema();
        withNames = new ArrayDeque<>();
        SqlNode definition = copy(query.tree());
        query = outerQuery;
        schema = outerSchema;
        withNames = outerNames;
        if (view.columns().isEmpty()) {
            return definition;
        }
        aliases.addAll(view.columns());
        List<SqlNode> operands = new ArrayList<>(List.of(definition, new SqlIdentifier(view.name(), position)));
        view.columns().forEach(column -> operands.add(new SqlIdentifier(column, position)));
        SqlNode renamed = SqlStdOperatorTable.AS.createCall(position, operands);
        return new SqlSelect(
                position,
                null,
                SqlNodeList.of(SqlIdentifier.star(position)),
                renamed,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }
}
