package io.sluice.it.kernels;

import io.sluice.column.Hashing;
import io.sluice.column.Search;
import io.sluice.column.SortKey;
import io.sluice.column.Sorter;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Hashes, compares, searches and sorts string views. */
@OperationsPerInvocation(KernelBenchmarks.ROWS)
public class ViewBenchmark extends KernelBenchmarks {
    private static final SortKey ORDER = SortKey.ascending(0);

    /** Strings that fit in their views, long ones that differ at once, and long ones that share a prefix. */
    @Param({"%x", "%x@mail.example.net", "https://shop.example.com/item-%x"})
    public String pattern;

    private final long[] hashes = new long[ROWS];
    private final Sorter sorter = new Sorter();
    private final StringVector sorted = new StringVector();
    private StringVector strings;

    @Setup
    public void makeStrings() {
        strings = StringVector.of(
                new SplittableRandom(1).ints(ROWS).mapToObj(pattern::formatted).toArray(String[]::new));
        sorted.gather(strings, sort(), ROWS);
    }

    @Benchmark
    public long[] hash() {
        Hashing.hash(new Vector[] {strings}, ROWS, hashes);
        return hashes;
    }

    @Benchmark
    public int equal() {
        int equal = 0;
        for (int row = 0; row < ROWS; row++) {
            equal += strings.equalAt(row, sorted, row) ? 1 : 0;
        }
        return equal;
    }

    @Benchmark
    public int compare() {
        int sum = 0;
        for (int row = 0; row < ROWS; row++) {
            sum += strings.compare(row, sorted, row);
        }
        return sum;
    }

    @Benchmark
    public int search() {
        int sum = 0;
        for (int row = 0; row < ROWS; row++) {
            sum += Search.find(sorted, 0, ROWS, ORDER, Search.Side.LEFT, strings, row);
        }
        return sum;
    }

    @Benchmark
    public int[] sort() {
        return sorter.sort(new VectorBatch(ROWS, strings), List.of(ORDER));
    }
}
