package io.sluice.scan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KernelTest {
    static List<ScanKernel> kernels() {
        return ScanKernel.available();
    }

    /** The build adds the Vector API's module, so this fails if the vector kernel would go untested. */
    @Test
    void theVectorKernelIsChosenWhereItIsFast() {
        assertThat(ScanKernel.chosen()).isEqualTo(ScanKernel.VECTOR);
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void everyByteValueLandsInTheRightMask(ScanKernel kernel) {
        Random random = new Random(1);
        MaskKernel classifier = kernel.create();
        StripeMasks masks = new StripeMasks();
        byte[] bytes = new byte[StripeMasks.STRIPE_BLOCKS * StripeMasks.BLOCK + 7];
        // Enough rounds for the JIT compiler's version to be checked as well.
        for (int round = 0; round < 2000; round++) {
            random.nextBytes(bytes);
            int from = random.nextInt(8);
            int blocks = 1 + random.nextInt(StripeMasks.STRIPE_BLOCKS);
            classifier.classify(bytes, from, blocks, (byte) ';', (byte) '"', masks);

            long[][] expected = new long[4][blocks];
            for (int at = 0; at < blocks * StripeMasks.BLOCK; at++) {
                byte value = bytes[from + at];
                boolean lineEnd = value == '\n' || value == '\r';
                expected[0][at / 64] |= (lineEnd || value == ';' ? 1L : 0) << at;
                expected[1][at / 64] |= (lineEnd ? 1L : 0) << at;
                expected[2][at / 64] |= (value == '"' ? 1L : 0) << at;
                expected[3][at / 64] |= (value < 0 ? 1L : 0) << at;
            }
            long[][] actual = Stream.of(masks.boundaries, masks.lineEnds, masks.quotes, masks.high)
                    .map(mask -> Arrays.copyOf(mask, blocks))
                    .toArray(long[][]::new);
            assertThat(actual).isEqualTo(expected);
        }
    }
}
