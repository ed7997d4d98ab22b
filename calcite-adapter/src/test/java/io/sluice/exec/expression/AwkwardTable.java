package io.sluice.exec.expression;

import static io.sluice.column.Values.MICROS_PER_DAY;

import io.sluice.column.Batch;
import io.sluice.column.DataType;
import io.sluice.column.LazyBatch;
import io.sluice.column.Values;
import io.sluice.column.Vector;
import io.sluice.exec.ColumnReference;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded rows of awkward values, with NULLs in every column. */
final class AwkwardTable {
    static final int SIZE = 400;
    static final List<DataType> TYPES = new ArrayList<>();
    static final List<List<Object>> COLUMNS = new ArrayList<>();

    private static final Random RANDOM = new Random(7);
    private static final List<String> STARTS = List.of(
            "",
            "",
            "a",
            "abc",
            "abcd",
            "abcde",
            "abcdefghijk",
            "abcdefghijkl",
            "https://example.com/",
            " Zürich ",
            "ÀÉ",
            "Az@[`{");
    private static final List<String> LETTERS =
            List.of("a", "a", "b", "B", " ", "é", "É", "東", "～", "😀", "%", "_", ",", "Ⱥ");

    static final Term TEXT = column("text", DataType.VARCHAR, () -> text(RANDOM));
    static final Term OTHER_TEXT = column("other_text", DataType.VARCHAR, () -> text(RANDOM));
    static final Term PART = column("part", DataType.VARCHAR, () -> letters(RANDOM, 1 + RANDOM.nextInt(2)));
    static final Term SMALL = column("small", DataType.INTEGER, () -> RANDOM.nextInt(-6, 16));
    static final Term BIG = column(
            "big",
            DataType.BIGINT,
            () -> pick(
                    RANDOM,
                    List.of(
                            Long.MIN_VALUE,
                            Long.MAX_VALUE,
                            1L << 53,
                            -1L,
                            0L,
                            7L,
                            RANDOM.nextLong(),
                            RANDOM.nextLong(-9, 9),
                            (long) RANDOM.nextInt())));
    static final Term MONEY =
            column("money", DataType.decimal(9, 2), () -> BigDecimal.valueOf(RANDOM.nextInt(-300, 300) * 5L, 2));
    static final Term WIDE = column(
            "wide",
            DataType.decimal(30, 4),
            () -> new BigDecimal(
                    new BigInteger(pick(RANDOM, List.of(3, 16, 62, 63, 64, 65, 95)), RANDOM)
                            .multiply(BigInteger.valueOf(RANDOM.nextInt(-1, 2))),
                    4));
    static final Term REAL = column(
            "real",
            DataType.DOUBLE,
            () -> pick(
                    RANDOM,
                    List.of(
                            0.0,
                            -0.0,
                            Double.NaN,
                            Double.POSITIVE_INFINITY,
                            -1e300,
                            RANDOM.nextGaussian(),
                            RANDOM.nextInt(-40, 40) / 4.0)));
    static final Term FRACTION = column("fraction", DataType.DOUBLE, () -> RANDOM.nextDouble(0.01, 0.99));
    static final Term FLAG = column("flag", DataType.BOOLEAN, RANDOM::nextBoolean);
    static final Term DATE = column("date", DataType.DATE, AwkwardTable::date);
    static final Term TIME = column("time", DataType.TIME, AwkwardTable::time);
    static final Term STAMP = column("stamp", DataType.TIMESTAMP, () -> date().atTime(time()));

    private AwkwardTable() {}

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static String text(Random random) {
        return pick(random, STARTS) + letters(random, pick(random, List.of(0, 0, 1, 1, 2, 3, 12)));
    }

    /** One of a column's values, as a constant. */
    static Term sample(Random random, Term column) {
        int index = ((ColumnReference) column.expression()).column();
        return Term.literal(TYPES.get(index), pick(random, COLUMNS.get(index)));
    }

    /** Some rows as a lazy batch that, like a scan, overwrites a column's bytes each time it produces it. */
    static Batch rows(int from, int to) {
        return new LazyBatch(TYPES) {
            {
                advance(to - from);
            }

            @Override
            protected void produce(int column, int[] rows, int count, Vector target) {
                target.reset(count);
                for (int i = 0; i < count; i++) {
                    Values.set(target, i, COLUMNS.get(column).get(from + (rows == null ? i : rows[i])));
                }
            }
        };
    }

    private static String letters(Random random, int count) {
        return Stream.generate(() -> pick(random, LETTERS)).limit(count).collect(Collectors.joining());
    }

    private static LocalDate date() {
        LocalDate month = LocalDate.of(
                pick(RANDOM, List.of(1600, 1900, 1969, 1970, 2000, 2020, 2021, 2024, 9990)), RANDOM.nextInt(1, 13), 1);
        return RANDOM.nextBoolean()
                ? month.plusDays(RANDOM.nextInt(-3, 3))
                : month.withMonth(1).plusDays(RANDOM.nextInt(-5, 62));
    }

    private static LocalTime time() {
        return pick(
                RANDOM,
                List.of(
                        LocalTime.MIDNIGHT,
                        LocalTime.NOON,
                        LocalTime.ofNanoOfDay(RANDOM.nextLong(MICROS_PER_DAY) * 1000)));
    }

    private static Term column(String name, DataType type, Supplier<Object> values) {
        List<Object> column = new ArrayList<>();
        for (int row = 0; row < SIZE; row++) {
            // The first rows have no NULLs, since kernels take other paths then.
            column.add(row >= 40 && RANDOM.nextInt(7) == 0 ? null : values.get());
        }
        TYPES.add(type);
        COLUMNS.add(column);
        return new Term(new ColumnReference(TYPES.size() - 1, type, name), "c" + (TYPES.size() - 1));
    }
}
