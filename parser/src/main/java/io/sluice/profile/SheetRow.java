package io.sluice.profile;

import io.sluice.scan.Fields;
import io.sluice.scan.Records;
import io.sluice.value.inference.FieldClassifier;
import io.sluice.value.inference.FieldClassifier.Category;
import java.util.Arrays;
import java.util.HashSet;
import java.util.stream.IntStream;

/** One record near the top or the bottom of a file, with the category of each of its cells. */
final class SheetRow {
    /** The places of its first byte and of its line end. */
    final int start;

    final int end;
    final int width;
    /** How many cells are not blank, and how many there are up to the last of those. */
    final int filled;

    final int used;

    private final String[] cells;
    private final Category[] categories;
    private final boolean[] quoted;

    SheetRow(Records records, int record, Fields scratch, FieldClassifier classifier) {
        Fields fields = records.fields(record, scratch);
        start = records.start(record);
        end = records.end(record);
        width = fields.count();
        cells = new String[width];
        categories = new Category[width];
        quoted = new boolean[width];
        int filled = 0;
        int used = 0;
        for (int cell = 0; cell < width; cell++) {
            cells[cell] = fields.text(cell);
            categories[cell] = classifier.classify(fields, cell);
            quoted[cell] = fields.isQuoted(cell);
            if (categories[cell] != Category.BLANK) {
                filled++;
                used = cell + 1;
            }
        }
        this.filled = filled;
        this.used = used;
    }

    /** A cell with its spaces. Those past the row's width are empty. */
    String spelled(int cell) {
        return cell < width ? cells[cell] : "";
    }

    String text(int cell) {
        return isBlank(cell) ? "" : cells[cell].strip();
    }

    Category category(int cell) {
        return cell < width ? categories[cell] : Category.BLANK;
    }

    boolean isBlank(int cell) {
        return category(cell) == Category.BLANK;
    }

    boolean isQuoted(int cell) {
        return cell < width && quoted[cell];
    }

    int count(Category category) {
        int count = 0;
        for (Category other : categories) {
            count += other == category ? 1 : 0;
        }
        return count;
    }

    int typedCells() {
        return count(Category.NUMBER) + count(Category.TEMPORAL) + count(Category.BOOLEAN);
    }

    /** Whether every text cell is quoted. */
    boolean quotesText() {
        return IntStream.range(0, width).noneMatch(cell -> !quoted[cell] && categories[cell] == Category.TEXT);
    }

    /** Whether some number, date or boolean is not quoted. */
    boolean hasBareValue() {
        return IntStream.range(0, width).anyMatch(cell -> !quoted[cell] && categories[cell].isTyped());
    }

    /** The first cell that is not blank. */
    int firstFilled() {
        int cell = 0;
        while (cell < width && isBlank(cell)) {
            cell++;
        }
        return cell;
    }

    /** Whether this is a line of dashes, such as database clients draw below the names. */
    boolean isRule() {
        for (int cell = firstFilled(); cell < used; cell++) {
            if (!text(cell).startsWith("--") || !text(cell).replace("-", "").isEmpty()) {
                return false;
            }
        }
        return filled > 1;
    }

    boolean hasDistinctCells() {
        return new HashSet<>(Arrays.asList(cells).subList(firstFilled(), used)).size() == used - firstFilled();
    }

    /** Whether this is one phrase in one cell, or a sentence that its own commas have cut up. */
    boolean isPhrase() {
        if (category(firstFilled()) != Category.TEXT) {
            return false;
        }
        for (int cell = firstFilled() + 1; cell < used; cell++) {
            if (quoted[cell] || !cells[cell].startsWith(" ") || cells[cell].startsWith("  ")) {
                return false;
            }
        }
        return true;
    }
}
