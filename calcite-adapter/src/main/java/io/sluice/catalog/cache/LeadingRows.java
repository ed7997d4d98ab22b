package io.sluice.catalog.cache;

import io.sluice.column.SortKey;

/** The first so many rows in the order of a column, with those that tie with the last. */
public record LeadingRows(SortKey key, long count) {}
