package io.sluice.scan;

import com.google.common.base.Utf8;
import java.util.List;

/** Checks a buffer's UTF-8 where the masks show bytes outside ASCII, and nowhere else. */
final class Utf8Validator {
    private final List<Fault> faults;
    private final int[] suspects = new int[StripeMasks.STRIPE_BLOCKS];
    private int checkedUntil;

    Utf8Validator(List<Fault> faults) {
        this.faults = faults;
    }

    void begin() {
        checkedUntil = 0;
    }

    /** Checks the stripe at {@code start} of data that ends at {@code to}. */
    void check(byte[] bytes, int start, int to, long[] high, int blocks) {
        // List the blocks with non-ASCII bytes first and without a branch, because they occur unpredictably.
        int count = 0;
        for (int block = StripeMasks.firstWithAny(high, 0, blocks); block < blocks; block++) {
            suspects[count] = block;
            count += (int) ((high[block] | -high[block]) >>> 63);
        }
        for (int i = 0; i < count; i++) {
            long mask = high[suspects[i]];
            int blockStart = start + suspects[i] * StripeMasks.BLOCK;
            int first = Math.max(checkedUntil, blockStart + Long.numberOfTrailingZeros(mask));
            int last = Math.max(first, blockStart + StripeMasks.BLOCK - Long.numberOfLeadingZeros(mask));
            checkedUntil = mask < 0 ? endOfRun(bytes, last, to) : last;
            if (!Utf8.isWellFormed(bytes, first, checkedUntil - first)) {
                reportRuns(bytes, first, checkedUntil);
            }
        }
    }

    /**
     * Reports each invalid run of non-ASCII bytes. Runs can be checked separately, because no character spans an ASCII
     * byte.
     */
    private void reportRuns(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            int end = endOfRun(bytes, at, to);
            if (!Utf8.isWellFormed(bytes, at, end - at)) {
                faults.add(new Fault(Fault.Kind.INVALID_UTF8, at));
            }
            at = end + 1;
        }
    }

    private static int endOfRun(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] < 0) {
            at++;
        }
        return at;
    }
}
