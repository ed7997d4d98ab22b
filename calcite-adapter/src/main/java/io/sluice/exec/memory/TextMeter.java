package io.sluice.exec.memory;

/**
 * Adds up the text that the expressions of one cursor hold, for the {@link ThreadQuota}. A function such as REPEAT can
 * build far more text than it reads, and only running it tells how much.
 */
public final class TextMeter {
    private static final ScopedValue<TextMeter> CURRENT = ScopedValue.newInstance();

    private long bytes;

    /** Records that an evaluator on this thread holds that many more bytes than before. */
    public static void add(long more) {
        if (CURRENT.isBound()) {
            CURRENT.get().bytes += more;
        }
    }

    /** Runs some work, and counts the text that it builds. */
    public void measure(Runnable work) {
        ScopedValue.where(CURRENT, this).run(work);
    }

    public long bytes() {
        return bytes;
    }
}
