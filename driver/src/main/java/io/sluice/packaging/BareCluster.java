package io.sluice.packaging;

import org.apache.calcite.plan.RelTrait;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.type.RelDataTypeFactory;

/** In the place of {@code RelOptCluster}, to which each node belongs. It has only what Sluice's nodes ask for. */
public final class BareCluster {
    private final RelDataTypeFactory types;
    private final RelTraitSet noTraits = RelTraitSet.createEmpty();

    private BareCluster(RelDataTypeFactory types) {
        this.types = types;
    }

    /** In the place of {@code StockCluster.create}. */
    public static BareCluster create(RelDataTypeFactory types) {
        return new BareCluster(types);
    }

    public RelDataTypeFactory getTypeFactory() {
        return types;
    }

    public RelTraitSet traitSet() {
        return noTraits;
    }

    /** As in a cluster whose planner has been told of no trait, the set stays empty. */
    public RelTraitSet traitSetOf(RelTrait trait) {
        return noTraits.replace(trait);
    }
}
