package io.sluice.value;

import io.sluice.column.DataType;
import java.text.DecimalFormatSymbols;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What settings say about the spelling of a file's values. Immutable. */
public final class Spellings {
    public static final Spellings DEFAULT = new Spellings(List.of(), null, null, null, null, null, null);

    /** In place of a decimal mark that is not known. */
    static final char NO_MARK = 0;

    private final NullSpellings nulls;
    private final TemporalPatterns patterns;
    private final CalendarNames names;
    private final char fixedMark;
    private final char likelyMark;
    private final @Nullable ZoneId zone;

    /** Each parameter is the setting of that name, or null if that is not set. */
    public Spellings(
            List<String> nulls,
            @Nullable String dateFormat,
            @Nullable String timeFormat,
            @Nullable String timestampFormat,
            @Nullable Character decimalSeparator,
            @Nullable Locale locale,
            @Nullable ZoneId zone) {
        this.zone = zone;
        this.nulls = new NullSpellings(nulls);
        patterns = dateFormat == null && timeFormat == null && timestampFormat == null
                ? TemporalPatterns.NONE
                : TemporalPatterns.of(
                        dateFormat, timeFormat, timestampFormat, locale == null ? Locale.ENGLISH : locale);
        names = locale == null ? CalendarNames.ENGLISH : new CalendarNames(locale);
        fixedMark = decimalSeparator == null ? NO_MARK : decimalSeparator;
        if (locale == null) {
            likelyMark = NO_MARK;
        } else {
            likelyMark = DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',' ? ',' : '.';
        }
    }

    NullSpellings nulls() {
        return nulls;
    }

    TemporalPatterns patterns() {
        return patterns;
    }

    boolean areDefaultForDates() {
        return patterns == TemporalPatterns.NONE && names == CalendarNames.ENGLISH;
    }

    CalendarNames names() {
        return names;
    }

    /** The zone of the timestamps that have no offset, if they are to be instants. */
    @Nullable
    ZoneId zone() {
        return zone;
    }

    /** The type of timestamps that have no offset. */
    DataType timestampType() {
        return zone == null ? DataType.TIMESTAMP : DataType.TIMESTAMP_WITH_TIME_ZONE;
    }

    /** The only decimal mark that counts. */
    char fixedMark() {
        return fixedMark;
    }

    /** The decimal mark to take where the file does not show its own. */
    char likelyMark() {
        return likelyMark;
    }
}
