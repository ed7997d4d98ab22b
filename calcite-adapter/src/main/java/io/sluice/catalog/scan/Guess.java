package io.sluice.catalog.scan;

import io.sluice.profile.ColumnProfile;
import io.sluice.profile.ColumnStatistics;
import io.sluice.profile.FileProfile;
import io.sluice.scan.Lines;
import io.sluice.value.ColumnFormat;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A profile of one version of a file, and what scans have since shown about it. All queries of the JVM share it. */
public final class Guess {
    private static final int MOST_LINES_KEPT = 64;

    private final FileProfile profile;
    private final Map<String, ColumnProfile> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<Fit> fits = new HashSet<>();
    private final Map<Long, Long> lines = new ConcurrentHashMap<>();

    private volatile @Nullable Guess successor;
    private volatile @Nullable List<ColumnStatistics> statistics;
    private volatile boolean readThrough;
    private volatile boolean typesDoubted;
    private volatile boolean dialectDoubted;
    private volatile boolean dialectTried;
    private volatile boolean dialectReplaced;

    /** That a format has read a column in every row. */
    private record Fit(int field, ColumnFormat format) {}

    Guess(FileProfile profile) {
        this.profile = profile;
        profile.columns().forEach(column -> byName.put(column.name(), column));
    }

    public FileProfile profile() {
        return profile;
    }

    /** The column of that name in any letter case, or null. */
    public @Nullable ColumnProfile column(String name) {
        return byName.get(name);
    }

    /** Whether the column's own type is known to hold for the whole file. */
    public boolean isProved(ColumnProfile column) {
        return column.proved() || (column.settled() && fits(column, column.format()));
    }

    public List<ColumnStatistics> statistics(long rows) {
        List<ColumnStatistics> sampled = statistics;
        if (sampled == null) {
            sampled = ColumnStatistics.sample(profile, rows);
            statistics = sampled;
        }
        return sampled;
    }

    /** The lines that hold some offsets, which ascend. A few are remembered, since finding one reads up to it. */
    public long[] linesAt(long... offsets) {
        if (Arrays.stream(offsets).allMatch(lines::containsKey)) {
            return Arrays.stream(offsets)
                    .map(offset -> lines.getOrDefault(offset, 0L))
                    .toArray();
        }
        long[] found = Lines.at(profile.input(), offsets);
        if (lines.size() + offsets.length <= MOST_LINES_KEPT) {
            for (int i = 0; i < offsets.length; i++) {
                lines.put(offsets[i], found[i]);
            }
        }
        return found;
    }

    synchronized boolean fits(ColumnProfile column, ColumnFormat format) {
        return !fits.isEmpty() && fits.contains(new Fit(column.field(), format));
    }

    synchronized void noteFit(ColumnProfile column, ColumnFormat format) {
        fits.add(new Fit(column.field(), format));
    }

    /** Whether every row is known to split under this dialect. */
    boolean isReadThrough() {
        return readThrough;
    }

    void noteReadThrough() {
        readThrough = true;
    }

    boolean isAllProved() {
        return profile.columns().stream().allMatch(ColumnProfile::proved);
    }

    boolean areTypesDoubted() {
        return typesDoubted;
    }

    void doubtTypes() {
        typesDoubted = !isAllProved();
    }

    void doubtDialect() {
        dialectDoubted = true;
    }

    /** If a scan met a malformed row, looks once for a dialect that has none. Returns whether one replaces this. */
    boolean reviseDialect() {
        if (dialectDoubted && !dialectTried) {
            profile.reviseDialect().ifPresent(revised -> {
                Guess next = new Guess(revised);
                next.dialectTried = true;
                successor = next;
                dialectReplaced = true;
            });
            dialectTried = true;
        }
        return dialectReplaced;
    }

    /** Gives way to the profile that was made from all rows. */
    void succeedWith(FileProfile revised) {
        Guess next = new Guess(revised);
        next.readThrough = true;
        next.dialectTried = dialectTried;
        next.dialectDoubted = dialectDoubted;
        successor = next;
    }

    /** The best guess there is by now. */
    Guess latest() {
        Guess next = successor;
        return next == null ? this : next.latest();
    }
}
