package io.sluice.exec.aggregate;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Columns;
import java.math.BigInteger;
import java.util.List;

/** How a call that is not holistic gets its result: from which folds, and by what last step. */
record Recipe(AggregateFunction function, DataType type, List<Fold> folds) {
    private static final BigInteger DECIMAL_LIMIT = BigInteger.TEN.pow(DataType.MAX_PRECISION);

    /** The recipe for a call on batches of the given types, whose last column is the position. DISTINCT is ignored. */
    static Recipe of(AggregateCall call, List<DataType> types, int feed) {
        List<Integer> arguments = call.arguments();
        int position = types.size() - 1;
        RowChoice all = new RowChoice(call.filterColumn(), List.of());
        RowChoice present = new RowChoice(call.filterColumn(), arguments);
        Fold count = new Fold(Fold.Kind.COUNT, List.of(), present, feed);
        int first = arguments.isEmpty() ? position : arguments.get(0);
        int last = arguments.isEmpty() ? position : arguments.get(arguments.size() - 1);
        List<Integer> byPosition = List.of(first, position);
        List<Fold> folds = switch (call.function()) {
            case COUNT -> List.of(count);
            case SUM, AVG ->
                List.of(
                        count,
                        new Fold(
                                types.get(first).equals(DataType.DOUBLE) ? Fold.Kind.REAL_SUM : Fold.Kind.EXACT_SUM,
                                arguments,
                                all,
                                feed));
            case MIN, BOOL_AND -> List.of(new Fold(Fold.Kind.MIN, arguments, all, feed));
            case MAX, BOOL_OR -> List.of(new Fold(Fold.Kind.MAX, arguments, all, feed));
            case BIT_AND, BIT_OR, BIT_XOR ->
                List.of(new Fold(Fold.Kind.valueOf(call.function().name()), arguments, all, feed));
            case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP, COVAR_SAMP, COVAR_POP, CORR ->
                Columns.concat(
                        List.of(count),
                        Moments.sums(first, last).stream()
                                .map(factors -> new Fold(Fold.Kind.REAL_SUM, factors, present, feed))
                                .toList());
            case FIRST -> List.of(new Fold(Fold.Kind.AT_LEAST, byPosition, all, feed));
            case LAST -> List.of(new Fold(Fold.Kind.AT_GREATEST, byPosition, all, feed));
            case ANY_VALUE -> List.of(new Fold(Fold.Kind.AT_LEAST, byPosition, present, feed));
            case SINGLE_VALUE ->
                List.of(
                        new Fold(Fold.Kind.COUNT, List.of(), all, feed),
                        new Fold(Fold.Kind.AT_LEAST, byPosition, all, feed));
            case ARG_MIN -> List.of(new Fold(Fold.Kind.AT_LEAST, List.of(first, last, position), present, feed));
            case ARG_MAX -> List.of(new Fold(Fold.Kind.AT_GREATEST, List.of(first, last, position), present, feed));
            default -> throw new IllegalArgumentException(call + " has no running state");
        };
        return new Recipe(call.function(), call.resultType(types), folds);
    }

    /** Each group's result, from the states of this recipe's folds. It may be one of the states' own vectors. */
    Vector finish(List<Vector[]> states) {
        Vector first = states.get(0)[0];
        return switch (function) {
            case SUM, AVG -> sums((LongVector) first, states.get(1));
            case VAR_SAMP, VAR_POP, STDDEV_SAMP, STDDEV_POP, COVAR_SAMP, COVAR_POP, CORR ->
                Moments.finish(function, (LongVector) first, states.subList(1, states.size()));
            case SINGLE_VALUE -> single((LongVector) first, states.get(1)[0]);
            default -> first;
        };
    }

    private Vector sums(LongVector counts, Vector[] state) {
        boolean real = folds.get(1).kind() == Fold.Kind.REAL_SUM;
        LongVector exact = (LongVector) state[0];
        LongVector result = new LongVector(type);
        result.reset(counts.size());
        for (int group = 0; group < counts.size(); group++) {
            long divisor = function == AggregateFunction.AVG ? counts.get(group) : 1;
            if (counts.get(group) == 0) {
                result.setNull(group);
            } else if (real) {
                result.setDouble(group, RealSumAccumulator.toDouble(state, group) / (double) divisor);
            } else if (function == AggregateFunction.AVG) {
                result.setDouble(group, Numbers.divide(exact, group, divisor));
            } else if (exact.carry(group) == 0 || fitsWide(exact.getBigInteger(group))) {
                result.setWide(group, exact.get(group), exact.carry(group));
            } else {
                throw ExactSumAccumulator.overflow();
            }
        }
        return result;
    }

    private boolean fitsWide(BigInteger sum) {
        return type.kind() == DataType.Kind.DECIMAL && sum.abs().compareTo(DECIMAL_LIMIT) < 0;
    }

    private static Vector single(LongVector counts, Vector values) {
        for (int group = 0; group < counts.size(); group++) {
            if (counts.get(group) > 1) {
                throw new SluiceException(
                        ErrorCode.CARDINALITY, "A subquery that stands for one value returned more than one row.");
            }
        }
        return values;
    }
}
