package io.sluice.exec.expression.predicate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Scratch;
import io.sluice.column.Vector;
import io.sluice.exec.Evaluator;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Bits;
import io.sluice.exec.expression.core.Call;
import io.sluice.exec.expression.core.CallNotation;
import io.sluice.exec.expression.core.OpenRows;
import java.util.Arrays;
import java.util.List;

/** AND or OR. Each operand is evaluated, and has its columns produced, only for rows that are still undecided. */
final class Junction extends Call {
    private final boolean conjunction;

    Junction(boolean conjunction, List<Expression> operands) {
        super(DataType.BOOLEAN, operands, CHEAP, false);
        this.conjunction = conjunction;
    }

    boolean isConjunction() {
        return conjunction;
    }

    @Override
    public Evaluator newEvaluator() {
        return new Run();
    }

    @Override
    public String toString() {
        return (conjunction ? new CallNotation("", " AND ", "") : CallNotation.infix("OR")).format(arguments());
    }

    private final class Run implements Evaluator {
        private final Evaluator[] operands = evaluators(arguments());
        private final OpenRows open = new OpenRows(Junction.this);
        private final LongVector result = new LongVector(DataType.BOOLEAN);
        private int[] positions = {};
        /** For each row of the batch, whether some operand was NULL. */
        private byte[] unknown = {};

        @Override
        public int select(Batch batch, int[] rows) {
            begin(batch);
            for (int i = 0; i < operands.length && open.count() > 0; i++) {
                int count = operands[i].select(open.asBatch(), positions);
                if (conjunction) {
                    open.keep(positions, count);
                } else {
                    open.close(positions, count);
                }
            }
            if (conjunction) {
                System.arraycopy(open.rows(), 0, rows, 0, open.count());
                return open.count();
            }
            long[] passed = markOpenRows(batch.size(), 0);
            int count = 0;
            for (int row = 0; row < batch.size(); row++) {
                rows[count] = row;
                count += (int) passed[row];
            }
            return count;
        }

        @Override
        public Vector evaluate(Batch batch) {
            begin(batch);
            unknown = Scratch.atLeast(unknown, batch.size());
            Arrays.fill(unknown, 0, batch.size(), (byte) 0);
            int neutral = conjunction ? 1 : 0;
            int[] rows = open.rows();
            for (int i = 0; i < operands.length && open.count() > 0; i++) {
                LongVector values = (LongVector) operands[i].evaluate(open.asBatch());
                int kept = 0;
                for (int position = 0; position < open.count(); position++) {
                    int isNull = Bits.isNull(values, position);
                    unknown[rows[position]] |= (byte) isNull;
                    positions[kept] = position;
                    kept += isNull | Bits.isZero(values.get(position) ^ neutral);
                }
                open.keep(positions, kept);
            }
            markOpenRows(batch.size(), neutral);
            for (int position = 0; position < open.count(); position++) {
                if (unknown[rows[position]] != 0) {
                    result.setNull(rows[position]);
                }
            }
            return result;
        }

        private void begin(Batch batch) {
            open.begin(batch);
            positions = Scratch.atLeast(positions, batch.size());
        }

        /** Sets the result's open rows to one truth value, and the others to the opposite. */
        private long[] markOpenRows(int size, int value) {
            result.reset(size);
            long[] output = result.values();
            Arrays.fill(output, 0, size, 1 - value);
            int[] rows = open.rows();
            for (int position = 0; position < open.count(); position++) {
                output[rows[position]] = value;
            }
            return output;
        }
    }
}
