package io.sluice.profile;

import io.sluice.error.SluiceException;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stream that ends where its rows do. Its tail cannot be reached ahead of a scan, so each scan looks a little
 * further than it reads, and finds the footer before handing out any of it.
 */
final class FooterlessStream implements Input {
    private final Input stream;
    private final Footer footer;
    /** The same for all scans, since a profile is of one version of the file. */
    private volatile Footer.@Nullable End end;

    FooterlessStream(Input stream, Footer footer) {
        this.stream = stream;
        this.footer = footer;
    }

    /** What was left out, if a scan has come that far. */
    List<Note> notes() {
        Footer.End known = end;
        return known == null ? List.of() : known.notes();
    }

    @Override
    public String name() {
        return stream.name();
    }

    @Override
    public String settingPrefix() {
        return stream.settingPrefix();
    }

    @Override
    public SluiceException failure(IOException cause) {
        return stream.failure(cause);
    }

    @Override
    public ByteSource open() throws IOException {
        return new Source(stream.open());
    }

    private final class Source implements ByteSource {
        private final ByteSource source;
        private final int tail = footer.tailBytes();
        private final byte[] probe = new byte[1];
        /** The stream has at least this many bytes. */
        private long reached;

        Source(ByteSource source) {
            this.source = source;
        }

        @Override
        public long length() {
            return UNKNOWN;
        }

        @Override
        public int read(long position, byte[] into, int offset, int length) throws IOException {
            long limit = limit(position + length);
            return source.read(position, into, offset, (int) Math.max(0, limit - position));
        }

        @Override
        public void discardBefore(long position) {
            source.discardBefore(position - tail);
        }

        @Override
        public void close() throws IOException {
            source.close();
        }

        /** The given offset, or the end of the rows if that comes first. */
        private synchronized long limit(long wanted) throws IOException {
            Footer.End known = end;
            if (known == null) {
                long missing = wanted + tail;
                if (missing < reached || has(missing)) {
                    return wanted;
                }
                while (reached < missing) {
                    long middle = (reached + missing) >>> 1;
                    missing = has(middle) ? missing : middle;
                }
                known = footer.find(source, reached);
                end = known;
            }
            return Math.min(wanted, known.offset());
        }

        private boolean has(long position) throws IOException {
            boolean has = source.read(position, probe, 0, 1) == 1;
            reached = has ? position + 1 : reached;
            return has;
        }
    }
}
