package io.sluice.plan.optimize;

import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.PreviousRound;
import io.sluice.plan.algebra.SourceTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.plan.RelDigest;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.RepeatUnion;

/** Makes equal parts of a tree one node, and finds those that could be computed once for all their uses. */
final class Repeats {
    private final Map<RelDigest, RelNode> known = new HashMap<>();
    private final Set<RelNode> seen = new HashSet<>();
    private final Set<RelNode> repeated = new HashSet<>();
    private final RelNode root;

    Repeats(RelNode tree) {
        root = intern(tree);
        visit(root, false);
    }

    RelNode root() {
        return root;
    }

    /** The largest parts that occur twice, or that every round of a recursive query would compute anew. */
    Set<RelNode> nodes() {
        return repeated;
    }

    private RelNode intern(RelNode original) {
        RelNode node = Algebra.mapInputs(original, this::intern);
        return known.computeIfAbsent(node.getRelDigest(), absent -> node);
    }

    private void visit(RelNode node, boolean everyRound) {
        boolean again = !seen.add(node);
        if ((again || everyRound) && !readsPreviousRound(node)) {
            repeated.add(node);
        } else if (node instanceof RepeatUnion recursion) {
            visit(recursion.getSeedRel(), everyRound);
            visit(recursion.getIterativeRel(), true);
        } else if (!(node instanceof Filter && node.getInput(0) instanceof SourceTable)) {
            // A scan stays with its filter, which may spare it whole files.
            node.getInputs().forEach(input -> visit(input, everyRound));
        }
    }

    private static boolean readsPreviousRound(RelNode node) {
        return node instanceof PreviousRound
                || (!(node instanceof RepeatUnion) && node.getInputs().stream().anyMatch(Repeats::readsPreviousRound));
    }
}
