package io.sluice.engine;

import io.sluice.column.DataType;
import io.sluice.column.VectorBatch;
import io.sluice.exec.Execution;
import io.sluice.exec.Explain;
import io.sluice.exec.Operator;
import io.sluice.exec.QueryProfile;
import io.sluice.exec.ResultStream;
import io.sluice.exec.streaming.ConstantRows;
import io.sluice.exec.task.Cancellation;
import io.sluice.scan.ScanKernel;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements whose result is a few rows of text about something else: EXPLAIN, DESCRIBE and SHOW TABLES. */
final class Reports {
    private Reports() {}

    static Query explain(Session session, SelectQuery query, boolean analyze) {
        return new Report(session, List.of("plan"), query::parameterTypes, (parameters, cancellation) -> {
            List<String> lines = analyze
                    ? analyze(query, parameters, cancellation)
                    : Explain.lines(query.lookAt(parameters, cancellation).operator(), Operator::describe);
            return Stream.concat(lines.stream(), Stream.of("Scanner: " + ScanKernel.chosen()))
                    .map(List::of)
                    .toList();
        });
    }

    static Query describe(Session session, SelectQuery query) {
        return new Report(
                session,
                List.of("column_name", "column_type"),
                query::parameterTypes,
                (parameters, cancellation) -> query.lookAt(parameters, cancellation).columns().stream()
                        .map(column -> List.of(column.label(), column.type().toString()))
                        .toList());
    }

    static Query tables(Session session, @Nullable String schema) {
        return new Report(session, List.of("name"), List::of, (parameters, cancellation) -> {
            Names names = session.names(cancellation);
            return names.names(schema == null ? names.schema() : names.requireSchema(schema)).stream()
                    .map(List::of)
                    .toList();
        });
    }

    private static List<String> analyze(
            SelectQuery query, List<@Nullable Object> parameters, Cancellation cancellation) {
        QueryProfile analysis = new QueryProfile();
        try (RunningRows rows = query.run(parameters, 0, cancellation, analysis)) {
            while (rows.next() != null) {
                cancellation.check();
            }
            return Explain.lines(
                    rows.result().operator(),
                    operator -> operator.describe() + "  (" + analysis.describe(operator) + ")");
        }
    }

    private record Report(
            Session session,
            List<String> labels,
            Supplier<List<DataType>> parameters,
            BiFunction<List<@Nullable Object>, Cancellation, List<List<String>>> lines)
            implements Query {
        @Override
        public List<ResultColumn> columns() {
            return labels.stream()
                    .map(label -> new ResultColumn(label, DataType.VARCHAR, false, "", ""))
                    .toList();
        }

        @Override
        public List<DataType> parameterTypes() {
            return parameters.get();
        }

        @Override
        public Rows execute(List<@Nullable Object> values, long maxRows, Cancellation cancellation) {
            List<DataType> types = Collections.nCopies(labels.size(), DataType.VARCHAR);
            List<List<String>> rows = lines.apply(values, cancellation).stream()
                    .limit(maxRows > 0 ? maxRows : Long.MAX_VALUE)
                    .toList();
            Operator operator = new ConstantRows(types, VectorBatch.of(types, rows));
            Execution execution = session.catalog().runtime().newExecution(1, 0, cancellation);
            return new RunningRows(
                    new SelectQuery.Result(operator, columns()), execution, new ResultStream(execution, operator));
        }
    }
}
