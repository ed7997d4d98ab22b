package io.sluice.profile;

import static java.util.Objects.requireNonNullElse;

import io.sluice.column.Bytes;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.scan.ChunkReader;
import io.sluice.scan.Dialect;
import io.sluice.scan.Dialect.Spaces;
import io.sluice.scan.Fault;
import io.sluice.scan.Lines;
import io.sluice.scan.Records;
import io.sluice.scan.RowProblem;
import io.sluice.value.inference.FieldClassifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits the top of a file in each likely way, and keeps the one that gives the most regular table. */
final class DialectDetector {
    /** A separator that does not occur in text, used to read a file as one column. */
    static final String UNIT_SEPARATOR = "\u001F";

    /** The candidate separators. Those that are rarest in ordinary text come first, and win a tie. */
    private static final char[] SEPARATORS = {'\t', ';', '|', ','};

    private static final int WINDOW = 1 << 15;
    private static final int ENOUGH_RECORDS = 8;
    /** Past this size, a window grows only until it holds one record. */
    private static final int LARGE_WINDOW = 1 << 22;

    // The weights in a separator's score, which is mainly the share of rows that it splits into equally many fields.
    private static final double SHORT_ROW = 0.8;
    private static final double TYPED_CELLS = 0.25;
    private static final double HEADER_OF_RIVAL = -0.3;
    private static final double TAB = 0.02;
    private static final double LIKE_PROSE = -0.02;
    private static final double PER_COLUMN = 0.001;

    private final Head head;
    private final int from;
    private final ReadOptions options;
    private final FieldClassifier classifier;
    private final Records records = new Records();
    private int to;

    DialectDetector(Head head, int from, ReadOptions options, FieldClassifier classifier) {
        this.head = head;
        this.from = from;
        this.options = options;
        this.classifier = classifier;
    }

    /**
     * Detects the dialect, and returns the top of the file split by it. An argument that is not null is used as given.
     */
    Sheet detect(@Nullable String separator, @Nullable Integer quote, @Nullable Integer escape) {
        Dialect base = new Dialect(
                requireNonNullElse(separator, UNIT_SEPARATOR),
                requireNonNullElse(quote, (int) '"'),
                requireNonNullElse(escape, Dialect.NONE),
                requireNonNullElse(options.comment(), Dialect.NONE),
                Boolean.TRUE.equals(options.trim()) ? Spaces.TRIM : Spaces.KEEP);
        chooseWindow(base);
        boolean mayEscape = escape == null && base.quote() != Dialect.NONE && holds('\\', base.quote(), head.length);
        if (separator != null) {
            if (isTooWide(base)) {
                throw Records.tooManyFields(head.input, from);
            }
            return sheet(base, mayEscape);
        }
        Sheet aboveFootnotes = aboveFootnotes(base, mayEscape);
        return aboveFootnotes != null ? aboveFootnotes : bestSheet(base, mayEscape);
    }

    /**
     * Detects the dialect of a short file without its footnotes, which could outnumber the rows. Returns null if there
     * are no footnotes, or no clear table above them.
     */
    private @Nullable Sheet aboveFootnotes(Dialect base, boolean mayEscape) {
        int end = to;
        int footnotes = head.complete && end == head.length ? Footnotes.start(head.bytes, from, end) : end;
        if (footnotes == from || footnotes == end) {
            return null;
        }
        to = footnotes;
        Sheet sheet = bestSheet(base, mayEscape);
        to = end;
        if (sheet.width == 1 || !sheet.faults.isEmpty()) {
            return null;
        }
        List<SheetRow> rows = sheet.rows.subList(new TableStartFinder(sheet, head).firstRow(), sheet.rows.size());
        Body body = new Body(rows.subList(1, rows.size()), sheet.width);
        boolean setOff = Lines.isLineEnd(head.bytes[footnotes]) && sheet.dialect.spaces() == Spaces.KEEP;
        return rows.size() > 1
                        && (body.isClearlyHeadedBy(rows.getFirst()) || (setOff && body.isHeadedBy(rows.getFirst())))
                ? sheet
                : null;
    }

    private Sheet bestSheet(Dialect base, boolean mayEscape) {
        List<Sheet> rivals = new ArrayList<>();
        boolean tooWide = false;
        for (char candidate : SEPARATORS) {
            if (candidate != base.quote() && head.contains(from, to, candidate)) {
                Dialect dialect = base.withSeparator(String.valueOf(candidate));
                if (isTooWide(dialect)) {
                    // This is an error only if no other separator fits, because one long value may be full of commas.
                    tooWide = true;
                    continue;
                }
                Sheet sheet = sheet(dialect, mayEscape);
                if (sheet.width > 1) {
                    rivals.add(sheet);
                }
            }
        }
        Sheet best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (Sheet sheet : rivals) {
            double score = rivals.size() == 1 ? 0 : score(sheet, rivals);
            if (score > bestScore) {
                best = sheet;
                bestScore = score;
            }
        }
        if (best != null && best.row(0).width > 1) {
            return orSplitAtSpaces(best, base, mayEscape);
        }
        if (tooWide) {
            throw Records.tooManyFields(head.input, from);
        }
        Sheet oneColumn = sheet(base.withSeparator(unusedSeparator(rivals)), mayEscape);
        return orSplitAtSpaces(best == null || isOneColumn(best, oneColumn) ? oneColumn : best, base, mayEscape);
    }

    /**
     * Tries the space as the separator, as R's write.table uses it. It wins only if it repairs all broken quotes and
     * all text is quoted.
     */
    private Sheet orSplitAtSpaces(Sheet sheet, Dialect base, boolean mayEscape) {
        Dialect dialect = base.withSeparator(" ");
        if (sheet.brokenRows == 0 || isTooWide(dialect)) {
            return sheet;
        }
        Sheet spaced = split(withBestEscape(dialect, mayEscape));
        boolean regular = spaced.hasRowNames() || spaced.rows.stream().allMatch(row -> row.width == spaced.width);
        return spaced.width > 1
                        && spaced.brokenRows == 0
                        && regular
                        && spaced.rows.stream().allMatch(SheetRow::quotesText)
                ? spaced
                : sheet;
    }

    private void chooseWindow(Dialect base) {
        Dialect dialect =
                base.separator().equals(UNIT_SEPARATOR) && base.quote() != ',' ? base.withSeparator(",") : base;
        for (int size = WINDOW; ; size = Math.min(2 * size, ChunkReader.MAX_RECORD_BYTES)) {
            head.readUpTo(from + size);
            to = Math.min(head.length, from + size);
            if (head.complete && to == head.length) {
                return;
            }
            dialect = isTooWide(dialect) ? dialect.withSeparator(UNIT_SEPARATOR) : dialect;
            int enough = size < LARGE_WINDOW ? ENOUGH_RECORDS : 1;
            if (countRecords(dialect, from + (to - from) / 16) >= enough || countRecords(dialect, to) >= enough) {
                return;
            }
            if (size >= ChunkReader.MAX_RECORD_BYTES) {
                throw new SluiceException(
                        ErrorCode.LIMIT_EXCEEDED,
                        head.input.name() + ", line " + Lines.at(head.input, from)
                                + ": the row is longer than the limit of "
                                + (ChunkReader.MAX_RECORD_BYTES >> 20) + " MiB, or a quote in it is never closed: "
                                + RowProblem.excerpt(head.bytes, from, to));
            }
        }
    }

    private int countRecords(Dialect dialect, int limit) {
        records.split(dialect, head.bytes, from, limit, false);
        return records.count();
    }

    /**
     * Whether a dialect gives some row too many fields. It splits growing ranges, so that it stops before the index of
     * fields gets huge.
     */
    private boolean isTooWide(Dialect dialect) {
        for (int size = Records.MAX_FIELDS; size < to - from; size *= 2) {
            records.split(dialect, head.bytes, from, Math.min(to, from + 2 * size), false);
            if (records.hasTooManyFields()) {
                return true;
            }
        }
        return false;
    }

    /** Splits the top of the file at one separator, choosing the escape and the handling of spaces that suit it. */
    private Sheet sheet(Dialect plain, boolean mayEscape) {
        if (options.trim() == null
                && holds(plain.separator().charAt(plain.separator().length() - 1), ' ', to)) {
            Sheet spaced = split(withBestEscape(plain.withSpaces(Spaces.SKIP_LEADING), mayEscape));
            Spaces spaces = spaced.layoutSpaces();
            if (spaces != Spaces.KEEP) {
                return spaces == Spaces.TRIM ? split(spaced.dialect.withSpaces(spaces)) : spaced;
            }
        }
        Sheet sheet = split(withBestEscape(plain, mayEscape));
        return hasBareQuotes(sheet) ? split(plain.withQuote(Dialect.NONE)) : sheet;
    }

    /**
     * Whether this is tab-separated text whose writer quotes nothing, with a value such as {@code "Heroes" live}. One
     * that does quote shows it by a quoted name, a doubled quote or a tab or line end between quotes.
     */
    private boolean hasBareQuotes(Sheet sheet) {
        if (sheet.brokenRows == 0
                || options.quote() != null
                || !sheet.dialect.separator().equals("\t")
                || sheet.rows.isEmpty()
                || head.contains(sheet.row(0).start, sheet.row(0).end, '"')
                || holds('"', '"', to)) {
            return false;
        }
        boolean inside = false;
        for (int at = from; at < to; at++) {
            inside ^= head.bytes[at] == '"';
            if (inside && (head.bytes[at] == '\t' || Lines.isLineEnd(head.bytes[at]))) {
                return false;
            }
        }
        return true;
    }

    private Sheet split(Dialect dialect) {
        return new Sheet(head, from, to, dialect, records, classifier);
    }

    /** Uses the backslash as an escape only if that repairs broken quotes, because Windows paths also end in one. */
    private Dialect withBestEscape(Dialect dialect, boolean mayEscape) {
        Dialect escaping = dialect.withEscape('\\');
        return mayEscape && brokenQuotes(escaping) < brokenQuotes(dialect) ? escaping : dialect;
    }

    private long brokenQuotes(Dialect dialect) {
        records.split(dialect, head.bytes, from, head.length, head.complete);
        return records.faults().stream()
                .filter(fault -> fault.kind() != Fault.Kind.INVALID_UTF8)
                .count();
    }

    private boolean holds(int first, int second, int limit) {
        int at = from - 1;
        do {
            at = Bytes.indexOf(head.bytes, at + 1, limit - 1, (byte) first);
        } while (at >= 0 && head.bytes[at + 1] != second);
        return at >= 0;
    }

    private static double score(Sheet sheet, List<Sheet> rivals) {
        double fit = -sheet.brokenRows;
        double typed = 0;
        int widestSoFar = 0;
        boolean headerOfRival = false;
        for (int number = 0; number < sheet.rows.size(); number++) {
            SheetRow row = sheet.row(number);
            widestSoFar = Math.max(widestSoFar, number < 2 ? row.width : 0);
            if (row.width == sheet.width) {
                fit += 1;
            } else if (row.width > 1 && row.width <= Math.max(widestSoFar, sheet.width)) {
                fit += row.width <= widestSoFar ? SHORT_ROW : SHORT_ROW / 2;
            } else if (row.width == 1 && number + 1 < sheet.rows.size() && sheet.row(number + 1).width > 1) {
                headerOfRival |= rivals.stream().anyMatch(rival -> hasFullRowAt(rival, row.start));
            }
            typed += (double) row.typedCells() / row.filled;
        }
        return (fit + TYPED_CELLS * typed) / sheet.rows.size()
                + (headerOfRival ? HEADER_OF_RIVAL : 0)
                + (sheet.dialect.separator().equals("\t") ? TAB : 0)
                + (sheet.dialect.spaces() == Spaces.SKIP_LEADING ? LIKE_PROSE : 0)
                + PER_COLUMN * Math.min(sheet.width, 10);
    }

    private static boolean hasFullRowAt(Sheet sheet, int start) {
        return sheet.rows.stream().anyMatch(row -> row.start == start && row.width >= sheet.width);
    }

    private static String unusedSeparator(List<Sheet> splitting) {
        for (String separator : List.of(",", ";", "\t")) {
            if (splitting.stream().noneMatch(sheet -> sheet.dialect.separator().equals(separator))) {
                return separator;
            }
        }
        return UNIT_SEPARATOR;
    }

    /** Whether a first line with no separator heads a list, rather than being the title of a table. */
    private boolean isOneColumn(Sheet table, Sheet list) {
        if (table.hasRowNames()) {
            return false;
        }
        int start = new TableStartFinder(table, head).firstRow();
        if (table.row(start).width == 1) {
            return true;
        }
        List<SheetRow> rows = table.rows.subList(start, table.rows.size());
        if (3 * rows.stream().filter(row -> row.width > 1).count() < 2L * rows.size()) {
            return true;
        }
        boolean setOff = table.isAfterGap(start) || head.bytes[table.row(0).start] == '#';
        // Each line is a single value that contains the separator, such as 3,5 or Jan 5, 2021.
        if (!setOff
                && list.rows.stream()
                        .skip(1)
                        .allMatch(row -> row.typedCells() > 0 || row.count(FieldClassifier.Category.MARKER) > 0)) {
            return true;
        }
        // A single word above rows that have no header of their own is the name of the one column.
        if (!setOff
                && start == 1
                && !table.row(0).text(0).contains(" ")
                && !new Body(rows.subList(1, rows.size()), table.width).isHeadedBy(rows.getFirst())) {
            return true;
        }
        boolean contrast = table.row(start).typedCells() == 0 && rows.stream().anyMatch(row -> row.typedCells() > 0);
        boolean regular = rows.size() > 1 && rows.stream().allMatch(row -> row.width == table.width || row.width == 1);
        // A space after each separator suggests prose, such as "Smith, John".
        boolean prose = table.dialect.spaces() == Spaces.SKIP_LEADING;
        return !setOff && !(contrast && table.row(start).width >= table.width) && (!regular || prose);
    }
}
