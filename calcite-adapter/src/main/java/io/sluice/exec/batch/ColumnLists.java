package io.sluice.exec.batch;

import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small operations on lists of columns and their types. */
public final class ColumnLists {
    private ColumnLists() {}

    /** The numbers from {@code from} up to, but not including, {@code to}. */
    public static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    public static List<DataType> pick(List<DataType> types, List<Integer> columns) {
        return columns.stream().map(types::get).toList();
    }

    public static <T> List<T> concat(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** How EXPLAIN shows columns. */
    public static String describe(List<Integer> columns) {
        return columns.stream().map(column -> "$" + column).collect(Collectors.joining(", "));
    }

    /** A batch of one row in which every column is NULL. */
    public static VectorBatch nullRow(List<DataType> types) {
        return VectorBatch.of(types, List.of(Collections.nCopies(types.size(), null)));
    }
}
