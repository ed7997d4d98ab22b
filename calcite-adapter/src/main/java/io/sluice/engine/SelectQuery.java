package io.sluice.engine;

import io.sluice.catalog.Proof;
import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.Operator;
import io.sluice.exec.QueryProfile;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.task.Cancellation;
import io.sluice.exec.task.CancellationScope;
import io.sluice.plan.Plan;
import io.sluice.plan.bind.BoundQuery;
import io.sluice.plan.tree.ParsedQuery;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A query, with the plan of its last run. It is planned again when a table changes, or a guessed type proves wrong. */
final class SelectQuery implements Query {
    private final Session session;
    private final ParsedQuery query;
    private final UnaryOperator<Result> finish;
    private volatile @Nullable Planned last;

    /** An operator, with what its columns are called. */
    record Result(Operator operator, List<ResultColumn> columns) {}

    private record Planned(Session.Scope scope, Plan plan) {}

    SelectQuery(Session session, ParsedQuery query) {
        this(session, query, UnaryOperator.identity());
    }

    /** Takes what makes the statement's result of the query's. */
    SelectQuery(Session session, ParsedQuery query, UnaryOperator<Result> finish) {
        this.session = session;
        this.query = query;
        this.finish = finish;
    }

    @Override
    public List<ResultColumn> columns() {
        return lookAt(null, new Cancellation()).columns;
    }

    @Override
    public List<DataType> parameterTypes() {
        if (query.parameterCount() == 0) {
            return List.of();
        }
        return attempt(new Cancellation(), names -> {
            Plan plan = planForAnyValues(names);
            return plan == null ? Plan.guessParameterTypes(query, names) : plan.parameterTypes();
        });
    }

    @Override
    public Rows execute(List<@Nullable Object> parameters, long maxRows, Cancellation cancellation) {
        return run(parameters, maxRows, cancellation, null);
    }

    /** The operators that would run, given the types that are known or guessed by now. */
    Result lookAt(@Nullable List<@Nullable Object> parameters, Cancellation cancellation) {
        return attempt(cancellation, names -> lower(plan(names, parameters), names, parameters, Limit.ALL));
    }

    RunningRows run(
            List<@Nullable Object> parameters,
            long maxRows,
            Cancellation cancellation,
            @Nullable QueryProfile analysis) {
        return attempt(cancellation, names -> {
            Plan plan = plan(names, parameters);
            Result result = lower(plan, names, parameters, maxRows > 0 ? maxRows : Limit.ALL);
            Execution execution = session.catalog().newExecution(cancellation);
            execution.setAnalysis(analysis);
            RunningRows rows = new RunningRows(result, execution, Proof.start(execution, result.operator));
            session.adopt(rows);
            try {
                plan.warnings().forEach(execution::warn);
            } catch (RuntimeException e) {
                rows.close();
                throw e;
            }
            return rows;
        });
    }

    private Result lower(Plan plan, Names names, @Nullable List<@Nullable Object> parameters, long rows) {
        boolean plain = finish.equals(UnaryOperator.<Result>identity());
        InstantSource clock = session.catalog().runtime().clock();
        Operator operator = plan.lower(names, parameters, plain ? rows : Limit.ALL, clock);
        List<DataType> types = operator.types();
        List<ResultColumn> columns = new ArrayList<>();
        for (BoundQuery.Output output : plan.outputs()) {
            columns.add(new ResultColumn(
                    output.label(), types.get(columns.size()), output.nullable(), output.schema(), output.table()));
        }
        Result result = finish.apply(new Result(operator, columns));
        return plain || rows == Limit.ALL ? result : new Result(new Limit(result.operator, 0, rows), result.columns);
    }

    private Plan plan(Names names, @Nullable List<@Nullable Object> parameters) {
        if (parameters == null) {
            return keptPlan(names);
        } else if (parameters.size() < query.parameterCount()) {
            throw new SluiceException(
                    ErrorCode.MISSING_PARAMETER, "Parameter " + (parameters.size() + 1) + " has no value.");
        }
        Plan plan = planForAnyValues(names);
        return plan != null ? plan : Plan.of(query, names, parameters);
    }

    /** Null if the query may make sense only with its parameters' values, as {@code sum(coalesce(?, ?))} does. */
    private @Nullable Plan planForAnyValues(Names names) {
        try {
            return keptPlan(names);
        } catch (SluiceException e) {
            if (e.code() != ErrorCode.INVALID_QUERY || query.parameterCount() == 0) {
                throw e;
            }
            return null;
        }
    }

    private Plan keptPlan(Names names) {
        Planned planned = last;
        if (planned == null || !planned.scope.equals(names.scope()) || !planned.plan.fits(names)) {
            planned = new Planned(names.scope(), Plan.of(query, names, List.of()));
            last = planned;
        }
        return planned.plan;
    }

    private <T> T attempt(Cancellation cancellation, Function<Names, T> work) {
        Names names = session.names(cancellation);
        return Proof.retry(
                names.snapshot(), () -> CancellationScope.call(cancellation::check, () -> work.apply(names)));
    }
}
