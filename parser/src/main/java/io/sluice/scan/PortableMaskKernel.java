package io.sluice.scan;

import io.sluice.column.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The kernel for JVMs without the Vector API. It works on words, in loops plain enough for the JIT compiler to turn
 * into the processor's vector instructions by itself: one array in, one out, no branch and no multiplication.
 *
 * <p>Each byte is first replaced by four flags. What remains is to bring the 64 flags of one kind into one word, which
 * is a series of transpositions. Only the first of them moves bits between neighbouring words, and so runs
 * unvectorized.
 */
final class PortableMaskKernel implements MaskKernel {
    private static final int WORDS_PER_BLOCK = StripeMasks.BLOCK / Long.BYTES;
    private static final long HIGH_BITS = Bytes.HIGH_BITS;
    private static final long LOW_BITS = ~HIGH_BITS;

    private final long[] words = new long[StripeMasks.STRIPE_BLOCKS * WORDS_PER_BLOCK];

    @Override
    public void classify(byte[] bytes, int from, int blocks, byte separator, byte quote, StripeMasks masks) {
        // Loops that read a byte array as words are not vectorized; a bulk copy costs far less than that.
        ByteBuffer.wrap(bytes, from, blocks * StripeMasks.BLOCK)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(words, 0, blocks * WORDS_PER_BLOCK);
        flag(words, blocks * WORDS_PER_BLOCK, separator * Bytes.ONES, quote * Bytes.ONES);
        pairWords(words, blocks, masks.high, masks.quotes, masks.lineEnds, masks.boundaries);
        swapFields(masks.high, masks.quotes, blocks, 2, 0x3333333333333333L);
        swapFields(masks.lineEnds, masks.boundaries, blocks, 2, 0x3333333333333333L);
        swapFields(masks.high, masks.lineEnds, blocks, 4, 0x0F0F0F0F0F0F0F0FL);
        swapFields(masks.quotes, masks.boundaries, blocks, 4, 0x0F0F0F0F0F0F0F0FL);
        transpose(masks.high, blocks);
        transpose(masks.quotes, blocks);
        transpose(masks.lineEnds, blocks);
        transpose(masks.boundaries, blocks);
        combine(masks.high, masks.quotes, masks.lineEnds, masks.boundaries, blocks);
    }

    /**
     * In each byte, sets bit 7 unless it is the separator, bit 5 unless a line end, bit 3 unless the quote, and bit 1
     * if it is not ASCII. The first three look at the low seven bits only: adding 0x7F carries into bit 7 unless all
     * are 0.
     */
    private static void flag(long[] words, int count, long separators, long quotes) {
        for (int i = 0; i < count; i++) {
            long word = words[i];
            long low = word & LOW_BITS;
            long notSeparator = (low ^ separators) + LOW_BITS;
            long notLineEnd = ((low ^ '\n' * Bytes.ONES) + LOW_BITS) & ((low ^ '\r' * Bytes.ONES) + LOW_BITS);
            long notQuote = (low ^ quotes) + LOW_BITS;
            words[i] = (notSeparator & HIGH_BITS)
                    | (notLineEnd & HIGH_BITS) >>> 2
                    | (notQuote & HIGH_BITS) >>> 4
                    | (word & HIGH_BITS) >>> 6;
        }
    }

    /** Interleaves the flags of neighbouring words. That leaves four words for each block, one in each array. */
    private static void pairWords(long[] words, int blocks, long[] first, long[] second, long[] third, long[] fourth) {
        for (int block = 0; block < blocks; block++) {
            int at = block * WORDS_PER_BLOCK;
            first[block] = words[at] >>> 1 | words[at + 1];
            second[block] = words[at + 2] >>> 1 | words[at + 3];
            third[block] = words[at + 4] >>> 1 | words[at + 5];
            fourth[block] = words[at + 6] >>> 1 | words[at + 7];
        }
    }

    /**
     * Swaps the upper bit fields of one array with the lower ones of another. After four such swaps, each array holds
     * one kind of flag.
     */
    private static void swapFields(long[] earlier, long[] later, int blocks, int width, long lowerFields) {
        for (int block = 0; block < blocks; block++) {
            long difference = (earlier[block] >>> width ^ later[block]) & lowerFields;
            earlier[block] ^= difference << width;
            later[block] ^= difference;
        }
    }

    /** The flag of byte b of word w is now bit w of byte b. Mirroring the 8 by 8 square puts it at bit 8w + b. */
    private static void transpose(long[] masks, int blocks) {
        for (int block = 0; block < blocks; block++) {
            long bits = masks[block];
            long difference = (bits ^ bits >>> 7) & 0x00AA00AA00AA00AAL;
            bits ^= difference ^ difference << 7;
            difference = (bits ^ bits >>> 14) & 0x0000CCCC0000CCCCL;
            bits ^= difference ^ difference << 14;
            difference = (bits ^ bits >>> 28) & 0x00000000F0F0F0F0L;
            masks[block] = bits ^ difference ^ difference << 28;
        }
    }

    /** Turns the negated flags into masks, without the bytes outside ASCII whose low bits happened to match. */
    private static void combine(long[] high, long[] quotes, long[] lineEnds, long[] boundaries, int blocks) {
        for (int block = 0; block < blocks; block++) {
            long notLineEnd = lineEnds[block] | high[block];
            boundaries[block] = ~((boundaries[block] | high[block]) & notLineEnd);
            lineEnds[block] = ~notLineEnd;
            quotes[block] = ~(quotes[block] | high[block]);
        }
    }
}
