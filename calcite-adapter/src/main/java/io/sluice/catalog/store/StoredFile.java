package io.sluice.catalog.store;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** One version of one file. */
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

    /** Equal for the same bytes. Unless it {@link #isSettled}, it may also be equal for different ones. */
    public abstract Object version();

    /** Whether any change from now on is sure to change the version. */
    public abstract boolean isSettled();

    /** Throws if the file is no longer this version. */
    public abstract void checkUnchanged();

    /** Makes opening this file and its neighbours cheap, until the result is run. */
    public Runnable hold() {
        return () -> {};
    }

    public final long checksum() throws IOException {
        CRC32C checksum = new CRC32C();
        try (InputStream stored = openStored()) {
            stored.transferTo(new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
        }
        return checksum.getValue();
    }

    public final SluiceException changed() {
        return new SluiceException(
                ErrorCode.FILE_CHANGED, path + " changed while it was being read. Run the query again.");
    }
}
