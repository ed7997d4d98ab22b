package io.sluice.scan;

import static java.util.Objects.requireNonNull;

import io.sluice.column.Bytes;
import io.sluice.error.SluiceException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows in one chunk of a file, each with as many fields as the table has columns. A column's fields are located
 * only when {@link #fields} is called.
 */
public final class Chunk {
    private final Records records;
    private final Fields fields = new Fields();
    private final List<RowProblem> problems = new ArrayList<>();

    private @Nullable Input input;
    private Layout layout = Layout.of(Dialect.RFC_4180, 1, 0);
    private BadRows badRows = BadRows.ERROR;
    private long bufferOffset;
    /** A position in the buffer and its line number, from which the lines of the rows are counted. */
    private int lineAnchor;

    private long anchorLine;
    /** For each row, the entry of {@link Records#ends} that precedes its first field. */
    private int[] rowEntries = {};

    private int rowCount;

    Chunk(Records records) {
        this.records = records;
    }

    public int rowCount() {
        return rowCount;
    }

    /** The rows that were padded, cut or left out, in file order. */
    public List<RowProblem> problems() {
        return problems;
    }

    /** A column's fields in all rows. The result lasts until the next call. */
    public Fields fields(int column) {
        return fields(column, null, rowCount);
    }

    /** A column's fields in the rows {@code rows[0..count)}, or in the first {@code count} if that is null. */
    public Fields fields(int column, int @Nullable [] rows, int count) {
        fields.begin(records, count);
        int[] starts = fields.starts;
        int[] fieldEnds = fields.ends;
        int[] ends = records.ends;
        int gap = column == 0 ? 1 : records.syntax.separator.length;
        int[] entries = rowEntries;
        if (rows != null) {
            entries = starts;
            for (int i = 0; i < count; i++) {
                entries[i] = rowEntries[rows[i]];
            }
        }
        for (int i = 0; i < count; i++) {
            int entry = entries[i] + column;
            fieldEnds[i] = ends[entry + 1];
            starts[i] = ends[entry] + gap;
        }
        // The fields that pad a short row all end at its line end.
        for (int i = 0; !problems.isEmpty() && i < count; i++) {
            starts[i] = Math.min(starts[i], fieldEnds[i]);
        }
        if (column == 0 && records.sawLineEndRuns) {
            for (int i = 0; i < count; i++) {
                starts[i] = DialectSyntax.skipLineEnds(records.bytes, starts[i], fieldEnds[i]);
            }
        }
        return fields.unwrap();
    }

    /** The offset in the input at which a row starts; {@link Lines} turns it into a line. */
    public long offset(int row) {
        return bufferOffset + start(row);
    }

    /** The start of a row's first line, for messages. */
    public String excerpt(int row) {
        return RowProblem.excerpt(records.bytes, start(row), records.ends[rowEntries[row] + layout.columns()]);
    }

    /** Writes the line on which each row starts. The scan must {@linkplain ScanOptions#countLines count lines}. */
    public void lines(long[] lines) {
        int counted = lineAnchor;
        long line = anchorLine;
        for (int row = 0; row < rowCount; row++) {
            int start = start(row);
            line += Lines.count(records.bytes, counted, start);
            counted = start;
            lines[row] = line;
        }
    }

    Chunk clear() {
        rowCount = 0;
        problems.clear();
        return this;
    }

    void begin(Input input, Layout layout, BadRows badRows, long bufferOffset, int lineAnchor, long anchorLine) {
        this.input = input;
        this.layout = layout;
        this.badRows = badRows;
        this.bufferOffset = bufferOffset;
        this.lineAnchor = lineAnchor;
        this.anchorLine = anchorLine;
        clear();
    }

    /** Accepts the records from {@code first} on as rows, except those that are faulty or hold a broken quote. */
    Chunk accept(int first, List<RowProblem> brokenQuotes) {
        int from = records.end(first - 1);
        int next = first;
        for (RowProblem problem : faultsAfter(from, brokenQuotes)) {
            int record = records.recordAt((int) (problem.offset() - bufferOffset));
            boolean unclosed = problem.kind() == RowProblem.Kind.UNCLOSED_QUOTE && badRows != BadRows.SKIP;
            if (record == records.count() && !unclosed) {
                // The problem lies in the unfinished record at the end, which belongs to the next chunk.
                continue;
            }
            addRecords(next, record);
            if (badRows != BadRows.SKIP || problem.kind() == RowProblem.Kind.INVALID_UTF8) {
                throw failure(problem);
            }
            if (record >= next) {
                problems.add(problem);
            }
            next = record + 1;
        }
        addRecords(next, records.count());
        return this;
    }

    /** Accepts the records from {@code first} on that have no fault. */
    Chunk acceptWellFormed(int first) {
        int next = first;
        for (Fault fault : records.faults()) {
            int record = records.recordAt(fault.position());
            addRecords(next, record);
            next = Math.max(next, record + 1);
        }
        addRecords(next, records.count());
        return this;
    }

    static RowProblem problemAt(RowProblem.Kind kind, byte[] bytes, int position, int limit, long bufferOffset) {
        int lineStart = position;
        while (lineStart > 0 && !Lines.isLineEnd(bytes[lineStart - 1])) {
            lineStart--;
        }
        return new RowProblem(kind, bufferOffset + position, 0, RowProblem.excerpt(bytes, lineStart, limit));
    }

    private List<RowProblem> faultsAfter(int position, List<RowProblem> brokenQuotes) {
        if (records.faults().isEmpty()) {
            return brokenQuotes;
        }
        List<RowProblem> found = new ArrayList<>(brokenQuotes);
        int limit = records.bytes.length - Bytes.PADDING;
        for (Fault fault : records.faults()) {
            if (fault.position() > position) {
                RowProblem.Kind kind = RowProblem.Kind.valueOf(fault.kind().name());
                // Text after a quote most often means that an earlier quote was left open, so name that one's line.
                int place = fault.kind() == Fault.Kind.TEXT_AFTER_QUOTE
                        ? records.openingQuoteAt(fault.position())
                        : fault.position();
                found.add(problemAt(kind, records.bytes, place, limit, bufferOffset));
            }
        }
        found.sort(Comparator.comparingLong(RowProblem::offset));
        return found;
    }

    private void addRecords(int from, int to) {
        reserveRows(to - from);
        int columns = layout.columns();
        if (columns == 1) {
            for (int record = addPlainValues(from, to); record < to; record = addPlainValues(record + 1, to)) {
                addOneColumnRecord(record);
            }
            return;
        }
        int[] lastFields = records.lastFields;
        int gap = records.syntax.separator.length;
        int widest = columns + layout.spareFields();
        for (int record = from; record < to; record++) {
            int entry = lastFields[record];
            int last = lastFields[record + 1];
            int[] ends = records.ends;
            boolean regular = last - entry == columns
                    || (last - entry == widest && ends[last] - ends[entry + columns] == (widest - columns) * gap);
            if (regular && ends[last] - ends[entry + 1] > (last - entry - 1) * gap) {
                rowEntries[rowCount++] = entry;
            } else {
                addIrregularRecord(record);
            }
        }
    }

    /**
     * Adds records of one field until it meets a blank line, a comment or extra fields. Returns the first record that
     * was not added.
     */
    private int addPlainValues(int from, int to) {
        byte[] bytes = records.bytes;
        int[] lastFields = records.lastFields;
        int[] ends = records.ends;
        int comment = records.syntax.comment;
        if (!records.sawLineEndRuns
                && comment == Dialect.NONE
                && from < to
                && lastFields[to] - lastFields[from] == to - from) {
            System.arraycopy(lastFields, from, rowEntries, rowCount, to - from);
            rowCount += to - from;
            return to;
        }
        int rows = rowCount;
        int record = from;
        for (; record > 0 && record < to; record++) {
            int entry = lastFields[record];
            byte first = bytes[afterLineEnd(bytes, ends[entry])];
            if (lastFields[record + 1] != entry + 1 || Lines.isLineEnd(first) || first == comment) {
                break;
            }
            rowEntries[rows++] = entry;
        }
        rowCount = rows;
        return record;
    }

    /**
     * Adds a record of a table with one column. There, each blank line before the record is a row with an empty value.
     */
    private void addOneColumnRecord(int record) {
        byte[] bytes = records.bytes;
        int previousEnd = records.end(record - 1);
        boolean isFirst = bufferOffset + previousEnd < layout.start();
        int at = isFirst ? previousEnd + 1 : afterLineEnd(bytes, previousEnd);
        for (; Lines.isLineEnd(bytes[at]); at = afterLineEnd(bytes, at)) {
            reserveRows(records.count() - record + 1);
            records.reserveEnds(2);
            rowEntries[rowCount++] = records.endCount;
            records.ends[records.endCount++] = at - 1;
            records.ends[records.endCount++] = at;
        }
        if (records.fieldCount(record) == 1 && bytes[at] != records.syntax.comment) {
            rowEntries[rowCount++] = records.lastFields[record];
        } else {
            addIrregularRecord(record);
        }
    }

    private static int afterLineEnd(byte[] bytes, int at) {
        return bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : at + 1;
    }

    private void addIrregularRecord(int record) {
        int columns = layout.columns();
        int fieldCount = records.fieldCount(record);
        if (records.isComment(record) || (fieldCount == 1 && isBlankFrom(record, 0))) {
            return;
        }
        if (layout.skipEmptyRows() && columns > 1 && isBlankFrom(record, 0)) {
            problems.add(problem(RowProblem.Kind.EMPTY_ROW, record));
            return;
        }
        if (fieldCount < columns) {
            problems.add(problem(RowProblem.Kind.SHORT_ROW, record));
            addPadded(record);
            return;
        }
        if (fieldCount > columns + layout.spareFields() || !isBlankFrom(record, columns)) {
            RowProblem problem = problem(RowProblem.Kind.EXTRA_FIELDS, record);
            if (badRows == BadRows.ERROR) {
                throw failure(problem);
            }
            problems.add(problem);
            if (badRows == BadRows.SKIP) {
                return;
            }
        }
        rowEntries[rowCount++] = records.lastFields[record];
    }

    /** Whether a record's fields from the given one on hold nothing but spaces. */
    private boolean isBlankFrom(int record, int firstField) {
        for (int field = firstField; field < records.fieldCount(record); field++) {
            int entry = records.lastFields[record] + field;
            int start = field == 0 ? records.start(record) : records.ends[entry] + records.syntax.separator.length;
            if (DialectSyntax.skipSpaces(records.bytes, start, records.ends[entry + 1]) < records.ends[entry + 1]) {
                return false;
            }
        }
        return true;
    }

    /** Copies a short record's entries to the end of the index, where there is room for the fields it lacks. */
    private void addPadded(int record) {
        int entries = layout.columns() + 1;
        int present = records.fieldCount(record) + 1;
        records.reserveEnds(entries);
        int at = records.endCount;
        System.arraycopy(records.ends, records.lastFields[record], records.ends, at, present);
        Arrays.fill(records.ends, at + present, at + entries, records.end(record));
        records.endCount += entries;
        rowEntries[rowCount++] = at;
    }

    private RowProblem problem(RowProblem.Kind kind, int record) {
        int start = records.start(record);
        String excerpt = RowProblem.excerpt(records.bytes, start, records.end(record));
        return new RowProblem(kind, bufferOffset + start, records.fieldCount(record), excerpt);
    }

    private SluiceException failure(RowProblem problem) {
        return problem.toException(requireNonNull(input), layout.columns());
    }

    private int start(int row) {
        int entry = rowEntries[row];
        return DialectSyntax.skipLineEnds(records.bytes, records.ends[entry] + 1, records.ends[entry + 1]);
    }

    private void reserveRows(int more) {
        if (rowCount + more > rowEntries.length) {
            rowEntries = Arrays.copyOf(rowEntries, Math.max(rowCount + more, 2 * rowEntries.length));
        }
    }
}
