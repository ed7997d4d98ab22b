package io.sluice.catalog.store;

import com.google.common.io.ByteStreams;
import io.sluice.scan.ByteSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.jspecify.annotations.Nullable;

/** A zip file on disk. Its directory is kept until the file changes. */
final class ZipArchive implements Archive {
    private static final int STORED = 0;
    private static final int DEFLATE = 8;
    private static final int DEFLATE64 = 9;
    private static final int BZIP2 = 12;

    /** A member's own header has this size, and ends in the lengths of the name and the extra fields that follow it. */
    private static final int HEADER_BYTES = 30;

    private static final int HEADER_SIGNATURE = 0x04034B50;
    private static final int LARGEST_BUFFER = 1 << 16;

    private final Path file;
    private final InstantSource clock;
    private @Nullable ZipDirectory directory;

    ZipArchive(Path file, InstantSource clock) {
        this.clock = clock;
        this.file = file;
    }

    @Override
    public String location() {
        return file.toString();
    }

    @Override
    public synchronized List<Member> members() throws IOException {
        // The path is traced for each statement, since it may be a link that has been moved.
        if (directory != null && !(directory.settled() && directory.file().equals(Roots.trace(file)))) {
            directory = null;
        }
        return List.copyOf(currentDirectory().members().keySet());
    }

    @Override
    public Handle open() throws IOException {
        ZipDirectory current = currentDirectory();
        ByteSource bytes = new DiskFile(location(), current.file(), current.version()).open();
        return new Handle() {
            @Override
            public @Nullable InputStream open(Member member) throws IOException {
                ZipDirectory.Storage storage = current.members().get(member);
                if (storage == null) {
                    return null;
                } else if (storage.encrypted()) {
                    throw new ZipException("The entry is encrypted. Unpack it first, or pack it without a password");
                }
                InputStream stored = bytes.streamFrom(storage.headerOffset());
                skipHeader(stored);
                return decompress(stored, member.compressedSize(), storage.method());
            }

            @Override
            public void close() throws IOException {
                bytes.close();
            }
        };
    }

    private synchronized ZipDirectory currentDirectory() throws IOException {
        if (directory == null || !directory.version().equals(FileVersion.of(directory.file()))) {
            directory = ZipDirectory.read(Roots.trace(file), clock);
        }
        return directory;
    }

    private static void skipHeader(InputStream stored) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(stored.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        if (header.limit() < HEADER_BYTES || header.getInt(0) != HEADER_SIGNATURE) {
            throw new ZipException("The entry's header is damaged");
        }
        stored.skipNBytes((long) header.getChar(HEADER_BYTES - 4) + header.getChar(HEADER_BYTES - 2));
    }

    private static InputStream decompress(InputStream archive, long bytes, int method) throws IOException {
        InputStream stored = ByteStreams.limit(archive, bytes);
        int buffer = Math.clamp(bytes, 1, LARGEST_BUFFER);
        return switch (method) {
            case STORED -> stored;
            case DEFLATE ->
                new InflaterInputStream(stored, new Inflater(true), buffer) {
                    @Override
                    public void close() throws IOException {
                        inf.end();
                        super.close();
                    }
                };
            case DEFLATE64 -> new Deflate64CompressorInputStream(new BufferedInputStream(stored, buffer));
            case BZIP2 -> new BZip2CompressorInputStream(new BufferedInputStream(stored, buffer));
            default ->
                throw new ZipException("The entry is compressed with zip method " + method
                        + ", and not with Deflate, Deflate64 or BZip2. Unpack it first, or pack it with one of those");
        };
    }
}
