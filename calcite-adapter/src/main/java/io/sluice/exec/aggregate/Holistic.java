package io.sluice.exec.aggregate;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Slice;
import io.sluice.column.StringVector;
import io.sluice.column.Vector;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The functions that need all of a group's values, which are given in order and without NULL. */
final class Holistic {
    private static final int LONGEST_TEXT = 1 << 28;

    private final AggregateCall call;
    private final Vector values;
    /** The fraction or separator, if the call has one. */
    private final @Nullable Vector option;

    private final Vector result;
    private final Slice slice = new Slice();

    private Holistic(AggregateCall call, Batch rows, Vector result) {
        this.call = call;
        this.result = result;
        values = rows.column(call.arguments().get(0));
        option = call.arguments().size() > 1 ? rows.column(call.arguments().get(1)) : null;
    }

    static Vector evaluate(AggregateCall call, DataType type, Batch rows, int[] groups, int groupCount) {
        Vector result = Vector.create(type);
        result.reset(groupCount);
        Holistic function = new Holistic(call, rows, result);
        int from = 0;
        for (int group = 0; group < groupCount; group++) {
            int to = from;
            while (to < rows.size() && groups[to] == group) {
                to++;
            }
            if (from == to) {
                result.setNull(group);
            } else {
                function.evaluate(group, from, to);
            }
            from = to;
        }
        return result;
    }

    private void evaluate(int group, int from, int to) {
        switch (call.function()) {
            case STRING_AGG -> join(group, from, to);
            case MODE -> result.copyRow(group, values, mostFrequent(from, to));
            default -> percentile(group, from, to);
        }
    }

    private void percentile(int group, int from, int to) {
        double fraction = option == null ? 0.5 : Numbers.toDouble((LongVector) option, from);
        if (!(fraction >= 0 && fraction <= 1) || (option != null && option.isNull(from))) {
            throw new SluiceException(ErrorCode.INVALID_ARGUMENT, "The fraction of a percentile must be from 0 to 1.");
        }
        if (call.function() == AggregateFunction.PERCENTILE_DISC
                || !values.type().isNumeric()) {
            // In decimal, since 0.07 * 100 is just over 7 in doubles.
            int rank = BigDecimal.valueOf(fraction)
                    .multiply(BigDecimal.valueOf(to - from))
                    .setScale(0, RoundingMode.CEILING)
                    .intValue();
            result.copyRow(group, values, from + Math.max(rank - 1, 0));
            return;
        }
        double place = fraction * (to - from - 1);
        double weight = place - Math.floor(place);
        double below = Numbers.toDouble((LongVector) values, from + (int) place);
        double above = Numbers.toDouble((LongVector) values, from + (int) Math.ceil(place));
        ((LongVector) result).setDouble(group, below == above ? below : below * (1 - weight) + above * weight);
    }

    private int mostFrequent(int from, int to) {
        int best = from;
        int bestCount = 0;
        int start = from;
        for (int row = from + 1; row <= to; row++) {
            if (row == to || !values.matches(row, values, start)) {
                if (row - start > bestCount) {
                    best = start;
                    bestCount = row - start;
                }
                start = row;
            }
        }
        return best;
    }

    private void join(int group, int from, int to) {
        StringVector texts = (StringVector) values;
        StringVector separators = (StringVector) option;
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
