package io.sluice.exec.join;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.MorselCursor;
import io.sluice.exec.Operator;
import io.sluice.exec.OrderedReader;
import io.sluice.exec.Source;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.source.SerialSource;
import io.sluice.exec.source.TaskSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins two inputs. The build side is read first, into a hash table. Of the probe side, only the keys are converted
 * until a row has matched. Rows come in the probe side's order, and a row's matches in the build side's.
 *
 * @param keys none for a cross or non-equi join
 * @param residual a further condition on a match, over the probe columns followed by the build columns
 */
public record HashJoin(
        JoinKind kind,
        Operator probe,
        Operator build,
        List<JoinKey> keys,
        @Nullable Expression residual) implements Operator {
    @Override
    public List<DataType> types() {
        return switch (kind) {
            case INNER, LEFT, RIGHT, FULL -> pairTypes();
            case SEMI, ANTI -> probe.types();
            case RIGHT_SEMI, RIGHT_ANTI -> build.types();
            case MARK, EXISTS -> ColumnLists.concat(probe.types(), List.of(DataType.BOOLEAN));
        };
    }

    @Override
    public List<Operator> inputs() {
        return List.of(probe, build);
    }

    @Override
    public String describe() {
        return (keys.isEmpty() ? "NestedLoopJoin " + kind : "HashJoin " + kind + " " + keys)
                + (residual == null ? "" : " where " + residual);
    }

    @Override
    public Source open(Execution execution) {
        BuildSide side = new BuildSide(execution, this);
        JoinTable table = side.read();
        if (table == null) {
            return SpilledJoin.run(execution, this, side);
        }
        Source probeRows = execution.open(probe);
        Source matches = new ProbeSource(execution, this, table, probeRows, side);
        if (!kind.tracksBuildRows()) {
            return matches;
        }
        if (kind.filtersBuildSide()) {
            execution.drain(matches, () -> (_, _) -> {});
            probeRows.close();
            return new TaskSource(1, types(), () -> _ -> table.remainder(), side::close);
        }
        // The unmatched build rows are known only after the last probe row, so one thread reads the matches in order
        // and then adds them.
        OrderedReader reader = new OrderedReader(execution, matches, types());
        MorselCursor remainder = new TaskSource(1, types(), () -> _ -> table.remainder(), () -> {}).newCursor();
        remainder.claim();
        return new SerialSource(
                () -> {
                    Batch batch = reader.next();
                    return batch != null ? batch : remainder.next();
                },
                reader::close);
    }

    List<DataType> pairTypes() {
        return ColumnLists.concat(probe.types(), build.types());
    }

    List<Integer> probeKeys() {
        return keys.stream().map(JoinKey::probeColumn).toList();
    }

    List<Integer> buildKeys() {
        return keys.stream().map(JoinKey::buildColumn).toList();
    }
}
