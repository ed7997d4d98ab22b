package io.sluice.plan.rel;

import com.google.common.collect.ImmutableList;
import io.sluice.exec.Columns;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.window.WindowFunction;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.rex.RexWindow;
import org.apache.calcite.rex.RexWindowBounds;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Builds Calcite's nodes just as asked. References to columns are given the types that they have in the new input. */
public final class Algebra {
    public static final RexLiteral TRUE = Types.REX.makeLiteral(true);
    public static final RexLiteral FALSE = Types.REX.makeLiteral(false);

    private Algebra() {}

    public static int width(RelNode node) {
        return node.getRowType().getFieldCount();
    }

    public static RexNode field(RelNode node, int index) {
        return RexInputRef.of(index, node.getRowType());
    }

    /** References to the columns {@code from..to}, in a list that may be added to. */
    public static List<RexNode> fields(RelNode node, int from, int to) {
        List<RexNode> fields = new ArrayList<>();
        for (int index = from; index < to; index++) {
            fields.add(field(node, index));
        }
        return fields;
    }

    public static List<RexNode> fields(RelNode node) {
        return fields(node, 0, width(node));
    }

    public static RexNode integer(int value) {
        return Types.REX.makeExactLiteral(BigDecimal.valueOf(value));
    }

    public static RexNode condition(SqlOperator operator, RexNode... operands) {
        return Types.REX.makeCall(Types.BOOLEAN, operator, List.of(operands));
    }

    public static RexNode and(List<RexNode> conditions) {
        return RexUtil.composeConjunction(Types.REX, conditions);
    }

    public static RexNode or(List<RexNode> conditions) {
        return RexUtil.composeDisjunction(Types.REX, conditions);
    }

    /** The column that an expression is, apart from Calcite's casts, or -1. */
    public static int column(RexNode node) {
        return RexUtil.removeCast(node) instanceof RexInputRef column ? column.getIndex() : -1;
    }

    public static ImmutableBitSet columns(RexNode node) {
        return RelOptUtil.InputFinder.bits(node);
    }

    /** Whether any call in an expression passes a test. */
    public static boolean contains(RexNode node, Predicate<RexNode> test) {
        boolean[] found = {false};
        rewrite(node, call -> {
            found[0] |= test.test(call);
            return found[0] ? call : null;
        });
        return found[0];
    }

    /** Replaces the outermost calls for which a function gives something. */
    public static RexNode rewrite(RexNode node, Function<RexCall, @Nullable RexNode> replacement) {
        return node.accept(new RexShuttle() {
            @Override
            public RexNode visitCall(RexCall call) {
                RexNode replaced = replacement.apply(call);
                return replaced != null ? replaced : super.visitCall(call);
            }

            @Override
            public RexNode visitOver(RexOver over) {
                RexNode replaced = replacement.apply(over);
                return replaced != null ? replaced : super.visitOver(over);
            }
        });
    }

    public static RexNode renumber(RexNode node, IntUnaryOperator columns) {
        return node.accept(new RexShuttle() {
            @Override
            public RexNode visitInputRef(RexInputRef column) {
                return new RexInputRef(columns.applyAsInt(column.getIndex()), column.getType());
            }
        });
    }

    /** The number of each row within its partition. */
    public static RexNode rowNumber(RelNode input, List<RexNode> partition, RelCollation order) {
        List<RexFieldCollation> keys = new ArrayList<>();
        for (RelFieldCollation key : order.getFieldCollations()) {
            Set<SqlKind> flags = EnumSet.of(
                    key.nullDirection == RelFieldCollation.NullDirection.FIRST
                            ? SqlKind.NULLS_FIRST
                            : SqlKind.NULLS_LAST);
            if (key.direction.isDescending()) {
                flags.add(SqlKind.DESCENDING);
            }
            keys.add(new RexFieldCollation(field(input, key.getFieldIndex()), flags));
        }
        RexWindow window = Types.REX.makeWindow(
                partition,
                ImmutableList.copyOf(keys),
                RexWindowBounds.UNBOUNDED_PRECEDING,
                RexWindowBounds.CURRENT_ROW,
                true);
        return over(
                Types.BIGINT,
                AggregateOperator.of(WindowFunction.ROW_NUMBER),
                List.of(),
                window,
                partition,
                false,
                false);
    }

    /** Adds keys to the partitioning of every window function in an expression. */
    public static RexNode partitionBy(RexNode node, List<RexNode> keys) {
        return rewrite(
                node,
                call -> call instanceof RexOver over
                        ? over(
                                over.getType(),
                                over.getAggOperator(),
                                over.operands,
                                over.getWindow(),
                                Columns.concat(keys, over.getWindow().partitionKeys),
                                over.isDistinct(),
                                over.ignoreNulls())
                        : null);
    }

    private static RexNode over(
            RelDataType type,
            SqlAggFunction function,
            List<RexNode> arguments,
            RexWindow window,
            List<RexNode> partition,
            boolean distinct,
            boolean ignoreNulls) {
        return Types.REX.makeOver(
                type,
                function,
                arguments,
                partition,
                window.orderKeys,
                window.getLowerBound(),
                window.getUpperBound(),
                window.getExclude(),
                window.isRows(),
                true,
                false,
                distinct,
                ignoreNulls);
    }

    /** Whether any node of a tree passes a test. */
    public static boolean any(RelNode root, Predicate<RelNode> test) {
        return test.test(root) || root.getInputs().stream().anyMatch(input -> any(input, test));
    }

    /** A node's own expressions, over the columns of its inputs. */
    public static List<RexNode> expressions(RelNode node) {
        if (node instanceof Project project) {
            return project.getProjects();
        } else if (node instanceof Filter filter) {
            return List.of(filter.getCondition());
        }
        return node instanceof Join join ? List.of(join.getCondition()) : List.of();
    }

    /** Rewrites the expressions of every node of a tree. */
    public static RelNode rewriteAll(RelNode root, RexShuttle shuttle) {
        return mapInputs(root, input -> rewriteAll(input, shuttle)).accept(shuttle);
    }

    public static RelNode pick(RelNode input, List<Integer> columns) {
        return project(
                input, columns.stream().map(column -> field(input, column)).toList());
    }

    /** Puts other expressions in the place of columns. */
    public static RexNode replace(RexNode node, IntFunction<RexNode> columns) {
        return node.accept(new RexShuttle() {
            @Override
            public RexNode visitInputRef(RexInputRef column) {
                return columns.apply(column.getIndex());
            }
        });
    }

    /** A node with the same role over inputs that have the same columns. */
    public static RelNode mapInputs(RelNode node, UnaryOperator<RelNode> mapper) {
        List<RelNode> inputs = node.getInputs().stream().map(mapper).toList();
        if (inputs.equals(node.getInputs())) {
            return node;
        }
        // Rewriting an input may change which of its columns can be NULL.
        RelNode input = inputs.get(0);
        if (node instanceof Project project) {
            return project(input, project.getProjects());
        } else if (node instanceof Filter filter) {
            return filter(input, List.of(filter.getCondition()));
        }
        return node instanceof Join join
                ? join(join.getJoinType(), input, inputs.get(1), List.of(join.getCondition()))
                : node.copy(node.getTraitSet(), inputs);
    }

    public static RelNode filter(RelNode input, List<RexNode> conditions) {
        RexNode condition = replace(and(conditions), index -> field(input, index));
        return condition.isAlwaysTrue() ? input : LogicalFilter.create(input, condition);
    }

    public static RelNode project(RelNode input, List<RexNode> expressions) {
        List<RexNode> typed = expressions.stream()
                .map(expression -> replace(expression, index -> field(input, index)))
                .toList();
        return RexUtil.isIdentity(typed, input.getRowType())
                ? input
                : LogicalProject.create(input, List.of(), typed, (List<String>) null, Set.of());
    }

    public static RelNode join(JoinRelType type, RelNode left, RelNode right, List<RexNode> conditions) {
        int width = width(left);
        RexNode condition = replace(
                and(conditions),
                index -> index < width
                        ? field(left, index)
                        : new RexInputRef(index, field(right, index - width).getType()));
        return LogicalJoin.create(left, right, List.of(), condition, Set.of(), type);
    }

    public static Aggregate aggregate(RelNode input, ImmutableBitSet keys, List<AggregateCall> calls) {
        return LogicalAggregate.create(input, List.of(), keys, null, calls);
    }

    public static AggregateCall call(AggregateFunction function, RelNode input, Integer... arguments) {
        AggregateOperator operator = AggregateOperator.of(function);
        List<RelDataType> types = Arrays.stream(arguments)
                .map(index -> field(input, index).getType())
                .toList();
        return AggregateCall.create(
                SqlParserPos.ZERO,
                operator,
                false,
                false,
                false,
                List.of(),
                List.of(arguments),
                -1,
                null,
                RelCollations.EMPTY,
                operator.inferReturnType(Types.FACTORY, types),
                null);
    }
}
