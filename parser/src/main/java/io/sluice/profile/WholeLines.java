package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;

/** The first {@code length} bytes of a growing file, which leave out the line that is still being written. */
record WholeLines(Input base, long length) implements DerivedInput {
    /** A multiple of the width of a line end in every charset. */
    private static final int BUFFER = 1 << 12;

    /** Returns the input itself, unless it is growing and ends in the middle of a line. */
    static Input of(Input input, ByteSource source, Charset charset) {
        long length = source.length();
        if (length == ByteSource.UNKNOWN || length == 0) {
            return input;
        }
        byte[] feed = encode('\n', charset);
        byte[] carriageReturn = encode('\r', charset);
        int width = feed.length;
        byte[] bytes = new byte[BUFFER];
        try {
            for (long end = length - length % width; end > 0; end -= BUFFER) {
                long start = Math.max(0, end - BUFFER);
                for (int at = source.read(start, bytes, 0, (int) (end - start)); at >= width; at -= width) {
                    boolean endsLine = Arrays.equals(bytes, at - width, at, feed, 0, width)
                            || Arrays.equals(bytes, at - width, at, carriageReturn, 0, width);
                    if ((endsLine && start + at == length) || !input.isGrowing()) {
                        return input;
                    } else if (endsLine) {
                        return new WholeLines(input, start + at);
                    }
                }
            }
        } catch (IOException e) {
            throw input.failure(e);
        }
        return input.isGrowing() ? new WholeLines(input, 0) : input;
    }

    @Override
    public Input over(Input stored) {
        return new WholeLines(base.over(stored), length);
    }

    @Override
    public ByteSource open() throws IOException {
        ByteSource whole = base.open();
        return new ByteSource() {
            @Override
            public long length() {
                return length;
            }

            @Override
            public int read(long position, byte[] into, int offset, int wanted) throws IOException {
                return whole.read(position, into, offset, Math.clamp(length - position, 0, wanted));
            }

            @Override
            public void close() throws IOException {
                whole.close();
            }
        };
    }

    /** Encodes a character twice and takes the second, because some encoders start with a byte order mark. */
    private static byte[] encode(char character, Charset charset) {
        Charset encoder = charset.canEncode() ? charset : UTF_8;
        String text = String.valueOf(character);
        byte[] twice = text.repeat(2).getBytes(encoder);
        return Arrays.copyOfRange(twice, text.getBytes(encoder).length, twice.length);
    }
}
