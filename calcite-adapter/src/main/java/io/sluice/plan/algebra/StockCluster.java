package io.sluice.plan.algebra;

import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.metadata.RelMetadataQueryBase;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexBuilder;

/** Makes the cluster that Calcite wants each node to belong to. The drop-in jar has a lighter substitute for both. */
final class StockCluster {
    private StockCluster() {}

    static RelOptCluster create(RelDataTypeFactory types) {
        RelOptCluster cluster =
                RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), new RexBuilder(types));
        // Calcite leaves this on the caller's thread, where it would keep the driver's class loader alive.
        RelMetadataQueryBase.THREAD_PROVIDERS.remove();
        return cluster;
    }
}
