package io.sluice.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * UTF-8 strings as {@linkplain Views 16-byte views}. Long strings point into buffers that are either borrowed, such as
 * the chunk being scanned, or blocks that this vector owns and fills.
 */
public final class StringVector extends Vector {
    private static final int FIRST_BLOCK = 1 << 10;
    /**
     * The largest block is just under a power of two, so that it and its array header fill whole regions of the heap.
     */
    private static final int LARGEST_BLOCK = (1 << 22) - 64;

    private static final int LARGEST_BULK_COPY = 1 << 26;
    private static final int SHORT_COMPARISON = 64;
    private static final long[] NO_VIEWS = {};
    private static final byte[] NO_BYTES = {};

    private long[] views = NO_VIEWS;
    private byte[][] buffers = new byte[2][];
    private int bufferCount;

    private byte[] block = NO_BYTES;
    /** The block's place among the buffers, or -1 if no view points into it yet. */
    private int blockIndex = -1;

    private int blockUsed;
    private long ownedBytes;
    private long earlierBlocksUsed;

    public StringVector() {
        super(DataType.VARCHAR);
    }

    /** A vector of the given strings, of which any may be null. */
    public static StringVector of(@Nullable String... strings) {
        return (StringVector) Values.vectorOf(DataType.VARCHAR, Arrays.asList(strings));
    }

    /** The array itself: head and tail of row r are at 2r and 2r + 1. Resetting or growing may replace it. */
    public long[] views() {
        return views;
    }

    public long head(int row) {
        return views[2 * row];
    }

    public long tail(int row) {
        return views[2 * row + 1];
    }

    /** The length in bytes. */
    public int length(int row) {
        return Views.length(head(row));
    }

    /** Moves the slice onto a row's bytes, and returns it. */
    public Slice read(int row, Slice slice) {
        long head = head(row);
        long tail = tail(row);
        slice.length = Views.length(head);
        if (Views.isInline(head)) {
            Bytes.putLong(slice.scratch, 0, head >>> 32);
            Bytes.putLong(slice.scratch, Views.PREFIX, tail);
            slice.bytes = slice.scratch;
            slice.offset = 0;
        } else {
            slice.bytes = buffers[Views.buffer(tail)];
            slice.offset = Views.offset(tail);
        }
        return slice;
    }

    /** Eight bytes of a row from the given byte on, first byte lowest, with zeros past its end. */
    public long word(int row, int from) {
        long head = head(row);
        long tail = tail(row);
        int left = Views.length(head) - from;
        if (left <= 0) {
            return 0;
        }
        if (!Views.isInline(head)) {
            long word = Bytes.getLong(buffers[Views.buffer(tail)], Views.offset(tail) + from);
            return word & Bytes.firstBytes(Math.min(left, Long.BYTES));
        }
        return from < Views.PREFIX
                ? head >>> 32 >>> (from * 8) | tail << ((Views.PREFIX - from) * 8)
                : tail >>> ((from - Views.PREFIX) * 8);
    }

    /** Decodes a row. Nothing in a scan or an operator calls this. */
    public String getString(int row) {
        return read(row, new Slice()).toString();
    }

    public void setString(int row, String value) {
        byte[] bytes = value.getBytes(UTF_8);
        set(row, bytes, 0, bytes.length);
    }

    /** Sets a row to a copy of some bytes, which need no padding. */
    public void set(int row, byte[] bytes, int offset, int length) {
        int at = allocate(length);
        System.arraycopy(bytes, offset, block, at, length);
        setFromBlock(row, length);
    }

    /**
     * Makes room to build a string of at most {@code length} bytes in {@link #block()}, and returns where it starts.
     * Call {@link #setFromBlock} once the string is written.
     */
    public int allocate(int length) {
        if (length + Bytes.PADDING > block.length - blockUsed) {
            int doubled = Math.clamp(2L * block.length, FIRST_BLOCK, LARGEST_BLOCK);
            block = new byte[Math.max(doubled, length + Bytes.PADDING)];
            ownedBytes += block.length;
            earlierBlocksUsed += blockUsed;
            blockUsed = 0;
            blockIndex = -1;
        }
        if (blockIndex < 0) {
            blockIndex = borrow(block);
        }
        return blockUsed;
    }

    public byte[] block() {
        return block;
    }

    /** Sets a row to the first {@code length} bytes of the room last {@linkplain #allocate allocated}. */
    public void setFromBlock(int row, int length) {
        point(row, block, blockIndex, blockUsed, length);
        blockUsed += length > Views.MAX_INLINE ? length : 0;
    }

    /** Lets rows point into a padded buffer until the next reset. Returns its index for {@link #point}. */
    public int borrow(byte[] padded) {
        if (bufferCount == buffers.length) {
            buffers = Arrays.copyOf(buffers, 2 * bufferCount);
        }
        buffers[bufferCount] = padded;
        return bufferCount++;
    }

    /** Lets rows point into all buffers of another vector. Returns the base for {@link #share}. */
    public int borrowAll(StringVector source) {
        int base = bufferCount;
        for (int i = 0; i < source.bufferCount; i++) {
            borrow(source.buffers[i]);
        }
        return base;
    }

    /** Sets a row to bytes of a {@linkplain #borrow borrowed} buffer, without copying them. */
    public void point(int row, byte[] padded, int bufferIndex, int offset, int length) {
        Views.write(views, row, padded, bufferIndex, offset, length);
    }

    /** Sets a row to the value in a vector that was {@linkplain #borrowAll borrowed} at {@code base}. */
    public void share(int row, StringVector source, int sourceRow, int base) {
        long head = source.head(sourceRow);
        int isLong = (Views.MAX_INLINE - Views.length(head)) >> 31;
        views[2 * row] = head;
        views[2 * row + 1] = source.tail(sourceRow) + (Views.pointer(base, 0) & isLong);
    }

    @Override
    public void reset(int size) {
        Arrays.fill(buffers, 0, bufferCount, null);
        bufferCount = 0;
        blockIndex = -1;
        blockUsed = 0;
        earlierBlocksUsed = 0;
        ownedBytes = block.length;
        super.reset(size);
    }

    /**
     * Whether two strings are equal, ignoring NULL flags. It reads buffers only for long strings with equal lengths and
     * prefixes.
     */
    public boolean equalAt(int row, StringVector other, int otherRow) {
        long head = head(row);
        if (head != other.head(otherRow)) {
            return false;
        }
        long tail = tail(row);
        long otherTail = other.tail(otherRow);
        if (Views.isInline(head)) {
            return tail == otherTail;
        }
        int length = Views.length(head);
        int from = Views.offset(tail);
        int otherFrom = Views.offset(otherTail);
        byte[] bytes = buffer(tail);
        byte[] otherBytes = other.buffer(otherTail);
        if (length > SHORT_COMPARISON) {
            return Arrays.equals(bytes, from, from + length, otherBytes, otherFrom, otherFrom + length);
        }
        // There is no early exit, so that no branch has to wait for a cache miss.
        int last = length - Long.BYTES;
        long difference = Bytes.getLong(bytes, from + last) ^ Bytes.getLong(otherBytes, otherFrom + last);
        for (int at = Views.PREFIX; at < last; at += Long.BYTES) {
            difference |= Bytes.getLong(bytes, from + at) ^ Bytes.getLong(otherBytes, otherFrom + at);
        }
        return difference == 0;
    }

    @Override
    public boolean matches(int row, Vector other, int otherRow) {
        return equalAt(row, (StringVector) other, otherRow) && isNull(row) == other.isNull(otherRow);
    }

    @Override
    public int compare(int row, Vector other, int otherRow) {
        StringVector that = (StringVector) other;
        long head = head(row);
        long otherHead = that.head(otherRow);
        if ((head ^ otherHead) >>> 32 != 0) {
            return Long.compare(Views.orderedPrefix(head), Views.orderedPrefix(otherHead));
        }
        int common = Math.min(Views.length(head), Views.length(otherHead));
        for (int from = Views.PREFIX; from < common; from += Long.BYTES) {
            long word = word(row, from);
            long otherWord = that.word(otherRow, from);
            if (word != otherWord) {
                return Long.compareUnsigned(Long.reverseBytes(word), Long.reverseBytes(otherWord));
            }
        }
        return Integer.compare(Views.length(head), Views.length(otherHead));
    }

    @Override
    public long retainedBytes() {
        return super.retainedBytes() + (long) views.length * Long.BYTES + ownedBytes;
    }

    @Override
    public long usedBytes() {
        return 2L * size() * Long.BYTES + earlierBlocksUsed + blockUsed;
    }

    /** The first and the last byte of a long string. */
    int ends(int row) {
        byte[] bytes = buffer(tail(row));
        int offset = Views.offset(tail(row));
        return bytes[offset] << Byte.SIZE ^ bytes[offset + length(row) - 1];
    }

    /** The buffer that a long string's tail points into. */
    byte[] buffer(long tail) {
        return buffers[Views.buffer(tail)];
    }

    @Override
    void reallocate(int capacity) {
        views = Arrays.copyOf(views, 2 * capacity);
    }

    @Override
    void zero(int row) {
        views[2 * row] = 0;
        views[2 * row + 1] = 0;
    }

    @Override
    void shareValues(Vector source, int from, int to) {
        StringVector that = (StringVector) source;
        borrowAll(that);
        System.arraycopy(that.views, 2 * from, views, 0, 2 * (to - from));
    }

    @Override
    void shareValues(Vector source, int[] rows, int from, int to) {
        StringVector that = (StringVector) source;
        borrowAll(that);
        gatherViews(that, rows, from, to, 0);
    }

    @Override
    void copyValues(Vector source, int from, int to, int at) {
        StringVector that = (StringVector) source;
        System.arraycopy(that.views, 2 * from, views, 2 * at, 2 * (to - from));
        takeBytes(that, at, at + to - from);
    }

    @Override
    void copyValues(Vector source, int[] rows, int from, int to, int at) {
        StringVector that = (StringVector) source;
        gatherViews(that, rows, from, to, at);
        takeBytes(that, at, at + to - from);
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        StringVector that = (StringVector) source;
        views[2 * row] = that.head(sourceRow);
        views[2 * row + 1] = that.tail(sourceRow);
        takeBytes(that, row);
    }

    private void gatherViews(StringVector source, int[] rows, int from, int to, int at) {
        long[] input = source.views;
        long[] output = views;
        for (int i = 0; i < to - from; i++) {
            int row = rows[from + i];
            output[2 * (at + i)] = input[2 * row];
            output[2 * (at + i) + 1] = input[2 * row + 1];
        }
    }

    /**
     * Copies the bytes of long strings into this vector's own blocks, for rows whose views still point into the source.
     */
    private void takeBytes(StringVector source, int from, int to) {
        long total = 0;
        for (int row = from; row < to; row++) {
            int length = length(row);
            total += length & ((Views.MAX_INLINE - length) >> 31);
        }
        if (total > 0) {
            // One block of the right size, rather than a series of growing ones.
            allocate((int) Math.min(total, LARGEST_BULK_COPY));
            for (int row = from; row < to; row++) {
                takeBytes(source, row);
            }
        }
    }

    private void takeBytes(StringVector source, int row) {
        int length = length(row);
        if (length > Views.MAX_INLINE) {
            long tail = tail(row);
            int at = allocate(length);
            System.arraycopy(source.buffer(tail), Views.offset(tail), block, at, length);
            blockUsed += length;
            views[2 * row + 1] = Views.pointer(blockIndex, at);
        }
    }
}
