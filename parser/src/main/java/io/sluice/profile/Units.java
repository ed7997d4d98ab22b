package io.sluice.profile;

import io.sluice.value.inference.FieldClassifier.Category;
import java.util.regex.Pattern;

/**
 * Tells a second header row, such as a row of units, from a data row whose values are missing. In doubt it counts as
 * data, so that no row is lost.
 */
final class Units {
    private static final int LONGEST = 20;
    private static final Pattern BRACKETED = Pattern.compile("[(\\[].*[)\\]]");
    private static final Pattern UNIT = Pattern.compile("(?:in )?(?:"
            + "[nuµμmcdhkMGT]?(?:m|g|s|l|L|t|A|V|W|Wh|J|N|B|Hz|Pa|bar|mol|cal)(?:\\^?[23²³])?|[hCFK]|\\p{Sc}|.*[%‰°].*"
            + "|(?i:deg ?[cf]?|degrees|celsius|pp[mb]|psi|rpm|[km]ph|knots|dB|ha|ft|in|lbs?|oz|mi|miles|mins?|secs?"
            + "|hrs?|yrs?|pcs|eur|usd|gbp|chf|jpy|percent|count|number|index|(?:volt|amp|watt|meter|metre|liter|litre"
            + "|gram|ton|tonne|second|minute|hour|day|week|month|year|unit|person|dollar|euro|thousand|million)s?)"
            + ")(?:/.+)?");
    /** What people and spreadsheets write where a value is missing. */
    private static final Pattern MISSING = Pattern.compile(
            "(?i)[(\\[]?(?:n\\W?[adk]\\.?|no(?:ne|t .*| data)|nil|null|missing|unknown|blank|empty|pending|tb[acd]|[x?.]+)"
                    + "[)\\]]?|#.+|[<>]? ?\\d.*");

    private Units() {}

    /** Whether a row with no typed value, below the top one, holds units or sub-headings for the body. */
    static boolean fill(SheetRow row, SheetRow top, Body body) {
        boolean spanned = namesSpannedColumn(row, top);
        boolean anyUnit = false;
        boolean dashes = true;
        for (int column = 0; column < row.used; column++) {
            String text = row.text(column);
            if (text.isEmpty() || text.equals("-")) {
                continue;
            }
            if (row.category(column) == Category.MARKER || MISSING.matcher(text).matches()) {
                return false;
            }
            dashes = false;
            boolean bracketed = BRACKETED.matcher(text).matches();
            boolean overText = !body.category(column).isTyped() && !top.isBlank(column);
            if (!bracketed && (overText || (text.length() > LONGEST && !spanned))) {
                return false;
            }
            anyUnit |= bracketed || UNIT.matcher(text).matches();
        }
        // In a row of units, a dash stands for a number that has no unit.
        return anyUnit || (dashes && 2 * row.filled < top.filled) || (spanned && body.labels(row) > 1);
    }

    /** Whether a row has text below a blank cell of the top one, which a name to the left may span. */
    static boolean namesSpannedColumn(SheetRow row, SheetRow top) {
        boolean spanned = false;
        for (int column = top.firstFilled() + 1; column < row.used; column++) {
            spanned |= top.isBlank(column) && !row.isBlank(column);
        }
        return spanned;
    }
}
