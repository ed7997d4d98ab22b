package io.sluice.profile;

import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A stream without its footer. The end of a stream cannot be read in advance, so each scan reads a little ahead, and
 * finds the footer before it hands out any of those bytes.
 *
 * @param end where the rows end, once a scan has come that far. All scans of one version of the file share it.
 */
record FooterlessStream(Input base, Footer footer, AtomicReference<Footer.@Nullable End> end) implements DerivedInput {
    FooterlessStream(Input base, Footer footer) {
        this(base, footer, new AtomicReference<>());
    }

    /** What was left out, if a scan has come that far. */
    List<Note> notes() {
        Footer.End known = end.get();
        return known == null ? List.of() : known.notes();
    }

    @Override
    public Input over(Input stored) {
        return new FooterlessStream(base.over(stored), footer, end);
    }

    @Override
    public ByteSource open() throws IOException {
        return new Source(base.open());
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
            Footer.End known = end.get();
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
                end.set(known);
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
