package io.sluice.engine;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.Weigher;
import io.sluice.catalog.Catalog;
import io.sluice.catalog.SluiceRuntime;
import io.sluice.catalog.Snapshot;
import io.sluice.exec.ResultStream;
import io.sluice.exec.expression.Functions;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.exec.task.Cancellation;
import io.sluice.plan.bind.Namespace;
import io.sluice.plan.bind.SessionFunction;
import io.sluice.plan.parse.Keywords;
import io.sluice.plan.parse.StatementParser;
import io.sluice.plan.tree.StatementNode;
import io.sluice.settings.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One connection's state: its data, its current schema and its views. Threads may share it. */
public final class Session implements AutoCloseable {
    /** The characters of SQL whose parsed and planned form is kept, and what a statement counts as at least. */
    private static final int KEPT_CHARACTERS = 200_000;

    private static final int LEAST_WEIGHT = 1_000;

    private final Catalog catalog;

    /** Held softly, since a short statement on a wide table has a plan of megabytes, and a pool has many sessions. */
    private final Cache<String, Query> statements = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .softValues()
            .maximumWeight(KEPT_CHARACTERS)
            .weigher(new StatementWeigher())
            .build();

    /** Those still open. Weak, so that a forgotten one can be collected as soon as no thread works ahead on it. */
    private final Set<ResultStream> results =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final Runnable releaseCache;
    private volatile Scope scope = new Scope(Snapshot.DEFAULT_SCHEMA, List.of());

    /** What names mean, apart from the files. A plan holds for as long as this stays equal. */
    record Scope(String schema, List<Namespace.View> views) {}

    public Session(Catalog catalog) {
        this.catalog = catalog;
        releaseCache = catalog.runtime().columns().hold();
    }

    /** Opens the data at a path. */
    public static Session open(String path, Settings settings, SluiceRuntime runtime) {
        return new Session(Catalog.open(path, settings, runtime));
    }

    /** The words that need double quotes to be used as names. */
    public static List<String> reservedWords() {
        return Keywords.reserved();
    }

    /** The scalar functions of a category, aliases included, in order. */
    public static List<String> functionNames(ScalarFunction.Category category) {
        return Stream.concat(
                        Functions.all().stream()
                                .filter(function -> function.category() == category)
                                .flatMap(function -> function.names().stream()),
                        Stream.of(SessionFunction.values())
                                .filter(function -> function.category() == category)
                                .map(SessionFunction::name))
                .sorted()
                .toList();
    }

    /** Parses a statement. Its names are resolved when it is described or run. */
    public Query prepare(String sql) {
        Query query = statements.getIfPresent(sql);
        if (query == null) {
            query = newQuery(StatementParser.parse(sql));
            statements.put(sql, query);
        }
        return query;
    }

    public Catalog catalog() {
        return catalog;
    }

    /** The schema in which tables without one are looked up. */
    public String schema() {
        return scope.schema;
    }

    /** Fails if there is no such schema. */
    public synchronized void setSchema(String name) {
        scope = new Scope(names(new Cancellation()).requireSchema(name), scope.views);
    }

    /** The views that were created in a schema, in order. */
    public List<String> views(String schema) {
        return scope.views.stream()
                .filter(view -> view.schema().equalsIgnoreCase(schema))
                .map(Namespace.View::name)
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** The columns of one of the {@link #views}. Fails if its tables can no longer be read. */
    public List<ResultColumn> viewColumns(String schema, String view) {
        return new SelectQuery(this, StatementParser.selectAll(List.of(schema, view))).columns();
    }

    /** Drops the views and the plans. Results that are still open must be closed by their owners. */
    @Override
    public void close() {
        try {
            new ArrayList<>(results).forEach(ResultStream::close);
        } finally {
            release();
        }
    }

    /** Has a result closed with the session at the latest, even if its reader has lost it. */
    void adopt(RunningRows rows) {
        ResultStream stream = rows.stream();
        results.add(stream);
        rows.execution().afterClose(() -> results.remove(stream));
    }

    private synchronized void release() {
        releaseCache.run();
        statements.invalidateAll();
        scope = new Scope(scope.schema, List.of());
    }

    /** The tables and views as they are now. */
    Names names(Cancellation cancellation) {
        return new Names(this, scope, catalog.snapshot(cancellation), cancellation);
    }

    synchronized void changeViews(UnaryOperator<List<Namespace.View>> change) {
        scope = new Scope(scope.schema, List.copyOf(change.apply(scope.views)));
    }

    private Query newQuery(StatementNode statement) {
        return switch (statement) {
            case StatementNode.Run select -> new SelectQuery(this, select.query());
            case StatementNode.Explain explain ->
                Reports.explain(this, new SelectQuery(this, explain.query()), explain.analyze());
            case StatementNode.Describe describe -> Reports.describe(this, new SelectQuery(this, describe.query()));
            case StatementNode.Summarize summarize -> new SelectQuery(this, summarize.query(), Summary::of);
            case StatementNode.ShowTables show -> Reports.tables(this, show.schema());
            default -> new ViewChange(this, statement);
        };
    }

    /** This is a class because a new JVM takes longer to link a lambda. */
    private static final class StatementWeigher implements Weigher<String, Query> {
        @Override
        public int weigh(String sql, Query query) {
            return LEAST_WEIGHT + sql.length();
        }
    }
}
