package io.sluice.catalog.cache;

import io.sluice.catalog.Catalog;
import io.sluice.catalog.Runtimes;
import io.sluice.catalog.SluiceRuntime;
import io.sluice.column.Batch;
import io.sluice.column.Values;
import io.sluice.engine.Rows;
import io.sluice.engine.Session;
import io.sluice.error.SluiceException;
import io.sluice.exec.task.Cancellation;
import io.sluice.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** All that a user sees of one run of a query. Each row has its values with {@code |} between them. */
record Outcome(List<String> rows, List<String> warnings, String error) {
    static final SluiceRuntime RUNTIME = Runtimes.anHourAhead();

    static Session open(Path folder, String settings) {
        return open(folder, settings, RUNTIME);
    }

    static Session open(Path folder, String settings, SluiceRuntime runtime) {
        return new Session(
                Catalog.open(folder.toString(), Settings.parse("threads=3&" + settings, new Properties()), runtime));
    }

    static Outcome of(Session session, String sql) {
        return of(session, sql, new Cancellation());
    }

    static Outcome of(Session session, String sql, Cancellation run) {
        List<String> rows = new ArrayList<>();
        try (Rows result = session.prepare(sql).execute(List.of(), 0, run)) {
            for (Batch batch = result.next(); batch != null; batch = result.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    List<String> values = new ArrayList<>();
                    for (int column = 0; column < batch.width(); column++) {
                        values.add(Values.format(batch.column(column), row));
                    }
                    rows.add(String.join("|", values));
                }
            }
            return new Outcome(rows, result.takeWarnings(), null);
        } catch (SluiceException e) {
            return new Outcome(rows, List.of(), e.getMessage());
        }
    }

    static String lines(String header, int rows, IntFunction<String> row) {
        return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }
}
