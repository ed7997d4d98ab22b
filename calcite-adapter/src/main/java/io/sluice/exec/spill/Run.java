package io.sluice.exec.spill;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows that were set aside together, cut into pages. A {@link RunStore.Reader} gives them back page by page. */
public final class Run {
    /** The first row of each page, and then the number of rows. */
    private final int[] pageStarts;

    /** For each page, the slab that holds it, or null if it is in the file. */
    final byte[] @Nullable [] slabs;

    final long[] offsets;
    final int[] lengths;

    Run(int[] pageStarts) {
        this.pageStarts = pageStarts;
        slabs = new byte[pageCount()][];
        offsets = new long[pageCount()];
        lengths = new int[pageCount()];
    }

    public int pageCount() {
        return pageStarts.length - 1;
    }

    /** The length of each page as it is stored. */
    public IntStream pageLengths() {
        return Arrays.stream(lengths);
    }

    public int pageSize(int page) {
        return pageStarts[page + 1] - pageStarts[page];
    }
}
