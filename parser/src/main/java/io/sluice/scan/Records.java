package io.sluice.scan;

import io.sluice.column.Bytes;
import io.sluice.column.Search;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Splits a buffer into records and fields, and holds the result until the next split. Records may have any number of
 * fields. Blank lines are not records; a comment line is a record of one field.
 */
public final class Records {
    /** Spare bytes that a buffer needs after its data: a last line end, the rest of its block, and padding. */
    public static final int PADDING = 1 + StripeMasks.BLOCK + Bytes.PADDING;

    /** The most fields in a row: 100,000, or one for every 4 KiB of a smaller heap. */
    public static final int MAX_FIELDS =
            (int) Math.min(100_000, Runtime.getRuntime().maxMemory() >> 12);

    private static final Comparator<Fault> BY_POSITION = Comparator.comparingInt(Fault::position);

    private static final int DENSE_FIELDS = 6;

    private MaskKernel kernel;
    private final StripeMasks masks = new StripeMasks();
    private final List<Fault> faults = new ArrayList<>();
    private final QuoteResolver quotes = new QuoteResolver(faults);
    private final Utf8Validator utf8 = new Utf8Validator(faults);

    DialectSyntax syntax = new DialectSyntax(Dialect.RFC_4180);
    byte[] bytes = {};
    /** Where each field ends. Entry 0 stands for a line end just before the data. */
    int[] ends = new int[1];

    int endCount;
    /** Record r has the entries of {@link #ends} after {@code lastFields[r]}, up to {@code lastFields[r + 1]}. */
    int[] lastFields = new int[1];

    private int count;
    /** 1 if the previous block's last byte was a line end. */
    private long afterLineEnd;

    /** Whether the last stripe had so many fields that blocks with more than eight are to be expected. */
    private boolean dense;

    /** False only if every record starts right after the byte that ends the one before: no CRLF, no blank line. */
    boolean sawLineEndRuns;

    /** Uses the portable kernel, which splits a few rows long before the Vector API is even loaded. */
    public Records() {
        this(ScanKernel.PORTABLE);
    }

    public Records(ScanKernel kernel) {
        this.kernel = kernel.create();
    }

    void use(ScanKernel other) {
        kernel = other.create();
    }

    /**
     * Splits {@code bytes[from..to)}, which must start at the start of a line and be followed by {@link #PADDING}
     * spare bytes.
     *
     * @param endOfInput whether the data ends here. If so, a last record needs no line end, and the first spare byte
     *     is overwritten with one; if not, that record is left out.
     */
    public void split(Dialect dialect, byte[] bytes, int from, int to, boolean endOfInput) {
        if (!dialect.equals(syntax.dialect)) {
            syntax = new DialectSyntax(dialect);
        }
        this.bytes = bytes;
        int limit = to;
        if (endOfInput) {
            bytes[limit++] = '\n';
        }
        faults.clear();
        quotes.begin(syntax, bytes, from, limit);
        utf8.begin();
        ends[0] = from - 1;
        endCount = 1;
        count = 0;
        afterLineEnd = 1;
        sawLineEndRuns = false;
        for (int start = from; start < limit; start += StripeMasks.STRIPE_BLOCKS * StripeMasks.BLOCK) {
            splitStripe(start, limit);
        }
        if (endOfInput && quotes.isInsideQuotes()) {
            faults.add(new Fault(Fault.Kind.UNCLOSED_QUOTE, openingQuote(endCount, to)));
        }
        faults.sort(BY_POSITION);
    }

    public int count() {
        return count;
    }

    /** Whether a record, or the unfinished one at the end, has more than {@link #MAX_FIELDS}. */
    public boolean hasTooManyFields() {
        for (int record = 0; record < count && endCount > MAX_FIELDS; record++) {
            if (fieldCount(record) > MAX_FIELDS) {
                return true;
            }
        }
        return endCount - lastFields[count] > MAX_FIELDS;
    }

    /** Returns the error for a record with too many fields, which starts at or after an offset. */
    public static SluiceException tooManyFields(Input input, long offset) {
        return new SluiceException(
                ErrorCode.LIMIT_EXCEEDED,
                input.name() + ", line " + Lines.at(input, offset) + ": a row has more than the limit of " + MAX_FIELDS
                        + " columns.");
    }

    public int fieldCount(int record) {
        return lastFields[record + 1] - lastFields[record];
    }

    /** The place of a record's first byte. */
    public int start(int record) {
        return DialectSyntax.skipLineEnds(bytes, end(record - 1) + 1, end(record));
    }

    /** The place of a record's line end. For record -1, the place before the data. */
    public int end(int record) {
        return ends[lastFields[record + 1]];
    }

    /** The blank lines between a record and the one before it, or the start of the data. */
    public int blankLinesBefore(int record) {
        return record == 0
                ? Lines.count(bytes, end(-1) + 1, start(0))
                : Lines.count(bytes, end(record - 1), start(record)) - 1;
    }

    public boolean isComment(int record) {
        return bytes[start(record)] == syntax.comment;
    }

    /** Fills the target with the fields of one record. */
    public Fields fields(int record, Fields target) {
        int fieldCount = fieldCount(record);
        target.begin(this, fieldCount);
        for (int field = 0; field < fieldCount; field++) {
            int entry = lastFields[record] + 1 + field;
            target.starts[field] = field == 0 ? start(record) : ends[entry - 1] + syntax.separator.length;
            target.ends[field] = ends[entry];
        }
        return target.unwrap();
    }

    /** What is malformed, in order of position. Splitting goes on past each fault as if the quote had closed. */
    public List<Fault> faults() {
        return faults;
    }

    /** The record that holds a place, or {@link #count()} if it lies past the last one. */
    public int recordAt(int position) {
        return Search.partitionPoint(0, count, record -> end(record) < position);
    }

    boolean sawQuotes() {
        return quotes.sawQuotes();
    }

    boolean sawEscapes() {
        return quotes.sawEscapes();
    }

    boolean endsInsideQuotes() {
        return quotes.isInsideQuotes();
    }

    /** The opening quote of the quoted field that holds a place. */
    int openingQuoteAt(int position) {
        return openingQuote(Search.partitionPoint(0, endCount, entry -> ends[entry] < position), position + 1);
    }

    /** Makes room for more entries in {@link #ends}. */
    void reserveEnds(int more) {
        if (endCount + more > ends.length) {
            ends = Arrays.copyOf(ends, Math.max(endCount + more, 2 * ends.length));
        }
    }

    private int openingQuote(int entry, int limit) {
        return Bytes.indexOf(bytes, ends[entry - 1] + 1, limit, (byte) syntax.quote);
    }

    private void splitStripe(int start, int limit) {
        int length = Math.min(limit - start, StripeMasks.STRIPE_BLOCKS * StripeMasks.BLOCK);
        int blocks = Math.ceilDiv(length, StripeMasks.BLOCK);
        classify(start, blocks);
        long inRange = -1L >>> (blocks * StripeMasks.BLOCK - length);
        masks.boundaries[blocks - 1] &= inRange;
        masks.quotes[blocks - 1] &= inRange;
        masks.high[blocks - 1] &= inRange;
        utf8.check(bytes, start, limit, masks.high, blocks);
        quotes.resolve(masks, start, blocks, lastBoundary(start));
        reserveEnds(length + StripeMasks.BLOCK);
        int firstEntry = endCount;
        int records = countRecords(blocks);
        endCount = collectFields(masks.boundaries, blocks, start, ends, firstEntry, dense);
        dense = endCount - firstEntry > DENSE_FIELDS * blocks;
        collectRecords(firstEntry, records);
    }

    /** Returns the position just before the field that is still open at the start of a stripe. */
    private int lastBoundary(int start) {
        int lastEnd = ends[endCount - 1];
        return endCount - 1 == lastFields[count] ? DialectSyntax.skipLineEnds(bytes, lastEnd + 1, start) - 1 : lastEnd;
    }

    private void classify(int start, int blocks) {
        // The kernels compare ASCII only. For a non-ASCII separator or no quote they get '\n', and the masks are
        // corrected below.
        boolean asciiSeparator = syntax.separator[0] >= 0;
        boolean quoting = syntax.quote != Dialect.NONE;
        byte separator = asciiSeparator ? syntax.separator[0] : (byte) '\n';
        kernel.classify(bytes, start, blocks, separator, quoting ? (byte) syntax.quote : (byte) '\n', masks);
        if (!quoting) {
            Arrays.fill(masks.quotes, 0);
        }
        if (!asciiSeparator) {
            for (int block = 0; block < blocks; block++) {
                masks.boundaries[block] |= masks.high[block];
            }
        }
    }

    /**
     * Counts the records that end in a stripe. Only the first of consecutive line ends stays a boundary, which handles
     * both CRLF and blank lines.
     */
    private int countRecords(int blocks) {
        int records = 0;
        long afterLineEnd = this.afterLineEnd;
        long anyRepeated = 0;
        for (int block = 0; block < blocks; block++) {
            long lineEnds = masks.lineEnds[block] & masks.boundaries[block];
            long repeated = lineEnds & (lineEnds << 1 | afterLineEnd);
            afterLineEnd = lineEnds >>> 63;
            records += Long.bitCount(lineEnds ^ repeated);
            masks.boundaries[block] ^= repeated;
            anyRepeated |= repeated;
        }
        this.afterLineEnd = afterLineEnd;
        sawLineEndRuns |= anyRepeated != 0;
        return records;
    }

    /** Turns boundary bits into positions, and returns the next free entry. */
    private static int collectFields(long[] masks, int blocks, int start, int[] ends, int firstEntry, boolean dense) {
        int entry = firstEntry;
        for (int block = 0; block < blocks; block++) {
            long boundaries = masks[block];
            int at = start + block * StripeMasks.BLOCK;
            int next = entry + Long.bitCount(boundaries);
            boundaries = writeFour(ends, entry + 4, at, writeFour(ends, entry, at, boundaries));
            entry += 8;
            if (dense) {
                boundaries = writeFour(ends, entry, at, boundaries);
                entry += 4;
            }
            for (; boundaries != 0; entry += 8) {
                boundaries = writeFour(ends, entry + 4, at, writeFour(ends, entry, at, boundaries));
            }
            entry = next;
        }
        return entry;
    }

    /**
     * Finds which entries from {@code firstEntry} on end records. It first assumes that all records have as many fields
     * as the previous one, and looks at every entry only if that fails.
     */
    private void collectRecords(int firstEntry, int records) {
        int total = count + records;
        if (total + 2 > lastFields.length) {
            lastFields = Arrays.copyOf(lastFields, Math.max(total + 2, 2 * lastFields.length));
        }
        int stride = count == 0 ? endCount : fieldCount(count - 1);
        if (!tryStride(records, stride)) {
            for (int entry = firstEntry, found = count; found < total; entry++) {
                lastFields[found + 1] = entry;
                found += Lines.isLineEnd(bytes[ends[entry]]) ? 1 : 0;
            }
        }
        count = total;
    }

    private boolean tryStride(int records, int stride) {
        int[] lastFields = this.lastFields;
        int known = count;
        int last = lastFields[known];
        if (last + (long) records * stride >= endCount) {
            return false;
        }
        for (int record = 1; record <= records; record++) {
            lastFields[known + record] = last + record * stride;
        }
        // With as many records as entries, there is nothing to check.
        boolean onlyLineEnds = stride == 1 && last + records == endCount - 1;
        for (int record = 1; !onlyLineEnds && record <= records; record++) {
            if (!Lines.isLineEnd(bytes[ends[lastFields[known + record]]])) {
                return false;
            }
        }
        return true;
    }

    /**
     * Writes the positions of the lowest four bits, and returns the bits that are left. To avoid a branch it always
     * writes four; surplus ones are overwritten or ignored.
     */
    private static long writeFour(int[] ends, int entry, int at, long boundaries) {
        long bits = boundaries;
        ends[entry] = at + Long.numberOfTrailingZeros(bits);
        ends[entry + 1] = at + Long.numberOfTrailingZeros(bits &= bits - 1);
        ends[entry + 2] = at + Long.numberOfTrailingZeros(bits &= bits - 1);
        ends[entry + 3] = at + Long.numberOfTrailingZeros(bits &= bits - 1);
        return bits & (bits - 1);
    }
}
