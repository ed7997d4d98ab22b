package io.sluice.catalog.scan;

import io.sluice.catalog.store.StoredFile;
import io.sluice.profile.Profiler;
import io.sluice.profile.ReadOptions;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the JVM knows about files, by version and options. What was used least lately is forgotten first. */
final class Guesses {
    private static final long CAPACITY = Runtime.getRuntime().maxMemory() / 32;
    private static final int SMALL_BYTES = 1 << 20;
    private static final int BYTES_PER_FILE = 2000;
    private static final int BYTES_PER_COLUMN = 250;

    /** Kept apart, so that a crowd of small files does not push out the proofs that took long. */
    private static final Guesses SMALL = new Guesses();

    private static final Guesses LARGE = new Guesses();

    private final Map<Key, Known> known = new LinkedHashMap<>(16, 0.75f, true);
    private long weight;

    /** The names are part of it because a profile's messages hold them. */
    private record Key(String location, String name, String settingPrefix, ReadOptions options) {}

    /**
     * One version's guess.
     *
     * @param checksum that of the bytes, while the file is so new that it could change and keep its version
     */
    private record Known(Object version, @Nullable Long checksum, Guess guess) {
        long weight() {
            return BYTES_PER_FILE
                    + (long) BYTES_PER_COLUMN * guess.profile().columns().size();
        }
    }

    private record FileInput(StoredFile file, String settingPrefix) implements Input {
        @Override
        public String name() {
            return file.path();
        }

        @Override
        public ByteSource open() throws IOException {
            return file.open();
        }
    }

    private Guesses() {}

    /** The best guess about a file, which is profiled if this version is new. */
    static Guess about(StoredFile file, String settingPrefix, ReadOptions options) {
        Guesses guesses = file.expandedSize() <= SMALL_BYTES ? SMALL : LARGE;
        Key key = new Key(file.location(), file.path(), settingPrefix, options);
        Known old = guesses.get(key);
        if (old != null && !old.version.equals(file.version())) {
            old = null;
        }
        if (old != null && old.checksum == null) {
            return old.guess.latest();
        }
        Input input = new FileInput(file, settingPrefix);
        // Asked before any byte is read: only then does it vouch for them.
        boolean settled = file.isSettled();
        Long checksum = settled && old == null ? null : checksum(file, input);
        Guess guess;
        if (old != null && checksum != null && checksum.equals(old.checksum)) {
            guess = old.guess.latest();
        } else {
            guess = new Guess(Profiler.profile(input, options));
            file.checkUnchanged();
        }
        guesses.put(key, new Known(file.version(), settled ? null : checksum, guess));
        return guess;
    }

    private static Long checksum(StoredFile file, Input input) {
        try {
            return file.checksum();
        } catch (IOException e) {
            throw input.failure(e);
        }
    }

    private synchronized @Nullable Known get(Key key) {
        return known.get(key);
    }

    private synchronized void put(Key key, Known value) {
        Known replaced = known.put(key, value);
        weight += value.weight() - (replaced == null ? 0 : replaced.weight());
        Iterator<Known> eldest = known.values().iterator();
        while (weight > CAPACITY && known.size() > 1) {
            weight -= eldest.next().weight();
            eldest.remove();
        }
    }
}
