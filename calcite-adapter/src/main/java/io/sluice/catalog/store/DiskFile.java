package io.sluice.catalog.store;

import com.google.common.collect.Lists;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import io.sluice.scan.ByteSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One statement's handle on a file of the file system, up to the size that the file had when it was found. All readers
 * share one channel, which follows the file through a rename and keeps it after a replacement.
 *
 * <p>While the path shows the same attributes, the bytes are taken to be the same. Once it does not, the attributes
 * cannot tell an append or a {@code chmod} from a rewrite, so every read is compared with the {@link Checksums}.
 */
final class DiskFile extends StoredFile {
    /** Looking at the attributes after every read would slow a fast scan. */
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** How long a file that was written in one go must rest to count as finished. */
    private static final long SHORTEST_REST_MILLIS = 500;

    /** A writer that flushes only full buffers leaves a multiple of this size, and may take this long to fill the next. */
    private static final int WRITE_BUFFER = 4096;

    private static final long BUFFERED_REST_MILLIS = 30_000;

    private static final int STREAM_BUFFER = 1 << 18;
    private static final int RANGES_PER_TASK = 64;

    private final Path place;
    private final FileVersion version;
    private final Checksums checksums;

    private volatile State state = State.UNTOUCHED;
    private volatile long lookedAt;
    private volatile boolean skipsChecksums;

    /** Whether bytes were read without a checksum since the file was last seen to be unchanged. */
    private volatile boolean unrecorded;

    /** How many checksums there were when all were last compared. */
    private volatile int compared = -1;

    private volatile @Nullable Boolean growing;

    // Guarded by this.
    private @Nullable FileChannel channel;
    private int users;

    /** What the attributes tell about the time since the file was found. */
    private enum State {
        UNTOUCHED,
        /** Only its name, links or permissions show a change. */
        RELABELLED,
        GROWN,
        /** Its modification time has moved, but its size has not. */
        REWRITTEN
    }

    DiskFile(String path, Path place, FileVersion version) {
        this(path, place, version, new Checksums());
    }

    private DiskFile(String path, Path place, FileVersion version, Checksums checksums) {
        super(path, version.size());
        this.place = place;
        this.version = version;
        this.checksums = checksums;
    }

    @Override
    public String location() {
        return place.toString();
    }

    @Override
    public Object version() {
        return version;
    }

    @Override
    public boolean isSettled(InstantSource clock) {
        return version.isSettled(clock);
    }

    @Override
    public boolean showsEveryChange() {
        return version.showsEveryChange();
    }

    @Override
    public DiskFile checkedBy(Checksums shared) {
        return new DiskFile(path(), place, version, shared);
    }

    @Override
    public ByteSource open() throws IOException {
        return isStream() ? super.open() : new Reader();
    }

    @Override
    public InputStream openStored() throws IOException {
        Reader reader = new Reader();
        return new BufferedInputStream(reader.streamFrom(0), Math.clamp(size(), 1, STREAM_BUFFER)) {
            @Override
            public void close() throws IOException {
                reader.close();
            }
        };
    }

    @Override
    public Runnable hold() {
        try {
            return new Reader()::release;
        } catch (IOException _) {
            // Whoever needs the bytes will meet the same failure, and report it.
            return () -> {};
        }
    }

    @Override
    public boolean isGrowing(InstantSource clock, Cancellation cancellation) throws IOException {
        Boolean known = growing;
        if (known == null) {
            long rest = restMillis();
            long left = version.modified().toMillis() + rest - clock.millis();
            known = growsWithin(Math.clamp(left, 0, rest), cancellation);
            growing = known;
        }
        return known;
    }

    @Override
    public void skipChecksums(boolean skip) {
        skipsChecksums = skip;
        if (!skip && unrecorded) {
            checkUnchanged();
        }
    }

    /** Each task has a channel of its own, because on Windows the reads of one channel take turns. */
    @Override
    public boolean matches(Checksums earlier, Execution execution) {
        List<List<Checksums.Range>> tasks = Lists.partition(earlier.overlapping(0, size()), RANGES_PER_TASK);
        AtomicBoolean same = new AtomicBoolean(true);
        execution.forEach(tasks.size(), task -> {
            try (Reader reader = checkedBy(earlier).new Reader()) {
                if (same.get() && !Checksums.match(tasks.get(task), reader.bytes)) {
                    same.set(false);
                }
            } catch (IOException _) {
                same.set(false);
            }
        });
        return same.get();
    }

    @Override
    public void checkUnchanged() {
        if (version.equals(versionAtPath())) {
            unrecorded = false;
            return;
        }
        try (Reader reader = new Reader()) {
            look(versionAtPath(), reader.shared);
            int count = checksums.count();
            if (count != compared && !Checksums.match(checksums.overlapping(0, size()), reader.bytes)) {
                throw changed();
            }
            compared = count;
            unrecorded = false;
        } catch (IOException _) {
            throw changed();
        }
    }

    /** How long the file must rest to count as finished. One that was written over some time is likely a log. */
    private long restMillis() {
        long writing = version.modified().toMillis() - version.created().toMillis();
        if (writing <= SHORTEST_REST_MILLIS) {
            return SHORTEST_REST_MILLIS;
        }
        return size() % WRITE_BUFFER == 0 ? BUFFERED_REST_MILLIS : Math.min(writing, FileVersion.TICK_MILLIS);
    }

    private boolean growsWithin(long millis, Cancellation cancellation) throws IOException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        try (Reader reader = new Reader()) {
            while (reader.shared.size() <= size()) {
                if (System.nanoTime() - deadline >= 0) {
                    return false;
                }
                LockSupport.parkNanos(LOOK_NANOS);
                cancellation.check();
            }
            return true;
        }
    }

    private @Nullable FileVersion versionAtPath() {
        try {
            return FileVersion.of(place);
        } catch (IOException _) {
            return null;
        }
    }

    /** Updates the state from what is at the path now, and from the size of the open file. */
    private void look(@Nullable FileVersion now, FileChannel open) throws IOException {
        lookedAt = System.nanoTime();
        if (version.equals(now)) {
            return;
        }
        long length = open.size();
        if (length < size()) {
            throw changed();
        }
        boolean inPlace = now != null && version.isSameFile(now);
        boolean written = now != null && inPlace && !now.modified().equals(version.modified());
        state = length > size() ? State.GROWN : written ? State.REWRITTEN : State.RELABELLED;
        // Nothing vouches for bytes that were read without a checksum. A file that was moved away is not looked up
        // again.
        if (unrecorded && (inPlace || state == State.GROWN)) {
            throw outdated();
        }
    }

    private synchronized FileChannel acquire() throws IOException {
        FileChannel open = channel != null ? channel : openChannel();
        channel = open;
        users++;
        return open;
    }

    /** What is opened may be another file than the one that was found, even a link that leads out of the store. */
    private FileChannel openChannel() throws IOException {
        FileChannel opened;
        try {
            opened = FileChannel.open(place);
        } catch (NoSuchFileException _) {
            throw outdated();
        }
        try {
            FileVersion now = versionAtPath();
            if (now == null || !version.isSameFile(now)) {
                throw outdated();
            }
            look(now, opened);
            return opened;
        } catch (IOException | RuntimeException e) {
            opened.close();
            throw e;
        }
    }

    private synchronized void release(FileChannel open) throws IOException {
        if (--users == 0) {
            channel = null;
            open.close();
        }
    }

    /** One user of the shared channel. */
    private final class Reader implements ByteSource {
        private final FileChannel shared;
        private final ByteSource bytes;
        private final AtomicBoolean closed = new AtomicBoolean();

        Reader() throws IOException {
            shared = acquire();
            bytes = ByteSource.of(shared, size());
        }

        @Override
        public long length() {
            return size();
        }

        @Override
        public int read(long position, byte[] into, int offset, int wanted) throws IOException {
            int length = Math.clamp(size() - position, 0, wanted);
            if (bytes.read(position, into, offset, length) < length) {
                throw changed();
            } else if (System.nanoTime() - lookedAt > LOOK_NANOS) {
                look(versionAtPath(), shared);
            }
            State seen = state;
            if (seen == State.UNTOUCHED && skipsChecksums) {
                unrecorded = true;
                return length;
            } else if (seen != State.UNTOUCHED
                    && !Checksums.match(checksums.overlapping(position, position + length), bytes)) {
                throw changed();
            } else if (checksums.record(position, into, offset, length) && seen == State.REWRITTEN) {
                // Nothing tells what these bytes were before.
                throw outdated();
            }
            return length;
        }

        @Override
        public void close() throws IOException {
            if (!closed.getAndSet(true)) {
                DiskFile.this.release(shared);
            }
        }

        void release() {
            try {
                close();
            } catch (IOException e) {
                throw new SluiceException(ErrorCode.IO, "Cannot close " + path() + ": " + e, e);
            }
        }
    }
}
