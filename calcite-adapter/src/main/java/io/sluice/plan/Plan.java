package io.sluice.plan;

import static java.util.Objects.requireNonNull;

import io.sluice.catalog.Table;
import io.sluice.column.DataType;
import io.sluice.exec.Limit;
import io.sluice.exec.Operator;
import io.sluice.plan.lower.Lowering;
import io.sluice.plan.optimize.OptimizedQuery;
import io.sluice.plan.parse.DeepStack;
import io.sluice.plan.parse.ParsedQuery;
import io.sluice.plan.rel.Scalars;
import io.sluice.plan.rel.SourceTable;
import io.sluice.plan.validate.Namespace;
import io.sluice.plan.validate.ValidatedQuery;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.calcite.rel.metadata.RelMetadataQueryBase;
import org.apache.calcite.sql.type.SqlTypeCoercionRule;
import org.jspecify.annotations.Nullable;

/** A query that has been validated and optimized. It holds no file, and serves every run until a table changes shape. */
public final class Plan {
    private final List<ValidatedQuery.Output> outputs;
    private final List<DataType> parameterTypes;
    private final OptimizedQuery optimized;
    private final Doubts doubts;
    private final Map<SourceTable, Object> shapes = new HashMap<>();

    private Plan(ParsedQuery query, Namespace namespace, List<@Nullable Object> values) {
        ValidatedQuery validated = ValidatedQuery.of(query, namespace, values);
        outputs = validated.outputs();
        parameterTypes = validated.parameterTypes();
        optimized = OptimizedQuery.of(validated.algebra(), validated.tables());
        doubts = new Doubts(optimized.algebra());
        validated.tables().forEach((source, table) -> shapes.put(source, shape(table)));
    }

    /** Takes the parameters' values for a plan that serves those alone, or none for one that serves any. */
    public static Plan of(ParsedQuery query, Namespace namespace, List<@Nullable Object> values) {
        return inCalcite(query, namespace, () -> new Plan(query, namespace, values));
    }

    /** The types of the parameters of a query that has no plan without their values. */
    public static List<DataType> guessParameterTypes(ParsedQuery query, Namespace namespace) {
        return inCalcite(query, namespace, () -> ValidatedQuery.guessParameterTypes(query, namespace));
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

    public List<ValidatedQuery.Output> outputs() {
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
    public Operator lower(Namespace namespace, @Nullable List<@Nullable Object> parameters, long rows) {
        Map<SourceTable, Table> tables = new HashMap<>();
        shapes.keySet()
                .forEach(source -> tables.put(source, requireNonNull(namespace.table(source.schema(), source.name()))));
        Scalars scalars = new Scalars(parameters);
        doubts.check(scalars);
        return Lowering.lower(optimized, tables, scalars, rows);
    }

    /** What the user should know about the result, once the types are final. */
    public List<String> warnings() {
        return doubts.warnings();
    }

    private static <T> T inCalcite(ParsedQuery query, Namespace namespace, Supplier<T> work) {
        return DeepStack.run(query.mayBeDeep() || !namespace.views().isEmpty(), () -> {
            try {
                return work.get();
            } finally {
                // Calcite leaves these on the caller's thread, which would keep the driver's class loader alive.
                SqlTypeCoercionRule.THREAD_PROVIDERS.remove();
                RelMetadataQueryBase.THREAD_PROVIDERS.remove();
            }
        });
    }

    /** A table that has doubled or halved may call for another join order. */
    private static Object shape(Table table) {
        return List.of(table.identity(), Long.numberOfLeadingZeros(table.bytes()));
    }
}
