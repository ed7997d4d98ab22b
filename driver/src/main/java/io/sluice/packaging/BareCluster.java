package io.sluice.packaging;

import org.apache.calcite.plan.RelTrait;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.type.RelDataTypeFactory;

/**
 * Takes the place of Calcite's {@code RelOptCluster} in the drop-in jar, through a relocation in this module's pom.
 *
 * <p>Each node of the algebra must belong to a cluster. Making Calcite's own loads a planner, all standard operators and
 * all providers of metadata: over a thousand classes, which cost a new JVM a third of a second. Sluice's nodes ask their
 * cluster only for what is here.
 */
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
