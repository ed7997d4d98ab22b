package io.sluice.exec.join;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DenseKeysTest {
    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, -500, 0, 1L << 40, Long.MAX_VALUE - 999})
    void numbersAreRanksAndAllElseIsAbsent(long least) {
        Random random = new Random(least);
        List<Long> keys =
                random.longs(300, 0, 1000).map(offset -> least + offset).boxed().toList();
        List<Long> ranked = keys.stream().distinct().sorted().toList();
        List<Long> probes = new ArrayList<>(Arrays.asList(null, 0L, Long.MIN_VALUE, Long.MAX_VALUE));
        LongStream.range(-100, 1100).forEach(offset -> probes.add(least + offset));

        int[] numbers = new int[probes.size()];
        DenseKeys.of(Values.vectorOf(DataType.BIGINT, keys))
                .find((LongVector) Values.vectorOf(DataType.BIGINT, probes), probes.size(), numbers);

        assertThat(numbers)
                .containsExactly(probes.stream().mapToInt(ranked::indexOf).toArray());
    }

    @Test
    void scatteredKeysAndNullsAreLeftToTheHashTable() {
        assertThat(DenseKeys.of(Values.vectorOf(DataType.BIGINT, List.of(Long.MIN_VALUE, Long.MAX_VALUE))))
                .isNull();
        assertThat(DenseKeys.of(Values.vectorOf(DataType.BIGINT, Arrays.asList(1L, null))))
                .isNull();
    }
}
