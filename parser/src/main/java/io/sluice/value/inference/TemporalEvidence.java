package io.sluice.value.inference;

import static io.sluice.value.temporal.TemporalScanner.DATE;
import static io.sluice.value.temporal.TemporalScanner.INSTANT;
import static io.sluice.value.temporal.TemporalScanner.NEEDS_ORDER;
import static io.sluice.value.temporal.TemporalScanner.ONLY_DAY_FIRST;
import static io.sluice.value.temporal.TemporalScanner.ONLY_MONTH_FIRST;
import static io.sluice.value.temporal.TemporalScanner.TIME;
import static io.sluice.value.temporal.TemporalScanner.TIMESTAMP;
import static io.sluice.value.temporal.TemporalScanner.TOO_FINE;

import io.sluice.column.DataType;
import io.sluice.value.format.ColumnFormat;
import io.sluice.value.format.Spellings;
import io.sluice.value.format.TemporalFormat;
import io.sluice.value.format.TextCause;
import io.sluice.value.format.TextCause.Reason;
import io.sluice.value.temporal.DateOrder;
import io.sluice.value.temporal.TemporalScanner;
import io.sluice.value.temporal.TemporalSyntax.Likeness;
import io.sluice.value.text.TextCursor;
import org.jspecify.annotations.Nullable;

/** Summarizes a column's values as they read as dates and times. */
final class TemporalEvidence {
    private static final int MISFIT = 1 << 16;
    // These two traits mark values that look like dates but cannot be parsed.
    private static final int UNKNOWN_TIME = 1 << 17;
    private static final int UNKNOWN_MONTH = 1 << 18;

    private static final int LOCAL = DATE | TIMESTAMP;

    private final Spellings spellings;
    private final TraitSet seen = new TraitSet(MISFIT
            | UNKNOWN_TIME
            | UNKNOWN_MONTH
            | LOCAL
            | TIME
            | INSTANT
            | NEEDS_ORDER
            | ONLY_DAY_FIRST
            | ONLY_MONTH_FIRST
            | TOO_FINE);
    private final YearFirstEvidence shortDates = new YearFirstEvidence();
    private long count;

    TemporalEvidence(Spellings spellings) {
        this.spellings = spellings;
    }

    /** How many values are dates or times, or look like them. */
    long count() {
        return count;
    }

    void startBatch() {
        seen.startBatch();
    }

    /** Adds a value that is known to be a number. Only a pattern such as yyyyMMdd can make it a date. */
    void addNumber(TextCursor text, TemporalScanner scanner, FieldClassifier current) {
        if (spellings.patterns().areCommon()) {
            seen.add(MISFIT, current);
        } else {
            add(text, scanner, current);
        }
    }

    void add(TextCursor text, TemporalScanner scanner, FieldClassifier current) {
        boolean fits = scanner.scan(text.bytes, text.at, text.end);
        if (fits) {
            seen.add(scanner.traits, current);
            count++;
            shortDates.add(scanner);
        } else if (scanner.likeness == Likeness.UNKNOWN_MONTH) {
            seen.add(MISFIT | UNKNOWN_MONTH, current);
            count++;
        } else if (scanner.likeness == Likeness.UNKNOWN_TIME
                && !(text.digitCount() == 4 && text.bytes[text.at + 4] == '-')) {
            // Values that start with an ISO date, such as log lines, sort correctly as text and are not counted here.
            seen.add(MISFIT | UNKNOWN_TIME, current);
            count++;
        } else {
            seen.add(MISFIT, current);
        }
    }

    /** Counts values that show nothing new. */
    void addAlike(int alike) {
        count += alike;
    }

    void merge(TemporalEvidence other) {
        seen.merge(other.seen);
        shortDates.merge(other.shortDates);
        count += other.count;
    }

    /** Returns why the column cannot hold dates or times, or null. No further value can change this. */
    @Nullable
    TextCause obstacle(boolean doubtful) {
        if (seen.has(UNKNOWN_TIME) && !seen.has(LOCAL | INSTANT)) {
            return seen.first(UNKNOWN_TIME).blame(Reason.UNKNOWN_TIME, doubtful);
        }
        if (seen.has(UNKNOWN_MONTH)) {
            return seen.first(UNKNOWN_MONTH).blame(Reason.UNKNOWN_MONTH, doubtful);
        }
        if (seen.has(MISFIT)) {
            return seen.first(MISFIT).blame(Reason.NOT_A_DATE, doubtful);
        }
        if (seen.has(TOO_FINE)) {
            return seen.first(TOO_FINE).blame(Reason.TOO_PRECISE, doubtful);
        }
        int[][] rivals = {{TIME, LOCAL | INSTANT}, {LOCAL, INSTANT}, {ONLY_DAY_FIRST, ONLY_MONTH_FIRST}};
        for (int[] pair : rivals) {
            if (seen.has(pair[0]) && seen.has(pair[1])) {
                return TraitSet.later(seen.first(pair[0]), seen.first(pair[1])).blame(Reason.NOT_A_DATE, doubtful);
            }
        }
        DateOrder given = spellings.patterns().order();
        int against = given == DateOrder.DAY_FIRST ? ONLY_MONTH_FIRST : ONLY_DAY_FIRST;
        return given != DateOrder.UNKNOWN && seen.has(against)
                ? seen.first(against).blame(Reason.NOT_A_DATE, doubtful)
                : null;
    }

    boolean fitsAll() {
        return !seen.has(MISFIT) && obstacle(false) == null;
    }

    /**
     * Whether CAST reads all values that look like dates. It knows neither the order of day and month nor any setting.
     */
    boolean isCastable() {
        return !seen.has(NEEDS_ORDER | UNKNOWN_TIME | UNKNOWN_MONTH)
                && !spellings.temporal().changesSpellings();
    }

    boolean isOrderOpen() {
        return isAmbiguous() && fitsAll();
    }

    boolean isAmbiguous() {
        return seen.has(NEEDS_ORDER) && ownOrder() == DateOrder.UNKNOWN;
    }

    boolean showsOrder() {
        return seen.has(ONLY_DAY_FIRST) != seen.has(ONLY_MONTH_FIRST);
    }

    void vote(FileConventions file) {
        if (fitsAll() && !seemsToStartWithYear()) {
            file.dayFirst |= seen.has(ONLY_DAY_FIRST);
            file.monthFirst |= seen.has(ONLY_MONTH_FIRST);
        }
    }

    /** Infers the type of values that are all dates or times. */
    InferredType infer(FileConventions file, ColumnFormat text) {
        DataType type;
        if (seen.has(LOCAL)) {
            type = seen.has(TIMESTAMP) ? DataType.TIMESTAMP : DataType.DATE;
        } else {
            type = seen.has(TIME) ? DataType.TIME : DataType.TIMESTAMP_WITH_TIME_ZONE;
        }
        if (!seen.has(NEEDS_ORDER)) {
            return new InferredType(format(type, DateOrder.UNKNOWN, false), true, null);
        }
        DateOrder order = seemsToStartWithYear() ? DateOrder.UNKNOWN : order(file);
        boolean settled = ownOrder() == order && (isOrderGiven() || !shortDates.mayStartWithYear());
        return order == DateOrder.UNKNOWN
                ? new InferredType(text, false, seen.first(NEEDS_ORDER).blame(Reason.UNDECIDED_DATE_ORDER, true))
                : new InferredType(format(type, order, false), settled, null);
    }

    InferredType declare(DataType type, FileConventions file) {
        DateOrder order = seen.has(NEEDS_ORDER) ? order(file) : ownOrder();
        boolean settled = ownOrder() != DateOrder.UNKNOWN || !seen.has(NEEDS_ORDER);
        return new InferredType(format(type, order, true), settled, null);
    }

    private TemporalFormat format(DataType own, DateOrder order, boolean declared) {
        DataType type = own.equals(DataType.TIMESTAMP) ? spellings.timestampType() : own;
        return new TemporalFormat(spellings, type, own, order, declared);
    }

    private boolean seemsToStartWithYear() {
        return !isOrderGiven() && shortDates.seemToStartWithYear();
    }

    private boolean isOrderGiven() {
        return spellings.patterns().order() != DateOrder.UNKNOWN;
    }

    private DateOrder ownOrder() {
        return spellings.patterns().order().orElse(DateOrder.of(seen.has(ONLY_DAY_FIRST), seen.has(ONLY_MONTH_FIRST)));
    }

    private DateOrder order(FileConventions file) {
        return ownOrder().orElse(DateOrder.of(file.dayFirst, file.monthFirst));
    }
}
