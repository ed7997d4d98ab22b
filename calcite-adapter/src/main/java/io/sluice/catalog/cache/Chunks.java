package io.sluice.catalog.cache;

import io.sluice.column.Search;

/** How many rows each chunk of a file has. Rows are numbered through all chunks, from 0. */
public final class Chunks {
    private final long[] firstRows;

    public Chunks(int[] sizes) {
        firstRows = new long[sizes.length + 1];
        for (int chunk = 0; chunk < sizes.length; chunk++) {
            firstRows[chunk + 1] = firstRows[chunk] + sizes[chunk];
        }
    }

    public int count() {
        return firstRows.length - 1;
    }

    /** The rows of a chunk, possibly none. */
    public int size(int chunk) {
        return (int) (firstRows[chunk + 1] - firstRows[chunk]);
    }

    public long firstRow(int chunk) {
        return firstRows[chunk];
    }

    public long rows() {
        return firstRows[count()];
    }

    public int holding(long row) {
        return Search.partitionPoint(0, count(), chunk -> firstRows[chunk + 1] <= row);
    }
}
