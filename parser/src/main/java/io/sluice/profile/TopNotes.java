package io.sluice.profile;

import io.sluice.scan.Lines;
import io.sluice.scan.RowProblem;
import java.util.ArrayList;
import java.util.List;

/** Writes the warnings about the top of a file: which lines were skipped, and which decisions were uncertain. */
final class TopNotes {
    final List<Note> all = new ArrayList<>();

    private final Head head;

    TopNotes(Head head) {
        this.head = head;
    }

    /** Warns of lines skipped above the table, unless all are blank or are comments that a setting asked for. */
    void skippedAbove(int from, int to, int comment) {
        int first = from;
        while (first < to && (Lines.isLineEnd(head.bytes[first]) || head.bytes[first] == comment)) {
            first = head.nextLine(first);
        }
        if (first < to) {
            int lines = Lines.count(head.bytes, from, to);
            all.add(new Note(
                    lines,
                    head.input.name() + ": skipped " + lines + (lines == 1 ? " line" : " lines")
                            + " above the table, from line " + head.lineOf(first) + ": "
                            + RowProblem.excerpt(head.bytes, first, to) + "\nSet " + setting("skipLines")
                            + " to say where the table starts."));
        }
    }

    void headerMayBeRow(SheetRow header) {
        add(
                0,
                header,
                "was taken for the header, although it could be a row of values. If it is a row, set "
                        + setting("header=false") + ".");
    }

    void lacksFirstName(SheetRow header) {
        add(
                0,
                header,
                "has one name too few, so the first column was taken for row names, as R writes them. If another name"
                        + " is missing, give them all in " + setting("headerline") + ".");
    }

    void maySplitAtSpaces(SheetRow first) {
        add(
                0,
                first,
                "and the lines below were read as one column. If a space stands between columns, set "
                        + setting("separator=space") + "; if not, " + setting("separator=tab") + ".");
    }

    void endsInBackslash(SheetRow row) {
        add(
                0,
                row,
                "ends in a backslash, and was read as a row of its own. If that is MySQL's line break within a value,"
                        + " export the table again, with such values in quotes.");
    }

    void joinedToHeader(SheetRow row) {
        add(1, row, "was read as part of the header. Set " + setting("headerRows=1") + " to keep it as a row.");
    }

    void keptHeadings(SheetRow header, List<SheetRow> headings, String sign) {
        add(
                0,
                headings.getFirst(),
                sign + ", and was kept as a row. If it belongs to the header, set "
                        + setting("headerRows=" + (1 + headings.size())) + ", or "
                        + skipping(header, headings.getLast()) + " to leave it out of the names.");
    }

    void keptTotal(List<SheetRow> header, SheetRow total) {
        add(
                0,
                total,
                "looks like a total, and was kept. Set " + skipping(header.getLast(), total) + " to leave it out, or "
                        + setting("headerRows=" + header.size()) + " if it is a row.");
    }

    private void add(int skippedLines, SheetRow row, String finding) {
        all.add(new Note(
                skippedLines,
                head.input.name() + ": line " + head.lineOf(row.start) + " ("
                        + RowProblem.excerpt(head.bytes, row.start, row.end) + ") " + finding));
    }

    /** The setting that leaves out the lines from below the header to the end of a row. */
    private String skipping(SheetRow header, SheetRow last) {
        return setting("skipLeadingDataLines=" + (head.lineOf(last.end) - head.lineOf(header.end)));
    }

    private String setting(String name) {
        return head.input.settingPrefix() + name;
    }
}
