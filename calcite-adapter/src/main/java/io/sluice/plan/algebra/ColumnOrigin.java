package io.sluice.plan.algebra;

import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.jspecify.annotations.Nullable;

/** The column of a table whose values a column of the algebra passes on unchanged. */
public record ColumnOrigin(SourceTable table, int column) {
    /** Null if the column is computed, or comes from several tables. */
    public static @Nullable ColumnOrigin of(RelNode node, int column) {
        if (node instanceof SourceTable table) {
            return new ColumnOrigin(table, column);
        }
        Step step = Step.down(node, column);
        return step == null ? null : of(step.input(), step.column());
    }

    /** A column of one of a node's inputs. */
    public record Step(RelNode input, int column) {
        /** The input column that a node passes on as one of its own, or null. */
        public static @Nullable Step down(RelNode node, int column) {
            return switch (node) {
                case Project project -> {
                    int source = Algebra.column(project.getProjects().get(column));
                    yield source < 0 ? null : new Step(project.getInput(), source);
                }
                case Aggregate aggregate ->
                    column < aggregate.getGroupCount()
                            ? new Step(
                                    aggregate.getInput(),
                                    aggregate.getGroupSet().nth(column))
                            : null;
                case Join join -> {
                    int left = Algebra.width(join.getLeft());
                    if (column < left) {
                        yield new Step(join.getLeft(), column);
                    }
                    yield join.getJoinType() == JoinRelType.LEFT_MARK ? null : new Step(join.getRight(), column - left);
                }
                default -> node instanceof Filter || node instanceof Sort ? new Step(node.getInput(0), column) : null;
            };
        }
    }
}
