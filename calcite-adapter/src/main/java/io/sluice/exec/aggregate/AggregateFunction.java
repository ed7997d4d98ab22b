package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.TypeRules;
import java.util.List;

/** The aggregate functions. They pass over NULL arguments unless a constant says otherwise. */
public enum AggregateFunction {
    /** Of no argument, all rows; of several, those where none is NULL. */
    COUNT,
    SUM,
    AVG,
    MIN,
    MAX,
    BOOL_AND,
    BOOL_OR,
    BIT_AND,
    BIT_OR,
    BIT_XOR,
    VAR_SAMP,
    VAR_POP,
    STDDEV_SAMP,
    STDDEV_POP,
    COVAR_SAMP,
    COVAR_POP,
    CORR,
    /** The value in the first row, NULL or not. */
    FIRST,
    /** The value in the last row, NULL or not. */
    LAST,
    /** The first value that is not NULL. */
    ANY_VALUE,

    /** Of (value, key): the value in the first row with the least key. */
    ARG_MIN,
    ARG_MAX,
    MEDIAN,
    /** Of (value, fraction). The fraction is the same in all rows; an order on the value gives the direction. */
    PERCENTILE_CONT,
    PERCENTILE_DISC,
    /** The most frequent value; of several, the least. */
    MODE,
    /** Of (text) or (text, separator); the separator is a comma by default. */
    STRING_AGG;

    /** The type of the result. Fails if the function does not take such arguments. */
    public DataType resultType(List<DataType> arguments) {
        if (this == COUNT) {
            return DataType.BIGINT;
        }
        DataType first = arguments.getFirst();
        return switch (this) {
            case SUM -> sumType(arguments);
            case AVG, PERCENTILE_CONT ->
                require(arguments.stream().allMatch(DataType::isNumeric), arguments, TypeRules.mean(first));
            case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP, COVAR_SAMP, COVAR_POP, CORR ->
                require(arguments.stream().allMatch(DataType::isNumeric), arguments, DataType.DOUBLE);
            case MEDIAN -> first.isNumeric() ? medianType(first) : first;
            case BOOL_AND, BOOL_OR -> require(first.equals(DataType.BOOLEAN), arguments, first);
            case BIT_AND, BIT_OR, BIT_XOR ->
                require(first.equals(DataType.BIGINT) || first.equals(DataType.INTEGER), arguments, first);
            case STRING_AGG -> require(arguments.stream().allMatch(DataType::isText), arguments, first);
            default -> first;
        };
    }

    /** Whether the result needs all of a group's values at once, not just a running state. */
    boolean isHolistic() {
        return switch (this) {
            case MEDIAN, PERCENTILE_CONT, PERCENTILE_DISC, MODE, STRING_AGG -> true;
            default -> false;
        };
    }

    /** Whether the result can depend on the order of the rows. */
    boolean isOrderSensitive() {
        return switch (this) {
            case FIRST, LAST, ANY_VALUE, ARG_MIN, ARG_MAX, STRING_AGG -> true;
            default -> false;
        };
    }

    private DataType sumType(List<DataType> arguments) {
        DataType type = arguments.getFirst();
        return switch (type.kind()) {
            case INTEGER -> DataType.BIGINT;
            case BIGINT, DECIMAL -> DataType.decimal(DataType.MAX_PRECISION, type.scale());
            case DOUBLE, INTERVAL_MICROS, INTERVAL_MONTHS -> type;
            default -> require(false, arguments, type);
        };
    }

    /** The midpoint of two decimals needs only one more decimal place. */
    private static DataType medianType(DataType type) {
        DataType mean = TypeRules.mean(type);
        return type.scale() < mean.scale() ? TypeRules.decimal(TypeRules.wholeDigits(type), type.scale() + 1) : mean;
    }

    private DataType require(boolean accepted, List<DataType> arguments, DataType result) {
        if (!accepted) {
            throw new SluiceException(ErrorCode.INVALID_QUERY, this + " cannot be applied to " + arguments + ".");
        }
        return result;
    }
}
