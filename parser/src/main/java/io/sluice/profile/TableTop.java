package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Fault;
import io.sluice.scan.Fields;
import io.sluice.scan.Layout;
import io.sluice.scan.Records;
import io.sluice.scan.RowProblem;
import io.sluice.value.inference.FieldClassifier;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** What the top of a file shows of its table: where the rows start, how wide they are, and what heads them. */
final class TableTop {
    private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

    /** The table's layout. It extends to the end of the input, because the footer is found later. */
    final Layout layout;
    /** The header's cell for each column, which may be empty. */
    final List<String> cells;
    /** The columns that are padded to one width. */
    final BitSet padded = new BitSet();

    final long headerLine;
    final int headerRows;
    final TopNotes notes;

    private final Head head;
    private final Sheet sheet;
    private final ReadOptions options;

    /**
     * Reads the top of a sheet.
     *
     * @param preambleStart where the lines start that were skipped without being asked for
     * @param keepBlankColumns whether nameless last columns stay although the sheet has nothing in them
     */
    TableTop(
            Head head,
            int preambleStart,
            Sheet sheet,
            ReadOptions options,
            FieldClassifier classifier,
            boolean keepBlankColumns) {
        this.head = head;
        this.sheet = sheet;
        this.options = options;
        notes = new TopNotes(head);
        int first =
                options.skipLines() == null && !sheet.rows.isEmpty() ? new TableStartFinder(sheet, head).firstRow() : 0;
        List<SheetRow> rows = sheet.rows.subList(first, sheet.rows.size());
        if (!rows.isEmpty()) {
            notes.skippedAbove(preambleStart, rows.getFirst().start, sheet.dialect.comment());
        }
        boolean rowNames = sheet.hasRowNames()
                && !Boolean.FALSE.equals(options.header())
                && requireNonNullElse(options.headerRows(), 1) == 1
                && options.headerLine() == null;
        headerRows = rowNames ? 1 : Math.min(rows.size(), countHeaderRows(rows));
        List<SheetRow> header = rows.subList(0, headerRows);
        List<SheetRow> body = rows.subList(headerRows, rows.size());
        headerLine = header.isEmpty() ? 0 : head.lineOf(header.getFirst().start);
        refuseFaults(header);

        int start;
        if (header.isEmpty()) {
            start = rows.isEmpty() ? preambleStart : rows.getFirst().start;
        } else {
            start = head.nextLine(header.getLast().end);
        }
        int rowsStart = head.skipLines(start, options.skipDataLines());
        while (!body.isEmpty() && body.getFirst().start < rowsStart) {
            body = body.subList(1, body.size());
        }

        if (!header.isEmpty()
                && options.headerRows() == null
                && options.skipDataLines() == 0
                && startsWithTotal(body)) {
            notes.keptTotal(header, body.getFirst());
        }
        // A row of units adds nothing to names that are complete without it.
        boolean joined =
                options.headerRows() != null || header.size() < 2 || header.getFirst().filled < header.get(1).used - 1;
        int width = header.isEmpty() ? widthWithoutHeader(body) : widest(header);
        String headerLine = options.headerLine();
        List<String> names = headerLine == null
                ? Header.join(joined ? header : header.subList(0, 1), width)
                : split(headerLine, classifier);
        if (rowNames) {
            names = Stream.concat(Stream.of(""), names.stream()).toList();
        }
        noteDoubts(rows, rowNames);
        int columns = names.size();
        int used = 0;
        for (SheetRow row : body) {
            used = Math.max(used, row.used);
        }
        while (columns > Math.max(used, 1) && names.get(columns - 1).isEmpty() && !keepBlankColumns) {
            columns--;
        }
        cells = names.subList(0, columns);
        int spare = Math.max(names.size(), consistentWidth(body, names.size())) - columns;
        int typical = body.isEmpty() ? 0 : (body.getLast().end - body.getFirst().start) / body.size() + 1;
        layout = new Layout(sheet.dialect, columns, spare, true, rowsStart, ByteSource.UNKNOWN, typical);
        for (int column = 0; column < columns && options.trim() == null; column++) {
            padded.set(column, isPadded(column, header, body));
        }
    }

    private void noteDoubts(List<SheetRow> rows, boolean rowNames) {
        if (rowNames && !rows.getFirst().isQuoted(0)) {
            notes.lacksFirstName(rows.getFirst());
        }
        if (sheet.width == 1 && options.separator() == null && isSpacedTable(rows)) {
            notes.maySplitAtSpaces(rows.getFirst());
        }
        for (int row = 1; row < rows.size(); row++) {
            SheetRow above = rows.get(row - 1);
            if (head.bytes[above.end - 1] == '\\' && Math.min(above.width, rows.get(row).width) < sheet.width) {
                notes.endsInBackslash(above);
                return;
            }
        }
    }

    /**
     * Whether the lines look like a space-separated table: each has equally many words, including a number. The header
     * may have one word less.
     */
    private static boolean isSpacedTable(List<SheetRow> rows) {
        if (rows.size() < 3) {
            return false;
        }
        int names = WORDS.splitToList(rows.getFirst().text(0)).size();
        int width = WORDS.splitToList(rows.get(1).text(0)).size();
        return names > 1
                && (width == names || (width == names + 1 && names > 2))
                && rows.stream().skip(1).allMatch(row -> {
                    List<String> words = WORDS.splitToList(row.text(0));
                    return row.typedCells() == 0
                            && !row.isQuoted(0)
                            && words.size() == width
                            && words.stream().anyMatch(word -> Doubles.tryParse(word) != null);
                });
    }

    private int countHeaderRows(List<SheetRow> rows) {
        Integer given = options.headerRows();
        if (given != null || Boolean.FALSE.equals(options.header()) || rows.isEmpty()) {
            return given == null ? 0 : given;
        }
        SheetRow top = rows.getFirst();
        List<SheetRow> below = rows.subList(1, rows.size());
        Body body = new Body(below, top.width);
        if (options.header() == null
                && (body.isRowOfGaps(top) || (!body.isHeadedBy(top) && !namesExtraColumn(top, below)))) {
            return 0;
        }
        if (options.header() == null && body.mayHold(top)) {
            notes.headerMayBeRow(top);
        }
        if (rows.size() < 3 || options.skipDataLines() > 0) {
            return 1;
        }
        SheetRow second = rows.get(1);
        if (second.typedCells() > 0) {
            return 1;
        }
        Body rest = new Body(rows.subList(2, rows.size()), Math.max(top.width, second.width));
        if (rest.labels(second) == 0) {
            if (Units.namesSpannedColumn(second, top) && rest.lacksKey(second)) {
                notes.keptHeadings(top, List.of(second), "names columns that the header leaves blank");
            }
            return 1;
        }
        boolean recurs = rest.recurs(second);
        boolean units = !recurs && (second.isRule() || Units.fill(second, top, rest));
        if (units) {
            notes.joinedToHeader(second);
        } else if (rest.labels(second) > 1 && (!recurs || top.filled < second.filled)) {
            List<SheetRow> headings =
                    below.stream().takeWhile(row -> row.typedCells() == 0).toList();
            notes.keptHeadings(top, headings, "has text above numbers or dates");
        }
        return units ? 2 : 1;
    }

    /** Whether a row of text is a header because every row below it has a number, date or boolean, and it has none. */
    private static boolean namesExtraColumn(SheetRow top, List<SheetRow> below) {
        return top.typedCells() == 0 && !below.isEmpty() && below.stream().allMatch(row -> row.typedCells() > 0);
    }

    /** Whether the first row is labelled as a total, and no other is. */
    private static boolean startsWithTotal(List<SheetRow> body) {
        int cell = body.size() > 2 ? TotalLabels.labelOf(body.getFirst()) : -1;
        return cell >= 0
                && body.stream()
                        .skip(1)
                        .noneMatch(row -> row.text(cell).equals(body.getFirst().text(cell)));
    }

    /** Chooses the width of a table without a header: the most common one, unless many rows are wider. */
    private static int widthWithoutHeader(List<SheetRow> rows) {
        int common = Sheet.commonWidth(rows);
        boolean ragged = 10 * rows.stream().filter(row -> row.width > common).count() > rows.size() + 10;
        return ragged ? widest(rows) : Math.max(common, rows.isEmpty() ? 1 : rows.getFirst().width);
    }

    private static int widest(List<SheetRow> rows) {
        int widest = 1;
        for (SheetRow row : rows) {
            widest = Math.max(widest, row.width);
        }
        return widest;
    }

    /**
     * Returns the width of the rows if most of them end in the same extra separators, else 0. In a single row, an extra
     * separator may mean that its fields have shifted.
     */
    private static int consistentWidth(List<SheetRow> body, int named) {
        int common = Sheet.commonWidth(body);
        int spare = 0;
        for (SheetRow row : body) {
            spare += row.width == common && row.used <= named ? 1 : 0;
        }
        // Remarks below a short table have no separator at all.
        return 2L * spare > body.stream().filter(row -> row.width > 1).count() ? common : 0;
    }

    /** Whether all cells of a column have one width, and their text stands at the same side. */
    private static boolean isPadded(int column, List<SheetRow> header, List<SheetRow> body) {
        int width = -1;
        int shortest = Integer.MAX_VALUE;
        int longest = 0;
        int values = 0;
        boolean left = true;
        boolean right = true;
        for (SheetRow row : body) {
            String cell = row.spelled(column);
            if (cell.isEmpty() || row.isQuoted(column)) {
                continue;
            }
            if (width >= 0 && width != length(cell)) {
                return false;
            }
            width = length(cell);
            String text = row.text(column);
            if (!text.isEmpty()) {
                left &= cell.startsWith(text);
                right &= cell.endsWith(text);
                shortest = Math.min(shortest, length(text));
                longest = Math.max(longest, length(text));
                values++;
            }
        }
        if (shortest >= width || !(left || right || (values > 2 && shortest < longest && longest < width))) {
            return false;
        }
        boolean headerAlike = !header.isEmpty()
                && length(header.getFirst().spelled(column)) == width
                && (values > 1 || length(header.getFirst().text(column)) < width);
        return headerAlike || (values > 2 && shortest < longest) || (values > 1 && width - shortest > 1);
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private List<String> split(String line, FieldClassifier classifier) {
        byte[] bytes = line.getBytes(UTF_8);
        Records records = new Records();
        records.split(sheet.dialect, Arrays.copyOf(bytes, bytes.length + Records.PADDING), 0, bytes.length, true);
        if (records.count() == 0) {
            return List.of("");
        }
        SheetRow row = new SheetRow(records, 0, new Fields(), classifier);
        return Header.join(List.of(row), row.width);
    }

    /** Throws for a broken quote or invalid UTF-8 in the header, which no scan reads and so none would report. */
    private void refuseFaults(List<SheetRow> header) {
        for (Fault fault : sheet.faults) {
            boolean inHeader = !header.isEmpty()
                    && fault.position() >= header.getFirst().start
                    && fault.position() <= header.getLast().end;
            if (inHeader || (sheet.rows.isEmpty() && fault.kind() == Fault.Kind.UNCLOSED_QUOTE)) {
                String excerpt = RowProblem.excerpt(
                        head.bytes, inHeader ? header.getFirst().start : fault.position(), head.length);
                throw new RowProblem(RowProblem.Kind.valueOf(fault.kind().name()), fault.position(), 0, excerpt)
                        .toException(head.input, 0);
            }
        }
    }
}
