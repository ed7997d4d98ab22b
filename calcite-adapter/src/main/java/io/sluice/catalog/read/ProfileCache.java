package io.sluice.catalog.read;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.primitives.Ints;
import io.sluice.catalog.store.Checksums;
import io.sluice.catalog.store.StoredFile;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import io.sluice.profile.FileProfile;
import io.sluice.profile.Profiler;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.CsvScan;
import java.time.InstantSource;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Keeps the profiles and proofs of files between statements. The least recently used are forgotten first. */
public final class ProfileCache {
    private static final int SMALL_FILE = 1 << 20;
    private static final int BYTES_PER_FILE = 2000;
    private static final int BYTES_PER_COLUMN = 250;
    private static final int BYTES_PER_CHECKSUM = 100;

    /** A file with rows of megabytes takes up to this much memory while it is profiled, which no budget counts. */
    private static final long HEAP_PER_PROFILE = 128 << 20;

    private final InstantSource clock;

    /** Limits how many large files are profiled at once. */
    private final Semaphore turns =
            new Semaphore((int) Math.max(1, Runtime.getRuntime().maxMemory() / HEAP_PER_PROFILE), true);

    /** Small files are kept apart, so that a crowd of them does not push out the proofs that took long. */
    private final Cache<Key, KnownFile> small = newCache();

    private final Cache<Key, KnownFile> large = newCache();

    /** The names are part of it because a profile's messages hold them. */
    private record Key(String location, String name, String settingPrefix, ReadOptions options) {}

    /** The clock tells how long ago a file was written. */
    public ProfileCache(InstantSource clock) {
        this.clock = clock;
    }

    /** Gives a statement what is known about a file, which is profiled first if its bytes are new. */
    TypeProver find(StoredFile file, String prefix, ReadOptions options, Execution execution) {
        Key key = new Key(file.location(), file.path(), prefix, options);
        if (file.expandedSize() <= SMALL_FILE) {
            return find(small, key, file, execution);
        } else if (isCurrent(large.getIfPresent(key), file)) {
            return find(large, key, file, execution);
        }
        // Looking only after the wait lets statements that meet a new file together share one profile of it.
        execution.cancellation().acquire(turns);
        try {
            return find(large, key, file, execution);
        } finally {
            turns.release();
        }
    }

    private TypeProver find(Cache<Key, KnownFile> cache, Key key, StoredFile file, Execution execution) {
        Cancellation cancellation = execution.cancellation();
        String prefix = key.settingPrefix;
        // This is asked before any byte is read, since only then does the answer hold for those bytes.
        boolean settled = file.isSettled(clock);
        KnownFile known = cache.getIfPresent(key);
        if (known != null && isCurrent(known, file)) {
            StoredInput input = new StoredInput(file.checkedBy(known.checksums), prefix, clock, cancellation);
            TypeProver prover = new TypeProver(known, input, settled, known.trusted);
            if (prover.confirmProfile(execution)) {
                return prover;
            }
        }
        Checksums checksums = new Checksums();
        StoredInput input = new StoredInput(file.checkedBy(checksums), prefix, clock, cancellation);
        known = new KnownFile(file, profile(input, key.options), checksums, settled && file.showsEveryChange());
        cache.put(key, known);
        return new TypeProver(known, input, settled, true);
    }

    private static boolean isCurrent(@Nullable KnownFile known, StoredFile file) {
        return known != null && !known.outdated && known.stored().version().equals(file.version());
    }

    private static FileProfile profile(StoredInput input, ReadOptions options) {
        Runnable release = input.file().hold();
        try {
            return Profiler.profile(input, options);
        } finally {
            try {
                // A file that has changed meanwhile may have failed in any way, so this error takes precedence.
                input.file().checkUnchanged();
            } finally {
                release.run();
            }
        }
    }

    private static Cache<Key, KnownFile> newCache() {
        return CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumWeight(Runtime.getRuntime().maxMemory() / 32)
                .weigher((Key _, KnownFile known) -> weight(known))
                .build();
    }

    private static int weight(KnownFile known) {
        return Ints.saturatedCast(BYTES_PER_FILE
                + (long) BYTES_PER_COLUMN * known.sampled.columns().size()
                + known.stored().size() / CsvScan.USUAL_CHUNK * BYTES_PER_CHECKSUM);
    }
}
