package io.sluice.it.safety;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;

/**
 * Many threads ask {@link Questions} through a pool while a file is swapped and queries are cancelled. After each round
 * of load, all that was taken must have been given back. Takes a folder, the rows of the large table and the seconds.
 */
final class Soak {
    private static final int THREADS = 64;
    /** These ask only short questions; the others, any. */
    private static final int QUICK_THREADS = 8;

    private static final int ROUND_SECONDS = 60;
    private static final long HEAP_GROWTH = 8 << 20;

    private final Questions questions;
    private final HikariDataSource pool = new HikariDataSource();
    private final ExecutorService clients = Executors.newFixedThreadPool(THREADS);
    private final ScheduledExecutorService canceller = Executors.newSingleThreadScheduledExecutor();
    private final AtomicLong cancelled = new AtomicLong();
    private final AtomicLong changed = new AtomicLong();

    private Soak(Path folder, int rows) throws Exception {
        questions = new Questions(folder, rows);
        pool.setJdbcUrl("jdbc:csv:" + folder);
        pool.setMaximumPoolSize(THREADS);
    }

    public static void main(String[] arguments) {
        try {
            Path folder = Path.of(arguments[0]);
            new Soak(folder, Integer.parseInt(arguments[1])).run(folder, Integer.parseInt(arguments[2]));
            System.exit(0);
        } catch (Exception | AssertionError e) {
            e.printStackTrace(System.out);
            System.exit(1);
        }
    }

    private void run(Path folder, int seconds) throws Exception {
        int rounds = Math.max(2, seconds / ROUND_SECONDS);
        long firstHeap = 0;
        for (int round = 0; round < rounds; round++) {
            String load = load(round, SECONDS.toNanos(seconds) / rounds);
            Held.emptyCache();
            dropPlans();
            // A soft reference outlives the first collection after its last use.
            System.gc();
            System.gc();
            long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            int threads = ManagementFactory.getThreadMXBean().getThreadCount();
            System.out.printf("Round %d: %s. At rest: heap %d MB, %d threads%n", round + 1, load, heap >> 20, threads);
            assertThat(Held.files(folder)).as("open files, temporary ones too").isEmpty();
            assertThat(Held.memory()).as("reserved memory").isZero();
            assertThat(Held.workers()).isLessThanOrEqualTo(Runtime.getRuntime().availableProcessors());
            firstHeap = round == 0 ? heap : firstHeap;
            assertThat(heap).isLessThan(firstHeap + HEAP_GROWTH);
        }
        pool.close();
    }

    /**
     * Each connection keeps up to 200 plans, and filling them all takes longer than the soak. A statement that is longer
     * than all that is kept displaces them, while whatever else a connection holds on to still shows.
     */
    private void dropPlans() throws SQLException {
        List<Connection> connections = new ArrayList<>();
        while (connections.size() < THREADS) {
            connections.add(pool.getConnection());
        }
        for (Connection connection : connections) {
            connection.prepareStatement("SELECT 1 -- " + "x".repeat(200_000)).close();
            connection.close();
        }
    }

    private String load(int round, long nanos) throws Exception {
        long end = System.nanoTime() + nanos;
        List<Future<long[]>> threads = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            boolean quick = thread < QUICK_THREADS;
            Random random = new Random((long) round * THREADS + thread);
            threads.add(clients.submit(() -> client(quick, random, end)));
        }
        for (Random random = new Random(round); System.nanoTime() < end; ) {
            questions.swap();
            NANOSECONDS.sleep(Math.min(MILLISECONDS.toNanos(random.nextInt(6000)), end - System.nanoTime()));
        }
        LongStream.Builder quick = LongStream.builder();
        long mixed = 0;
        for (int thread = 0; thread < THREADS; thread++) {
            long[] times = threads.get(thread).get();
            LongStream.of(times)
                    .limit(thread < QUICK_THREADS ? times.length : 0)
                    .forEach(quick);
            mixed += thread < QUICK_THREADS ? 0 : times.length;
        }
        long[] millis = quick.build().map(NANOSECONDS::toMillis).sorted().toArray();
        if (nanos >= SECONDS.toNanos(ROUND_SECONDS)) {
            assertThat(millis.length / QUICK_THREADS)
                    .as("short queries a thread, against mixed ones")
                    .isGreaterThan((int) mixed / (THREADS - QUICK_THREADS));
        }
        return "%d mixed queries, %d cancelled, %d met a swap; %d short ones, median %d ms, 99%% %d ms, longest %d ms"
                .formatted(
                        mixed,
                        cancelled.getAndSet(0),
                        changed.getAndSet(0),
                        millis.length,
                        millis[millis.length / 2],
                        millis[(int) (millis.length * 0.99)],
                        millis[millis.length - 1]);
    }

    /** Returns the nanoseconds that each query took. */
    private long[] client(boolean quick, Random random, long end) throws Exception {
        LongStream.Builder times = LongStream.builder();
        do {
            long start = System.nanoTime();
            ask(questions.pick(random, quick), !quick && random.nextInt(5) == 0 ? random.nextInt(300) : -1);
            times.add(System.nanoTime() - start);
            Thread.sleep(quick ? 10 : 0);
        } while (System.nanoTime() < end);
        return times.build().toArray();
    }

    private void ask(Questions.Question question, int cancelAfterMillis) throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            if (cancelAfterMillis >= 0) {
                // It fails, to no effect, if the statement is closed by then.
                var _ = canceller.schedule(
                        () -> {
                            statement.cancel();
                            return null;
                        },
                        cancelAfterMillis,
                        MILLISECONDS);
            }
            question.check().accept(statement.executeQuery(question.sql()));
        } catch (SQLException e) {
            if (cancelAfterMillis >= 0 && e.getSQLState().equals("57014")) {
                cancelled.incrementAndGet();
            } else if (question.sql().contains("swapped") && e.getSQLState().equals("40001")) {
                changed.incrementAndGet();
            } else {
                throw new AssertionError(question.sql(), e);
            }
        }
    }
}
