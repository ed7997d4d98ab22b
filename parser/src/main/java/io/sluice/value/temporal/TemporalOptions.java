package io.sluice.value.temporal;

import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The settings that affect how dates and times are read.
 *
 * @param zone the zone in which a timestamp without an offset becomes an instant, or null to keep it a local time
 */
public record TemporalOptions(
        TemporalPatterns patterns,
        CalendarNames names,
        @Nullable ZoneId zone) {
    public static final TemporalOptions DEFAULT =
            new TemporalOptions(TemporalPatterns.NONE, CalendarNames.ENGLISH, null);

    /** Each parameter is the setting of that name, or null if that is not set. */
    public static TemporalOptions of(
            @Nullable String dateFormat,
            @Nullable String timeFormat,
            @Nullable String timestampFormat,
            @Nullable Locale locale,
            @Nullable ZoneId zone) {
        TemporalPatterns patterns = dateFormat == null && timeFormat == null && timestampFormat == null
                ? TemporalPatterns.NONE
                : TemporalPatterns.of(
                        dateFormat, timeFormat, timestampFormat, locale == null ? Locale.ENGLISH : locale);
        return new TemporalOptions(patterns, locale == null ? CalendarNames.ENGLISH : new CalendarNames(locale), zone);
    }

    /** Whether a pattern or a locale was set, so that text may be read otherwise than by CAST. */
    public boolean changesSpellings() {
        return patterns != TemporalPatterns.NONE || names != CalendarNames.ENGLISH;
    }
}
