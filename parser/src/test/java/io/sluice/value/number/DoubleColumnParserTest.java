package io.sluice.value.number;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.scan.Dialect;
import io.sluice.scan.Fields;
import io.sluice.scan.Records;
import io.sluice.value.text.Digits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares with the JDK's parser, on enough values that the loops run compiled too. */
public class DoubleColumnParserTest {
    private static final Pattern USUAL = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+([eE][-+]?\\d{1,2})?)?");

    private final Random random = new Random(11);

    /** Checks each field of a line that is not refused, and returns how many are. */
    public static int check(String line, char mark) {
        byte[] text = line.getBytes(UTF_8);
        Records records = new Records();
        records.split(Dialect.RFC_4180, Arrays.copyOf(text, text.length + Records.PADDING), 0, text.length, true);
        if (records.count() == 0) {
            return 0;
        }
        Fields fields = records.fields(0, new Fields());
        long[] values = new long[fields.count()];
        boolean allUsual = new DoubleColumnParser(fields, (byte) mark).parse(values);
        int refused = 0;
        for (int field = 0; field < values.length; field++) {
            if (values[field] == Digits.UNPARSED) {
                refused++;
            } else {
                checkValue(fields.text(field), mark, Double.longBitsToDouble(values[field]));
            }
        }
        assertThat(allUsual).isEqualTo(refused == 0);
        return refused;
    }

    private static void checkValue(String spelled, char mark, double value) {
        String text = mark == '.' ? spelled : spelled.replace('.', '?').replace(mark, '.');
        assertThat(text).matches(USUAL);
        assertThat(value).as(text).isEqualTo(Double.parseDouble(text));
        if (!text.contains("e") && !text.contains("E")) {
            BigDecimal exact = new BigDecimal(text);
            assertThat(exact.precision()).as(text).isLessThanOrEqualTo(Digits.LONG_DIGITS);
            assertThat(new BigDecimal(value).setScale(exact.scale(), RoundingMode.HALF_EVEN))
                    .isEqualByComparingTo(exact);
        }
    }

    /** The share of some generated fields that is refused. */
    private double refusedShare(char mark, Supplier<String> field) {
        int refused = 0;
        int all = 0;
        while (all < 100_000) {
            List<String> fields =
                    Stream.generate(field).limit(random.nextInt(2, 700)).toList();
            refused += check(String.join(",", fields), mark);
            all += fields.size();
        }
        return (double) refused / all;
    }

    private BigDecimal rounded(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits));
    }

    private double anyValue(int leastPower, int powerLimit) {
        return random.nextDouble(1, 10)
                * Math.pow(10, random.nextInt(leastPower, powerLimit))
                * (random.nextBoolean() ? 1 : -1);
    }

    @Test
    void takesWhatProgramsWrite() {
        Supplier<String> plain =
                () -> rounded(anyValue(-3, 15), random.nextInt(1, 18)).toPlainString();

        assertThat(refusedShare('.', plain)).isLessThan(0.01);
        assertThat(refusedShare(',', () -> '"' + plain.get().replace('.', ',') + '"'))
                .isLessThan(0.01);
        assertThat(refusedShare('.', () -> Double.toString(anyValue(-90, 90)))).isLessThan(0.01);
        assertThat(refusedShare('.', () -> String.format(Locale.ROOT, "%.18e", anyValue(-99, 99))))
                .isLessThan(0.01);
    }

    @Test
    void roundsRightOrRefusesNextToATie() {
        double refused = refusedShare('.', () -> {
            double value = anyValue(-9, 20);
            BigDecimal tie = new BigDecimal(value).add(new BigDecimal(Math.ulp(value) / 2));
            RoundingMode side = random.nextBoolean() ? RoundingMode.UP : RoundingMode.DOWN;
            String near =
                    tie.round(new MathContext(random.nextInt(10, 26), side)).toPlainString();
            return random.nextBoolean() ? near : near + "e" + random.nextInt(-99, 100);
        });

        assertThat(refused).isBetween(0.2, 0.8);
    }

    @Test
    void refusesAnyOtherSpelling() {
        String strays = "0000....--++eeE /:xÿ";
        Supplier<String> damaged = () -> {
            StringBuilder text = new StringBuilder(
                    rounded(anyValue(-8, 20), random.nextInt(1, 20)).toString());
            int at = random.nextInt(text.length() + 1);
            String stray = random.nextInt(4) == 0 ? "" : String.valueOf(strays.charAt(random.nextInt(strays.length())));
            return text.replace(at, at + random.nextInt(3), stray).toString();
        };

        assertThat(refusedShare('.', damaged)).isBetween(0.2, 0.9);
        assertThat(refusedShare(',', damaged)).isBetween(0.2, 1.0);
    }
}
