package io.sluice.exec.sort;

import io.sluice.column.Batch;
import io.sluice.column.Vector;
import java.util.List;

/** The stretches of sorted rows that match on some columns: groups, window partitions, or peers. */
public final class Stretches {
    private final int[] numbers;
    private final int[] starts;

    private Stretches(int[] numbers, int[] starts) {
        this.numbers = numbers;
        this.starts = starts;
    }

    public static Stretches of(Batch rows, List<Integer> columns) {
        int size = rows.size();
        int[] numbers = new int[size];
        for (int column : columns) {
            Vector vector = rows.column(column);
            for (int row = 1; row < size; row++) {
                numbers[row] |= vector.matches(row, vector, row - 1) ? 0 : 1;
            }
        }
        for (int row = 1; row < size; row++) {
            numbers[row] += numbers[row - 1];
        }
        int[] starts = new int[size == 0 ? 1 : numbers[size - 1] + 2];
        for (int row = 0; row < size; row++) {
            starts[numbers[row] + 1] = row + 1;
        }
        return new Stretches(numbers, starts);
    }

    public int count() {
        return starts.length - 1;
    }

    /** For each row, the number of its stretch. */
    public int[] numbers() {
        return numbers;
    }

    /** The first row of each stretch, and then the number of rows. */
    public int[] starts() {
        return starts;
    }

    /** The first row of the stretch that holds a row. */
    public int startOf(int row) {
        return starts[numbers[row]];
    }

    /** The row after the stretch that holds a row. */
    public int endOf(int row) {
        return starts[numbers[row] + 1];
    }
}
