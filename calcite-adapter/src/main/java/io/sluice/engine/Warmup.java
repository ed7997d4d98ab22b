package io.sluice.engine;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Catalog;
import io.sluice.catalog.Snapshot;
import io.sluice.exec.task.Cancellation;
import io.sluice.plan.parse.StatementParser;
import io.sluice.settings.Settings;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Loads the engine's classes ahead of the first query, which would otherwise spend a second on that. Two daemon threads
 * query a sample that comes with the jar, once for each class loader, and end.
 */
public final class Warmup {
    private static final String SAMPLES = "classpath:io/sluice/engine/warmup";
    private static final String FIRST_QUERY = "SELECT name FROM sample WHERE id > 1";

    /** The clauses and operators that most sessions soon come to. */
    private static final List<String> LATER_QUERIES = List.of(
            "SELECT * FROM sample WHERE name LIKE 's%' OR id IN (1, 3) ORDER BY price DESC LIMIT 2",
            "SELECT count(DISTINCT a.name), avg(b.price) FROM sample a JOIN sample b ON a.id = b.id", """
            SELECT lower(name), extract(YEAR FROM day), min(moment), sum(CASE WHEN ratio > 1 THEN price * 2 END)
            FROM sample WHERE day BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1, 2 HAVING count(*) > 0 ORDER BY 1""");

    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static final CountDownLatch PLANNER_LOADED = new CountDownLatch(1);

    private Warmup() {}

    /** Starts the threads, unless that has been done, and returns at once. */
    public static void start() {
        if (STARTED.compareAndSet(false, true)) {
            launch("sluice-warmup-planner", Warmup::warmPlanner);
            launch("sluice-warmup-reader", Warmup::warmReader);
        }
    }

    /**
     * Waits until Calcite has planned once. Its static initializers refer to each other in circles, on which two threads
     * that enter at different places would deadlock.
     */
    public static void awaitPlanner() {
        start();
        try {
            PLANNER_LOADED.await();
        } catch (InterruptedException e) {
            // The statement will see this, and count as cancelled.
            Thread.currentThread().interrupt();
        }
    }

    private static void warmPlanner() {
        try {
            // Needs no sample, and gives the other thread time to open it.
            StatementParser.parse(FIRST_QUERY);
            try (Session session = Session.open(SAMPLES, Settings.DEFAULT, DefaultRuntime.get())) {
                session.prepare(FIRST_QUERY).columns();
                PLANNER_LOADED.countDown();
                LATER_QUERIES.forEach(sql -> run(session, sql));
            }
        } finally {
            PLANNER_LOADED.countDown();
        }
    }

    /** Works ahead of the other thread, on what runs no initializer of the planner's. */
    private static void warmReader() {
        Snapshot snapshot =
                Catalog.open(SAMPLES, Settings.DEFAULT, DefaultRuntime.get()).snapshot();
        requireNonNull(snapshot.table(Snapshot.DEFAULT_SCHEMA, "sample")).columns();
    }

    private static void run(Session session, String sql) {
        try (Rows rows = requireNonNull(session.prepare(sql).execute(List.of(), 0, new Cancellation()))) {
            while (rows.next() != null) {}
        }
    }

    private static void launch(String name, Runnable task) {
        Thread thread = new Thread(null, () -> quietly(task), name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(Warmup.class.getClassLoader());
        thread.start();
    }

    private static void quietly(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | LinkageError e) {
            // The host may hide the sample, or close the class loader. A real fault will show in the user's own query.
        }
    }
}
