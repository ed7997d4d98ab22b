package io.sluice.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Scratch;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.CsvScan.Handover;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads and splits the chunks that one thread claims, from any number of scans, into buffers that it reuses. */
public final class ChunkReader {
    /**
     * A longer record is refused, so that an unclosed quote does not pull a whole file into memory: 64 MiB, or a
     * sixteenth of a smaller heap.
     */
    public static final int MAX_RECORD_BYTES = Math.clamp((Runtime.getRuntime().maxMemory() >> 20) / 16, 4, 64) << 20;

    /** The byte that overwrites a quote which never closes, so that the following lines can be split normally. */
    private static final byte DEFUSED_QUOTE = 0;

    /** A quote that stays open for longer than this is a fault even at the end of a growing file. */
    private static final int LONGEST_UNFINISHED_FIELD = 1 << 16;

    private final Records records;
    private final Chunk chunk;
    /** The unclosed quotes of the current chunk that were overwritten. Their rows are reported and skipped. */
    private final List<RowProblem> brokenQuotes = new ArrayList<>();

    private byte[] buffer = {};
    /** The offset in the input of the buffer's first byte. */
    private long bufferOffset;

    private int length;
    private boolean endOfInput;

    private boolean awaitsLargeInput;

    /** Starts on the portable kernel. The chosen one may be slow to load, and waits for an input of several chunks. */
    public ChunkReader() {
        this(ScanKernel.PORTABLE);
        awaitsLargeInput = true;
    }

    public ChunkReader(ScanKernel kernel) {
        records = new Records(kernel);
        chunk = new Chunk(records);
    }

    /** Estimates the memory that this reader and the values of that many columns need for the largest chunk so far. */
    public long bufferBytes(int columns) {
        // A row has some ten words of positions and scratch space, and each value is held twice at most.
        return buffer.length + 4L * records.ends.length + records.lastFields.length * (80 + 32L * columns);
    }

    /** Reads a chunk that was just claimed. The result may have no rows, and lasts until the next call. */
    public Chunk read(CsvScan scan, long number) {
        brokenQuotes.clear();
        int first;
        long line;
        Handover next = null;
        try {
            if (awaitsLargeInput && scan.rangeEnd(0) < scan.end) {
                awaitsLargeInput = false;
                records.use(ScanKernel.chosen());
            }
            boolean guessed = !scan.isTurnOf(number) && tryLoad(scan, scan.guessedStart(number), scan.rangeEnd(number));
            Handover previous = scan.awaitTurn(number);
            if (previous.failure() != null) {
                throw rethrown(previous.failure());
            }
            if (previous.finished()
                    || (previous.recordEnd() + 1 >= scan.rangeEnd(number) && scan.rangeEnd(number) < scan.end)) {
                // The input has ended, or an earlier chunk's long record covers all of this chunk's bytes.
                next = new Handover(number + 1, previous.recordEnd(), previous.line(), previous.finished(), null);
                return chunk.clear();
            }
            first = settle(scan, number, previous.recordEnd(), guessed);
            line = previous.line();
            int lastEnd = records.end(records.count() - 1);
            boolean advanced = records.count() > first;
            int lines =
                    advanced && scan.options.countLines() ? Lines.count(buffer, countFrom(scan, first), lastEnd) : 0;
            next = new Handover(
                    number + 1,
                    advanced ? bufferOffset + lastEnd : previous.recordEnd(),
                    line + lines,
                    endOfInput,
                    null);
        } catch (RuntimeException | Error e) {
            next = new Handover(number + 1, scan.awaitTurn(number).recordEnd(), 0, true, e);
            throw e;
        } finally {
            scan.pass(requireNonNull(next));
        }
        chunk.begin(scan.input, scan.layout, scan.options.badRows(), bufferOffset, countFrom(scan, first), line);
        return chunk.accept(first, brokenQuotes);
    }

    /**
     * Reads the well-formed rows in some bytes from the middle of a source that {@linkplain ByteSource#length knows its
     * length}. Where the rows start is only guessed, so they can suggest a type but prove nothing.
     */
    public Chunk sample(CsvScan scan, long offset, int bytes) {
        loadGuessing(scan, offset, Math.min(scan.end, offset + bytes));
        int first = offset == scan.layout.start() ? 0 : Math.min(1, records.count());
        chunk.begin(scan.input, scan.layout, BadRows.SKIP, bufferOffset, 0, 0);
        return chunk.acceptWellFormed(first);
    }

    /** Returns the position from which lines are counted: the previous record's line end, if there is one. */
    private int countFrom(CsvScan scan, int first) {
        int previousEnd = records.end(first - 1);
        return bufferOffset + previousEnd < scan.layout.start() ? previousEnd + 1 : previousEnd;
    }

    /**
     * Confirms or redoes the split, now that the previous record's true end is known. Returns the first record that
     * belongs to this chunk.
     */
    private int settle(CsvScan scan, long number, long previousEnd, boolean guessed) {
        int first = guessed ? recordAfter(previousEnd) : -1;
        if (first < 0) {
            // The line end itself is read too, so that a CRLF cut in two is still seen whole.
            load(scan, Math.max(previousEnd, scan.layout.start()), scan.rangeEnd(number), previousEnd + 1);
            first = 0;
        }
        boolean skipping = scan.options.badRows() == BadRows.SKIP;
        while (true) {
            int start = records.end(first - 1) + 1;
            if (endsInUnfinishedField(scan)) {
                records.split(scan.layout.dialect(), buffer, start, length, false);
                return 0;
            }
            int broken = skipping ? runawayQuote(start) : -1;
            if (broken < 0 && (records.count() > first || endOfInput)) {
                return first;
            }
            if (broken < 0 && records.hasTooManyFields()) {
                throw Records.tooManyFields(
                        scan.input, bufferOffset + DialectSyntax.skipLineEnds(buffer, start, length));
            }
            if (broken < 0 && length - start >= MAX_RECORD_BYTES) {
                broken = openQuoteOfLongRecord(scan, start, skipping);
            }
            if (broken >= 0) {
                // Only the quote's own line is lost: the lines that it swallowed are split again.
                brokenQuotes.add(Chunk.problemAt(RowProblem.Kind.UNCLOSED_QUOTE, buffer, broken, length, bufferOffset));
                buffer[broken] = DEFUSED_QUOTE;
            } else {
                extend(
                        scan,
                        Math.min(scan.end, bufferOffset + Math.min(2L * length + 1, (long) start + MAX_RECORD_BYTES)));
            }
            records.split(scan.layout.dialect(), buffer, start, length, endOfInput);
            first = 0;
        }
    }

    /** Whether the input ends inside a quoted field that its writer has yet to finish. */
    private boolean endsInUnfinishedField(CsvScan scan) {
        return endOfInput
                && records.endsInsideQuotes()
                && length - records.openingQuoteAt(length) <= LONGEST_UNFINISHED_FIELD
                && scan.input.isGrowing();
    }

    /** The record that follows a line end, or -1 if the guessed split has no record that ends there. */
    private int recordAfter(long recordEnd) {
        if (recordEnd < bufferOffset || recordEnd >= bufferOffset + length) {
            return -1;
        }
        int position = (int) (recordEnd - bufferOffset);
        int record = records.recordAt(position);
        return record < records.count() && records.end(record) == position ? record + 1 : -1;
    }

    /** The first quote that swallows later lines and then breaks or never closes, or -1. */
    private int runawayQuote(int start) {
        for (Fault fault : records.faults()) {
            if (fault.position() >= start && fault.kind() != Fault.Kind.INVALID_UTF8) {
                int opening = records.openingQuoteAt(fault.position());
                if (fault.kind() == Fault.Kind.UNCLOSED_QUOTE
                        || DialectSyntax.endOfLine(buffer, opening, length) < fault.position()) {
                    return opening;
                }
            }
        }
        return -1;
    }

    private int openQuoteOfLongRecord(CsvScan scan, int start, boolean skipping) {
        int opening = records.endsInsideQuotes() ? records.openingQuoteAt(length) : -1;
        if (opening >= 0 && skipping) {
            return opening;
        }
        int place = opening >= 0 ? opening : DialectSyntax.skipLineEnds(buffer, start, length);
        throw new SluiceException(
                ErrorCode.LIMIT_EXCEEDED,
                scan.input.name() + ", line " + Lines.at(scan.input, bufferOffset + place)
                        + ": the row is longer than the limit of "
                        + (MAX_RECORD_BYTES >> 20) + " MiB: " + RowProblem.excerpt(buffer, place, length)
                        + (opening < 0
                                ? ""
                                : "\nA quote opens there and may never be closed. Mend it, or set "
                                        + scan.input.settingPrefix() + "badRows=skip."));
    }

    /**
     * Reads and splits ahead of this chunk's turn, and returns false if that fails. The error is not thrown here: if
     * the bytes are really needed, they are read again in turn and fail then.
     */
    private boolean tryLoad(CsvScan scan, long from, long to) {
        try {
            loadGuessing(scan, from, to);
            return true;
        } catch (SluiceException _) {
            return false;
        }
    }

    /**
     * Splits from an offset that may lie inside quotes. The first record is only a fragment, unless the table starts at
     * that offset.
     */
    private void loadGuessing(CsvScan scan, long from, long to) {
        fill(scan, from, to);
        int quote = scan.layout.dialect().quote();
        if (from > scan.layout.start() && quote != Dialect.NONE && length > 0) {
            int outside = flaws(scan, (byte) '\n');
            boolean inside = outside > 0 && flaws(scan, (byte) quote) < outside;
            buffer[0] = (byte) (inside ? quote : '\n');
        }
        records.split(scan.layout.dialect(), buffer, 0, length, endOfInput);
    }

    /**
     * Counts how badly the first few records fit the table, after replacing the first byte: by a quote to start inside
     * quotes, or by a line end to start outside.
     */
    private int flaws(CsvScan scan, byte first) {
        buffer[0] = first;
        records.split(scan.layout.dialect(), buffer, 0, Math.min(length, scan.overlap), false);
        int flaws = records.faults().size() + (records.count() < 2 ? 1 : 0);
        for (int record = 1; record < records.count(); record++) {
            int spare = records.fieldCount(record) - scan.layout.columns();
            flaws += spare == 0 || spare == scan.layout.spareFields() ? 0 : 1;
        }
        return flaws;
    }

    private void load(CsvScan scan, long from, long to, long splitFrom) {
        fill(scan, from, to);
        records.split(scan.layout.dialect(), buffer, (int) (splitFrom - from), length, endOfInput);
    }

    private void fill(CsvScan scan, long from, long to) {
        bufferOffset = from;
        length = 0;
        extend(scan, to);
    }

    /** Reads more bytes into the buffer, up to an offset in the input. */
    private void extend(CsvScan scan, long to) {
        int wanted = (int) (to - bufferOffset);
        if (wanted + Records.PADDING > buffer.length) {
            byte[] larger = Scratch.atLeast(buffer, wanted + Records.PADDING);
            System.arraycopy(buffer, 0, larger, 0, length);
            buffer = larger;
        }
        try {
            length += scan.source.read(bufferOffset + length, buffer, length, wanted - length);
        } catch (IOException e) {
            throw scan.input.failure(e);
        }
        if (length < wanted && scan.source.length() != ByteSource.UNKNOWN) {
            throw new SluiceException(
                    ErrorCode.FILE_CHANGED,
                    scan.input.name() + " was cut short while it was being read. Run the query again.");
        }
        endOfInput = length < wanted || to == scan.end;
    }

    private static RuntimeException rethrown(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return (RuntimeException) failure;
    }
}
