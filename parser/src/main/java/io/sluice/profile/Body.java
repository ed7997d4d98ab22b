package io.sluice.profile;

import com.google.common.base.CharMatcher;
import io.sluice.value.inference.FieldClassifier.Category;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The rows below a candidate header. Its methods compare a row with them, to tell a header from data. A column is
 * called typed if most of its values are numbers, dates or booleans.
 */
final class Body {
    private static final int FIRST_YEAR = 1800;
    private static final int LAST_YEAR = 2199;

    private static final CharMatcher PLACEHOLDER = CharMatcher.anyOf("-–—?.*_");

    private final List<SheetRow> rows;
    /** The category that most values of each column have. */
    private final Category[] categories;

    Body(List<SheetRow> rows, int width) {
        this.rows = rows;
        categories = new Category[width];
        for (int column = 0; column < width; column++) {
            categories[column] = commonCategory(column);
        }
    }

    Category category(int column) {
        return column < categories.length ? categories[column] : Category.BLANK;
    }

    /**
     * Counts a row's labels: the cells that differ in category from the typed column below them, as column names do.
     */
    int labels(SheetRow row) {
        return (int) labelled(row).count();
    }

    /**
     * Counts the distinct labels that could be column names. A repeated label or a mere dash stands for a missing
     * value.
     */
    private long names(SheetRow row) {
        return labelled(row)
                .mapToObj(row::text)
                .filter(text -> !PLACEHOLDER.matchesAllOf(text))
                .distinct()
                .count();
    }

    private IntStream labelled(SheetRow row) {
        return IntStream.range(0, row.used).filter(column -> {
            Category category = row.category(column);
            return category(column).isTyped()
                    && category != category(column)
                    && (category == Category.TEXT || category.isTyped());
        });
    }

    /** Counts the cells of a row that have the category of the typed column below them. */
    int values(SheetRow row) {
        int values = 0;
        for (int column = 0; column < row.used; column++) {
            values += category(column).isTyped() && row.category(column) == category(column) ? 1 : 0;
        }
        return values;
    }

    /** Whether a row looks more like a header than like one of these rows. */
    boolean isHeadedBy(SheetRow row) {
        // This is the header that pandas writes above a series that has no name.
        if (row.width == 2 && row.text(1).equals("0") && row.isBlank(0) && isAlwaysFilled(0)) {
            return true;
        }
        int labels = labels(row);
        int values = values(row);
        if (values > 0) {
            return (labels > values && names(row) > values) || isSeries(row, labels);
        }
        return labels > 0 || (2 * row.typedCells() <= row.filled && !recurs(row) && !holdsIdentifiers(row));
    }

    /** Whether a row that was taken for the header could also be data, with all or most of its typed values missing. */
    boolean mayHold(SheetRow row) {
        if (values(row) > 0) {
            return category(0).isTyped() && row.category(0) == category(0) && !isSeries(row, labels(row));
        }
        boolean gap = false;
        // Skip the first column, because data frames leave its name blank.
        for (int column = 1; column < categories.length; column++) {
            gap |= categories[column].isTyped();
        }
        return gap && names(row) == 0;
    }

    /** Whether a row has the same sign for a missing value, such as NA or a dash, in all of several typed columns. */
    boolean isRowOfGaps(SheetRow row) {
        int[] typed = IntStream.range(0, categories.length)
                .filter(column -> categories[column].isTyped())
                .toArray();
        return typed.length > 1
                && !row.isBlank(typed[0])
                && values(row) + names(row) == 0
                && Arrays.stream(typed).mapToObj(row::text).distinct().count() == 1;
    }

    /** Whether a row is blank in a typed column in which all of these have a value. */
    boolean lacksKey(SheetRow row) {
        return IntStream.range(0, categories.length)
                .anyMatch(column -> categories[column].isTyped() && row.isBlank(column) && isAlwaysFilled(column));
    }

    private boolean isAlwaysFilled(int column) {
        return !rows.isEmpty() && rows.stream().noneMatch(row -> row.isBlank(column));
    }

    /** Whether there is positive evidence that a row is the header, and not merely no evidence against it. */
    boolean isClearlyHeadedBy(SheetRow row) {
        return (labels(row) > 0 || values(row) > 0) && isHeadedBy(row) && !recurs(row);
    }

    /** Whether the text of a row comes up again in its columns, as values do. */
    boolean recurs(SheetRow row) {
        int columns = 0;
        for (int column = 0; column < row.used; column++) {
            if (row.category(column) != Category.TEXT) {
                continue;
            }
            Set<String> seen = new HashSet<>();
            boolean repeats = false;
            for (SheetRow other : rows) {
                // Files that were joined end to end repeat their header.
                if (!other.isBlank(column) && !(row.filled > 1 && isSame(other, row))) {
                    repeats |= !seen.add(other.text(column));
                }
            }
            if (seen.contains(row.text(column))) {
                columns += repeats || row.filled > 1 ? 1 : 0;
            }
        }
        return columns > 1 || (columns == 1 && row.filled <= 4);
    }

    private static boolean isSame(SheetRow one, SheetRow other) {
        for (int column = 0; column < other.used; column++) {
            if (!one.text(column).equals(other.text(column))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether a cell follows the same pattern as all cells below it: a URL, an email address, or a code such as A-100.
     */
    private boolean holdsIdentifiers(SheetRow row) {
        for (int column = 0; column < row.used; column++) {
            String pattern = pattern(row.text(column));
            boolean alike = !pattern.equals(row.text(column)) && !rows.isEmpty();
            for (int other = 0; alike && other < rows.size(); other++) {
                alike = pattern(rows.get(other).text(column)).equals(pattern);
            }
            if (alike) {
                return true;
            }
        }
        return false;
    }

    private static String pattern(String text) {
        if (text.contains("://")) {
            return "://";
        }
        return text.indexOf('@') > 0 ? "@" : CharMatcher.inRange('0', '9').collapseFrom(text, '#');
    }

    /**
     * Whether a row's numbers are column names: years in order above other numbers, a scale such as 400, 450, 500 above
     * fractions, or the numbers of the columns.
     */
    private boolean isSeries(SheetRow row, int labels) {
        int count = 0;
        int previous = 0;
        int direction = 0;
        boolean years = true;
        boolean counting = true;
        boolean overFractions = true;
        boolean overFractionsAlone = rows.size() > 1;
        for (int column = 0; column < row.used; column++) {
            if (!row.category(column).isTyped()) {
                continue;
            }
            int number = smallInteger(row, column);
            int step = count == 0 ? 0 : number - previous;
            if (number < 0 || (count > 0 && (step == 0 || step * direction < 0))) {
                return false;
            }
            int cell = column;
            years &= isYear(number)
                    && 2
                                    * rows.stream()
                                            .filter(other -> isYear(smallInteger(other, cell)))
                                            .count()
                            < rows.size();
            counting &= count == 0 ? number <= 1 : step == 1;
            long fractions = rows.stream()
                    .filter(other ->
                            other.text(cell).contains(".") || other.text(cell).contains(","))
                    .count();
            overFractions &= fractions > 0;
            overFractionsAlone &= fractions == rows.size();
            direction = Integer.signum(step);
            previous = number;
            count++;
        }
        if (years) {
            return count > 1 || labels > 0 || overFractions;
        }
        if (count > 2 && !counting && (overFractionsAlone || (labels > 0 && overFractions))) {
            return true;
        }
        return counting && count > 1 && (labels > 0 || row.isBlank(0) || (count > 2 && overFractions));
    }

    private static boolean isYear(int number) {
        return number >= FIRST_YEAR && number <= LAST_YEAR;
    }

    private static int smallInteger(SheetRow row, int column) {
        String text = row.text(column);
        boolean digits = !text.isEmpty() && text.length() <= 4 && text.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits ? Integer.parseInt(text) : -1;
    }

    private Category commonCategory(int column) {
        int numbers = 0;
        int temporals = 0;
        int booleans = 0;
        int values = 0;
        for (SheetRow row : rows) {
            Category category = row.category(column);
            numbers += category == Category.NUMBER ? 1 : 0;
            temporals += category == Category.TEMPORAL ? 1 : 0;
            booleans += category == Category.BOOLEAN ? 1 : 0;
            values += category == Category.TEXT || category.isTyped() ? 1 : 0;
        }
        int most = Math.max(numbers, Math.max(temporals, booleans));
        if (most > 0 && 2 * most >= values) {
            if (most == numbers) {
                return Category.NUMBER;
            }
            return most == temporals ? Category.TEMPORAL : Category.BOOLEAN;
        }
        return values == 0 ? Category.BLANK : Category.TEXT;
    }
}
