package io.sluice.engine;

import io.sluice.catalog.SluiceRuntime;
import io.sluice.catalog.Table;
import io.sluice.exec.Operator;
import io.sluice.exec.ResultStream;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.task.Cancellation;
import io.sluice.plan.Plan;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.bind.Namespace;
import io.sluice.plan.parse.StatementParser;
import io.sluice.plan.tree.ParsedQuery;
import io.sluice.plan.tree.StatementNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Loads the engine's classes beside a new JVM's first query, most of whose time goes to that. A daemon thread runs a few
 * queries that read no file, once, and ends. So it loads the planner and the executor while the first query, on another
 * core, is still loading what reads files.
 */
public final class Warmup implements Runnable {
    private static final String SAMPLE = """
            WITH sample (id, name, price, day) AS (
                VALUES (3000000000, 'a', 1.50, DATE '2025-01-31'), (2, 'b', 2.25, DATE '2025-02-28'))
            """;

    /** First what most queries need, and then the clauses and operators that most sessions soon come to. */
    private static final List<String> QUERIES = List.of(
            "SELECT name, count(*), sum(id) FROM (VALUES (3000000000, 'a'), (2, 'b')) t (id, name) WHERE id > 1 GROUP BY name ORDER BY 1",
            SAMPLE + "SELECT * FROM sample WHERE name LIKE 'a%' OR id IN (1, 2) ORDER BY price DESC LIMIT 2",
            SAMPLE
                    + "SELECT lower(name), extract(YEAR FROM day), min(day), sum(CASE WHEN id > 1 THEN price * 2 END) FROM sample"
                    + " WHERE day BETWEEN '2025-01-01' AND '2025-12-31' GROUP BY 1, 2 HAVING count(*) > 0",
            SAMPLE + "SELECT count(DISTINCT a.name), avg(b.price) FROM sample a JOIN sample b ON a.name = b.name");

    private static final String NAME = "sluice-warmup";

    private final SluiceRuntime runtime;

    private Warmup(SluiceRuntime runtime) {
        this.runtime = runtime;
    }

    /** Starts the thread, unless that has been done for this runtime, and returns at once. */
    public static void start(SluiceRuntime runtime) {
        if (runtime.claim(NAME)) {
            Thread thread = new Thread(null, new Warmup(runtime), NAME, 0, false);
            thread.setDaemon(true);
            thread.setContextClassLoader(Warmup.class.getClassLoader());
            thread.start();
        }
    }

    @Override
    public void run() {
        try {
            Algebra.initialize();
            for (String sql : QUERIES) {
                run(((StatementNode.Run) StatementParser.parse(sql)).query());
            }
        } catch (RuntimeException | LinkageError e) {
            // The host may have closed the class loader. A real fault will show in the user's own query.
        }
    }

    private void run(ParsedQuery query) {
        Namespace nothing = new NoTables();
        Operator operator = Plan.of(query, nothing, List.of()).lower(nothing, List.of(), Limit.ALL, runtime.clock());
        try (ResultStream rows = new ResultStream(runtime.newExecution(1, 0, nothing.cancellation()), operator)) {
            while (rows.next() != null) {}
        }
    }

    private static final class NoTables implements Namespace {
        private final Cancellation cancellation = new Cancellation();

        @Override
        public String schema() {
            return "";
        }

        @Override
        public Cancellation cancellation() {
            return cancellation;
        }

        @Override
        public List<String> schemas() {
            return List.of();
        }

        @Override
        public List<String> names(String schema) {
            return List.of();
        }

        @Override
        public @Nullable Table table(String schema, String name) {
            return null;
        }

        @Override
        public List<View> views() {
            return List.of();
        }
    }
}
