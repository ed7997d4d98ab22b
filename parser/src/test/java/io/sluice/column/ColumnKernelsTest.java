package io.sluice.column;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the compare, hash, sort and search kernels against plain Java objects. */
class ColumnKernelsTest {
    private static final List<DataType> TYPES =
            List.of(DataType.VARCHAR, DataType.BIGINT, DataType.DOUBLE, DataType.decimal(38, 2));

    private static Object randomValue(Random random, DataType type) {
        if (random.nextInt(10) == 0) {
            return null;
        }
        return switch (type.kind()) {
            case VARCHAR -> {
                StringBuilder text = new StringBuilder("https://example.com/"
                        .substring(0, List.of(0, 0, 3, 6, 11, 20).get(random.nextInt(6))));
                for (int length = random.nextInt(4); length > 0; length--) {
                    text.append(List.of("a", "b", "\0", "é", "～", "😀").get(random.nextInt(6)));
                }
                yield text.toString();
            }
            case BIGINT -> random.nextBoolean() ? random.nextLong(-3, 3) : random.nextLong() >> random.nextInt(64);
            case DOUBLE ->
                List.of(0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, random.nextGaussian())
                        .get(random.nextInt(6));
            default ->
                new BigDecimal(
                        BigInteger.valueOf(random.nextInt(7) - 3L)
                                .shiftLeft(List.of(0, 62, 63, 64, 120).get(random.nextInt(5)))
                                .add(BigInteger.valueOf(random.nextInt(3) - 1L)),
                        2);
        };
    }

    private static int compareValues(Object left, Object right) {
        if (left instanceof String text) {
            return Arrays.compare(
                    text.codePoints().toArray(), ((String) right).codePoints().toArray());
        } else if (left instanceof Double number) {
            return Double.compare(number + 0.0, (Double) right + 0.0);
        }
        return new BigDecimal(left.toString()).compareTo(new BigDecimal(right.toString()));
    }

    private static Comparator<Object> order(SortKey key) {
        Comparator<Object> ascending = ColumnKernelsTest::compareValues;
        Comparator<Object> values = key.descending() ? ascending.reversed() : ascending;
        return key.nullsFirst() ? Comparator.nullsFirst(values) : Comparator.nullsLast(values);
    }

    private static List<Object> randomColumn(Random random, DataType type, int size) {
        return Stream.generate(() -> randomValue(random, type)).limit(size).toList();
    }

    private static List<Object> valuesOf(Vector vector) {
        return IntStream.range(0, vector.size())
                .mapToObj(row -> Values.get(vector, row))
                .toList();
    }

    static List<DataType> types() {
        return TYPES;
    }

    @ParameterizedTest
    @MethodSource("types")
    void comparesAndHashesAsTheValuesDo(DataType type) {
        List<Object> values = randomColumn(new Random(1), type, 300);
        Vector vector = Values.vectorOf(type, values);
        long[] hashes = new long[values.size()];
        Hashing.hash(new Vector[] {vector}, values.size(), hashes);
        SortKey key = SortKey.ascending(0);
        for (int left = 0; left < values.size(); left++) {
            for (int right = 0; right < values.size(); right++) {
                int expected = Integer.signum(order(key).compare(values.get(left), values.get(right)));
                assertThat(Integer.signum(key.compare(vector, left, vector, right)))
                        .isEqualTo(expected);
                assertThat(vector.matches(left, vector, right)).isEqualTo(expected == 0);
                if (vector.isNull(left) == vector.isNull(right)) {
                    assertThat(hashes[left] == hashes[right]).isEqualTo(expected == 0);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void copiesOutliveTheirSource(DataType type) {
        Random random = new Random(2);
        List<Object> values = randomColumn(random, type, 500);
        Vector source = Values.vectorOf(type, values);
        int[] rows = random.ints(200, 0, 500).toArray();
        Vector shared = Vector.create(type);
        shared.gather(source, rows, rows.length);
        Vector copy = Vector.create(type);
        copy.append(shared);
        copy.append(source, 70, 300);
        source.reset(0);
        source.append(Values.vectorOf(type, randomColumn(random, type, 500)));

        assertThat(valuesOf(copy))
                .isEqualTo(IntStream.concat(Arrays.stream(rows), IntStream.range(70, 300))
                        .mapToObj(values::get)
                        .toList());
    }

    @Test
    void sortsStablyBySeveralKeys() {
        Sorter sorter = new Sorter();
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            int size = random.nextInt(seed % 10 == 0 ? 5000 : 100);
            List<List<Object>> columns =
                    TYPES.stream().map(type -> randomColumn(random, type, size)).toList();
            Vector[] vectors = IntStream.range(0, TYPES.size())
                    .mapToObj(column -> Values.vectorOf(TYPES.get(column), columns.get(column)))
                    .toArray(Vector[]::new);
            List<SortKey> keys = random.ints(1 + random.nextInt(3), 0, TYPES.size())
                    .mapToObj(column -> new SortKey(column, random.nextBoolean(), random.nextBoolean()))
                    .toList();
            Comparator<Integer> expected = keys.stream()
                    .map(key -> Comparator.<Integer, Object>comparing(columns.get(key.column())::get, order(key)))
                    .reduce(Comparator::thenComparing)
                    .orElseThrow();

            int[] rows = sorter.sort(new VectorBatch(size, vectors), keys);

            assertThat(Arrays.stream(rows, 0, size).boxed().toList())
                    .as("seed %d", seed)
                    .isEqualTo(IntStream.range(0, size).boxed().sorted(expected).toList());
        }
    }

    @Test
    void aWideVectorKeepsItsArraysButNoCarryOfAnEarlierBatch() {
        LongVector vector = new LongVector(DataType.decimal(38, 0));
        vector.reset(2);
        vector.setWide(0, 5, 7);
        long retained = vector.retainedBytes();

        vector.reset(2);
        assertThat(vector.retainedBytes()).isEqualTo(retained);
        vector.set(0, 5);
        vector.setWide(1, 0, 1);
        assertThat(vector.getBigInteger(0)).isEqualTo(5);

        vector.reset(100);
        vector.setWide(99, 0, 1);
        assertThat(vector.getBigInteger(99)).isEqualTo(BigInteger.ONE.shiftLeft(64));
    }

    @Test
    void sortsStringsThatDifferOnlyAfterMegabytes() {
        String prefix = "x".repeat(1 << 21);
        Batch batch = new VectorBatch(3, StringVector.of(prefix + "b", prefix + "a", prefix));

        assertThat(new Sorter().sort(batch, List.of(SortKey.ascending(0)))).startsWith(2, 1, 0);
    }

    @ParameterizedTest
    @MethodSource("types")
    void searchesBothSidesInAnyOrderAcrossChunks(DataType type) {
        Random random = new Random(3);
        for (int round = 0; round < 40; round++) {
            SortKey key = new SortKey(0, random.nextBoolean(), random.nextBoolean());
            List<Object> sorted = randomColumn(random, type, 7 * random.nextInt(20)).stream()
                    .sorted(order(key))
                    .toList();
            List<Vector> chunks = IntStream.range(0, sorted.size() / 7)
                    .mapToObj(chunk -> Values.vectorOf(type, sorted.subList(7 * chunk, 7 * chunk + 7)))
                    .toList();
            Vector needles = Values.vectorOf(type, randomColumn(random, type, 30));
            for (int row = 0; row < needles.size(); row++) {
                Object needle = Values.get(needles, row);
                assertThat(Search.find(chunks, key, Search.Side.LEFT, needles, row))
                        .isEqualTo(sorted.stream()
                                .filter(value -> order(key).compare(value, needle) < 0)
                                .count());
                assertThat(Search.find(chunks, key, Search.Side.RIGHT, needles, row))
                        .isEqualTo(sorted.stream()
                                .filter(value -> order(key).compare(value, needle) <= 0)
                                .count());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void numbersKeysRightlyEvenWhenHashesCollide(DataType type) {
        Random random = new Random(4);
        KeyTable table = new KeyTable(List.of(type));
        Map<Object, Integer> expected = new TreeMap<>(order(SortKey.ascending(0)));
        long[] hashes = new long[100];
        int[] numbers = new int[100];
        for (int round = 0; round < 20; round++) {
            List<Object> values = randomColumn(random, type, 100);
            Vector[] columns = {Values.vectorOf(type, values)};
            Hashing.hash(columns, 100, hashes);
            Arrays.setAll(hashes, row -> hashes[row] & 7L << 32);

            table.find(columns, hashes, 100, numbers);
            assertThat(numbers)
                    .isEqualTo(values.stream()
                            .mapToInt(value -> expected.getOrDefault(value, KeyTable.ABSENT))
                            .toArray());
            table.findOrAdd(columns, hashes, 100, numbers);
            values.forEach(value -> expected.putIfAbsent(value, expected.size()));
            assertThat(numbers)
                    .isEqualTo(values.stream().mapToInt(expected::get).toArray());
        }
    }
}
