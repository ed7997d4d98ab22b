package io.sluice.plan.bind;

import io.sluice.column.DataType;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ColumnOrigin;
import io.sluice.plan.algebra.Literals;
import io.sluice.plan.algebra.ValuesList;
import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** Checks that the rows of VALUES, or the operands of a set operation, have one width and one type in each column. */
final class RowUnifier {
    private final BindContext context;
    private final TypeChecker types;

    RowUnifier(BindContext context) {
        this.context = context;
        types = new TypeChecker(context);
    }

    /** Converts the cells of VALUES in place. */
    void unifyValues(List<List<RexNode>> rows, Position at) {
        int width = width("VALUES", rows, at);
        for (int column = 0; column < width; column++) {
            List<RexNode> cells = new ArrayList<>();
            for (List<RexNode> row : rows) {
                cells.add(row.get(column));
            }
            convert(rows, column, types.commonType(name(column, "VALUES"), cells, at), at);
        }
    }

    /** The operands of a set operation, with their columns converted. */
    List<RelNode> alike(String operation, List<BoundTable> operands, Position at) {
        List<List<RexNode>> rows = new ArrayList<>();
        for (BoundTable operand : operands) {
            rows.add(new ArrayList<>(operand.columns().stream()
                    .map(column -> context.use(column, at))
                    .toList()));
        }
        int width = width(operation, rows, at);
        for (int column = 0; column < width; column++) {
            List<RexNode> values = new ArrayList<>();
            for (int operand = 0; operand < rows.size(); operand++) {
                List<RexNode> literals = new ArrayList<>();
                boolean written = addLiterals(operands.get(operand).rows(), column, literals);
                values.addAll(written ? literals : List.of(rows.get(operand).get(column)));
            }
            convert(
                    rows,
                    column,
                    types.hasLabel(values) ? DataType.VARCHAR : types.commonType(name(column, operation), values, at),
                    at);
        }
        List<RelNode> inputs = new ArrayList<>();
        for (BoundTable operand : operands) {
            inputs.add(Algebra.project(operand.rows(), rows.get(inputs.size())));
        }
        return inputs;
    }

    /** Adds the literals and parameters from which a column takes its values. Returns false if it has other values too. */
    private static boolean addLiterals(RelNode node, int column, List<RexNode> literals) {
        if (node instanceof SetOp) {
            return node.getInputs().stream().allMatch(input -> addLiterals(input, column, literals));
        } else if (node instanceof ValuesList values) {
            return values.rows().stream().allMatch(row -> addLiteral(row.get(column), literals));
        }
        ColumnOrigin.Step step = ColumnOrigin.Step.down(node, column);
        return step != null
                ? addLiterals(step.input(), step.column(), literals)
                : node instanceof LogicalProject project
                        && addLiteral(project.getProjects().get(column), literals);
    }

    private static boolean addLiteral(RexNode value, List<RexNode> literals) {
        return (Literals.constant(value) != null || value instanceof RexDynamicParam) && literals.add(value);
    }

    private void convert(List<List<RexNode>> rows, int column, @Nullable DataType type, Position at) {
        for (List<RexNode> row : rows) {
            row.set(column, types.inColumn(row.get(column), type, at));
        }
    }

    private static int width(String operation, List<List<RexNode>> rows, Position at) {
        int width = rows.getFirst().size();
        for (List<RexNode> row : rows) {
            if (row.size() != width) {
                throw at.invalid("The parts of " + operation + " have " + width + " and " + row.size() + " columns.");
            }
        }
        return width;
    }

    private static String name(int column, String operation) {
        return "Column " + (column + 1) + " of " + operation;
    }
}
