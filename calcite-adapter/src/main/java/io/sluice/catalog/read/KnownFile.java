package io.sluice.catalog.read;

import io.sluice.catalog.store.Checksums;
import io.sluice.catalog.store.StoredFile;
import io.sluice.profile.ColumnStatistics;
import io.sluice.profile.FileProfile;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import io.sluice.scan.Lines;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What has been learned about one version of a file. All statements share it. As an input, it opens a new handle each
 * time, so that it never keeps a statement's file open.
 */
public final class KnownFile implements Input {
    private static final int MOST_LINES_KEPT = 64;

    final Checksums checksums;

    /** The first profile, and the checksums of just the bytes that it was made from. */
    final FileProfile sampled;

    final Checksums sampledChecksums;

    /** Whether an equal version is sure to have these bytes. If not, each statement compares the checksums. */
    volatile boolean trusted;

    /** Set once the file has been found to differ from the checksums. */
    volatile boolean outdated;

    private final StoredFile stored;
    private final String settingPrefix;
    private final Map<Long, Long> lines = new ConcurrentHashMap<>();
    private TypeProof proof;
    private volatile @Nullable Statistics statistics;

    private record Statistics(FileProfile profile, List<ColumnStatistics> columns) {}

    KnownFile(StoredFile stored, FileProfile profile, Checksums checksums, boolean trusted) {
        this.stored = stored;
        this.checksums = checksums;
        this.trusted = trusted;
        settingPrefix = profile.input().settingPrefix();
        sampled = profile.over(this);
        sampledChecksums = trusted ? checksums : checksums.copy();
        proof = new TypeProof.Sampled(sampled, TypeProof.DialectStatus.PRESUMED);
    }

    @Override
    public String name() {
        return stored.path();
    }

    @Override
    public String settingPrefix() {
        return settingPrefix;
    }

    @Override
    public ByteSource open() throws IOException {
        return stored.checkedBy(checksums).open();
    }

    synchronized TypeProof proof() {
        return proof;
    }

    /** Applies a step that a statement has made under a profile, unless another statement has replaced that profile. */
    synchronized void advance(FileProfile profile, UnaryOperator<TypeProof> step) {
        if (proof.profile().equals(profile)) {
            proof = step.apply(proof);
        }
    }

    /** Finds the line that holds an offset. */
    public long lineAt(long offset) {
        return linesAt(sampled.input(), offset)[0];
    }

    /** Finds the lines that hold some offsets, which ascend. A few are remembered, since finding one reads up to it. */
    long[] linesAt(Input text, long... offsets) {
        if (Arrays.stream(offsets).allMatch(lines::containsKey)) {
            return Arrays.stream(offsets)
                    .map(offset -> lines.getOrDefault(offset, 0L))
                    .toArray();
        }
        long[] found = Lines.at(text, offsets);
        if (lines.size() + offsets.length <= MOST_LINES_KEPT) {
            for (int i = 0; i < offsets.length; i++) {
                lines.put(offsets[i], found[i]);
            }
        }
        return found;
    }

    /** Samples the columns of a profile, unless that was done for it before. */
    List<ColumnStatistics> statistics(FileProfile profile, Input handle, long rows) {
        Statistics known = statistics;
        if (known == null || !known.profile.equals(profile)) {
            known = new Statistics(profile, ColumnStatistics.sample(profile.over(handle), rows));
            statistics = known;
        }
        return known.columns;
    }

    StoredFile stored() {
        return stored;
    }
}
