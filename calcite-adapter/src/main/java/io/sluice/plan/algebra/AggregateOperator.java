package io.sluice.plan.algebra;

import static java.util.Objects.requireNonNull;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.core.TypeRules;
import io.sluice.exec.window.Frame;
import io.sluice.exec.window.WindowCall;
import io.sluice.exec.window.WindowFunction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.calcite.rel.RelCollation;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperatorBinding;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;

/** An aggregate or window function of the executor, as the algebra has it. */
public final class AggregateOperator extends SqlAggFunction {
    /** Tells which keys a row's grouping set leaves out. Lowering computes it from the set's number. */
    public static final AggregateOperator GROUPING = new AggregateOperator("GROUPING", WindowFunction.AGGREGATE, null);

    private static final Map<String, AggregateOperator> BY_NAME = byName();

    private final WindowFunction window;
    private final @Nullable AggregateFunction aggregate;

    private AggregateOperator(String name, WindowFunction window, @Nullable AggregateFunction aggregate) {
        super(
                name,
                null,
                SqlKind.OTHER_FUNCTION,
                null,
                null,
                null,
                SqlFunctionCategory.SYSTEM,
                false,
                false,
                Optionality.OPTIONAL);
        this.window = window;
        this.aggregate = aggregate;
    }

    private static Map<String, AggregateOperator> byName() {
        Map<String, AggregateOperator> byName = new HashMap<>();
        for (AggregateFunction function : AggregateFunction.values()) {
            AggregateOperator operator = new AggregateOperator(function.name(), WindowFunction.AGGREGATE, function);
            byName.put(function.name(), operator);
            for (String alias : aliases(function)) {
                byName.put(alias, operator);
            }
        }
        for (WindowFunction function : WindowFunction.values()) {
            if (function != WindowFunction.AGGREGATE) {
                byName.put(function.name(), new AggregateOperator(function.name(), function, null));
            }
        }
        return Map.copyOf(byName);
    }

    private static List<String> aliases(AggregateFunction function) {
        return switch (function) {
            case AVG -> List.of("MEAN");
            case BOOL_AND -> List.of("EVERY");
            case STDDEV_SAMP -> List.of("STDDEV");
            case VAR_SAMP -> List.of("VARIANCE");
            case ARG_MIN -> List.of("MIN_BY");
            case ARG_MAX -> List.of("MAX_BY");
            case PERCENTILE_CONT -> List.of("QUANTILE_CONT");
            case PERCENTILE_DISC -> List.of("QUANTILE_DISC");
            case STRING_AGG -> List.of("LISTAGG", "GROUP_CONCAT");
            default -> List.of();
        };
    }

    /** The function of that name or alias, in upper case, or null. */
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
        return new TreeSet<>(BY_NAME.keySet());
    }

    public WindowFunction window() {
        return window;
    }

    /** Null for GROUPING, and for a function that exists only over a window. */
    public @Nullable AggregateFunction aggregate() {
        return aggregate;
    }

    public boolean takesFraction() {
        return aggregate == AggregateFunction.PERCENTILE_CONT || aggregate == AggregateFunction.PERCENTILE_DISC;
    }

    /** A call on columns of an input; {@code filter} is one of them, or -1. */
    public AggregateCall call(
            RelDataType type, List<Integer> arguments, boolean distinct, int filter, RelCollation order) {
        return AggregateCall.create(
                SqlParserPos.ZERO, this, distinct, false, false, List.of(), arguments, filter, null, order, type, null);
    }

    /** Fails if the function does not take such arguments. */
    public RelDataType resultType(List<RelDataType> arguments) {
        if (equals(GROUPING) || aggregate == AggregateFunction.COUNT) {
            return ValueType.BIGINT.withNullable(false);
        }
        List<DataType> given = new ArrayList<>();
        for (RelDataType argument : arguments) {
            // A parameter is taken for a number by the functions that need one.
            boolean numeric = aggregate == AggregateFunction.SUM || aggregate == AggregateFunction.AVG;
            ValueType type = (ValueType) argument;
            given.add(numeric && type.isOpen() ? DataType.BIGINT : type.dataType());
        }
        List<DataType> types = parameterTypes(given);
        if (!types.isEmpty() && takesSeconds(types.getFirst())) {
            return ValueType.of(types.getFirst());
        }
        return ValueType.of(
                aggregate != null
                        ? aggregate.resultType(types)
                        : WindowCall.of(window, ColumnLists.range(0, types.size()), false, Frame.DEFAULT)
                                .resultType(types));
    }

    @Override
    public RelDataType inferReturnType(SqlOperatorBinding binding) {
        return resultType(binding.collectOperandTypes());
    }

    /** The types to cast the arguments to. */
    public List<DataType> parameterTypes(List<DataType> arguments) {
        checkCount(arguments.size());
        List<DataType> types = new ArrayList<>(arguments);
        if (aggregate == AggregateFunction.STRING_AGG) {
            Collections.fill(types, DataType.VARCHAR);
        } else if (takesFraction()) {
            types.set(1, DataType.DOUBLE);
        } else if (aggregate == AggregateFunction.SUM || aggregate == AggregateFunction.AVG) {
            types.set(0, types.getFirst().equals(DataType.BOOLEAN) ? DataType.INTEGER : types.getFirst());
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
}
