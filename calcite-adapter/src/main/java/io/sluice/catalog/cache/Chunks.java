package io.sluice.catalog.cache;

import io.sluice.column.Search;

/** How many rows each chunk of a file has. Rows are numbered through all chunks, from 0. */
final class Chunks {
    private final long[] firstRows;

    Chunks(int[] sizes) {
        firstRows = new long[sizes.length + 1];
        for (int chunk = 0; chunk < sizes.length; chunk++) {
            firstRows[chunk + 1] = firstRows[chunk] + sizes[chunk];
        }
    }

    int count() {
        return firstRows.length - 1;
    }

    /** The rows of a chunk, possibly none. */
    int size(int chunk) {
        return (int) (firstRows[chunk + 1] - firstRows[chunk]);
    }

    long firstRow(int chunk) {
        return firstRows[chunk];
    }

    long rows() {
        return firstRows[count()];
    }

    int holding(long row) {
        return Search.partitionPoint(0, count(), chunk -> firstRows[chunk + 1] <= row);
    }
}
