package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.Search;
import io.sluice.column.Vector;
import io.sluice.column.VectorBatch;
import io.sluice.exec.sort.SortedRuns;
import io.sluice.exec.sort.SortedRuns.Piece;
import java.util.List;
import java.util.function.Consumer;

/** A group in several pieces, with NULL last. The pieces are counted, and only those that are sought are sorted. */
final class LargeGroup implements RankedGroup {
    private final SortedRuns.Reader reader;
    private final List<Piece> pieces;
    private final int valueColumn;
    /** The rank of each piece's first row, and then the number of values. */
    private final long[] starts;

    private int piece = -1;
    private Batch rows = new VectorBatch(0);

    /** Counts the values, and shows all rows to a visitor on the way, unsorted and with their positions. */
    LargeGroup(SortedRuns.Reader reader, List<Piece> pieces, int valueColumn, Consumer<Batch> visitor) {
        this.reader = reader;
        this.pieces = pieces;
        this.valueColumn = valueColumn;
        starts = new long[pieces.size() + 1];
        for (int index = 0; index < pieces.size(); index++) {
            Batch unsorted = reader.readUnsorted(pieces.get(index));
            visitor.accept(unsorted);
            Vector values = unsorted.column(valueColumn);
            starts[index + 1] = starts[index] + values.size();
            for (int word = 0; word * Long.SIZE < values.size(); word++) {
                starts[index + 1] -= Long.bitCount(values.nullWord(word));
            }
        }
    }

    @Override
    public long size() {
        return starts[pieces.size()];
    }

    @Override
    public int seek(long rank) {
        if (piece < 0 || rank < starts[piece] || rank >= starts[piece + 1]) {
            piece = Search.partitionPoint(0, pieces.size(), index -> starts[index + 1] <= rank);
            rows = reader.read(pieces.get(piece));
        }
        return (int) (rank - starts[piece]);
    }

    @Override
    public Batch rows() {
        return rows;
    }

    @Override
    public boolean repeats(long rank) {
        int row = seek(rank - 1);
        Vector values = rows.column(valueColumn);
        if (row + 1 < values.size()) {
            return values.matches(row, values, row + 1);
        }
        Vector last = Vector.create(values.type());
        last.append(values, row, row + 1);
        int next = seek(rank);
        return last.matches(0, rows.column(valueColumn), next);
    }
}
