package io.sluice.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.LongSupplier;

/** A line on the terminal that shows how far a long statement has come, and leaves no trace. */
final class ProgressLine implements AutoCloseable {
    private static final Duration DELAY = Duration.ofMillis(1_500);
    private static final Duration PERIOD = Duration.ofMillis(200);

    private final Console console;
    private final LongSupplier rowsRead;
    private final long started = System.nanoTime();
    private final Timer timer = new Timer("sluice-progress", true);
    private int shownWidth;
    private volatile boolean closed;

    ProgressLine(Console console, LongSupplier rowsRead) {
        this.console = console;
        this.rowsRead = rowsRead;
        TimerTask draw = new TimerTask() {
            @Override
            public void run() {
                if (console.errIsTerminal().get()) {
                    draw();
                }
            }
        };
        timer.schedule(draw, DELAY.toMillis(), PERIOD.toMillis());
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            timer.cancel();
            show("");
        }
    }

    private synchronized void draw() {
        if (!closed) {
            double seconds = (System.nanoTime() - started) / 1e9;
            show(String.format(Locale.ROOT, "%.1f s, %,d rows read. Ctrl-C cancels.", seconds, rowsRead.getAsLong()));
        }
    }

    private synchronized void show(String text) {
        if (shownWidth > 0 || !text.isEmpty()) {
            console.err().print('\r' + text + " ".repeat(Math.max(0, shownWidth - text.length())) + '\r');
            console.err().flush();
        }
        shownWidth = text.length();
    }
}
