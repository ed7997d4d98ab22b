package io.sluice.value.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Values;
import io.sluice.scan.Dialect;
import io.sluice.scan.Fields;
import io.sluice.scan.Records;
import io.sluice.value.number.NumberScanner;
import io.sluice.value.temporal.DateOrder;
import io.sluice.value.text.Digits;
import io.sluice.value.text.TextCursor;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A column is read by tight loops and remembered shapes. They must give the values that the JDK wrote, and read any
 * damaged field just as the scanners read it alone.
 */
class ColumnReadingTest {
    private static final int ROWS = 2_000;
    private static final String MISFIT = "misfit";
    private static final List<String> NULLS = List.of("", "", " ", "NA", "n/a", "\\N");

    private final Random random = new Random(5);

    private static Fields fields(List<String> texts) {
        byte[] line =
                texts.stream().collect(Collectors.joining("\",\"", "\"", "\"")).getBytes(UTF_8);
        Records records = new Records();
        records.split(Dialect.RFC_4180, Arrays.copyOf(line, line.length + Records.PADDING), 0, line.length, true);
        return records.fields(0, new Fields());
    }

    private static List<Object> readTogether(LongColumnFormat format, List<String> texts) {
        Fields fields = fields(texts);
        LongVector vector = new LongVector(format.type());
        List<Object> values = new ArrayList<>();
        for (int misfit = format.read(fields, vector); ; misfit = format.readFrom(fields, misfit + 1, vector)) {
            while (values.size() < (misfit == ColumnFormat.ALL_FIT ? texts.size() : misfit)) {
                values.add(Values.get(vector, values.size()));
            }
            if (misfit == ColumnFormat.ALL_FIT) {
                return values;
            }
            values.add(MISFIT);
        }
    }

    private static Object readAlone(LongColumnFormat format, String text) {
        Fields field = fields(List.of(text));
        if (format.spellings().nulls().isNull(new TextCursor().over(field.bytes(), field.start(0), field.end(0)))) {
            return null;
        }
        LongVector vector = new LongVector(format.type());
        vector.reset(1);
        return format.newReader().read(field.bytes(), field.start(0), field.end(0), vector, 0)
                ? Values.get(vector, 0)
                : MISFIT;
    }

    /** Most often changes only a digit, which keeps the shape. */
    private String damaged(String text) {
        String strays = random.nextBoolean() ? "000123456789" : "019./-:, AP";
        int at = random.nextInt(text.length() + 1);
        String stray = random.nextInt(8) == 0 ? "" : String.valueOf(strays.charAt(random.nextInt(strays.length())));
        return new StringBuilder(text)
                .replace(at, at + (random.nextInt(4) == 0 ? 0 : 1), stray)
                .toString();
    }

    private <T> void check(
            LongColumnFormat format, Supplier<T> values, Function<T, String> speller, Function<String, ?> parser) {
        for (double nullShare : new double[] {0, 0.02, 0.5}) {
            List<String> texts = Stream.generate(() -> random.nextDouble() < nullShare
                            ? NULLS.get(random.nextInt(NULLS.size()))
                            : speller.apply(values.get()))
                    .limit(ROWS)
                    .toList();
            List<String> damaged = texts.stream()
                    .map(text -> random.nextInt(4) == 0 ? damaged(text) : text)
                    .toList();

            assertThat(readTogether(format, texts))
                    .isEqualTo(texts.stream()
                            .map(text -> NULLS.contains(text) ? null : parser.apply(text))
                            .toList());
            List<Object> together = readTogether(format, damaged);
            for (int row = 0; row < ROWS; row++) {
                assertThat(together.get(row)).as(damaged.get(row)).isEqualTo(readAlone(format, damaged.get(row)));
            }
            assertThat(together).contains(MISFIT);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DATE                     | DAY_FIRST   | dd.MM.uuuu
            DATE                     | DAY_FIRST   | d.M.uuuu
            DATE                     | DAY_FIRST   | dd-MM-uu
            DATE                     | DAY_FIRST   | d. M. uuuu
            DATE                     | MONTH_FIRST | M/d/uuuu
            DATE                     | MONTH_FIRST | M/d/uu
            DATE                     | MONTH_FIRST | ' M/d/uuuu'
            DATE                     | MONTH_FIRST | dd-MMM-uu
            DATE                     | UNKNOWN     | uuuu-MM-dd
            DATE                     | UNKNOWN     | uuuu/MM/dd
            DATE                     | UNKNOWN     | uuuu-M-d
            DATE                     | UNKNOWN     | EEEE, MMMM d, uuuu
            DATE                     | UNKNOWN     | uuuu年M月d日
            TIME                     | UNKNOWN     | H:mm
            TIME                     | UNKNOWN     | h:mm:ss a
            TIME                     | UNKNOWN     | H:mm:ss.SSSSSS'000'
            TIMESTAMP                | UNKNOWN     | uuuu-MM-dd HH:mm
            TIMESTAMP                | UNKNOWN     | uuuu-MM-dd HH:mm:ss.SSS
            TIMESTAMP_WITH_TIME_ZONE | UNKNOWN     | uuuu-MM-dd'T'HH:mm:ssXXX
            TIMESTAMP                | UNKNOWN     | uuuu/MM/dd HH:mm:ss
            TIMESTAMP                | DAY_FIRST   | dd/MM/uuuu HH:mm:ss,SSS
            TIMESTAMP                | MONTH_FIRST | M/d/uuuu H:mm
            TIMESTAMP                | MONTH_FIRST | M/d/uuuu h:mm:ss a
            TIMESTAMP                | MONTH_FIRST | MM/dd/uu hh:mma
            TIMESTAMP_WITH_TIME_ZONE | UNKNOWN     | dd/MMM/uuuu:HH:mm:ss xx
            TIMESTAMP_WITH_TIME_ZONE | UNKNOWN     | EEE MMM dd HH:mm:ss xx uuuu
            TIMESTAMP_WITH_TIME_ZONE | MONTH_FIRST | M/d/uuuu H:mm xxx
            """)
    void datesAndTimes(DataType.Kind kind, DateOrder order, String pattern) {
        DataType type = Stream.of(DataType.DATE, DataType.TIME, DataType.TIMESTAMP, DataType.TIMESTAMP_WITH_TIME_ZONE)
                .filter(candidate -> candidate.kind() == kind)
                .findAny()
                .orElseThrow();
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern, Locale.US);
        // From 2000 to 2067, where two-digit years mean the same to both.
        Supplier<TemporalAccessor> times =
                () -> Instant.ofEpochMilli(random.nextLong(947L * 1_000_000_000, 3L * 1_030_000_000_000L))
                        .atOffset(ZoneOffset.ofTotalSeconds(1800 * random.nextInt(-20, 20)));

        check(new TemporalFormat(Spellings.DEFAULT, type, type, order, false), times, formatter::format, text -> {
            TemporalAccessor parsed = formatter.parse(text);
            return switch (kind) {
                case DATE -> LocalDate.from(parsed);
                case TIME -> LocalTime.from(parsed);
                case TIMESTAMP -> LocalDateTime.from(parsed);
                default -> OffsetDateTime.from(parsed).withOffsetSameInstant(ZoneOffset.UTC);
            };
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | 12 | 2  | #,##0.00
            en | 12 | 2  | $#,##0.00;($#,##0.00)
            en | 12 | 4  | 0.##;0.##-
            en | 30 | 15 | 0.0#
            de | 12 | 2  | #,##0.00 €
            de | 12 | 2  | '  0.00; -0.00'
            fr | 12 | 2  | #,##0.##
            """)
    void decimals(String language, int precision, int scale, String pattern) {
        DecimalFormat speller = new DecimalFormat(pattern, new DecimalFormatSymbols(Locale.forLanguageTag(language)));
        speller.setParseBigDecimal(true);
        DataType type = DataType.decimal(precision, scale);
        int traits = NumberScanner.NEGATIVE
                | NumberScanner.FRACTION
                | NumberScanner.MARK_GROUPS
                | NumberScanner.SPACE_GROUPS
                | NumberScanner.ACCOUNTING
                | NumberScanner.LOSSY
                | NumberScanner.INEXACT;
        int unit = pattern.chars()
                .filter(sign -> sign == '$' || sign == '€')
                .findAny()
                .orElse(NumberScanner.NO_UNIT);
        char mark = speller.getDecimalFormatSymbols().getDecimalSeparator();
        Supplier<BigDecimal> amounts = () -> {
            long limit = Digits.powerOfTen(random.nextInt(precision - scale + 3));
            return BigDecimal.valueOf(random.nextLong(1 - limit, limit), 2);
        };
        Function<String, BigDecimal> parser =
                text -> ((BigDecimal) speller.parseObject(text, new ParsePosition(0))).setScale(scale);

        check(new NumberFormat(Spellings.DEFAULT, type, type, mark, traits, unit), amounts, speller::format, parser);
        check(NumberFormat.declared(Spellings.DEFAULT, type, mark), amounts, speller::format, parser);
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "8, 0", "18, 0", "25, 0", "2, 2", "6, 2", "15, 7", "16, 8", "18, 17", "30, 10", "30, 20"})
    void plainNumbersOfAnyLength(int precision, int scale) {
        DataType type = DataType.decimal(precision, scale);
        int traits = NumberScanner.NEGATIVE
                | NumberScanner.FRACTION
                | NumberScanner.LOSSY
                | NumberScanner.INEXACT
                | NumberScanner.WIDE;
        Supplier<BigDecimal> numbers = () -> {
            int fraction = random.nextInt(scale + 1);
            BigInteger limit = BigInteger.TEN.pow(fraction + random.nextInt(precision - scale + 1));
            BigDecimal number = new BigDecimal(new BigInteger(128, random).mod(limit), fraction);
            return random.nextBoolean() ? number : number.negate();
        };

        check(
                new NumberFormat(Spellings.DEFAULT, type, type, '.', traits, NumberScanner.NO_UNIT),
                numbers,
                BigDecimal::toPlainString,
                text -> new BigDecimal(text).setScale(scale));
    }

    @Test
    void aNullThatHasDigitsHasNoShape() {
        Spellings spellings = new Spellings(List.of("-999"), null, null, null, null, null, null);

        assertThat(readTogether(
                        NumberFormat.declared(spellings, DataType.BIGINT, '.'),
                        List.of(" -123", " -999", " -456", "-999")))
                .containsExactly(-123L, null, -456L, null);
    }
}
