package io.sluice.value.temporal;

import com.google.common.base.Ascii;
import io.sluice.value.text.TextCursor;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of the months, in English and one more language, and those of the weekdays in English. */
final class CalendarNames {
    static final CalendarNames ENGLISH = new CalendarNames(null);

    static final int SHORT_NAME = 3;

    /** The month names, longest first, so that "Mar" cannot match the start of "March". */
    private final List<Name> months;

    private final List<Name> weekdays;

    private static final class Name {
        final byte[] word;
        final int number;

        Name(String name, int number) {
            this.word = TextCursor.word(name);
            this.number = number;
        }
    }

    CalendarNames(@Nullable Locale locale) {
        List<Name> monthNames = new ArrayList<>();
        List<Name> dayNames = new ArrayList<>();
        for (Month month : Month.values()) {
            if (locale != null) {
                for (TextStyle style : List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
                    addCases(
                            monthNames, month.getDisplayName(style, locale).replace(".", ""), locale, month.getValue());
                }
            }
            addEnglish(monthNames, month.name(), month.getValue());
        }
        monthNames.add(new Name("sept", Month.SEPTEMBER.getValue()));
        monthNames.sort(Comparator.comparingInt(name -> -name.word.length));
        for (DayOfWeek day : DayOfWeek.values()) {
            addEnglish(dayNames, day.name(), day.getValue());
        }
        months = List.copyOf(monthNames);
        weekdays = List.copyOf(dayNames);
    }

    /** Consumes a month's name and returns its number, or returns -1. */
    int takeMonth(TextCursor text) {
        return take(months, text);
    }

    boolean skipWeekday(TextCursor text) {
        return take(weekdays, text) > 0;
    }

    /** Adds a name in lower, title and upper case, because a cursor ignores the case of ASCII letters only. */
    private static void addCases(List<Name> names, String name, Locale locale, int month) {
        String lower = name.toLowerCase(locale);
        int second = lower.offsetByCodePoints(0, 1);
        Stream.of(
                        lower,
                        lower.substring(0, second).toUpperCase(locale) + lower.substring(second),
                        name.toUpperCase(locale))
                .map(Ascii::toLowerCase)
                .distinct()
                .forEach(word -> names.add(new Name(word, month)));
    }

    private static void addEnglish(List<Name> names, String constant, int number) {
        String name = constant.toLowerCase(Locale.ROOT);
        names.add(new Name(name, number));
        names.add(new Name(name.substring(0, SHORT_NAME), number));
    }

    private static int take(List<Name> names, TextCursor text) {
        for (int i = 0; i < names.size(); i++) {
            if (text.skip(names.get(i).word)) {
                return names.get(i).number;
            }
        }
        return -1;
    }
}
