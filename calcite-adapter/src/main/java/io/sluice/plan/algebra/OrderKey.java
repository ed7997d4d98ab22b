package io.sluice.plan.algebra;

import java.util.function.UnaryOperator;
import org.apache.calcite.rex.RexNode;

/** A key of an order, whose value may still be any expression. */
public record OrderKey(RexNode value, boolean descending, boolean nullsFirst) {
    public OrderKey map(UnaryOperator<RexNode> mapper) {
        return new OrderKey(mapper.apply(value), descending, nullsFirst);
    }
}
