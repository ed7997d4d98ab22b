package io.sluice.profile;

import io.sluice.value.inference.FieldClassifier.Category;
import java.util.List;

/**
 * Finds the row at which a table starts, below titles, comments and key/value lines. The more a line looks like part
 * of a table, the clearer the header below it must be before it is skipped.
 */
final class TableStartFinder {
    /** The most lines above a header that are neither titles nor comments. */
    private static final int MOST_ODD_LINES = 100;

    private final Sheet sheet;
    private final Head head;

    TableStartFinder(Sheet sheet, Head head) {
        this.sheet = sheet;
        this.head = head;
    }

    /** The number in the sheet of the header, or of the first row if there is none. */
    int firstRow() {
        if (sheet.width == 1) {
            return firstRowOfList();
        } else if (sheet.hasRowNames()) {
            return 0;
        }
        int first = 0;
        int oddLines = 0;
        boolean belowTitles = true;
        for (int row = 1; row < sheet.rows.size() && oddLines <= MOST_ODD_LINES; row++) {
            SheetRow above = sheet.row(row - 1);
            belowTitles &= isTitle(above);
            oddLines += isTitle(above) ? 0 : 1;
            if (isTitle(sheet.row(row)) || sheet.row(row).isRule()) {
                continue;
            }
            if (belowTitles ? endsTitles(row) : isHeaderBelowOddLines(row)) {
                first = row;
            }
        }
        return first;
    }

    /**
     * Finds the start of a one-column table. Only comments are skipped, and a title if a blank line separates it from
     * the header of a typed column.
     */
    private int firstRowOfList() {
        int comments = 0;
        while (comments < sheet.rows.size() - 1 && isSpacedComment(sheet.row(comments))) {
            comments++;
        }
        for (int row = comments; row < sheet.rows.size() - 1 && sheet.row(row).typedCells() == 0; row++) {
            if (sheet.row(row + 1).typedCells() > 0) {
                boolean titled = row > comments
                        && sheet.isAfterGap(row)
                        && bodyBelow(row).isClearlyHeadedBy(sheet.row(row));
                // A comment right above the values is their header, and is not skipped.
                return titled ? row : comments;
            }
        }
        return comments;
    }

    /** Whether a line is plainly no row of the table. */
    private boolean isTitle(SheetRow row) {
        if (row.width != sheet.width) {
            return row.filled == 1 || row.isPhrase() || startsWithHash(row);
        }
        return (row.filled == 1 && row.isPhrase() && (sheet.width > 2 || !row.isBlank(0)))
                || (row.filled < row.width && isSpacedComment(row));
    }

    /** Whether the lines above a row are really titles, and not a header with blank names or rows with empty cells. */
    private boolean endsTitles(int row) {
        SheetRow above = sheet.row(row - 1);
        if (above.width == 1 || (startsWithHash(above) && above.width != sheet.width && above.isPhrase())) {
            return true;
        }
        SheetRow header = sheet.row(row);
        Body body = bodyBelow(row);
        if (sheet.row(0).width == 1 && header.width == sheet.width && body.isClearlyHeadedBy(header)) {
            // Even a header with one name beats a first line that has no separator.
            return true;
        }
        if (above.width != sheet.width && !above.isPhrase()) {
            return isFull(header)
                    && (body.isClearlyHeadedBy(header) || (body.isHeadedBy(header) && !isLikeRows(above, row)));
        }
        return isFull(header) && body.isHeadedBy(header) && !(above.filled == 1 && body.recurs(above));
    }

    private boolean isHeaderBelowOddLines(int row) {
        SheetRow header = sheet.row(row);
        if (header.count(Category.TEXT) == 0) {
            return false;
        }
        boolean setOff = sheet.isAfterGap(row) && !(sheet.isAfterGap(row + 1) && sheet.isAfterGap(row - 1));
        boolean labelled = true;
        boolean narrower = true;
        boolean otherWidth = true;
        for (SheetRow above : sheet.rows.subList(0, row)) {
            if (!isTitle(above)) {
                labelled &=
                        isSpacedComment(above) || above.text(0).endsWith(":") || (above.filled > 1 && above.isPhrase());
                narrower &= isNarrow(above, header);
                otherWidth = otherWidth
                        && (isNarrow(above, header) || (above.width > header.width && !isLikeRows(above, row)));
                if (!(labelled || otherWidth || setOff)) {
                    return false;
                }
            }
        }
        if (!isFull(header)) {
            return false;
        }
        // A row with extra fields is no header, unless all rows below it are as wide.
        List<SheetRow> below = sheet.rows.subList(row + 1, sheet.rows.size());
        if (below.isEmpty()
                || (header.used > sheet.width
                        && below.stream().anyMatch(other -> other.width != header.width && !isTitle(other)))) {
            return false;
        }
        Body body = bodyBelow(row);
        // One row of values under its own names, apart from a longer table, describes that table.
        boolean describes = setOff && otherWidth && row == 2 && below.size() > 1;
        if (header.text(0).endsWith(":") || (!describes && holdsTable(row, body))) {
            return false;
        }
        if (body.isClearlyHeadedBy(header)) {
            return labelled || otherWidth || (row > 1 && body.values(header) == 0);
        }
        boolean keyValues = sheet.rows.subList(0, row).stream().allMatch(above -> isTitle(above) || above.used == 2);
        // A first line that holds a value is a key/value pair, and not a header that lacks some names.
        boolean valueFirst = sheet.row(0).typedCells() > 0 && sheet.row(0).category(0) == Category.TEXT;
        return body.isHeadedBy(header)
                && header.typedCells() == 0
                && ((labelled && (narrower || setOff || isSpacedComment(sheet.row(0))))
                        || (otherWidth && setOff && row == 1 && below.size() > 1 && !sheet.isAfterGap(row + 1))
                        || (narrower && (setOff || (keyValues && (valueFirst || (row > 1 && header.used > 3))))));
    }

    /** Whether the lines above a row already hold a header and a row of data, of this table or of another. */
    private boolean holdsTable(int row, Body body) {
        for (int above = 0; above + 1 < row; above++) {
            SheetRow names = sheet.row(above);
            SheetRow values = sheet.row(above + 1);
            if (isSpacedComment(names) || names.text(0).endsWith(":")) {
                continue;
            }
            if (names.filled > 2
                    && names.width == values.width
                    && new Body(List.of(values), names.width).isClearlyHeadedBy(names)) {
                return true;
            }
            if (names.used >= sheet.row(row).used
                    && body.isHeadedBy(names)
                    && body.labels(values) == 0
                    && (body.values(values) > 0 || !isTitle(values))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a line has fewer cells than the header. Filled cells count too, because a spreadsheet pads every line to
     * the table's width.
     */
    private static boolean isNarrow(SheetRow row, SheetRow header) {
        if (row.width < header.width || (row.used < header.used && row.used - row.firstFilled() <= 2)) {
            return true;
        }
        // Two cells far apart are a title with a date at the right, unless gaps or repeats in the header show that they
        // span sub-headings.
        return row.filled == 2 && header.filled == header.used && header.filled > 3 && header.hasDistinctCells();
    }

    /**
     * Whether a later row has as many fields as the line. Then the line may be the header, and most rows just short.
     */
    private boolean isLikeRows(SheetRow line, int from) {
        for (SheetRow row : sheet.rows.subList(from, sheet.rows.size())) {
            if (row.width == line.width && (row.typedCells() > 0 || row.filled > sheet.width)) {
                return true;
            }
        }
        return false;
    }

    private boolean isFull(SheetRow header) {
        int used = 0;
        for (SheetRow row : sheet.rows) {
            used = Math.max(used, row.start > header.start && row.width == sheet.width ? row.filled : 0);
        }
        return header.width >= Math.min(sheet.width, used)
                && header.filled > 1
                && (2 * header.filled >= used || (header.filled > 4 && 2 * header.used >= used));
    }

    private Body bodyBelow(int row) {
        List<SheetRow> below = sheet.rows.subList(row + 1, sheet.rows.size());
        return new Body(below, sheet.row(row).width);
    }

    private boolean startsWithHash(SheetRow row) {
        return head.bytes[row.start] == '#';
    }

    /**
     * Whether a line is a comment whose # is followed by a space, another # or nothing. Values such as #41 or #ff0000
     * are not.
     */
    private boolean isSpacedComment(SheetRow row) {
        byte next = head.bytes[row.start + 1];
        return startsWithHash(row) && (next == ' ' || next == '#' || row.end == row.start + 1);
    }
}
