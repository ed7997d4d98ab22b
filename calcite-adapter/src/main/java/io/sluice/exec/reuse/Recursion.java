package io.sluice.exec.reuse;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.KeyTable;
import io.sluice.column.Scratch;
import io.sluice.column.VectorBatch;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.OrderedReader;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.batch.RowKeys;
import io.sluice.exec.memory.MemoryBudget;
import io.sluice.exec.source.SerialSource;
import io.sluice.exec.source.TaskSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * WITH RECURSIVE: the seed's rows, then those that the step makes of them, and so on until a round gives none. A round
 * runs only once its rows are asked for, so a LIMIT ends a query that would not end by itself.
 *
 * @param distinct whether rows that have come before are dropped
 */
public record Recursion(Operator seed, Operator step, LastRound lastRound, boolean distinct) implements Operator {
    private static final int MOST_ROUNDS = 1_000_000;

    /** The rows of the round before, as the step reads them. */
    public static final class LastRound implements Operator {
        private final List<DataType> types;
        private volatile VectorBatch rows;

        public LastRound(List<DataType> types) {
            this.types = types;
            rows = new VectorBatch(types);
        }

        @Override
        public List<DataType> types() {
            return types;
        }

        @Override
        public List<Operator> inputs() {
            return List.of();
        }

        @Override
        public String describe() {
            return "LastRound";
        }

        @Override
        public Source open(Execution execution) {
            return TaskSource.of(types, List.of(rows));
        }
    }

    @Override
    public List<DataType> types() {
        return seed.types();
    }

    @Override
    public List<Operator> inputs() {
        return List.of(seed, step);
    }

    @Override
    public String describe() {
        return "Recursion" + (distinct ? " distinct" : "");
    }

    @Override
    public Source open(Execution execution) {
        Rounds rounds = new Rounds(execution);
        return new SerialSource(rounds::next, rounds.reservation::release);
    }

    private final class Rounds {
        private final Execution execution;
        private final MemoryBudget.Reservation reservation;
        private final KeyTable seen = new KeyTable(types());
        private final RowKeys keys = new RowKeys(ColumnLists.range(0, types().size()));
        private VectorBatch last = new VectorBatch(types());
        private int[] fresh = {};
        private int round;

        Rounds(Execution execution) {
            this.execution = execution;
            reservation = execution.memory().newReservation();
        }

        @Nullable
        Batch next() {
            if (round > 0 && last.size() == 0) {
                return null;
            } else if (round > MOST_ROUNDS) {
                throw new SluiceException(
                        ErrorCode.LIMIT_EXCEEDED,
                        "A recursive query has not ended after 1,000,000 rounds, which is the limit.");
            }
            VectorBatch rows = new VectorBatch(types());
            lastRound.rows = last;
            try (Execution part = execution.newPart()) {
                OrderedReader reader = new OrderedReader(part, round++ == 0 ? seed : step);
                for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                    add(batch, rows);
                    reservation.resize(rows.usedBytes() + last.usedBytes() + seen.usedBytes(), "a recursive query");
                }
            }
            last = rows;
            return rows.size() == 0 ? null : rows;
        }

        private void add(Batch batch, VectorBatch rows) {
            if (!distinct) {
                rows.append(batch);
                return;
            }
            int known = seen.size();
            int[] numbers = keys.findOrAdd(seen, batch);
            fresh = Scratch.atLeast(fresh, batch.size());
            int count = 0;
            for (int row = 0; row < batch.size(); row++) {
                if (numbers[row] == known + count) {
                    fresh[count++] = row;
                }
            }
            rows.append(batch, fresh, 0, count);
        }
    }
}
