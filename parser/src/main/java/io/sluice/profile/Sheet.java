package io.sluice.profile;

import io.sluice.scan.Dialect;
import io.sluice.scan.Fault;
import io.sluice.scan.Fields;
import io.sluice.scan.Records;
import io.sluice.value.inference.FieldClassifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first rows of a file as one dialect splits them. Comments and rows with nothing in them are left out. */
final class Sheet {
    private static final int MOST_ROWS = 300;
    /** Sampling stops after this many consecutive rows of one width, which shows that any preamble has ended. */
    private static final int BODY_ROWS = 40;

    final Dialect dialect;
    final List<SheetRow> rows = new ArrayList<>();
    /** The most common number of fields, among the rows that have several if any has. */
    final int width;
    /** How many of the rows hold a broken quote. */
    final int brokenRows;

    final List<Fault> faults;

    private final List<Boolean> afterGap = new ArrayList<>();
    private boolean spaceAfterAll = true;
    private boolean spaceAfterAny;
    private boolean spaceBeforeAll = true;

    Sheet(Head head, int from, int to, Dialect dialect, Records records, FieldClassifier classifier) {
        this.dialect = dialect;
        records.split(dialect, head.bytes, from, to, head.complete && to == head.length);
        Fields fields = new Fields();
        List<Integer> numbers = new ArrayList<>();
        boolean gap = false;
        int alike = 0;
        int record = 0;
        for (; record < records.count() && rows.size() < MOST_ROWS && alike < BODY_ROWS; record++) {
            gap |= records.blankLinesBefore(record) > 0;
            if (records.isComment(record)) {
                continue;
            }
            SheetRow row = new SheetRow(records, record, fields, classifier);
            if (row.filled > 0) {
                alike = row.used > 2 && !rows.isEmpty() && row.width == rows.getLast().width ? alike + 1 : 0;
                rows.add(row);
                numbers.add(record);
                afterGap.add(gap);
            }
            gap = row.filled == 0;
        }
        faults = List.copyOf(records.faults());
        brokenRows = countBroken(records, record);
        width = commonWidth(rows);
        // Ignore the header's spaces, because it is often typed by hand. That needs at least two other rows to go by.
        int first = rows.size() > 2 && row(0).typedCells() == 0 && row(1).typedCells() > 0 ? 1 : 0;
        for (int number = first; number < rows.size() && dialect.spaces() == Dialect.Spaces.SKIP_LEADING; number++) {
            SheetRow row = row(number);
            if (row.width == width && row.used > width / 2 && head.bytes[row.start] != '#' && !row.isRule()) {
                noteSpaces(records.fields(numbers.get(number), fields));
            }
        }
    }

    SheetRow row(int row) {
        return rows.get(row);
    }

    /** Whether a blank line or an empty row precedes a row. */
    boolean isAfterGap(int row) {
        return row < rows.size() && afterGap.get(row);
    }

    /**
     * Whether each row starts with a unique row name for which the header has no cell, as R writes tables. This needs
     * quotes or tabs, because it otherwise looks like a stray separator in every row.
     */
    boolean hasRowNames() {
        if (rows.size() < 2 || row(0).width != width - 1 || row(0).filled < row(0).width || isAfterGap(1)) {
            return false;
        }
        List<SheetRow> body = rows.subList(1, rows.size());
        boolean quoted =
                row(0).quotesText() && row(0).isQuoted(0) && body.stream().allMatch(row -> row.isQuoted(0));
        boolean tabbed = dialect.separator().equals("\t") && width > 2 && row(0).typedCells() == 0;
        // If the first line were a title, the second would be a header, and would have no row number or unquoted
        // values.
        boolean valuesFollow = row(1).category(0) == FieldClassifier.Category.NUMBER
                || (row(1).hasBareValue() && !new Body(body.subList(1, body.size()), width).isClearlyHeadedBy(row(1)));
        return (quoted || tabbed)
                && valuesFollow
                && body.stream().allMatch(row -> row.width == width && !row.isBlank(0))
                && body.stream().anyMatch(row -> row.used == width)
                && body.stream().map(row -> row.text(0)).distinct().count() == body.size();
    }

    /**
     * Returns which spaces to drop: those that stand beside every separator. The sheet must have been split with
     * SKIP_LEADING.
     */
    Dialect.Spaces layoutSpaces() {
        if (width == 1 || !spaceAfterAll || !spaceAfterAny) {
            return Dialect.Spaces.KEEP;
        }
        return spaceBeforeAll ? Dialect.Spaces.TRIM : Dialect.Spaces.SKIP_LEADING;
    }

    /** How many of the first records hold a broken quote. */
    static int countBroken(Records records, int first) {
        BitSet broken = new BitSet();
        for (Fault fault : records.faults()) {
            if (fault.kind() != Fault.Kind.INVALID_UTF8) {
                broken.set(records.recordAt(fault.position()));
            }
        }
        return broken.get(0, first).cardinality();
    }

    static int commonWidth(List<SheetRow> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        int common = 1;
        int most = 0;
        for (SheetRow row : rows) {
            int count = row.width > 1 ? counts.merge(row.width, 1, Integer::sum) : -1;
            // Of equally common widths the later wins, since preambles come first.
            if (count >= most) {
                most = count;
                common = row.width;
            }
        }
        return common;
    }

    private void noteSpaces(Fields fields) {
        byte[] bytes = fields.bytes();
        for (int field = 0; field < fields.count(); field++) {
            int quote = fields.isQuoted(field) ? 1 : 0;
            int start = fields.start(field) - quote;
            int end = fields.end(field) + quote;
            if (start < end) {
                // Some writers leave the space out before a quote, since many readers choke on it there.
                spaceAfterAll &= field == 0 || quote == 1 || bytes[start - 1] == ' ';
                spaceAfterAny |= field > 0 && bytes[start - 1] == ' ';
                spaceBeforeAll &= field == fields.count() - 1 || bytes[end - 1 + quote] == ' ';
            }
        }
    }
}
