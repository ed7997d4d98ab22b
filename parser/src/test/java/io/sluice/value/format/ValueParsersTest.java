package io.sluice.value.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.Bytes;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.value.number.DecimalToDouble;
import io.sluice.value.number.PlainDoubles;
import io.sluice.value.text.Digits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares with the JDK's parsers. Digits surround each value in its buffer, to catch a read past its ends. */
class ValueParsersTest {
    private static final int ROUNDS = 20_000;

    private final Random random = new Random(7);

    /** The value, or null if the text is refused. */
    static Object parse(String text, DataType type) {
        byte[] value = text.getBytes(UTF_8);
        byte[] bytes = new byte[1 + value.length + Bytes.PADDING];
        Arrays.fill(bytes, (byte) '7');
        System.arraycopy(value, 0, bytes, 1, value.length);
        LongVector vector = (LongVector) Vector.create(type);
        vector.reset(1);
        return ValueParsers.parse(bytes, 1, 1 + value.length, vector, 0) ? Values.get(vector, 0) : null;
    }

    private String digits(int most) {
        StringBuilder digits = new StringBuilder();
        for (int left = 1 + random.nextInt(most); left > 0; left--) {
            digits.append(random.nextInt(4) == 0 ? 9 * random.nextInt(2) : random.nextInt(10));
        }
        return digits.toString();
    }

    private String number(int mostWhole, int mostScale) {
        return (random.nextBoolean() ? "-" : "")
                + digits(mostWhole)
                + (random.nextInt(4) == 0 ? "" : "." + digits(mostScale));
    }

    private LocalDateTime timestamp() {
        long unit = List.of(1L, 1000L, 1_000_000L, 60_000_000L).get(random.nextInt(4));
        return LocalDate.of(1, 1, 2)
                .plusDays(random.nextInt(3_652_000))
                .atTime(LocalTime.ofNanoOfDay(random.nextLong(Values.MICROS_PER_DAY) / unit * unit * 1000));
    }

    @Test
    void integersAreExactOrRefused() {
        for (int round = 0; round < ROUNDS; round++) {
            BigInteger value = round < 8
                    ? BigInteger.valueOf(round < 4 ? Long.MAX_VALUE : Long.MIN_VALUE)
                            .add(BigInteger.valueOf(round % 4 - 2))
                    : new BigInteger((random.nextBoolean() ? "-" : "") + digits(21));
            assertThat(parse(value.toString(), DataType.BIGINT))
                    .isEqualTo(value.bitLength() < Long.SIZE ? value.longValue() : null);
        }
    }

    @Test
    void decimalsRoundHalfUpOrAreRefused() {
        for (int round = 0; round < ROUNDS; round++) {
            int precision = 1 + random.nextInt(DataType.MAX_PRECISION);
            int scale = random.nextInt(precision + 1);
            String text =
                    number(precision - scale + 1, scale + 2) + (round % 9 == 0 ? "e" + random.nextInt(-3, 4) : "");
            BigDecimal expected = new BigDecimal(text).setScale(scale, RoundingMode.HALF_UP);
            assertThat(parse(text, DataType.decimal(precision, scale)))
                    .as("%s as (%d, %d)", text, precision, scale)
                    .isEqualTo(expected.precision() <= precision ? expected : null);
        }
    }

    @Test
    void doublesAreTheNearest() {
        for (int round = 0; round < 5 * ROUNDS; round++) {
            String text = switch (round % 5) {
                case 0 -> Double.toString(Double.longBitsToDouble(random.nextLong()));
                case 1 -> Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(-3, 7)));
                case 2 -> number(3, 18) + "e" + random.nextInt(-300, 300);
                // Halfway between two doubles.
                case 3 -> ((1L << 52) + random.nextLong(1L << 52)) + ".5";
                default -> number(10, 12);
            };
            assertThat(parse(text, DataType.DOUBLE)).as(text).isEqualTo(Double.valueOf(text));
        }
    }

    @Test
    void doublesNextToATieAreTheNearest() {
        for (int round = 0; round < 5 * ROUNDS; round++) {
            double value = random.nextDouble() * Math.pow(10, random.nextInt(-9, 12));
            BigDecimal tie = new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
            RoundingMode side = random.nextBoolean() ? RoundingMode.UP : RoundingMode.DOWN;
            BigDecimal near = tie.round(new MathContext(random.nextInt(1, 26), side));
            String text =
                    random.nextBoolean() ? near.toPlainString() : near.toPlainString() + "e" + random.nextInt(-99, 100);
            text = random.nextInt(3) == 0 ? String.format(Locale.ROOT, "%.22e", near) : text;
            assertThat(parse(text, DataType.DOUBLE)).as(text).isEqualTo(Double.valueOf(text));
        }
    }

    @Test
    void theQuickParserTakesOnlyDigitsThatADoubleGivesBack() {
        int taken = 0;
        for (int round = 0; round < 5 * ROUNDS; round++) {
            String text = round % 2 == 0 ? number(2, 22) : number(18, 6);
            byte[] bytes = Arrays.copyOf(text.getBytes(UTF_8), text.length() + Bytes.PADDING);
            long bits = PlainDoubles.parse(bytes, 0, text.length());
            if (bits != Digits.UNPARSED) {
                BigDecimal spelled = new BigDecimal(text);
                assertThat(spelled.precision()).as(text).isLessThanOrEqualTo(Digits.LONG_DIGITS);
                assertThat(new BigDecimal(Double.longBitsToDouble(bits))
                                .setScale(spelled.scale(), RoundingMode.HALF_EVEN))
                        .isEqualByComparingTo(spelled);
                taken++;
            }
        }
        assertThat(taken).isGreaterThan(2 * ROUNDS);
    }

    @Test
    void aDoubleKnowsWhichDigitsItGivesBack() {
        for (int round = 0; round < ROUNDS; round++) {
            long unscaled = random.nextLong(Digits.powerOfTen(15 + round % 4));
            BigDecimal spelled = BigDecimal.valueOf(unscaled, random.nextInt(25));
            BigDecimal exact = new BigDecimal(spelled.doubleValue());
            BigDecimal error = exact.subtract(spelled).abs().movePointRight(spelled.scale());
            int overHalf = error.compareTo(new BigDecimal("0.5"));
            if (overHalf != 0) {
                assertThat(DecimalToDouble.roundsTo(spelled.doubleValue(), unscaled, spelled.scale()))
                        .as("%s", spelled)
                        .isEqualTo(overHalf < 0);
            }
        }
    }

    @Test
    void everyDayExistsThatTheCalendarHas() {
        for (int year : new int[] {1, 1600, 1900, 1969, 1970, 2000, 2023, 2024, 9999}) {
            for (int monthAndDay = 0; monthAndDay < 14 * 33; monthAndDay++) {
                LocalDate expected;
                try {
                    expected = LocalDate.of(year, monthAndDay / 33, monthAndDay % 33);
                } catch (DateTimeException none) {
                    expected = null;
                }
                String text = String.format(Locale.ROOT, "%04d-%02d-%02d", year, monthAndDay / 33, monthAndDay % 33);
                assertThat(parse(text, DataType.DATE)).as(text).isEqualTo(expected);
            }
        }
    }

    @Test
    void isoTimesAreReadAsJavaWritesThem() {
        for (int round = 0; round < ROUNDS; round++) {
            LocalDateTime local = timestamp();
            OffsetDateTime instant = local.atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-56, 57)));
            assertThat(parse(local.toLocalTime().toString(), DataType.TIME)).isEqualTo(local.toLocalTime());
            assertThat(parse(local.toString(), DataType.TIMESTAMP)).isEqualTo(local);
            assertThat(parse(instant.toString(), DataType.TIMESTAMP_WITH_TIME_ZONE))
                    .isEqualTo(instant.withOffsetSameInstant(ZoneOffset.UTC));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "uuuu/M/d H:mm:ss.SSSSSS",
                "d MMM uuuu HH:mm:ss,SSSSSS",
                "EEEE, MMMM d, uuuu h:mm:ss.SSSSSS a",
                "dd/MMM/uuuu:HH:mm:ss.SSSSSS",
                "uuuu. M. d. H:mm:ss.SSSSSS",
                "uuuu年M月d日 H:mm:ss.SSSSSS"
            })
    void commonSpellingsAreReadAsJavaWritesThem(String pattern) {
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
        for (int round = 0; round < ROUNDS / 10; round++) {
            LocalDateTime local = timestamp();
            assertThat(parse(formatter.format(local), DataType.TIMESTAMP)).isEqualTo(local);
        }
    }

    @Test
    void oneStrayCharacterSpoilsAnyValue() {
        List<String> values =
                List.of("-1234567890123", "1234567.891", "2024-02-29", "23:59:59.123", "2024-02-29 23:59:59+01:00");
        List<DataType> types = List.of(
                DataType.BIGINT, DataType.DOUBLE, DataType.DATE, DataType.TIME, DataType.TIMESTAMP_WITH_TIME_ZONE);
        for (int which = 0; which < values.size(); which++) {
            assertThat(parse(values.get(which), types.get(which))).isNotNull();
            for (int at = 0; at < values.get(which).length(); at++) {
                for (char stray : "\0\u0010*;@xÿ".toCharArray()) {
                    StringBuilder text = new StringBuilder(values.get(which));
                    text.setCharAt(at, stray);
                    assertThat(parse(text.toString(), types.get(which)))
                            .as("%s", text)
                            .isNull();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "-", ".", "e5", "1e", "--1", "1,000", "$5", "(5)", "5%", "0x10", "1d", "1e999"})
    void aCastTakesOnlyPlainNumbers(String text) {
        assertThat(parse(text, DataType.DOUBLE)).isNull();
        assertThat(parse(text, DataType.BIGINT)).isNull();
    }
}
