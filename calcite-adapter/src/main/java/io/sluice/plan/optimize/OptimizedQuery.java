package io.sluice.plan.optimize;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Table;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.SourceTable;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.rel.RelNode;

/**
 * A query's algebra after Sluice's fixed sequence of rewrites.
 *
 * @param sizes the estimates that lowering chooses by; there are none for a query of one table
 * @param repeated the nodes that occur more than once, and so could be computed once
 */
public record OptimizedQuery(RelNode algebra, Map<RelNode, Size> sizes, Set<RelNode> repeated) {
    /** The rows that a node is expected to give, and the bytes of the files that it reads. */
    public record Size(double rows, double fileBytes) {}

    public static OptimizedQuery of(RelNode bound, Map<SourceTable, Table> tables) {
        RelNode pushed = FirstRows.rewrite(PredicatePusher.push(ProjectionPuller.pull(SubqueryRemover.remove(bound))));
        if (!Algebra.any(pushed, node -> node.getInputs().size() > 1)) {
            return new OptimizedQuery(pushed, Map.of(), Set.of());
        }
        Estimates estimates = new Estimates(tables);
        Repeats repeats = new Repeats(new JoinOrder(estimates).reorder(pushed));
        return new OptimizedQuery(repeats.root(), estimates.sizes(repeats.root()), repeats.nodes());
    }

    public Size size(RelNode node) {
        return requireNonNull(sizes.get(node));
    }
}
