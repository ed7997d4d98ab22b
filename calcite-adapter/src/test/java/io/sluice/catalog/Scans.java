package io.sluice.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.Batch;
import io.sluice.column.Values;
import io.sluice.exec.ColumnReference;
import io.sluice.exec.Execution;
import io.sluice.exec.Expression;
import io.sluice.exec.Operator;
import io.sluice.exec.ResultStream;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.streaming.Limit;
import io.sluice.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes files and runs scans over them, the way the engine does. */
final class Scans {
    private static final int MOST_PLANS = 5;

    private Scans() {}

    /** Each row has its values with {@code |} between them. */
    record Result(List<String> rows, List<String> types, List<String> warnings, int plans) {}

    static Path write(Path folder, String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String lines(String header, int rows, IntFunction<String> row) {
        return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    static Catalog open(Object path, String settings) {
        return Catalog.open(path.toString(), Settings.parse(settings, new Properties()), Runtimes.SHARED);
    }

    static List<String> describe(Table table) {
        return table.columns().stream()
                .filter(column -> !column.hidden())
                .map(column -> column.name() + " " + column.type())
                .toList();
    }

    static Table table(Snapshot snapshot, String name) {
        return name.startsWith("sluice.")
                ? snapshot.table("sluice", name.substring("sluice.".length()))
                : snapshot.table("public", name);
    }

    static Result select(Catalog catalog, String table, String... columns) {
        return run(catalog, snapshot -> scan(table(snapshot, table), Limit.ALL, columns));
    }

    static Operator scan(Table table, long limit, String... columns) {
        return table.scan(positions(table, columns), null, firstPlaces(0, columns.length), limit);
    }

    /** Filters on the first column, and gives the others. */
    static Operator scanWhere(Table table, Object value, long limit, String... columns) {
        List<Integer> read = positions(table, columns);
        Column tested = table.columns().get(read.get(0));
        Expression filter = Expressions.compare(
                Comparison.EQUAL,
                new ColumnReference(0, tested.type(), tested.name()),
                Expressions.constant(tested.type(), value));
        return table.scan(read, filter, firstPlaces(1, columns.length), limit);
    }

    static Result run(Catalog catalog, Function<Snapshot, Operator> planner) {
        return run(catalog::snapshot, planner);
    }

    static Result run(Supplier<Snapshot> snapshots, Function<Snapshot, Operator> planner) {
        Snapshot snapshot = snapshots.get();
        AtomicInteger plans = new AtomicInteger();
        return Proof.retry(snapshot, () -> {
            assertThat(plans.incrementAndGet()).isLessThanOrEqualTo(MOST_PLANS);
            Operator plan = planner.apply(snapshot);
            Execution execution = snapshot.runtime().newExecution(4, 0, snapshot.cancellation());
            List<String> rows = readAll(Proof.start(execution, plan));
            return new Result(
                    rows, plan.types().stream().map(String::valueOf).toList(), execution.takeWarnings(), plans.get());
        });
    }

    static List<String> readAll(ResultStream stream) {
        List<String> rows = new ArrayList<>();
        for (Batch batch = stream.next(); batch != null; batch = stream.next()) {
            for (int row = 0; row < batch.size(); row++) {
                List<String> values = new ArrayList<>();
                for (int column = 0; column < batch.width(); column++) {
                    values.add(Values.format(batch.column(column), row));
                }
                rows.add(String.join("|", values));
            }
        }
        return rows;
    }

    private static List<Integer> positions(Table table, String... columns) {
        List<String> names = table.columns().stream().map(Column::name).toList();
        return Arrays.stream(columns).map(names::indexOf).toList();
    }

    private static List<Integer> firstPlaces(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }
}
