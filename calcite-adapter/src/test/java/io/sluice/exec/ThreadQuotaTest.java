package io.sluice.exec;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.catalog.Runtimes;
import io.sluice.catalog.SluiceRuntime;
import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.exec.memory.ThreadQuota;
import io.sluice.exec.task.Cancellation;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadQuotaTest {
    private static final long MEMORY = 4 << 20;
    private static final Operator ROWS =
            new Plans.Morsels(List.of(DataType.BIGINT), Collections.nCopies(10_000, List.of(1L)), 10);

    /** No thread gets past its second batch until all have reached theirs. */
    @ParameterizedTest
    @ValueSource(ints = {3, 16, 64})
    void allThreadsWorkAtOnceIfTheirBuffersAreSmall(int threads) {
        Phaser meeting = new Phaser(threads);
        try (Execution execution = Runtimes.newExecution(threads, MEMORY)) {
            execution.drain(ROWS, () -> {
                AtomicInteger batches = new AtomicInteger();
                return (_, _) -> {
                    if (batches.incrementAndGet() == 2) {
                        meeting.arriveAndAwaitAdvance();
                    }
                };
            });
        }
        assertThat(meeting.getPhase()).isOne();
    }

    @Test
    void noThreadJoinsIfTheBuffersAreLarge() {
        AtomicInteger sinks = new AtomicInteger();
        try (Execution execution = Runtimes.newExecution(64, MEMORY)) {
            execution.drain(ROWS, () -> {
                sinks.incrementAndGet();
                return new Sink() {
                    @Override
                    public void accept(Batch batch, long position) {}

                    @Override
                    public long bufferBytes() {
                        return MEMORY;
                    }
                };
            });
        }
        assertThat(sinks.get()).isBetween(1, ThreadQuota.BASE_THREADS);
    }

    @Test
    void jobsShareAQuarterOfTheBudgetAndGiveItBack() {
        SluiceRuntime runtime = Runtimes.anHourAhead();
        try (Execution execution = runtime.newExecution(64, MEMORY, new Cancellation());
                ThreadQuota second = execution.newQuota(64)) {
            try (ThreadQuota first = execution.newQuota(64)) {
                first.report(MEMORY / 4 / 32);
                assertThat(first.threads()).isEqualTo(32);
                first.report(MEMORY / 4 / 8);
                assertThat(first.threads()).isEqualTo(8);
                second.report(MEMORY / 4 / 16);
                assertThat(second.threads()).isEqualTo(ThreadQuota.BASE_THREADS);
            }
            second.report(0);
            assertThat(second.threads()).isEqualTo(16);
        }
        try (Execution later = runtime.newExecution(1, MEMORY, new Cancellation())) {
            assertThat(later.memory().unused()).isEqualTo(MEMORY);
        }
    }
}
