package io.sluice.packaging;

import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;

/** In the place of {@code JoinInfo}, the analysis of its keys that each join makes. Sluice finds the keys when it lowers. */
public final class NoJoinInfo {
    private NoJoinInfo() {}

    public static NoJoinInfo of(RelNode left, RelNode right, RexNode condition) {
        return new NoJoinInfo();
    }
}
