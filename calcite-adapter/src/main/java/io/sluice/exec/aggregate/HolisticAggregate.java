package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.expression.core.DoubleDigits;
import io.sluice.exec.expression.core.Int128;
import io.sluice.value.text.Digits;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The functions that need all of a group's values, which are given in order, with any NULL last. */
final class HolisticAggregate {
    private static final int LONGEST_TEXT = 1 << 28;

    private final AggregateCall call;
    private final int valueColumn;
    private final Vector result;
    private final Slice slice = new Slice();
    private final Int128 below = new Int128();
    private final Int128 above = new Int128();
    private final Int128 weight = new Int128();
    /** A percentile's fraction, which is the same for all groups; negative until the first has been seen. */
    private long unscaledFraction = -1;

    /** A group that is a range of one batch. */
    private record SmallGroup(Batch rows, Vector values, int from, long size) implements RankedGroup {
        @Override
        public int seek(long rank) {
            return from + (int) rank;
        }

        @Override
        public boolean repeats(long rank) {
            return values.matches(seek(rank), values, seek(rank - 1));
        }
    }

    private HolisticAggregate(AggregateCall call, DataType type, int groupCount) {
        this.call = call;
        valueColumn = call.arguments().getFirst();
        result = Vector.create(type);
        result.reset(groupCount);
    }

    /** A result for each group of one batch. */
    static Vector evaluate(AggregateCall call, DataType type, Batch rows, int[] groups, int groupCount) {
        HolisticAggregate function = new HolisticAggregate(call, type, groupCount);
        Vector values = rows.column(function.valueColumn);
        int row = 0;
        for (int group = 0; group < groupCount; group++) {
            int from = row;
            int count = 0;
            for (; row < values.size() && groups[row] == group; row++) {
                count += values.isNull(row) ? 0 : 1;
            }
            if (count > 0 && call.function() == AggregateFunction.STRING_AGG) {
                function.join(group, rows, from, from + count);
            } else {
                function.pick(group, new SmallGroup(rows, values, from, count));
            }
        }
        return function.result;
    }

    /** The result of a call that has a {@linkplain AggregateCall#ranking ranking}, for one group. */
    static Vector evaluate(AggregateCall call, DataType type, RankedGroup members) {
        HolisticAggregate function = new HolisticAggregate(call, type, 1);
        function.pick(0, members);
        return function.result;
    }

    private void pick(int group, RankedGroup members) {
        if (members.size() == 0) {
            result.setNull(group);
        } else if (call.function() == AggregateFunction.MODE) {
            copyValue(group, members, mostFrequent(members));
        } else {
            percentile(group, members);
        }
    }

    private void percentile(int group, RankedGroup members) {
        double fraction = fraction(members);
        if (call.function() == AggregateFunction.PERCENTILE_DISC
                || !result.type().isNumeric()) {
            // In decimal, since 0.07 * 100 is just over 7 in doubles.
            long rank = BigDecimal.valueOf(fraction)
                    .multiply(BigDecimal.valueOf(members.size()))
                    .setScale(0, RoundingMode.CEILING)
                    .longValue();
            copyValue(group, members, Math.max(rank - 1, 0));
        } else if (result.type().isExact()) {
            interpolateExactly(group, members, fraction);
        } else {
            interpolate(group, members, fraction);
        }
    }

    private void interpolateExactly(int group, RankedGroup members, double fraction) {
        if (unscaledFraction < 0) {
            unscaledFraction = DoubleDigits.toDecimal(fraction, Means.FRACTION_SCALE, RoundingMode.HALF_UP)
                    .unscaledValue()
                    .longValueExact();
        }
        // A percentile usually falls between two values. This finds the rank of the lower one, and how far towards the
        // next the percentile lies.
        long steps = members.size() - 1;
        weight.set(unscaledFraction)
                .tryMultiplyDivide(below.set(steps), Int128.powerOfTen(Means.FRACTION_SCALE), RoundingMode.DOWN);
        long rank = weight.toLong();
        weight.set(unscaledFraction * steps - rank * Digits.powerOfTen(Means.FRACTION_SCALE));
        int scale = load(below, members, rank);
        load(above, members, rank + weight.signum());
        Means.interpolate((LongVector) result, group, below, above, scale, weight);
    }

    /** Reads the unscaled value of a rank, and returns its scale. */
    private int load(Int128 target, RankedGroup members, long rank) {
        int row = members.seek(rank);
        LongVector values = (LongVector) members.rows().column(valueColumn);
        target.load(values, row);
        return values.type().scale();
    }

    private void interpolate(int group, RankedGroup members, double fraction) {
        double place = fraction * (double) (members.size() - 1);
        double share = place - Math.floor(place);
        double first = number(members, (long) place);
        double second = number(members, (long) Math.ceil(place));
        ((LongVector) result).setDouble(group, first == second ? first : first * (1 - share) + second * share);
    }

    private double fraction(RankedGroup members) {
        if (call.arguments().size() == 1) {
            return 0.5;
        }
        int row = members.seek(0);
        LongVector fractions =
                (LongVector) members.rows().column(call.arguments().get(1));
        double fraction = DoubleConversion.toDouble(fractions, row);
        if (!(fraction >= 0 && fraction <= 1) || fractions.isNull(row)) {
            throw new SluiceException(ErrorCode.INVALID_ARGUMENT, "The fraction of a percentile must be from 0 to 1.");
        }
        return fraction;
    }

    private double number(RankedGroup members, long rank) {
        int row = members.seek(rank);
        return DoubleConversion.toDouble((LongVector) members.rows().column(valueColumn), row);
    }

    private void copyValue(int group, RankedGroup members, long rank) {
        int row = members.seek(rank);
        result.copyRow(group, members.rows().column(valueColumn), row);
    }

    private static long mostFrequent(RankedGroup members) {
        long best = 0;
        long bestCount = 0;
        long start = 0;
        for (long rank = 1; rank <= members.size(); rank++) {
            if (rank == members.size() || !members.repeats(rank)) {
                if (rank - start > bestCount) {
                    best = start;
                    bestCount = rank - start;
                }
                start = rank;
            }
        }
        return best;
    }

    private void join(int group, Batch rows, int from, int to) {
        StringVector texts = (StringVector) rows.column(valueColumn);
        StringVector separators = call.arguments().size() > 1
                ? (StringVector) rows.column(call.arguments().get(1))
                : null;
        long length = texts.length(from);
        for (int row = from + 1; row < to; row++) {
            length += (long) texts.length(row) + (separators == null ? 1 : separators.length(row));
        }
        if (length > LONGEST_TEXT) {
            throw new SluiceException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "STRING_AGG would make a text of more than " + (LONGEST_TEXT >> 20) + " MiB.");
        }
        StringVector joined = (StringVector) result;
        int at = joined.allocate((int) length);
        byte[] block = joined.block();
        for (int row = from; row < to; row++) {
            if (row > from && separators == null) {
                block[at++] = ',';
            } else if (row > from && separators != null) {
                at = copy(separators, row, block, at);
            }
            at = copy(texts, row, block, at);
        }
        joined.setFromBlock(group, (int) length);
    }

    private int copy(StringVector texts, int row, byte[] target, int at) {
        texts.read(row, slice);
        System.arraycopy(slice.bytes(), slice.offset(), target, at, slice.length());
        return at + slice.length();
    }
}
