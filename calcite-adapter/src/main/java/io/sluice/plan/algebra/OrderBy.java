package io.sluice.plan.algebra;

import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** An order, a row limit, or both. Calcite's LogicalSort would ask its cluster for a RexBuilder, which may not be there. */
public final class OrderBy extends Sort {
    public OrderBy(RelNode input, RelCollation order, @Nullable RexNode offset, @Nullable RexNode limit) {
        super(Algebra.CLUSTER, input.getTraitSet(), input, order, offset, limit);
    }

    @Override
    public Sort copy(
            RelTraitSet traits, RelNode input, RelCollation order, @Nullable RexNode offset, @Nullable RexNode limit) {
        return new OrderBy(input, order, offset, limit);
    }

    @Override
    public List<RexNode> getSortExps() {
        return collation.getKeys().stream()
                .map(column -> Algebra.field(input, column))
                .toList();
    }
}
