package io.sluice.plan.rel;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Columns;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.window.Frame;
import io.sluice.exec.window.WindowCall;
import io.sluice.exec.window.WindowFunction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCallBinding;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperatorBinding;
import org.apache.calcite.sql.type.OperandTypes;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;

/** An aggregate or window function of the executor, as Calcite sees it. */
public final class AggregateOperator extends SqlAggFunction {
    private static final Map<String, AggregateOperator> BY_NAME = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        for (AggregateFunction function : AggregateFunction.values()) {
            BY_NAME.put(function.name(), new AggregateOperator(function.name(), WindowFunction.AGGREGATE, function));
        }
        for (WindowFunction function : WindowFunction.values()) {
            if (function != WindowFunction.AGGREGATE) {
                BY_NAME.put(function.name(), new AggregateOperator(function.name(), function, null));
            }
        }
        alias(AggregateFunction.AVG, "MEAN");
        alias(AggregateFunction.BOOL_AND, "EVERY");
        alias(AggregateFunction.STDDEV_SAMP, "STDDEV");
        alias(AggregateFunction.VAR_SAMP, "VARIANCE");
        alias(AggregateFunction.ARG_MIN, "MIN_BY");
        alias(AggregateFunction.ARG_MAX, "MAX_BY");
        alias(AggregateFunction.PERCENTILE_CONT, "QUANTILE_CONT");
        alias(AggregateFunction.PERCENTILE_DISC, "QUANTILE_DISC");
        alias(AggregateFunction.STRING_AGG, "LISTAGG");
        alias(AggregateFunction.STRING_AGG, "GROUP_CONCAT");
    }

    private final WindowFunction window;
    private final @Nullable AggregateFunction aggregate;

    private AggregateOperator(String name, WindowFunction window, @Nullable AggregateFunction aggregate) {
        super(
                name,
                null,
                SqlKind.OTHER_FUNCTION,
                null,
                null,
                OperandTypes.VARIADIC,
                SqlFunctionCategory.SYSTEM,
                false,
                aggregate == null,
                Optionality.OPTIONAL);
        this.window = window;
        this.aggregate = aggregate;
    }

    /** The function of that name or alias, in any letter case, or null. */
    public static @Nullable AggregateOperator find(String name) {
        return BY_NAME.get(name);
    }

    public static AggregateOperator of(AggregateFunction function) {
        return requireNonNull(find(function.name()));
    }

    public static AggregateOperator of(WindowFunction function) {
        return requireNonNull(find(function.name()));
    }

    public static Set<String> names() {
        return Collections.unmodifiableSet(BY_NAME.keySet());
    }

    public WindowFunction window() {
        return window;
    }

    /** Null for a function that exists only over a window. */
    public @Nullable AggregateFunction aggregate() {
        return aggregate;
    }

    /** The types to cast the arguments to. */
    public List<DataType> parameterTypes(List<DataType> arguments) {
        checkCount(arguments.size());
        List<DataType> types = new ArrayList<>(arguments);
        if (aggregate == AggregateFunction.STRING_AGG) {
            Collections.fill(types, DataType.VARCHAR);
        } else if (aggregate == AggregateFunction.PERCENTILE_CONT || aggregate == AggregateFunction.PERCENTILE_DISC) {
            types.set(1, DataType.DOUBLE);
        } else if (aggregate == AggregateFunction.SUM || aggregate == AggregateFunction.AVG) {
            types.replaceAll(type -> type.equals(DataType.BOOLEAN) ? DataType.INTEGER : type);
        } else if (window == WindowFunction.NTILE) {
            types.set(0, DataType.BIGINT);
        } else if (aggregate == null && types.size() > 1) {
            types.set(1, DataType.BIGINT);
        }
        if (aggregate == null && types.size() == 3) {
            types.set(0, Objects.requireNonNullElse(TypeRules.common(types.get(0), types.get(2)), types.get(0)));
            types.set(2, types.get(0));
        }
        return types;
    }

    /** Whether the executor is given the seconds of an interval, since the function takes only numbers. */
    public boolean takesSeconds(DataType first) {
        return first.equals(DataType.INTERVAL_MICROS)
                && (aggregate == AggregateFunction.AVG
                        || aggregate == AggregateFunction.MEDIAN
                        || aggregate == AggregateFunction.PERCENTILE_CONT);
    }

    @Override
    public RelDataType inferReturnType(SqlOperatorBinding binding) {
        List<DataType> types = parameterTypes(
                binding.collectOperandTypes().stream().map(this::argumentType).toList());
        if (!types.isEmpty() && takesSeconds(types.get(0))) {
            return Types.of(types.get(0));
        } else if (aggregate == AggregateFunction.COUNT) {
            return Types.FACTORY.createSqlType(SqlTypeName.BIGINT);
        }
        return Types.of(
                aggregate != null
                        ? aggregate.resultType(types)
                        : WindowCall.of(window, Columns.range(0, types.size()), false, Frame.DEFAULT)
                                .resultType(types));
    }

    @Override
    public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
        return inferReturnType(new SqlCallBinding(validator, scope.getOperandScope(call), call));
    }

    @Override
    public boolean isQuantifierAllowed() {
        return aggregate != null;
    }

    @Override
    public boolean allowsNullTreatment() {
        return aggregate == null;
    }

    /** A parameter is taken for a number by the functions that need one. */
    private DataType argumentType(RelDataType type) {
        boolean numeric = aggregate == AggregateFunction.SUM || aggregate == AggregateFunction.AVG;
        return numeric && Types.isOpen(type) ? DataType.BIGINT : Types.dataType(type);
    }

    private void checkCount(int count) {
        boolean right = aggregate == null
                ? switch (window) {
                    case NTILE, FIRST_VALUE, LAST_VALUE -> count == 1;
                    case NTH_VALUE -> count == 2;
                    case LAG, LEAD -> count >= 1 && count <= 3;
                    default -> count == 0;
                }
                : switch (aggregate) {
                    case COUNT -> true;
                    case STRING_AGG -> count == 1 || count == 2;
                    case COVAR_SAMP, COVAR_POP, CORR, ARG_MIN, ARG_MAX, PERCENTILE_CONT, PERCENTILE_DISC -> count == 2;
                    default -> count == 1;
                };
        if (!right) {
            throw new SluiceException(
                    ErrorCode.INVALID_QUERY, "Wrong number of arguments for " + getName() + ": " + count + ".");
        }
    }

    private static void alias(AggregateFunction function, String name) {
        BY_NAME.put(name, of(function));
    }
}
