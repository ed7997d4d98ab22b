package io.sluice.value.format;

import io.sluice.column.DataType;
import io.sluice.value.temporal.TemporalOptions;
import io.sluice.value.temporal.TemporalPatterns;
import java.text.DecimalFormatSymbols;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The settings that affect how a file's values are parsed. Immutable. */
public final class Spellings {
    public static final Spellings DEFAULT = new Spellings(List.of(), null, null, null, null, null, null);

    /** Stands for a decimal mark (the point or comma before a fraction) that is not known. */
    public static final char NO_MARK = 0;

    private final NullSpellings nulls;
    private final TemporalOptions temporal;
    private final char fixedMark;
    private final char likelyMark;

    /** Each parameter is the setting of that name, or null if that is not set. */
    public Spellings(
            List<String> nulls,
            @Nullable String dateFormat,
            @Nullable String timeFormat,
            @Nullable String timestampFormat,
            @Nullable Character decimalSeparator,
            @Nullable Locale locale,
            @Nullable ZoneId zone) {
        this.nulls = new NullSpellings(nulls);
        temporal = TemporalOptions.of(dateFormat, timeFormat, timestampFormat, locale, zone);
        fixedMark = decimalSeparator == null ? NO_MARK : decimalSeparator;
        if (locale == null) {
            likelyMark = NO_MARK;
        } else {
            likelyMark = DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',' ? ',' : '.';
        }
    }

    public NullSpellings nulls() {
        return nulls;
    }

    public TemporalOptions temporal() {
        return temporal;
    }

    public TemporalPatterns patterns() {
        return temporal.patterns();
    }

    /** The type of timestamps that have no offset. */
    public DataType timestampType() {
        return temporal.zone() == null ? DataType.TIMESTAMP : DataType.TIMESTAMP_WITH_TIME_ZONE;
    }

    /** The decimal mark that {@code decimalSeparator} prescribes, or {@link #NO_MARK}. */
    public char fixedMark() {
        return fixedMark;
    }

    /** The decimal mark of the {@code locale}, used where the file does not show its own; or {@link #NO_MARK}. */
    public char likelyMark() {
        return likelyMark;
    }
}
