package io.sluice.catalog.cache;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.Scratch;
import io.sluice.column.SelectedBatch;
import io.sluice.column.Vector;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.streaming.Condition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Gives the rows of known chunks that pass a scan's filter, for one thread. The conjuncts are tried in their usual
 * order, but one that reads only a column with a dictionary is tried on its entries instead of on the rows.
 */
final class CachedFilter {
    private final Execution execution;
    private final CachedBatch chunk;
    private final SelectedBatch selected;
    private final List<Conjunct> conjuncts = new ArrayList<>();
    private final int[] passes = new int[DictionarySegment.MOST_ENTRIES];
    private int[] rows = {};
    private int[] positions = {};

    /**
     * One operand of the filter's AND.
     *
     * @param column the only one that it reads; or -1 if it reads others, or could fail on a row that never reaches it
     */
    private record Conjunct(Condition test, int column) {}

    /** A dictionary's entries, in the place of whichever column is asked for. */
    private record Entries(Vector values, int width) implements Batch {
        @Override
        public int size() {
            return values.size();
        }

        @Override
        public Vector column(int column) {
            return values;
        }
    }

    CachedFilter(ScanCache scan) {
        List<DataType> types = scan.types;
        execution = scan.execution;
        chunk = new CachedBatch(execution, types);
        selected = new SelectedBatch(types);
        Expression filter = scan.filter;
        for (Expression conjunct : filter == null ? List.<Expression>of() : Expressions.conjuncts(filter)) {
            BitSet columns = Expressions.columns(conjunct);
            boolean byEntry = columns.cardinality() == 1 && !Call.canFail(conjunct);
            conjuncts.add(new Conjunct(new Condition(conjunct, types), byEntry ? columns.nextSetBit(0) : -1));
        }
    }

    /** The rows that pass, possibly none. They last until the next call. */
    Batch apply(CachedReader reader, int number) {
        int size = chunk.over(reader, number).size();
        rows = Scratch.atLeast(rows, size);
        int count = reader.isSearched() ? reader.rows(number, rows) : size;
        execution.countRows(count);
        for (int index = 0; index < conjuncts.size() && count > 0; index++) {
            count = narrow(conjuncts.get(index), count);
        }
        return open(count);
    }

    /** While no row has been dropped, {@link #rows} need not list them. */
    private Batch open(int count) {
        return count == chunk.size() ? chunk : selected.select(chunk, rows, count);
    }

    private int narrow(Conjunct conjunct, int count) {
        boolean all = count == chunk.size();
        if (conjunct.column >= 0
                && chunk.tested(conjunct.column) instanceof DictionarySegment dictionary
                && dictionary.entries().size() < count) {
            Arrays.fill(passes, 0, dictionary.entries().size(), 0);
            positions = Scratch.atLeast(positions, count);
            int passed = conjunct.test.select(new Entries(dictionary.entries(), chunk.width()), positions);
            for (int i = 0; i < passed; i++) {
                passes[positions[i]] = 1;
            }
            return passed == 0 ? 0 : dictionary.select(passes, all ? null : rows, count, rows);
        } else if (all) {
            return conjunct.test.select(chunk, rows);
        }
        positions = Scratch.atLeast(positions, count);
        int kept = conjunct.test.select(open(count), positions);
        for (int i = 0; i < kept; i++) {
            rows[i] = rows[positions[i]];
        }
        return kept;
    }
}
