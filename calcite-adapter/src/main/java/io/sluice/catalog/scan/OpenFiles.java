package io.sluice.catalog.scan;

import io.sluice.catalog.read.CsvFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Keeps files open, so that they stay readable when they are renamed, replaced or deleted. */
public final class OpenFiles implements AutoCloseable {
    /** A process may open only so many files. A scan opens those after these when it reaches them. */
    private static final int MOST_PER_SCAN = 256;

    private final Deque<Runnable> releases = new ArrayDeque<>();

    /** Holds the first files of one scan. */
    synchronized void hold(List<CsvFile> files) {
        for (CsvFile file : files.subList(0, Math.min(files.size(), MOST_PER_SCAN))) {
            releases.push(file.stored().hold());
        }
    }

    @Override
    public synchronized void close() {
        while (!releases.isEmpty()) {
            releases.pop().run();
        }
    }
}
