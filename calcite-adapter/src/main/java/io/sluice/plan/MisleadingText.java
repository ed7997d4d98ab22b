package io.sluice.plan;

import io.sluice.catalog.Column;
import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Constant;
import io.sluice.plan.algebra.AggregateExpression;
import io.sluice.plan.algebra.AggregateOperator;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.BuiltIn;
import io.sluice.plan.algebra.CastTarget;
import io.sluice.plan.algebra.ColumnOrigin;
import io.sluice.plan.algebra.ExpressionBuilder;
import io.sluice.plan.algebra.ScalarOperator;
import io.sluice.plan.algebra.SourceTable;
import io.sluice.plan.algebra.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a query relies on the order of a column that looks like numbers or dates but stayed text. Sorting it is
 * worth a warning. Asking whether it is less than a number or a date is an error, since "9" is not less than "10".
 * Casting it is worth a warning too, if it has a spelling that CAST does not know.
 */
final class MisleadingText {
    private static final Set<AggregateFunction> ORDERING = Collections.unmodifiableSet(EnumSet.of(
            AggregateFunction.MIN, AggregateFunction.MAX, AggregateFunction.MEDIAN, AggregateFunction.PERCENTILE_DISC));

    private final Set<Column.Doubt> ordered = new LinkedHashSet<>();
    private final Set<Column.Doubt> miscast = new LinkedHashSet<>();
    private final List<Compared> compared = new ArrayList<>();
    private final Set<RelNode> visited = new HashSet<>();

    /** A comparison of a doubtful column with a constant. */
    private record Compared(Column.Doubt doubt, RexNode constant, boolean byOrder) {}

    /** The doubt about numbers or dates that a label in a set operation has made text. */
    private enum Labelled implements Column.Doubt {
        DOUBT;

        @Override
        public boolean misleads() {
            return true;
        }

        @Override
        public boolean isCastable() {
            return true;
        }

        @Override
        public String explanation() {
            return summary() + " Give that row NULL there, and put the label in with COALESCE after ordering.";
        }

        @Override
        public String summary() {
            return "The column is text because a set operation has put a label, such as 'Total', among its values.";
        }
    }

    MisleadingText(RelNode algebra) {
        visit(algebra);
    }

    /** Fails if, with a run's parameters, some comparison would mislead. */
    void check(ExpressionBuilder builder) {
        for (Compared comparison : compared) {
            Expression value = builder.build(comparison.constant);
            if (!Constant.isNull(value) && (!value.type().isText() || (comparison.byOrder && isNumberOrDate(value)))) {
                throw misleading(value, comparison.doubt);
            }
        }
    }

    List<String> warnings() {
        return Stream.concat(
                        ordered.stream()
                                .map(doubt -> "A column was ordered as text, letter by letter. " + doubt.explanation()),
                        miscast.stream().map(doubt -> "A cast may misread or miss values. " + doubt.explanation()))
                .toList();
    }

    private static boolean isNumberOrDate(Expression text) {
        return Stream.of(DataType.DOUBLE, DataType.TIMESTAMP, DataType.TIME)
                .anyMatch(type -> !Constant.isNull(Expressions.tryCast(text, type)));
    }

    private void visit(RelNode node) {
        if (!visited.add(node)) {
            return;
        }
        node.getInputs().forEach(this::visit);
        if (node instanceof Sort sort) {
            sort.getCollation().getKeys().forEach(column -> noteOrder(node, column));
        } else if (node instanceof Aggregate aggregate) {
            for (AggregateCall call : aggregate.getAggCallList()) {
                call.getCollation().getKeys().forEach(column -> noteOrder(node, column));
                noteOrder(node, call.getAggregation(), call.getArgList());
            }
        }
        for (RexNode expression : Algebra.expressions(node)) {
            Algebra.rewrite(expression, call -> {
                visit(node, call);
                return null;
            });
        }
    }

    private void visit(RelNode node, RexCall call) {
        if (AggregateExpression.isWindow(call)) {
            AggregateExpression window = AggregateExpression.of(call);
            window.order().forEach(key -> noteOrder(node, Algebra.column(key.value())));
            noteOrder(
                    node,
                    window.function(),
                    window.arguments().stream().map(Algebra::column).toList());
        }
        if (ScalarOperator.keyOf(call) instanceof CastTarget
                && !ValueType.of(call).dataType().isText()) {
            Column.Doubt doubt = doubt(node, Algebra.column(call.operands.get(0)));
            if (doubt != null && !doubt.isCastable()) {
                miscast.add(doubt);
            }
        }
        if (BuiltIn.IN.isCalledBy(call)) {
            call.operands.stream().skip(1).forEach(item -> noteComparison(node, call.operands.get(0), item, false));
        }
        for (int side = 0;
                side < 2 && (call.isA(SqlKind.BINARY_COMPARISON) || BuiltIn.IN_KEY.isCalledBy(call));
                side++) {
            noteComparison(
                    node, call.operands.get(side), call.operands.get(1 - side), call.isA(SqlKind.ORDER_COMPARISON));
        }
    }

    private void noteComparison(RelNode node, RexNode value, RexNode other, boolean byOrder) {
        Column.Doubt doubt = doubt(node, Algebra.column(value));
        if (doubt == null) {
            return;
        } else if (Algebra.columns(other).isEmpty()) {
            compared.add(new Compared(doubt, other, byOrder));
        } else if (!ValueType.of(other).isOpen()
                && !ValueType.of(other).dataType().isText()) {
            throw misleading(ValueType.of(other).dataType(), doubt);
        }
        if (byOrder) {
            ordered.add(doubt);
        }
    }

    private static SluiceException misleading(Object other, Column.Doubt doubt) {
        return new SluiceException(
                ErrorCode.INVALID_QUERY, "Text cannot be compared with " + other + ". " + doubt.explanation());
    }

    private void noteOrder(RelNode node, SqlOperator operator, List<Integer> arguments) {
        AggregateFunction function = operator instanceof AggregateOperator own ? own.aggregate() : null;
        if (function == AggregateFunction.ARG_MIN || function == AggregateFunction.ARG_MAX) {
            noteOrder(node, arguments.get(1));
        } else if (ORDERING.contains(function)) {
            noteOrder(node, arguments.get(0));
        }
    }

    private void noteOrder(RelNode node, int column) {
        Column.Doubt doubt = doubt(node, column);
        if (doubt != null) {
            ordered.add(doubt);
        }
    }

    /** The doubt about a column of a node's inputs, which are numbered one after the other. */
    private static Column.@Nullable Doubt doubt(RelNode node, int column) {
        if (column < 0) {
            return null;
        }
        int leftWidth = Algebra.width(node.getInput(0));
        return passedOn(node.getInput(column < leftWidth ? 0 : 1), column < leftWidth ? column : column - leftWidth);
    }

    private static Column.@Nullable Doubt passedOn(RelNode node, int column) {
        if (node instanceof SetOp) {
            return node.getInputs().stream()
                    .map(input -> passedOn(input, column))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        } else if (node instanceof LogicalProject project
                && BuiltIn.BESIDE_LABEL.isCalledBy(project.getProjects().get(column))) {
            return Labelled.DOUBT;
        } else if (node instanceof SourceTable table) {
            Column.Doubt doubt = table.columns().get(column).doubt();
            return doubt != null && doubt.misleads() ? doubt : null;
        }
        ColumnOrigin.Step step = ColumnOrigin.Step.down(node, column);
        return step == null ? null : passedOn(step.input(), step.column());
    }
}
