package io.sluice.plan.algebra;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;

/** A leaf of the algebra that reads, in the step of a recursive query, the rows that the round before has added. */
public final class PreviousRound extends AbstractRelNode {
    /** Takes the rows of the first round. Later ones may have NULL anywhere, and values where that has a bare NULL. */
    public PreviousRound(RelNode seed) {
        super(Algebra.CLUSTER, Algebra.CLUSTER.traitSet());
        List<RelDataType> types = new ArrayList<>();
        for (RexNode field : Algebra.fields(seed)) {
            types.add(
                    ValueType.of(field).isOpen()
                            ? ValueType.ANY
                            : ValueType.of(field).withNullable(true));
        }
        rowType = RowTypes.of(types);
    }

    /** Calcite takes two leaves for equal if these terms are. */
    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return writer.item("id", id);
    }
}
