package io.sluice.plan.lower;

import static java.util.Objects.requireNonNull;

import io.sluice.exec.reuse.Shared;
import io.sluice.exec.streaming.Limit;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ValueType;
import io.sluice.plan.optimize.OptimizedQuery;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Computes a part that a query uses several times only once, if keeping its rows is cheaper than reading them again. */
final class Reuse {
    /** Copying a byte into memory and out again costs about as much as scanning this many. */
    private static final int COST_OF_KEEPING = 8;

    private static final int BYTES_PER_VALUE = 8;
    private static final int BYTES_PER_TEXT = 32;

    private final Lowering lowering;

    /** For each repeated node, the columns that any of its uses needs. */
    private final Map<RelNode, ImmutableBitSet> wanted = new HashMap<>();

    private final Map<RelNode, Relation> shared = new HashMap<>();
    private boolean rehearsing;

    Reuse(Lowering lowering) {
        this.lowering = lowering;
    }

    /** Lowers a whole query; twice if it has repeats, since only then are their columns known. */
    Relation around(Supplier<Relation> lower) {
        rehearsing = !lowering.query.repeated().isEmpty();
        Relation first = lower.get();
        rehearsing = false;
        return wanted.isEmpty() ? first : lower.get();
    }

    /** The node's shared rows, or null if this use should compute its own. */
    @Nullable
    Relation find(RelNode node, ImmutableBitSet needed, boolean everyRound) {
        if (!lowering.query.repeated().contains(node)) {
            return null;
        } else if (rehearsing) {
            wanted.merge(node, needed, ImmutableBitSet::union);
            return null;
        }
        ImmutableBitSet columns = requireNonNull(wanted.get(node));
        if (!shared.containsKey(node) && (everyRound || isVolatile(node) || pays(node, columns))) {
            Relation rows = lowering.compute(node, columns, Limit.ALL);
            shared.put(node, Relation.of(new Shared(rows.project(rows.columns(columns.toList()))), columns.toList()));
        }
        return shared.get(node);
    }

    private boolean pays(RelNode node, ImmutableBitSet columns) {
        double width = 0;
        for (int column : columns) {
            width += ValueType.of(Algebra.field(node, column)).dataType().isText() ? BYTES_PER_TEXT : BYTES_PER_VALUE;
        }
        OptimizedQuery.Size size = lowering.query.size(node);
        return size.rows() * width * COST_OF_KEEPING < size.fileBytes();
    }

    /** Each use of a WITH query must see the same random numbers. */
    private static boolean isVolatile(RelNode root) {
        return Algebra.any(root, Algebra::isVolatile);
    }
}
