package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Execution;
import io.sluice.exec.task.Cancellation;
import io.sluice.scan.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.InstantSource;

/**
 * One version of one file, and the only way to its bytes. A store whose versions name their bytes exactly, as the
 * checksums of an archive do, needs just the abstract methods. The others serve files that can change in place.
 */
public abstract non-sealed class StoredFile implements Store.Entry {
    /** What text usually shrinks by. */
    private static final int COMPRESSION_RATIO = 4;

    private final String path;
    private final long size;
    private final Compression compression;

    StoredFile(String path, long size) {
        this.path = path;
        this.size = size;
        compression = Compression.of(path);
    }

    /** Its path in its store, which is also what messages and {@code _file} call it. */
    public final String path() {
        return path;
    }

    public final long size() {
        return size;
    }

    /** About how many bytes {@link #open} gives. */
    public final long expandedSize() {
        return compression == Compression.NONE ? size : size * COMPRESSION_RATIO;
    }

    /** Whether its bytes come only in order. */
    public boolean isStream() {
        return compression != Compression.NONE;
    }

    /** Opens its bytes, decompressed. */
    public ByteSource open() throws IOException {
        InputStream stored = openStored();
        try {
            return ByteSource.of(new ExpandedStream(compression.expand(stored), path, bytesOnDisk()));
        } catch (IOException e) {
            stored.close();
            throw e;
        }
    }

    /** Fewer than its size, if an archive compresses it. */
    long bytesOnDisk() {
        return size;
    }

    /** Reads the bytes as they are stored. */
    public abstract InputStream openStored() throws IOException;

    /** Tells the file from all others in the JVM, whatever its version. */
    public abstract String location();

    /** Equal for the same bytes. It differs for other bytes if the file is settled and shows every change. */
    public abstract Object version();

    /** Keeps this version readable until the result is run, even if the file is renamed, replaced or deleted. */
    public Runnable hold() {
        return () -> {};
    }

    /** Whether its last change is so long ago that another would get another time. */
    public boolean isSettled(InstantSource clock) {
        return true;
    }

    /** Whether no program can change the bytes of a settled file and keep its version. */
    public boolean showsEveryChange() {
        return true;
    }

    /** Whether bytes are being added beyond this version's end. It may wait a moment to find out. */
    public boolean isGrowing(InstantSource clock, Cancellation cancellation) throws IOException {
        return false;
    }

    /** Returns a new handle on this version, which records what it reads in the checksums and holds itself to them. */
    public StoredFile checkedBy(Checksums checksums) {
        return this;
    }

    /**
     * Stops or resumes recording checksums. That spares work while a statement could start again, which it then has to
     * if the file is written to.
     */
    public void skipChecksums(boolean skip) {}

    /** Whether the file has the bytes for which the checksums were taken. It reads all of those again. */
    public boolean matches(Checksums checksums, Execution execution) {
        return true;
    }

    /** Throws if bytes that were read have changed since. */
    public void checkUnchanged() {}

    /** The error for bytes that changed beneath a statement. */
    public final SluiceException changed() {
        return new SluiceException(ErrorCode.FILE_CHANGED, changeMessage());
    }

    /** The error for a version that is out of reach. A statement that has handed out no row can start again. */
    public final SluiceException outdated() {
        return new SluiceException(ErrorCode.FILE_CHANGED, changeMessage(), new NoSuchFileException(path));
    }

    /** Whether {@link #outdated} made an error. */
    public static boolean isOutdated(SluiceException failure) {
        return failure.code() == ErrorCode.FILE_CHANGED && failure.getCause() instanceof NoSuchFileException;
    }

    private String changeMessage() {
        return path + " changed while it was being read. Run the query again.";
    }
}
