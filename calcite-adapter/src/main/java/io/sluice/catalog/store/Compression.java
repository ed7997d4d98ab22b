package io.sluice.catalog.store;

import io.airlift.compress.v3.zstd.ZstdJavaInputStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** How a file is compressed, as the end of its name tells. */
public enum Compression {
    NONE(""),
    GZIP(".gz"),
    ZSTD(".zst");

    private static final int BUFFER = 1 << 16;

    private final String extension;

    Compression(String extension) {
        this.extension = extension;
    }

    public static Compression of(String name) {
        return GZIP.ends(name) ? GZIP : ZSTD.ends(name) ? ZSTD : NONE;
    }

    /** A file's name without this extension. */
    public String strip(String name) {
        return name.substring(0, name.length() - extension.length());
    }

    InputStream expand(InputStream stored) throws IOException {
        return switch (this) {
            case NONE -> stored;
            case GZIP -> new Gzip(stored);
            case ZSTD -> Zstd.over(stored);
        };
    }

    private boolean ends(String name) {
        return name.regionMatches(true, name.length() - extension.length(), extension, 0, extension.length());
    }

    /** The JDK takes a later member whose header is cut or damaged for the end of the file, and would lose its rows. */
    private static final class Gzip extends GZIPInputStream {
        private static final int TRAILER_BYTES = 8;

        private boolean ended;

        Gzip(InputStream stored) throws IOException {
            super(new BufferedInputStream(stored), BUFFER);
        }

        @Override
        protected void fill() throws IOException {
            super.fill();
            in.mark(BUFFER);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = super.read(into, offset, length);
            if (read < 0 && !ended) {
                ended = true;
                refuseRest();
            }
            return read;
        }

        /** Only zeros may follow the last member, as tools that write whole blocks leave them. */
        private void refuseRest() throws IOException {
            in.reset();
            int unused = inf.getRemaining();
            InputStream rest = new SequenceInputStream(new ByteArrayInputStream(buf, len - unused, unused), in);
            rest.skipNBytes(TRAILER_BYTES);
            for (int next = rest.read(); next >= 0; next = rest.read()) {
                if (next != 0) {
                    throw new ZipException("The gzip data is cut or damaged after a complete member");
                }
            }
        }
    }

    /** A class of its own, so that the library, which uses {@code sun.misc.Unsafe}, is loaded only for such a file. */
    private static final class Zstd extends FilterInputStream {
        private Zstd(InputStream stored) {
            super(new ZstdJavaInputStream(stored));
        }

        static InputStream over(InputStream stored) throws IOException {
            try {
                return new Zstd(stored);
            } catch (LinkageError e) {
                stored.close();
                throw withoutUnsafe(e);
            }
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            try {
                return in.read(into, offset, length);
            } catch (LinkageError e) {
                throw withoutUnsafe(e);
            } catch (RuntimeException e) {
                throw new IOException(
                        "The zstd data is damaged, or needs compressing again without --long, --ultra or pzstd: "
                                + e.getMessage(),
                        e);
            }
        }

        private static IOException withoutUnsafe(LinkageError cause) {
            return new IOException(
                    "Reading zstd takes a Java runtime with the module jdk.unsupported, and where its use is denied,"
                            + " the JVM flag --sun-misc-unsafe-memory-access=allow",
                    cause);
        }
    }
}
