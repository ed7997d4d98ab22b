package io.sluice.it.generator;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;

/** A kind of value, with the column that holds it in each table. Extreme kinds are kept out of arithmetic. */
enum Kind {
    INT("i", "BIGINT"),
    BIG("big", "BIGINT"),
    DEC("d", "DECIMAL(18,2)"),
    WIDE("wide", "DECIMAL(28,4)"),
    /** Eighths, whose sums are exact in any order. */
    REAL("r", "DOUBLE"),
    WILD("wild", "DOUBLE"),
    TEXT("s", "VARCHAR"),
    WORD("w", "VARCHAR"),
    BOOL("b", "BOOLEAN"),
    DATE("dt", "DATE"),
    STAMP("ts", "TIMESTAMP");

    private static final List<Long> BIGS = List.of(
            Long.MIN_VALUE,
            Long.MIN_VALUE + 1,
            Long.MAX_VALUE,
            Long.MAX_VALUE - 1,
            1L << 31,
            (1L << 31) - 1,
            -(1L << 31) - 1,
            1L << 32,
            (1L << 53) + 1,
            1L << 53,
            99_999_999L,
            100_000_000L,
            0L,
            -1L,
            7L);
    private static final List<String> WIDES = List.of(
            "0.0000",
            "0.0001",
            "-0.0001",
            "922337203685477.5807",
            "922337203685477.5808",
            "-922337203685477.5809",
            "1844674407370955.1616",
            "999999999999999999999999.9999",
            "-999999999999999999999999.9999",
            "2.5000");
    private static final List<Double> WILDS = List.of(
            0.0,
            -0.0,
            0.1,
            -0.1,
            1.0,
            Math.nextUp(1.0),
            Double.MIN_VALUE,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            1e-300,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY);
    /** Stems end just before, at and after the 4 bytes of a view's prefix and the 12 that it holds. */
    private static final List<String> STEMS =
            List.of("", "", "abc", "abcd", "abcdefghijk", "abcdefghijkl", "https://example.com/", "東京", "😀😀😀");

    private static final List<String> ENDINGS =
            List.of("a", "a", "b", "e", "A", "Z", "é", "É", "～", "😀", " ", ",", "\"", "'", "\n", "%", "_", "0");
    private static final List<String> WORDS = List.of("", "a", "NA", "null", "paid", "Paid", "shipped early", "Zürich");

    final String column;
    final String sqlType;

    Kind(String column, String sqlType) {
        this.column = column;
        this.sqlType = sqlType;
    }

    /** A value, from few enough that some are equal. */
    Object value(Dice dice) {
        return switch (this) {
            case INT -> (long) dice.between(-5, 20);
            case BIG -> dice.pick(BIGS);
            case DEC -> BigDecimal.valueOf(dice.oneIn(2) ? dice.between(-8, 20) * 25 : dice.between(-999, 9999), 2);
            case WIDE -> new BigDecimal(dice.pick(WIDES));
            case REAL -> dice.between(-20, 60) / 8.0;
            case WILD -> dice.pick(WILDS);
            case TEXT -> dice.pick(STEMS) + dice.joined(0, 2, "", () -> dice.pick(ENDINGS));
            case WORD -> dice.pick(WORDS);
            case BOOL -> dice.oneIn(2);
            case DATE -> day(dice);
            case STAMP ->
                day(dice)
                        .atStartOfDay()
                        .plusNanos(1000 * dice.pick(List.of(0L, 0L, 1L, 45_296_789_000L, 86_399_999_999L)));
        };
    }

    /** A value as a file spells it, before quoting. */
    static String spell(Object value) {
        if (value instanceof LocalDateTime stamp) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(stamp).replace('T', ' ');
        }
        String text = value.toString();
        return value instanceof Double number && Double.isFinite(number) && !text.contains("E") ? text + "E0" : text;
    }

    static String literal(Object value) {
        String text = spell(value);
        if (value instanceof String) {
            return "'" + text.replace("'", "''") + "'";
        }
        if (value instanceof LocalDate || value instanceof LocalDateTime) {
            return (value instanceof LocalDate ? "DATE '" : "TIMESTAMP '") + text + "'";
        }
        if (value instanceof Double number && !Double.isFinite(number)) {
            return "CAST('" + text + "' AS DOUBLE)";
        }
        return text.startsWith("-") ? "(" + text + ")" : text;
    }

    private static LocalDate day(Dice dice) {
        return LocalDate.parse(dice.pick("1900-03-01", "1970-01-01", "2000-03-01", "2024-02-29", "2025-01-01"))
                .plusDays(dice.between(-2, 2));
    }
}
