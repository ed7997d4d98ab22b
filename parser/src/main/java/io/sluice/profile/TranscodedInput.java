package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** The UTF-8 form of a file in another encoding, less its first {@code skipped} bytes. */
record TranscodedInput(Input base, Charset charset, int skipped) implements DerivedInput {
    private static final int BUFFER = 1 << 14;

    @Override
    public Input over(Input stored) {
        return new TranscodedInput(base.over(stored), charset, skipped);
    }

    @Override
    public ByteSource open() throws IOException {
        return ByteSource.of(new Transcoder(base.open()));
    }

    /**
     * Calls the decoder directly, because a Reader discards the text before a malformed byte, and the error needs its
     * line.
     */
    private final class Transcoder extends InputStream {
        private final ByteSource source;
        private final CharsetDecoder decoder = charset.newDecoder();
        private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER);
        private final CharBuffer decoded = CharBuffer.allocate((int) Math.ceil(BUFFER * decoder.maxCharsPerByte()));
        private ByteBuffer ready = ByteBuffer.allocate(0);
        private long position = skipped;
        private long line = 1;
        private char previous;
        private boolean ended;
        private boolean malformed;

        Transcoder(ByteSource source) {
            this.source = source;
        }

        @Override
        public int read() throws IOException {
            return fill() ? ready.get() & 0xFF : -1;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (!fill()) {
                return -1;
            }
            int count = Math.min(length, ready.remaining());
            ready.get(into, offset, count);
            return count;
        }

        @Override
        public void close() throws IOException {
            source.close();
        }

        private boolean fill() throws IOException {
            while (!ready.hasRemaining() && !ended && !malformed) {
                int read = source.read(position, undecoded.array(), undecoded.position(), undecoded.remaining());
                ended = read < undecoded.remaining();
                position += read;
                source.discardBefore(position);
                undecoded.position(undecoded.position() + read).flip();
                CoderResult result = decoder.decode(undecoded, decoded.clear(), ended);
                malformed = result.isError();
                undecoded.compact();
                countLines(decoded.flip());
                ready = UTF_8.encode(decoded);
            }
            if (malformed) {
                throw new SluiceException(
                        ErrorCode.INVALID_ENCODING,
                        name() + ", line " + line + ": the text is not " + charset.name()
                                + ".\nName the file's encoding with " + settingPrefix() + "charset.");
            }
            return ready.hasRemaining();
        }

        private void countLines(CharBuffer text) {
            char[] characters = text.array();
            for (int i = 0; i < text.limit(); i++) {
                line += characters[i] == '\r' || (characters[i] == '\n' && previous != '\r') ? 1 : 0;
                previous = characters[i];
            }
        }
    }
}
