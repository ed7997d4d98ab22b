package io.sluice.value.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.value.number.DoubleColumnParserTest;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Parses any text as every type, and checks that the value agrees with the JDK's wherever both accept the text. */
public final class ValueFuzzer {
    private static final Pattern PLAIN = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d{1,3})?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private ValueFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length < 2) {
            return;
        }
        String text = new String(data, 2, data.length - 2, UTF_8);
        int precision = 1 + Math.floorMod(data[0], DataType.MAX_PRECISION);
        numbers(text, DataType.decimal(precision, Math.floorMod(data[1], precision + 1)));
        DoubleColumnParserTest.check(text, (data[0] & 1) == 0 ? '.' : ',');
        var _ = ValueParsersTest.parse(text, DataType.BOOLEAN);
        time(text, DataType.DATE, () -> LocalDate.parse(text));
        time(text, DataType.TIME, () -> LocalTime.parse(text).truncatedTo(ChronoUnit.MICROS));
        time(text, DataType.TIMESTAMP, () -> LocalDateTime.parse(text).truncatedTo(ChronoUnit.MICROS));
        time(
                text,
                DataType.TIMESTAMP_WITH_TIME_ZONE,
                () -> OffsetDateTime.parse(text).truncatedTo(ChronoUnit.MICROS).withOffsetSameInstant(ZoneOffset.UTC));
    }

    private static void numbers(String text, DataType decimal) {
        Object asInteger = ValueParsersTest.parse(text, DataType.INTEGER);
        Object asLong = ValueParsersTest.parse(text, DataType.BIGINT);
        Object asDecimal = ValueParsersTest.parse(text, decimal);
        Object asDouble = ValueParsersTest.parse(text, DataType.DOUBLE);
        if (!NUMBER.matcher(text).matches()) {
            return;
        }
        BigDecimal exact = new BigDecimal(text);
        BigDecimal whole = exact.setScale(0, RoundingMode.HALF_UP);
        BigDecimal scaled = exact.setScale(decimal.scale(), RoundingMode.HALF_UP);
        int bits = whole.toBigInteger().bitLength();
        double nearest = Double.parseDouble(text);
        agree(text, asInteger, bits < Integer.SIZE ? whole.intValue() : null);
        agree(text, asLong, bits < Long.SIZE ? whole.longValue() : null);
        agree(text, asDecimal, scaled.precision() <= decimal.precision() ? scaled : null);
        agree(
                text,
                asDouble instanceof Double real ? (Object) (real + 0.0) : null,
                Double.isFinite(nearest) ? nearest + 0.0 : null);
    }

    /** Only the plainest spellings must be read. Any other may be refused, but not misread. */
    private static void agree(String text, Object actual, Object expected) {
        if (actual != null || PLAIN.matcher(text).matches()) {
            assertThat(actual).as(text).isEqualTo(expected);
        }
    }

    private static void time(String text, DataType type, Supplier<Object> reference) {
        Object actual = ValueParsersTest.parse(text, type);
        if (actual != null) {
            Object expected;
            try {
                expected = reference.get();
            } catch (DateTimeException notIso) {
                return;
            }
            assertThat(actual).as(text).isEqualTo(expected);
        }
    }
}
