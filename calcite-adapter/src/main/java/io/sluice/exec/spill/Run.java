package io.sluice.exec.spill;

import io.sluice.column.VectorBatch;
import org.jspecify.annotations.Nullable;

/** Rows that were set aside together, cut into pages. A {@link RunStore.Reader} gives them back page by page. */
public final class Run {
    /** The first row of each page, and then the number of rows. */
    final int[] pageStarts;
    /** The rows, or null if they are in the file. */
    final @Nullable VectorBatch rows;

    final long[] fileOffsets;
    final int[] fileLengths;

    Run(int[] pageStarts, @Nullable VectorBatch rows) {
        this.pageStarts = pageStarts;
        this.rows = rows;
        fileOffsets = new long[rows == null ? pageCount() : 0];
        fileLengths = new int[fileOffsets.length];
    }

    public int pageCount() {
        return pageStarts.length - 1;
    }

    public int pageSize(int page) {
        return pageStarts[page + 1] - pageStarts[page];
    }
}
