package io.sluice.plan.validate;

import org.apache.calcite.plan.RelOptPredicateList;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.metadata.MetadataHandler;
import org.apache.calcite.rel.metadata.MetadataHandlerProvider;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.sql.SqlExplainLevel;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Answers "unknown" to the few questions that Calcite asks here. Calcite's own handlers would be compiled by
 * Janino, which takes a second, and they fold expressions by Calcite's semantics.
 */
final class NoMetadata extends RelMetadataQuery {
    private static final MetadataHandlerProvider NO_HANDLERS = new MetadataHandlerProvider() {
        @Override
        @SuppressWarnings("NullAway") // Calcite only stores the handlers, and no method that uses one is reached.
        public <H extends MetadataHandler<?>> H handler(Class<H> type) {
            return null;
        }
    };

    NoMetadata() {
        super(NO_HANDLERS);
    }

    @Override
    public @Nullable Double getMaxRowCount(RelNode node) {
        return null;
    }

    @Override
    public @Nullable Boolean areColumnsUnique(RelNode node, ImmutableBitSet columns, boolean ignoreNulls) {
        return null;
    }

    @Override
    public RelOptPredicateList getPulledUpPredicates(RelNode node) {
        return RelOptPredicateList.EMPTY;
    }

    @Override
    public Boolean isVisibleInExplain(RelNode node, SqlExplainLevel level) {
        return true;
    }
}
