package io.sluice.cli;

import io.sluice.jdbc.results.SluiceResultSet;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** An array with one object a line. */
final class JsonPrinter implements Printer {
    private final List<Heading> headings;
    private final ResultOutput lines;
    private final List<String> keys;
    /** The previous line is held back until it is known whether a comma must follow it. */
    private final StringBuilder pending = new StringBuilder("[");

    private boolean hasRows;

    JsonPrinter(List<Heading> headings, ResultOutput lines) {
        this.headings = headings;
        this.lines = lines;
        keys = distinctKeys(headings);
    }

    @Override
    public void row(SluiceResultSet result) throws SQLException, IOException {
        lines.print(pending.append(hasRows ? "," : ""));
        hasRows = true;
        pending.setLength(0);
        pending.append("  {");
        for (int column = 0; column < keys.size(); column++) {
            pending.append(column == 0 ? "" : ", ").append(keys.get(column)).append(": ");
            String value = result.getString(column + 1);
            pending.append(value == null || isBare(headings.get(column), value) ? value : quote(value));
        }
        pending.append('}');
    }

    @Override
    public void finish(long rows) throws IOException {
        if (hasRows) {
            lines.print(pending);
        }
        lines.print(hasRows ? "]" : "[]");
    }

    /** NaN and Infinity need quotes in JSON. They are the only numbers that do not end in a digit. */
    private static boolean isBare(Heading heading, String value) {
        return heading.sqlType() == Types.BOOLEAN
                || (heading.isNumber() && Character.isDigit(value.charAt(value.length() - 1)));
    }

    /** Readers keep only one value of a repeated key, and a join's result often repeats a label. */
    private static List<String> distinctKeys(List<Heading> headings) {
        Set<String> keys = new LinkedHashSet<>();
        for (Heading heading : headings) {
            String key = heading.label();
            for (int copy = 2; !keys.add(quote(key)); copy++) {
                key = heading.label() + "_" + copy;
            }
        }
        return new ArrayList<>(keys);
    }

    private static String quote(String text) {
        return '"' + Text.visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }
}
