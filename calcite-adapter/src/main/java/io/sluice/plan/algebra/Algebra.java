package io.sluice.plan.algebra;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.sluice.exec.aggregate.AggregateFunction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.RelCollations;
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
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds Calcite's nodes just as asked. Its RelBuilder would simplify them by rules that pad text, wrap sums and order by
 * UTF-16 unit. References to columns are given the types that they have in the new input.
 */
public final class Algebra {
    /** Sluice asks a cluster for neither rules nor metadata, so one serves all queries. */
    static final RelOptCluster CLUSTER = StockCluster.create(new RowTypes());

    /** Only a subclass can call this constructor without a RexBuilder. */
    private static final class ScalarCall extends RexCall {
        ScalarCall(RelDataType type, SqlOperator operator, List<RexNode> operands) {
            super(type, operator, operands);
        }

        @Override
        public RexCall clone(RelDataType type, List<RexNode> operands) {
            return new ScalarCall(type, op, operands);
        }
    }

    private Algebra() {}

    /**
     * Has this class initialized. Calcite's initializers refer to each other in circles, on which two threads that entered
     * at different places would deadlock, so planning always enters here.
     */
    public static void initialize() {}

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

    public static RexNode call(RelDataType type, SqlOperator operator, List<RexNode> operands) {
        return new ScalarCall(type, operator, operands);
    }

    /** The column that an expression is, or -1. */
    public static int column(RexNode node) {
        return node instanceof RexInputRef column ? column.getIndex() : -1;
    }

    /** The columns that an expression reads. */
    public static ImmutableBitSet columns(RexNode node) {
        return columns(List.of(node));
    }

    /** Calcite's own InputFinder would load all its standard operators. */
    public static ImmutableBitSet columns(List<RexNode> nodes) {
        BitSet columns = new BitSet();
        addColumns(nodes, columns);
        return ImmutableBitSet.valueOf(columns.toLongArray());
    }

    private static void addColumns(List<RexNode> nodes, BitSet columns) {
        for (RexNode node : nodes) {
            if (node instanceof RexInputRef column) {
                columns.set(column.getIndex());
            } else if (node instanceof RexCall call) {
                addColumns(call.operands, columns);
            }
        }
    }

    /** Whether any call in an expression passes a test. */
    public static boolean contains(RexNode node, Predicate<RexNode> test) {
        if (!(node instanceof RexCall call)) {
            return false;
        }
        boolean found = test.test(call);
        for (RexNode operand : call.operands) {
            found = found || contains(operand, test);
        }
        return found;
    }

    /** Replaces the outermost calls for which a function gives something. */
    public static RexNode rewrite(RexNode node, Function<RexCall, @Nullable RexNode> replacement) {
        return node.accept(new RexShuttle() {
            @Override
            public RexNode visitCall(RexCall call) {
                RexNode replaced = replacement.apply(call);
                return replaced != null ? replaced : super.visitCall(call);
            }
        });
    }

    /** Puts other expressions in the place of columns. */
    public static RexNode replace(RexNode node, Function<RexInputRef, RexNode> columns) {
        return node.accept(new RexShuttle() {
            @Override
            public RexNode visitInputRef(RexInputRef column) {
                return columns.apply(column);
            }
        });
    }

    /** Puts the n-th of some expressions in the place of column n. */
    public static RexNode inline(RexNode node, List<RexNode> values) {
        return replace(node, column -> values.get(column.getIndex()));
    }

    public static RexNode renumber(RexNode node, IntUnaryOperator columns) {
        return replace(node, column -> new RexInputRef(columns.applyAsInt(column.getIndex()), column.getType()));
    }

    /** Whether any node of a tree passes a test. */
    public static boolean any(RelNode root, Predicate<RelNode> test) {
        boolean found = test.test(root);
        for (RelNode input : root.getInputs()) {
            found = found || any(input, test);
        }
        return found;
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

    /** Whether any call in a node's own expressions passes a test. */
    public static boolean calls(RelNode node, Predicate<RexNode> test) {
        for (RexNode expression : expressions(node)) {
            if (contains(expression, test)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a node computes values that differ from run to run. Only a projection can. */
    public static boolean isVolatile(RelNode node) {
        return calls(node, call -> ScalarOperator.has(call, ScalarOperator.Trait.VOLATILE));
    }

    /** A node with the same role over inputs that have the same columns. */
    public static RelNode mapInputs(RelNode node, UnaryOperator<RelNode> mapper) {
        List<RelNode> inputs = new ArrayList<>();
        for (RelNode input : node.getInputs()) {
            inputs.add(mapper.apply(input));
        }
        if (inputs.equals(node.getInputs())) {
            return node;
        }
        // Rewriting an input may change which of its columns can be NULL.
        RelNode input = inputs.getFirst();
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
        RexNode condition = over(input, Conditions.flat(Conditions.and(conditions)));
        return condition.equals(Literals.TRUE)
                ? input
                : new LogicalFilter(CLUSTER, input.getTraitSet(), input, condition, ImmutableSet.of());
    }

    public static RelNode project(RelNode input, List<RexNode> expressions) {
        List<RexNode> typed = new ArrayList<>();
        List<RelDataType> types = new ArrayList<>();
        boolean same = expressions.size() == width(input);
        for (RexNode expression : expressions) {
            same &= column(expression) == typed.size();
            typed.add(over(input, expression));
            types.add(typed.getLast().getType());
        }
        return same
                ? input
                : new LogicalProject(
                        CLUSTER, input.getTraitSet(), List.of(), input, typed, RowTypes.of(types), Set.of());
    }

    public static RelNode pick(RelNode input, List<Integer> columns) {
        List<RexNode> fields = new ArrayList<>();
        for (int column : columns) {
            fields.add(field(input, column));
        }
        return project(input, fields);
    }

    public static RelNode join(JoinRelType type, RelNode left, RelNode right, List<RexNode> conditions) {
        int width = width(left);
        RexNode condition = replace(Conditions.and(conditions), column -> {
            int index = column.getIndex();
            return index < width
                    ? field(left, index)
                    : new RexInputRef(index, field(right, index - width).getType());
        });
        return new LogicalJoin(
                CLUSTER,
                left.getTraitSet(),
                List.of(),
                left,
                right,
                condition,
                Set.of(),
                type,
                false,
                ImmutableList.of());
    }

    public static Aggregate aggregate(RelNode input, ImmutableBitSet keys, List<AggregateCall> calls) {
        return aggregate(input, keys, List.of(keys), calls);
    }

    public static Aggregate aggregate(
            RelNode input, ImmutableBitSet keys, List<ImmutableBitSet> sets, List<AggregateCall> calls) {
        return new LogicalAggregate(CLUSTER, input.getTraitSet(), List.of(), input, keys, sets, calls);
    }

    /** A call of an aggregate function with no DISTINCT, FILTER or ORDER BY. */
    public static AggregateCall call(AggregateFunction function, RelNode input, Integer... arguments) {
        AggregateOperator operator = AggregateOperator.of(function);
        List<RelDataType> types = Stream.of(arguments)
                .map(column -> field(input, column).getType())
                .toList();
        return operator.call(operator.resultType(types), List.of(arguments), false, -1, RelCollations.EMPTY);
    }

    private static RexNode over(RelNode input, RexNode expression) {
        return replace(expression, column -> field(input, column.getIndex()));
    }
}
