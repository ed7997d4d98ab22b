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

/** What a column's values show when they are read as dates and times. */
final class TemporalEvidence {
    private static final int MISFIT = 1 << 16;
    // Misfits that look like dates.
    private static final int UNKNOWN_TIME = 1 << 17;
    private static final int UNKNOWN_MONTH = 1 << 18;

    private static final int LOCAL = DATE | TIMESTAMP;

    private final Spellings spellings;
    private final TraitSet findings = new TraitSet(MISFIT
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

    /** How many values are dates or times in some reading, or look it. */
    long count() {
        return count;
    }

    void startBatch() {
        findings.startBatch();
    }

    /** Adds a value that is known to be a number. Only a pattern such as yyyyMMdd can make it a date. */
    void addNumber(TextCursor text, TemporalScanner scanner, FieldClassifier current) {
        if (spellings.patterns().areCommon()) {
            findings.add(MISFIT, current);
        } else {
            add(text, scanner, current);
        }
    }

    void add(TextCursor text, TemporalScanner scanner, FieldClassifier current) {
        boolean fits = scanner.scan(text.bytes, text.at, text.end);
        if (fits) {
            findings.add(scanner.traits, current);
            count++;
            shortDates.add(scanner);
        } else if (scanner.likeness == Likeness.UNKNOWN_MONTH) {
            findings.add(MISFIT | UNKNOWN_MONTH, current);
            count++;
        } else if (scanner.likeness == Likeness.UNKNOWN_TIME
                && !(text.digitCount() == 4 && text.bytes[text.at + 4] == '-')) {
            // Those that start as ISO 8601 does, like the lines of a log, sort rightly as text.
            findings.add(MISFIT | UNKNOWN_TIME, current);
            count++;
        } else {
            findings.add(MISFIT, current);
        }
    }

    /** Counts values that show nothing new. */
    void addAlike(int alike) {
        count += alike;
    }

    void merge(TemporalEvidence other) {
        findings.merge(other.findings);
        shortDates.merge(other.shortDates);
        count += other.count;
    }

    /** Why the values are no dates or times, whatever further values show; or null. */
    @Nullable
    TextCause obstacle(boolean doubtful) {
        if (findings.has(UNKNOWN_TIME) && !findings.has(LOCAL | INSTANT)) {
            return findings.first(UNKNOWN_TIME).blame(Reason.UNKNOWN_TIME, doubtful);
        }
        if (findings.has(UNKNOWN_MONTH)) {
            return findings.first(UNKNOWN_MONTH).blame(Reason.UNKNOWN_MONTH, doubtful);
        }
        if (findings.has(MISFIT)) {
            return findings.first(MISFIT).blame(Reason.NOT_A_DATE, doubtful);
        }
        if (findings.has(TOO_FINE)) {
            return findings.first(TOO_FINE).blame(Reason.TOO_PRECISE, doubtful);
        }
        int[][] rivals = {{TIME, LOCAL | INSTANT}, {LOCAL, INSTANT}, {ONLY_DAY_FIRST, ONLY_MONTH_FIRST}};
        for (int[] pair : rivals) {
            if (findings.has(pair[0]) && findings.has(pair[1])) {
                return TraitSet.later(findings.first(pair[0]), findings.first(pair[1]))
                        .blame(Reason.NOT_A_DATE, doubtful);
            }
        }
        DateOrder given = spellings.patterns().order();
        int against = given == DateOrder.DAY_FIRST ? ONLY_MONTH_FIRST : ONLY_DAY_FIRST;
        return given != DateOrder.UNKNOWN && findings.has(against)
                ? findings.first(against).blame(Reason.NOT_A_DATE, doubtful)
                : null;
    }

    boolean fitsAll() {
        return !findings.has(MISFIT) && obstacle(false) == null;
    }

    /** Whether CAST, which knows no order of day and month and no setting, reads all that looks like a date. */
    boolean isCastable() {
        return !findings.has(NEEDS_ORDER | UNKNOWN_TIME | UNKNOWN_MONTH)
                && !spellings.temporal().changesSpellings();
    }

    boolean isOrderOpen() {
        return isAmbiguous() && fitsAll();
    }

    boolean isAmbiguous() {
        return findings.has(NEEDS_ORDER) && ownOrder() == DateOrder.UNKNOWN;
    }

    boolean showsOrder() {
        return findings.has(ONLY_DAY_FIRST) != findings.has(ONLY_MONTH_FIRST);
    }

    void vote(FileConventions file) {
        if (fitsAll() && !seemsToStartWithYear()) {
            file.dayFirst |= findings.has(ONLY_DAY_FIRST);
            file.monthFirst |= findings.has(ONLY_MONTH_FIRST);
        }
    }

    /** Infers the type of values that are all dates or times. */
    InferredType infer(FileConventions file, ColumnFormat text) {
        DataType type;
        if (findings.has(LOCAL)) {
            type = findings.has(TIMESTAMP) ? DataType.TIMESTAMP : DataType.DATE;
        } else {
            type = findings.has(TIME) ? DataType.TIME : DataType.TIMESTAMP_WITH_TIME_ZONE;
        }
        if (!findings.has(NEEDS_ORDER)) {
            return new InferredType(format(type, DateOrder.UNKNOWN, false), true, null);
        }
        DateOrder order = seemsToStartWithYear() ? DateOrder.UNKNOWN : order(file);
        boolean settled = ownOrder() == order && (isOrderGiven() || !shortDates.mayStartWithYear());
        return order == DateOrder.UNKNOWN
                ? new InferredType(text, false, findings.first(NEEDS_ORDER).blame(Reason.UNDECIDED_DATE_ORDER, true))
                : new InferredType(format(type, order, false), settled, null);
    }

    InferredType declare(DataType type, FileConventions file) {
        DateOrder order = findings.has(NEEDS_ORDER) ? order(file) : ownOrder();
        boolean settled = ownOrder() != DateOrder.UNKNOWN || !findings.has(NEEDS_ORDER);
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
        return spellings
                .patterns()
                .order()
                .orElse(DateOrder.of(findings.has(ONLY_DAY_FIRST), findings.has(ONLY_MONTH_FIRST)));
    }

    private DateOrder order(FileConventions file) {
        return ownOrder().orElse(DateOrder.of(file.dayFirst, file.monthFirst));
    }
}
