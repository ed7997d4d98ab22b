package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_32LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.column.Bytes;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.ByteSource;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.Input;
import io.sluice.scan.Lines;
import io.sluice.scan.Records;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The first bytes of a file, as UTF-8: all of them, if it is small. */
final class Head implements AutoCloseable {
    /** A file of up to this size is profiled whole. */
    static final int SMALL_FILE = 1 << 20;

    private static final int FIRST_READ = 1 << 16;

    private final ByteSource source;
    final Input input;
    final Charset charset;
    /** The length of the input, or {@link ByteSource#UNKNOWN}. */
    final long inputLength;
    /** Where the text starts, after any byte order mark. */
    int start;

    byte[] bytes = new byte[Records.PADDING];
    int length;
    /** Whether the input ends with these bytes. */
    boolean complete;

    private Head(Input input, Charset charset) {
        this.input = input;
        this.charset = charset;
        try {
            source = input.open();
        } catch (IOException e) {
            throw input.failure(e);
        }
        inputLength = source.length();
    }

    /** Opens a file in the encoding that its byte order mark declares, else in the given one, else in UTF-8. */
    static Head open(Input raw, @Nullable Charset given) {
        Head head = new Head(raw, UTF_8);
        try {
            head.readUpTo(head.inputLength <= SMALL_FILE ? SMALL_FILE : FIRST_READ);
            head.refuseOtherFormats();
            Charset declared = head.readByteOrderMark();
            Charset charset = declared != null ? declared : given != null ? given : UTF_8;
            Input lines = WholeLines.of(raw, head.source, charset);
            Input text = charset.equals(UTF_8) ? lines : new TranscodedInput(lines, charset, head.start);
            if (!text.equals(raw)) {
                int start = charset.equals(UTF_8) ? head.start : 0;
                head.close();
                head = new Head(text, charset);
                head.readUpTo(FIRST_READ);
                head.start = Math.min(start, head.length);
            }
            head.refuseZeroBytes();
            while (!head.complete
                    && head.length <= SMALL_FILE
                    && (head.inputLength <= SMALL_FILE || head.inputLength == ByteSource.UNKNOWN)) {
                head.readUpTo(Math.min(4 * head.length, SMALL_FILE + 1));
            }
            return head;
        } catch (RuntimeException e) {
            head.close();
            throw e;
        }
    }

    /** Reads until the buffer holds that many bytes, or the input ends. */
    void readUpTo(int wanted) {
        if (complete || wanted <= length) {
            return;
        }
        if (wanted > 2 * ChunkReader.MAX_RECORD_BYTES) {
            throw new SluiceException(
                    ErrorCode.LIMIT_EXCEEDED,
                    input.name() + ": no table starts in the first " + (length >> 20) + " MiB.");
        }
        int limit = (int) Math.min(wanted, inputLength);
        bytes = Arrays.copyOf(bytes, limit + Records.PADDING);
        try {
            length += source.read(length, bytes, length, limit - length);
        } catch (IOException e) {
            throw input.failure(e);
        }
        complete = length < wanted || length == inputLength;
    }

    /** The place of the first line end from a place on, or of the end of the input. */
    int endOfLine(int from) {
        int at = from;
        while (has(at) && !Lines.isLineEnd(bytes[at])) {
            at++;
        }
        return at;
    }

    /** Where the line after the one at a place starts. */
    int nextLine(int from) {
        int end = endOfLine(from);
        if (!has(end)) {
            return length;
        }
        return bytes[end] == '\r' && has(end + 1) && bytes[end + 1] == '\n' ? end + 2 : end + 1;
    }

    int skipLines(int from, int lines) {
        int at = from;
        for (int line = 0; line < lines && has(at); line++) {
            at = nextLine(at);
        }
        return at;
    }

    /** Whether the input has a byte at a position. Reads more of it if needed. */
    boolean has(int place) {
        if (place >= length) {
            readUpTo(2 * length);
        }
        return place < length;
    }

    /** The line, from 1, that holds a place. */
    int lineOf(int place) {
        return Lines.count(bytes, 0, place) + 1;
    }

    boolean contains(int from, int to, int ascii) {
        return Bytes.indexOf(bytes, from, to, (byte) ascii) >= 0;
    }

    /** The start of the line that ends just before a place, but no earlier than {@code from}. */
    static int lineBefore(byte[] bytes, int from, int end) {
        int at = end - (end > from && bytes[end - 1] == '\n' ? 1 : 0);
        at -= at > from && bytes[at - 1] == '\r' ? 1 : 0;
        while (at > from && !Lines.isLineEnd(bytes[at - 1])) {
            at--;
        }
        return at;
    }

    static boolean hasLoneQuote(byte[] bytes, int from, int to, int quote) {
        boolean lone = false;
        for (int at = from; at < to; at++) {
            lone ^= bytes[at] == quote;
        }
        return lone;
    }

    /** Returns a complete head as an input, so that the file need not be opened and decoded again. */
    Input inMemory() {
        return new MemoryInput(input, bytes, length);
    }

    @Override
    public void close() {
        try {
            source.close();
        } catch (IOException e) {
            throw input.failure(e);
        }
    }

    private @Nullable Charset readByteOrderMark() {
        if (startsWith(0xEF, 0xBB, 0xBF)) {
            return UTF_8;
        } else if (startsWith(0xFF, 0xFE, 0, 0)) {
            return UTF_32LE;
        } else if (startsWith(0, 0, 0xFE, 0xFF)) {
            return UTF_32BE;
        } else if (startsWith(0xFF, 0xFE)) {
            return UTF_16LE;
        }
        return startsWith(0xFE, 0xFF) ? UTF_16BE : null;
    }

    private boolean startsWith(int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i >= length || bytes[i] != (byte) mark[i]) {
                return false;
            }
        }
        start = mark.length;
        return true;
    }

    /** Refuses well-known binary formats by name, because the usual advice to set a charset would not help. */
    private void refuseOtherFormats() {
        String problem;
        if (startsWith('P', 'K', 3, 4)) {
            problem =
                    "a workbook or a zip archive. Save a workbook as CSV; name an archive .zip and give it as the path.";
        } else if (startsWith(0xD0, 0xCF, 0x11, 0xE0, 0xA1, 0xB1)) {
            problem = "a workbook. Save it as CSV.";
        } else if (startsWith('P', 'A', 'R', '1', 0x15)) {
            problem = "Parquet.";
        } else if (startsWith(0x1F, 0x8B, 8)) {
            problem = "gzip data. Add .gz to its name.";
        } else if (startsWith(0x28, 0xB5, 0x2F, 0xFD)) {
            problem = "zstd data. Add .zst to its name.";
        } else {
            return;
        }
        throw new SluiceException(ErrorCode.INVALID_ENCODING, input.name() + " is not text but " + problem);
    }

    /** Refuses UTF-16 without a byte order mark. English text in it is valid UTF-8, and would silently be misread. */
    private void refuseZeroBytes() {
        if (contains(start, Math.min(length, start + 2), 0)) {
            throw new SluiceException(
                    ErrorCode.INVALID_ENCODING,
                    input.name() + ", line 1: the text is not " + charset.name()
                            + ".\nName the file's encoding, for example " + input.settingPrefix()
                            + "charset=UTF-16LE.");
        }
    }
}
