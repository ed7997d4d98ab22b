package io.sluice.value.format;

import io.sluice.column.DataType;
import io.sluice.value.temporal.TemporalOptions;
import io.sluice.value.temporal.TemporalPatterns;
import java.text.DecimalFormatSymbols;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What settings say about the spelling of a file's values. Immutable. */
public final class Spellings {
    public static final Spellings DEFAULT = new Spellings(List.of(), null, null, null, null, null, null);

    /** In place of a decimal mark that is not known. */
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

    /** The only decimal mark that counts. */
    public char fixedMark() {
        return fixedMark;
    }

    /** The decimal mark to take where the file does not show its own. */
    public char likelyMark() {
        return likelyMark;
    }
}
