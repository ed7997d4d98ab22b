package io.sluice.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.catalog.Runtimes;
import io.sluice.column.DataType;
import io.sluice.column.SortKey;
import io.sluice.column.Values;
import io.sluice.column.VectorBatch;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.sort.Sort;
import io.sluice.exec.sort.TopN;
import io.sluice.exec.source.TaskSource;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.task.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ResultStreamTest {
    private static final List<DataType> TYPES = List.of(DataType.BIGINT);

    /** One row a morsel, holding the morsel's number. */
    private record Numbers(IntConsumer onMorsel) implements Operator {
        @Override
        public List<DataType> types() {
            return TYPES;
        }

        @Override
        public List<Operator> inputs() {
            return List.of();
        }

        @Override
        public String describe() {
            return "Numbers";
        }

        @Override
        public Source open(Execution execution) {
            return new TaskSource(
                    Integer.MAX_VALUE,
                    TYPES,
                    () -> morsel -> {
                        onMorsel.accept(morsel);
                        return VectorBatch.of(TYPES, List.of(List.of(morsel)));
                    },
                    () -> {});
        }
    }

    private static ResultStream open(Operator plan, Cancellation cancellation) {
        return new ResultStream(Runtimes.SHARED.newExecution(4, 0, cancellation), plan);
    }

    private static void failFrom5000(int morsel) {
        if (morsel >= 5000) {
            throw new SluiceException(ErrorCode.MALFORMED_FILE, "morsel " + morsel);
        }
    }

    @Test
    void aFailureComesInItsPlaceAmongTheRows() {
        try (ResultStream stream = open(new Numbers(ResultStreamTest::failFrom5000), new Cancellation())) {
            for (long expected = 0; expected < 5000; expected++) {
                assertThat(Values.get(stream.next().column(0), 0)).isEqualTo(expected);
            }
            assertThatThrownBy(stream::next).hasMessage("morsel 5000");
        }
        assertThat(Plans.run(new Limit(new Numbers(ResultStreamTest::failFrom5000), 0, 5000), 4, 0))
                .hasSize(5000);
    }

    @Test
    void aBlockingOperatorReportsTheEarliestFailure() {
        Operator sort = new Sort(new Numbers(ResultStreamTest::failFrom5000), List.of(SortKey.ascending(0)));
        for (int round = 0; round < 20; round++) {
            assertThatThrownBy(() -> Plans.run(sort, 4, 0)).hasMessage("morsel 5000");
        }
    }

    @Test
    void abandonedResultsReadLittleAheadAndHoldNoThread() {
        AtomicInteger furthest = new AtomicInteger();
        List<ResultStream> abandoned = new ArrayList<>();
        for (int i = 0; i < 2 * Runtimes.WORKERS; i++) {
            ResultStream stream =
                    open(new Numbers(morsel -> furthest.accumulateAndGet(morsel, Math::max)), new Cancellation());
            IntStream.range(0, 5).forEach(row -> stream.next());
            abandoned.add(stream);
        }
        CompletableFuture.runAsync(() -> {}, Runtimes.SHARED.workers()).join();

        abandoned.forEach(ResultStream::close);
        // Each of the four threads may be 32 small batches ahead.
        assertThat(furthest.get()).isLessThan(4 * 32 + 20);
    }

    @Test
    void cancellingStopsAnEndlessQuery() {
        Cancellation cancellation = new Cancellation();
        Operator endless = new Numbers(morsel -> {
            if (morsel == 1000) {
                cancellation.cancel();
            }
        });

        assertThatThrownBy(() -> open(new TopN(endless, List.of(SortKey.ascending(0)), 1), cancellation))
                .hasMessageContaining("cancelled");
    }
}
