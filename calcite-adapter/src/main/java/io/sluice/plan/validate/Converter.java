package io.sluice.plan.validate;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.sluice.plan.rel.Algebra;
import io.sluice.plan.rel.Correlation;
import io.sluice.plan.rel.Operators;
import io.sluice.plan.rel.ScalarOperator;
import io.sluice.plan.rel.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.hint.RelHint;
import org.apache.calcite.rel.logical.LogicalIntersect;
import org.apache.calcite.rel.logical.LogicalMinus;
import org.apache.calcite.rel.logical.LogicalRepeatUnion;
import org.apache.calcite.rel.logical.LogicalTableScan;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlPostfixOperator;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlQualified;
import org.apache.calcite.sql.validate.SqlValidatorNamespace;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.sql2rel.SqlRexContext;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Calcite's conversion to algebra, with calls left as they are and subqueries in the form of {@link Correlation}. */
@SuppressWarnings("ReferenceEquality")
final class Converter extends SqlToRelConverter {
    private static final Set<SqlKind> SUBQUERIES =
            Set.of(SqlKind.SCALAR_QUERY, SqlKind.EXISTS, SqlKind.IN, SqlKind.NOT_IN, SqlKind.SOME, SqlKind.ALL);

    /**
     * Calcite's simplifier does not know Sluice's semantics. Even when off, it drops repeated terms of WHERE and ON and
     * makes false of a term that compares with NULL, both of which are sound.
     */
    private static final Config CONFIG = SqlToRelConverter.config()
            .withExpand(false)
            .withRemoveSortInSubQuery(false)
            .withRelBuilderConfigTransform(config -> config.withSimplify(false)
                    .withSimplifyValues(false)
                    .withPushJoinCondition(false)
                    .withBloat(-1));

    private static final RelOptTable.ViewExpander NO_VIEWS = (type, sql, schema, path) -> {
        throw new IllegalStateException("Views are written out before validation.");
    };

    /** The subqueries that are being converted, outermost first. */
    private final List<Enclosing> enclosing = new ArrayList<>();

    private final Map<List<Object>, Integer> tableOffsets = new HashMap<>();
    private int subqueries;

    private record Enclosing(SqlNode subquery, Blackboard owner, int id, List<RexNode> arguments) {}

    Converter(Validator validator) {
        super(
                NO_VIEWS,
                validator,
                (CalciteCatalogReader) validator.getCatalogReader(),
                newCluster(),
                call -> Converter::convertCall,
                CONFIG);
    }

    /** Leaves out Calcite's check that the algebra has the validated types, since lowering derives its own. */
    @Override
    public RelRoot convertQuery(SqlNode query, boolean needsValidation, boolean top) {
        return convertQueryRecursive(query, false, null);
    }

    @Override
    public RelNode toRel(RelOptTable table, List<RelHint> hints) {
        return LogicalTableScan.create(cluster, table, List.of());
    }

    @Override
    protected RelNode convertSetOp(SqlCall call) {
        RelNode left = convertQueryRecursive(call.operand(0), false, null).project();
        RelNode right = convertQueryRecursive(call.operand(1), false, null).project();
        boolean all = ((SqlSetOperator) call.getOperator()).isAll();
        SqlValidatorNamespace namespace =
                requireNonNull(requireNonNull(validator).getNamespace(call));
        if (namespace.getEnclosingNode() instanceof SqlWithItem item
                && item.recursive.booleanValue()
                && item.query == call) {
            return LogicalRepeatUnion.create(left, right, all, null);
        }
        return switch (call.getKind()) {
            case UNION -> LogicalUnion.create(List.of(left, right), all);
            case INTERSECT -> LogicalIntersect.create(List.of(left, right), all);
            default -> LogicalMinus.create(List.of(left, right), all);
        };
    }

    /** With no keys and no aggregates, Calcite makes one row however many grouping sets there are. */
    @Override
    protected RelNode createAggregate(
            Blackboard blackboard,
            ImmutableBitSet keys,
            ImmutableList<ImmutableBitSet> sets,
            List<AggregateCall> calls) {
        RelNode aggregate = super.createAggregate(blackboard, keys, sets, calls);
        return keys.isEmpty() && calls.isEmpty() && sets.size() > 1
                ? LogicalUnion.create(Collections.nCopies(sets.size(), aggregate), true)
                : aggregate;
    }

    @Override
    protected @Nullable RexNode convertExtendedExpression(SqlNode node, Blackboard blackboard) {
        if (node instanceof SqlIdentifier name) {
            return outerColumn(name, blackboard);
        } else if (node instanceof SqlCall call && call.getOperator() instanceof WideColumn column) {
            return wideColumn(column, blackboard);
        } else if (!node.isA(SUBQUERIES)
                || (!enclosing.isEmpty() && Util.last(enclosing).subquery() == node)) {
            return null;
        }
        Enclosing current = new Enclosing(node, blackboard, subqueries++, new ArrayList<>());
        enclosing.add(current);
        RexNode converted = blackboard.convertExpression(node);
        enclosing.remove(enclosing.size() - 1);
        boolean negated = converted.isA(SqlKind.NOT);
        RexSubQuery query = (RexSubQuery) (negated ? ((RexCall) converted).operands.get(0) : converted);
        RexNode call = new Correlation.Subquery(query, current.id(), current.arguments()).toCall();
        return negated ? Algebra.condition(SqlStdOperatorTable.NOT, call) : call;
    }

    /** Calcite places one column of each table, and the others follow from it. */
    private RexNode wideColumn(WideColumn column, Blackboard blackboard) {
        int index = column.field(blackboard.scope).getIndex();
        int offset = tableOffsets.computeIfAbsent(
                List.of(blackboard, column.table()),
                absent -> Algebra.column(blackboard.convertExpression(column.name(SqlParserPos.ZERO))) - index);
        return Algebra.field(requireNonNull(blackboard.root), offset + index);
    }

    /** Makes an argument of a column that belongs to a query around this one. */
    private @Nullable RexNode outerColumn(SqlIdentifier name, Blackboard blackboard) {
        if (enclosing.isEmpty()) {
            return null;
        }
        SqlQualified qualified = blackboard.scope.fullyQualify(name);
        Enclosing binder = null;
        for (Enclosing candidate : enclosing) {
            // The last of an owner's subqueries counts: the value before IN may itself be one.
            if (binder == null ? sees(candidate.owner(), qualified) : candidate.owner() == binder.owner()) {
                binder = candidate;
            }
        }
        if (binder == null || binder.owner() == blackboard) {
            return null;
        }
        RexNode value = binder.owner().convertExpression(qualified.identifier);
        if (!binder.arguments().contains(value)) {
            binder.arguments().add(value);
        }
        return Correlation.argument(binder.id(), binder.arguments().indexOf(value), value.getType());
    }

    private boolean sees(Blackboard blackboard, SqlQualified column) {
        SqlValidatorScope.ResolvedImpl resolved = new SqlValidatorScope.ResolvedImpl();
        blackboard.scope.resolve(column.prefix(), catalogReader.nameMatcher(), false, resolved);
        return resolved.count() == 1 && resolved.only().namespace == column.namespace;
    }

    private static RexNode convertCall(SqlRexContext context, SqlCall call) {
        if (call.getKind() == SqlKind.AS
                || call.getKind() == SqlKind.CAST
                || call.getOperator() instanceof OuterColumn) {
            return context.convertExpression(call.operand(0));
        }
        List<RexNode> operands =
                call.getOperandList().stream().map(context::convertExpression).toList();
        SqlOperator operator = Operators.inAlgebra(call.getOperator());
        if (operator.getKind() == SqlKind.AND || operator.getKind() == SqlKind.OR) {
            context.getValidator().deriveType(((Blackboard) context).scope, call);
            List<RexNode> flat = List.copyOf(RexUtil.flatten(operands, operator));
            return flat.size() == 1 ? flat.get(0) : Types.REX.makeCall(Types.BOOLEAN, operator, flat);
        }
        RelDataType type;
        if (operator instanceof SqlPostfixOperator && !(call.getOperator() instanceof ScalarOperator)) {
            type = operands.get(0).getType();
        } else {
            type = context.getValidator().deriveType(((Blackboard) context).scope, call);
        }
        return Types.REX.makeCall(type, operator, operands);
    }

    private static RelOptCluster newCluster() {
        RelOptCluster cluster =
                RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), Types.REX);
        cluster.setMetadataQuerySupplier(NoMetadata::new);
        return cluster;
    }
}
