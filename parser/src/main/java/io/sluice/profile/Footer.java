package io.sluice.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Fields;
import io.sluice.scan.Input;
import io.sluice.scan.Layout;
import io.sluice.scan.Lines;
import io.sluice.scan.Records;
import io.sluice.scan.RowProblem;
import io.sluice.value.format.Spellings;
import io.sluice.value.inference.FieldClassifier;
import io.sluice.value.inference.FieldClassifier.Category;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the rows end, from the last bytes of a file alone. It walks backwards line by line. That is safe without
 * reading the rest: a line cannot start inside a quoted field if an even number of quotes lie between its start and the
 * end of the file.
 */
final class Footer {
    private static final int TAIL = 1 << 16;
    private static final int LARGEST_TAIL = 1 << 24;
    private static final int MOST_REMARKS = 20;
    /** What DOS programs write after the last line. */
    private static final byte END_OF_FILE = 0x1A;

    private static final int MOST_LINES_OF_ROW = 20;

    private final String file;
    private final String settingPrefix;
    private final Layout layout;
    private final @Nullable Integer givenLines;
    private final Spellings spellings;

    /** Where the rows end, and what was left out after them or is in doubt. */
    record End(long offset, List<Note> notes) {}

    Footer(Input input, Layout layout, @Nullable Integer givenLines, Spellings spellings) {
        file = input.name();
        settingPrefix = input.settingPrefix();
        this.layout = layout;
        this.givenLines = givenLines;
        this.spellings = spellings;
    }

    /** How many of the last bytes {@link #find} reads. */
    int tailBytes() {
        long lines = 4L + (givenLines == null ? 0 : givenLines);
        return (int) Math.min(LARGEST_TAIL, TAIL + lines * Math.max(256L, 2L * layout.typicalRecordBytes()));
    }

    End find(ByteSource source, long length) throws IOException {
        long from = Math.min(length, Math.max(layout.start(), length - tailBytes()));
        byte[] bytes = new byte[(int) (length - from) + Records.PADDING];
        Tail tail = new Tail(bytes, source.read(from, bytes, 0, (int) (length - from)), from <= layout.start());
        if (givenLines != null) {
            return new End(from + tail.withoutLines(givenLines), List.of());
        }
        int end = layout.columns() > 1 ? tail.withoutTotal(tail.withoutRemarks()) : tail.length;
        List<Note> notes = new ArrayList<>();
        int total = layout.columns() > 1 ? tail.keptTotal(end) : -1;
        if (total >= 0) {
            notes.add(new Note(
                    0,
                    file + ": a row at the end looks like a total, and was kept: "
                            + RowProblem.excerpt(bytes, total, tail.length) + "\nSet " + settingPrefix
                            + "skipFooter to the number of lines below the table, or to 0."));
        }
        if (end < tail.length) {
            int lines = Lines.count(bytes, end, tail.skipLineEndsBefore(tail.length)) + 1;
            notes.add(new Note(
                    lines,
                    file + ": skipped " + lines + (lines == 1 ? " line" : " lines") + " below the table: "
                            + RowProblem.excerpt(bytes, tail.firstText(end), tail.length) + "\nSet "
                            + settingPrefix + "skipFooter=0 to read the file to its end."));
        }
        return new End(from + end, notes);
    }

    /**
     * The last bytes of the file. Each {@code end} that its methods take or return is the start of a line, or the end
     * of the bytes.
     */
    private final class Tail {
        private final byte[] bytes;
        private final int length;
        /** Whether the bytes reach back to the table's first row. */
        private final boolean whole;

        private final Records records = new Records();
        private final Fields fields = new Fields();
        private final FieldClassifier classifier = new FieldClassifier(spellings);

        Tail(byte[] bytes, int length, boolean whole) {
            this.bytes = bytes;
            this.length = length > 0 && bytes[length - 1] == END_OF_FILE ? length - 1 : length;
            this.whole = whole;
        }

        int withoutLines(int lines) {
            int end = length;
            for (int line = 0; line < lines && end > 0; line++) {
                end = lineBefore(skipLineEndsBefore(end));
            }
            if (end == 0 && !whole) {
                throw new SluiceException(
                        ErrorCode.LIMIT_EXCEEDED,
                        file + ": the lines of " + settingPrefix + "skipFooter take more than " + length + " bytes.");
            }
            return end;
        }

        /** Returns where the rows end without the trailing remarks: rows of a single phrase that follow a blank row. */
        int withoutRemarks() {
            int cut = length;
            int remarks = 0;
            SheetRow last = null;
            for (int end = length; end > 0 && remarks <= MOST_REMARKS; end = startBefore(end)) {
                SheetRow row = rowBefore(end);
                if (isBlankBefore(end, row)) {
                    cut = remarks > 0 ? startBefore(end) : cut;
                } else if (row != null && (row.isPhrase() || (row.filled == 1 && row.count(Category.TEMPORAL) == 1))) {
                    last = last == null ? row : last;
                    remarks++;
                } else {
                    return last != null && row != null && isSparseRow(last, row, end) ? length : cut;
                }
            }
            // If there are only phrases, they may be the table's rows, so keep them.
            return length;
        }

        /**
         * Whether an apparent remark is really a row with empty cells: it has a date below a date, or blank lines also
         * separate the rows above.
         */
        private boolean isSparseRow(SheetRow remark, SheetRow row, int rowEnd) {
            int cell = remark.firstFilled();
            if (remark.category(cell) == Category.TEMPORAL && row.category(cell) == Category.TEMPORAL) {
                return true;
            }
            int start = startBefore(rowEnd);
            int above = startBefore(skipLineEndsBefore(start));
            return remark.width == row.width && isAfterBlankLine(start) && (above == 0 || isAfterBlankLine(above));
        }

        private boolean isAfterBlankLine(int start) {
            return start > 0 && Lines.isLineEnd(bytes[lineBefore(start)]);
        }

        int withoutTotal(int cut) {
            int end = skipBlankRowsBefore(cut);
            SheetRow row = end > 0 ? rowBefore(end) : null;
            if (row == null
                    || row.count(Category.TEXT) != 1
                    || row.count(Category.NUMBER) == 0
                    || row.typedCells() != row.count(Category.NUMBER)) {
                return cut;
            }
            int cell = 0;
            while (row.category(cell) != Category.TEXT) {
                cell++;
            }
            int start = startBefore(end);
            String label = row.text(cell);
            boolean labelled =
                    TotalLabels.isTotal(label) || (TotalLabels.holdsTotal(label) && isUnlikeRowAbove(row, start));
            return labelled && firstText(0) < start && !isCategory(label, cell, start) ? start : cut;
        }

        /** The start of the last row that is no remark, if it looks like a total; else -1. */
        int keptTotal(int cut) {
            int end = skipBlankRowsBefore(cut);
            SheetRow row = end > 0 ? rowBefore(end) : null;
            for (int remarks = 0; row != null && row.isPhrase() && remarks < MOST_REMARKS; remarks++) {
                end = skipBlankRowsBefore(startBefore(end));
                row = end > 0 ? rowBefore(end) : null;
            }
            int label = row == null ? -1 : TotalLabels.labelOf(row);
            if (row == null || label < 0) {
                return -1;
            }
            int start = startBefore(end);
            return firstText(0) < start && !isCategory(row.text(label), label, start) ? start : -1;
        }

        /** Whether a row lacks text that the one above has, or has text below a number or date. */
        private boolean isUnlikeRowAbove(SheetRow row, int start) {
            int end = skipBlankRowsBefore(start);
            SheetRow above = end > 0 ? rowBefore(end) : null;
            for (int cell = 0; above != null && cell < above.used; cell++) {
                if (above.category(cell) == Category.TEXT
                        ? row.isBlank(cell)
                        : above.category(cell).isTyped() && row.category(cell) == Category.TEXT) {
                    return true;
                }
            }
            return false;
        }

        private int skipBlankRowsBefore(int from) {
            int end = from;
            while (end > 0 && isBlankBefore(end, rowBefore(end))) {
                end = lineBefore(end);
            }
            return end;
        }

        /**
         * Whether earlier rows have the same label. Then it is data, as in a table with rows for men, women and the
         * total.
         */
        private boolean isCategory(String label, int cell, int before) {
            for (int end = before; end > 0; end = lineBefore(end)) {
                int start = lineBefore(end);
                SheetRow row = new String(bytes, start, end - start, UTF_8).contains(label) ? rowBefore(end) : null;
                if (row != null && row.text(cell).equals(label)) {
                    return true;
                }
            }
            return false;
        }

        /** The first line from a place on that is not blank. */
        int firstText(int from) {
            int at = from;
            while (at < length
                    && (Lines.isLineEnd(bytes[at])
                            || bytes[at] == layout.dialect().separator().charAt(0))) {
                at++;
            }
            return at;
        }

        int skipLineEndsBefore(int end) {
            int at = end;
            while (at > 0 && Lines.isLineEnd(bytes[at - 1])) {
                at--;
            }
            return at;
        }

        private boolean isBlankBefore(int end, @Nullable SheetRow row) {
            return row == null ? Lines.isLineEnd(bytes[lineBefore(end)]) : row.filled == 0;
        }

        private int lineBefore(int end) {
            return Head.lineBefore(bytes, 0, end);
        }

        /**
         * Returns where the record before {@code end} starts: the nearest line start with an even number of quotes
         * after it, or else the previous line.
         */
        private int startBefore(int end) {
            int start = end;
            boolean lone = false;
            for (int lines = 0; lines < MOST_LINES_OF_ROW && start > 0; lines++) {
                int lineEnd = start;
                start = lineBefore(start);
                lone ^= Head.hasLoneQuote(
                        bytes, start, lineEnd, layout.dialect().quote());
                if (!lone) {
                    return start;
                }
            }
            return lineBefore(end);
        }

        /**
         * Parses the record before {@code end}. Returns null if it is empty, cut off, a comment or part of a quoted
         * field.
         */
        private @Nullable SheetRow rowBefore(int end) {
            int start = startBefore(end);
            if (Head.hasLoneQuote(bytes, start, end, layout.dialect().quote()) || (start == 0 && !whole)) {
                return null;
            }
            records.split(
                    layout.dialect(), Arrays.copyOfRange(bytes, start, end + Records.PADDING), 0, end - start, true);
            boolean broken = Sheet.countBroken(records, 1) > 0;
            return records.count() != 1 || broken || records.isComment(0)
                    ? null
                    : new SheetRow(records, 0, fields, classifier);
        }
    }
}
