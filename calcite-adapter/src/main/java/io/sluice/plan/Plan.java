package io.sluice.plan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.exec.Operator;
import io.sluice.exec.streaming.Limit;
import io.sluice.plan.algebra.Algebra;
import io.sluice.plan.algebra.ExpressionBuilder;
import io.sluice.plan.algebra.SourceTable;
import io.sluice.plan.bind.BoundQuery;
import io.sluice.plan.bind.Namespace;
import io.sluice.plan.lower.Lowering;
import io.sluice.plan.optimize.OptimizedQuery;
import io.sluice.plan.tree.ParsedQuery;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A query that has been bound and optimized. It holds no file, and serves every run until a table changes shape. */
public final class Plan {
    /** A statement of no more characters cannot be deep enough to fill a small stack. */
    private static final int SHALLOW_LENGTH = 400;

    private final List<BoundQuery.Output> outputs;
    private final List<DataType> parameterTypes;
    private final OptimizedQuery optimized;
    private final MisleadingText misleading;
    private final Map<SourceTable, Object> shapes = new HashMap<>();

    private Plan(ParsedQuery query, Namespace namespace, List<@Nullable Object> values) {
        BoundQuery bound = BoundQuery.of(query, namespace, values);
        outputs = bound.outputs();
        parameterTypes = bound.parameterTypes();
        optimized = OptimizedQuery.of(bound.algebra(), bound.tables());
        misleading = new MisleadingText(optimized.algebra());
        bound.tables().forEach((source, table) -> shapes.put(source, shape(table)));
    }

    /** Takes the parameters' values for a plan that serves those alone, or none for one that serves any. */
    public static Plan of(ParsedQuery query, Namespace namespace, List<@Nullable Object> values) {
        Algebra.initialize();
        return mayBeDeep(query, namespace)
                ? DeepStack.run(namespace.cancellation(), () -> new Plan(query, namespace, values))
                : new Plan(query, namespace, values);
    }

    /** The types of the parameters of a query that has no plan without their values. */
    public static List<DataType> guessParameterTypes(ParsedQuery query, Namespace namespace) {
        Algebra.initialize();
        return DeepStack.run(namespace.cancellation(), () -> BoundQuery.guessParameterTypes(query, namespace));
    }

    /** Whether the tables are still as they were when this was planned. */
    public boolean fits(Namespace namespace) {
        for (Map.Entry<SourceTable, Object> planned : shapes.entrySet()) {
            Table table =
                    namespace.table(planned.getKey().schema(), planned.getKey().name());
            if (table == null || !shape(table).equals(planned.getValue())) {
                return false;
            }
        }
        return true;
    }

    public List<BoundQuery.Output> outputs() {
        return outputs;
    }

    public List<DataType> parameterTypes() {
        return parameterTypes;
    }

    /**
     * The operators of one run, over tables that this {@link #fits}.
     *
     * @param parameters null for operators that are only looked at
     * @param rows the most rows wanted, or {@link Limit#ALL}
     */
    public Operator lower(
            Namespace namespace, @Nullable List<@Nullable Object> parameters, long rows, InstantSource clock) {
        Map<SourceTable, Table> tables = new HashMap<>();
        shapes.keySet()
                .forEach(source -> tables.put(source, requireNonNull(namespace.table(source.schema(), source.name()))));
        ExpressionBuilder builder = new ExpressionBuilder(parameters, clock);
        misleading.check(builder);
        return Lowering.lower(optimized, tables, builder, rows);
    }

    /** What the user should know about the result, once the types are final. */
    public List<String> warnings() {
        return misleading.warnings();
    }

    private static boolean mayBeDeep(ParsedQuery query, Namespace namespace) {
        return query.sql().length() > SHALLOW_LENGTH || !namespace.views().isEmpty();
    }

    /** A table that has doubled or halved may call for another join order. */
    private static Object shape(Table table) {
        return List.of(table.identity(), Long.numberOfLeadingZeros(table.bytes()));
    }
}
