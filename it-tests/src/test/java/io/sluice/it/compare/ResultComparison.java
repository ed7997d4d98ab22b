package io.sluice.it.compare;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/**
 * Compares two results as they stream by. Both must hold the same rows, and agree row for row on the columns that the
 * query orders by. Only rows that come in different places are kept, so a huge result in one order takes no memory.
 */
public final class ResultComparison {
    /** Sums of doubles depend on the order in which they are added. */
    private static final double TOLERANCE = 1e-9;

    private final List<Getter> getters;
    private final List<List<Object>> expectedElsewhere = new ArrayList<>();
    private final List<List<Object>> actualElsewhere = new ArrayList<>();

    private ResultComparison(List<Getter> getters) {
        this.getters = getters;
    }

    /** The first difference between the answers that two connections give to a query. */
    public static Optional<String> difference(Connection reference, Connection subject, String sql)
            throws SQLException {
        try (PreparedStatement first = reference.prepareStatement(sql);
                PreparedStatement second = subject.prepareStatement(sql);
                ResultSet expected = first.executeQuery();
                ResultSet actual = second.executeQuery()) {
            return difference(expected, actual, ResultOrder.columns(sql, expected.getMetaData()));
        }
    }

    /** The first difference, where {@code ordered} lists the columns, from 0, that must agree row for row. */
    public static Optional<String> difference(ResultSet expected, ResultSet actual, List<Integer> ordered)
            throws SQLException {
        List<Getter> getters = Getter.of(expected.getMetaData());
        int columns = actual.getMetaData().getColumnCount();
        if (columns != getters.size()) {
            return Optional.of("expected " + getters.size() + " columns, got " + columns);
        }
        return new ResultComparison(getters).compare(expected, actual, ordered);
    }

    private Optional<String> compare(ResultSet expected, ResultSet actual, List<Integer> ordered) throws SQLException {
        for (long number = 1; ; number++) {
            List<Object> wanted = next(expected);
            List<Object> got = next(actual);
            if (wanted == null && got == null) {
                return compareUnordered();
            }
            if (wanted == null || got == null) {
                long more = 1;
                for (ResultSet longer = got == null ? expected : actual; longer.next(); ) {
                    more++;
                }
                long common = number - 1;
                return Optional.of("expected %d rows, got %d"
                        .formatted(common + (got == null ? more : 0), common + (got == null ? 0 : more)));
            }
            if (same(wanted, got)) {
                continue;
            }
            if (!ordered.stream().allMatch(column -> sameCell(wanted.get(column), got.get(column)))) {
                return Optional.of("row " + number + ": expected " + show(wanted) + ", got " + show(got));
            }
            expectedElsewhere.add(wanted);
            actualElsewhere.add(got);
        }
    }

    private Optional<String> compareUnordered() {
        expectedElsewhere.sort(ResultComparison::order);
        actualElsewhere.sort(ResultComparison::order);
        for (int row = 0; row < expectedElsewhere.size(); row++) {
            List<Object> wanted = expectedElsewhere.get(row);
            List<Object> got = actualElsewhere.get(row);
            if (!same(wanted, got)) {
                return Optional.of("once sorted: expected " + show(wanted) + ", got " + show(got));
            }
        }
        return Optional.empty();
    }

    private List<Object> next(ResultSet result) throws SQLException {
        if (!result.next()) {
            return null;
        }
        List<Object> row = new ArrayList<>(getters.size());
        for (Getter getter : getters) {
            row.add(getter.value(result, row.size() + 1));
        }
        return row;
    }

    private static boolean same(List<Object> left, List<Object> right) {
        for (int column = 0; column < left.size(); column++) {
            if (!sameCell(left.get(column), right.get(column))) {
                return false;
            }
        }
        return true;
    }

    private static boolean sameCell(Object left, Object right) {
        return Objects.equals(left, right)
                || (left instanceof Double x
                        && right instanceof Double y
                        && Double.isFinite(x - y)
                        && Math.abs(x - y) <= TOLERANCE * Math.min(Math.abs(x), Math.abs(y)));
    }

    private static int order(List<Object> left, List<Object> right) {
        Comparator<String> byText = Comparator.nullsFirst(Comparator.naturalOrder());
        int order = 0;
        for (int column = 0; column < left.size() && order == 0; column++) {
            order = byText.compare(sortKey(left.get(column)), sortKey(right.get(column)));
        }
        return order;
    }

    /** Doubles lose their last digits, and zero its sign, so that rows that count as the same sort alike. */
    private static String sortKey(Object cell) {
        return cell instanceof Double number
                ? String.format(Locale.ROOT, "%.6e", number + 0.0)
                : Objects.toString(cell, null);
    }

    private static String show(List<Object> row) {
        return row.stream().map(ResultComparison::showCell).toList().toString();
    }

    private static String showCell(Object cell) {
        if (cell instanceof BigDecimal number) {
            return number.toPlainString();
        }
        return cell instanceof String ? "'" + cell + "'" : String.valueOf(cell);
    }
}
